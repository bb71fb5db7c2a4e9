"""Kills a server with SIGKILL at random moments of live matches, and checks that nothing is lost.

    python -m benchmarks.crashes [--kills 200] [--matches 8] [--minutes 30] [--db URL]

Half of the matches are between two people, and half against a bot. A client resends each action
until it is answered. In the end a match's record must hold every acknowledged action once, and
every event that was ever shown, dice included, and it must verify against the rules.
"""

import argparse
import itertools
import json
import random
import sys
import tempfile
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import httpx

from arbitro.core.record import Record, verify
from arbitro.games import GAME_IDS, find_game
from tests.server.players import create, ok
from tests.support.server import Server, wait_until

LIMITS = {"ARBITRO_LIMIT_REQUESTS_PER_SECOND": "100000", "ARBITRO_LIMIT_BOT_SECONDS": "120"}


class Stubborn(httpx.Client):
    """Sends a request again until it is answered."""

    def __init__(self, url, up):
        super().__init__(base_url=url, trust_env=False, timeout=120)
        self.up, self.interrupted = up, 0

    def request(self, *arguments, **named):
        def attempt():
            self.up.wait(300)
            try:
                return [super(Stubborn, self).request(*arguments, **named)]
            except httpx.ConnectError:
                return None
            except httpx.TransportError:
                self.interrupted += 1
                return None

        return wait_until(attempt, 300)[0]


class Table:
    """One match after another, until told to stop."""

    def __init__(self, url, number, up, stop):
        self.client = Stubborn(url, up)
        self.game = GAME_IDS[number // 2 % len(GAME_IDS)]
        self.against_bot = number % 2 == 1
        self.rng, self.stop = random.Random(number), stop
        self.keys = itertools.count()
        self.acknowledged = self.matches = self.bot_turns = 0

    def run(self):
        with self.client:
            while not self.stop.is_set():
                self.play(self.seat_players())
                self.matches += 1

    def seat_players(self):
        if self.against_bot:
            return [create(self.client, self.game, "bot", bot="random")]
        host = create(self.client, self.game, "online")
        return [host, host.holding(host.get("/links")["invitation"]).join(key="k" * 16)]

    def play(self, players):
        cursors, logs, played = [None, None], [[], []], []

        def look(player):
            return note(player.get(cursor=cursors[player.seats[0]]))

        def note(now):
            log = logs[now["seat"]]
            assert now["events_from"] == len(log), "events that had been shown were lost"
            log += now["events"]
            cursors[now["seat"]] = now["cursor"]
            return now

        def past_the_bots_turn():
            seen = look(players[0])
            return (seen["your_turn"] or seen["status"] != "playing") and seen

        now = look(players[0])
        while now["status"] == "playing":
            if not now["your_turn"]:
                rival = players[-1] if now["seat"] == 0 else players[0]
                now = wait_until(past_the_bots_turn, 600, 0.1) if self.against_bot else look(rival)
                self.bot_turns += self.against_bot
                continue
            if self.stop.is_set():
                ok(players[0].send("concede", key="last"))
                break
            action, before = self.rng.choice(now["options"]), now["version"]
            now = note(ok(players[now["seat"]].act(now, action, key=str(next(self.keys)))))
            assert self.against_bot or now["version"] == before + 1, "an action counted twice"
            played.append(action["kind"])
            self.acknowledged += 1
        self.check(players, logs, played)

    def check(self, players, logs, played):
        for player, log in zip(players, logs, strict=False):
            assert player.get()["events"][: len(log)] == log, "an event or a die has changed"
        record = Record.parse(json.dumps(players[0].get("/record")))
        stored = (entry["kind"] for entry in record.inputs if isinstance(entry, dict))
        assert all(kind in stored for kind in played), "an acknowledged action is missing"
        assert record.finished
        assert verify(record, find_game(self.game)).verified, "the record does not verify"


def run(home, kills, matches, db=None, minutes=30):
    rng, up, stop = random.Random(0), threading.Event(), threading.Event()
    deadline = time.monotonic() + 60 * minutes
    with Server(home, db, LIMITS) as server, ThreadPoolExecutor(matches) as pool:
        tables = [Table(server.url, number, up, stop) for number in range(matches)]
        runs = [pool.submit(table.run) for table in tables]

        def total(count):
            return sum(getattr(table, count) for table in tables)

        def failed():
            return any(future.done() for future in runs)

        def wait_for_more(count):
            so_far = total(count)
            wait_until(lambda: total(count) > so_far or failed(), 300)

        done = 0
        try:
            while done < kills and time.monotonic() < deadline and not failed():
                up.set()
                # A bot's process takes a while to start, so some lives must be long enough for it.
                wait_for_more("bot_turns" if done % 4 == 1 else "acknowledged")
                time.sleep(rng.uniform(0, 0.5))
                server.kill()
                up.clear()
                server.start()
                done += 1
        finally:
            stop.set()
            up.set()
        faults = [repr(fault) for future in runs if (fault := future.exception())]
    return {
        "kills": done,
        "matches": total("matches"),
        "acknowledged": total("acknowledged"),
        "bot_turns": total("bot_turns"),
        "requests_cut_off": sum(table.client.interrupted for table in tables),
        "faults": faults + [line for line in server.log.splitlines() if " ERROR " in line],
    }


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--matches", type=int, default=8)
    parser.add_argument("--minutes", type=int, default=30, help="stop killing after this long")
    parser.add_argument("--db")
    given = parser.parse_args()
    with tempfile.TemporaryDirectory() as home:
        report = run(home, given.kills, given.matches, given.db, given.minutes)
    print(json.dumps(report, indent=2))
    return 1 if report["faults"] else 0


if __name__ == "__main__":
    sys.exit(main())
