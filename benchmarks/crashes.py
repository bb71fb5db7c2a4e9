"""Kills a server with SIGKILL at random moments of live matches, and checks that nothing is lost.

    python -m benchmarks.crashes [--kills 200] [--matches 8] [--minutes 30]
        [--db URL | --postgresql] [--processes 2] [--seed 0]

Half of the matches are between two people, and half against a bot. A client resends each action
until it is answered. In the end a match's record must hold every acknowledged action once, and
every event that was ever shown, dice included, and it must verify against the rules.

Meanwhile a designer saves a pack again and again. Every acknowledged save must be there as one
revision, with what was saved. With several server processes, they are killed in turn.
"""

import argparse
import itertools
import json
import random
import secrets
import sys
import threading
import time
import tomllib
from concurrent.futures import ThreadPoolExecutor

import httpx

from arbitro.core.record import Record, verify
from arbitro.games import GAME_IDS, find_game
from benchmarks import servers
from tests.server.players import create, ok
from tests.support.server import wait_until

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


class Designer:
    """Saves one pack after another, until told to stop."""

    SAVES_OF_EACH = 20

    def __init__(self, url, up, stop):
        self.client, self.stop = Stubborn(url, up), stop
        self.saves = 0

    def run(self):
        with self.client:
            # For the cookie. A lost answer to the first write would otherwise lose the player.
            ok(self.client.post("/api/me/visit", json={}))
            saved = {}
            while not self.stop.is_set():
                pack = secrets.token_hex(8)
                saved[pack] = self.edit(pack)
            for pack, names in saved.items():
                self.check(f"/api/packs/{pack}", names)

    def edit(self, pack):
        """The name that was saved in each revision."""
        made = self.client.post("/api/packs", params={"id": pack, "game": "kumite", "name": "New"})
        revision = ok(made)["revision"]
        names = {revision: "New"}
        while len(names) <= self.SAVES_OF_EACH and not self.stop.is_set():
            document = {"format": 1, "game": "kumite", "name": f"Save {self.saves}"}
            query = {"base": revision, "key": secrets.token_hex(8)}
            kept = ok(
                self.client.put(f"/api/packs/{pack}", params=query, json={"document": document})
            )
            assert kept["revision"] == revision + 1, "a save counted twice, or not at all"
            revision = kept["revision"]
            names[revision] = document["name"]
            self.saves += 1
            time.sleep(0.05)
        return names

    def check(self, path, names):
        listed = [revision["number"] for revision in ok(self.client.get(f"{path}/revisions"))]
        assert sorted(listed) == sorted(names), "a revision is missing or repeated"
        for number, name in names.items():
            text = self.client.get(f"{path}/text", params={"revision": number}).text
            assert tomllib.loads(text)["name"] == name, "a revision has changed"


def run(running, kills, matches, minutes=30, seed=0):
    rng, stop = random.Random(seed), threading.Event()
    ups = [threading.Event() for _ in running]
    places = itertools.cycle(zip(running, ups, strict=True))
    deadline = time.monotonic() + 60 * minutes
    with ThreadPoolExecutor(matches + len(running)) as pool:
        designers = [
            Designer(server.url, up, stop) for server, up in zip(running, ups, strict=True)
        ]
        tables = []
        for number in range(matches):
            # Each process gets both kinds of match.
            place = number // 2 % len(running)
            tables.append(Table(running[place].url, number + 4 * seed, ups[place], stop))
        clients = [*tables, *designers]
        runs = [pool.submit(client.run) for client in clients]

        def total(count, server=None):
            own = [c for c in clients if server is None or c.client.base_url == server.url]
            return sum(getattr(client, count, 0) for client in own)

        def failed():
            return any(future.done() for future in runs)

        def wait_for_more(count, server):
            so_far = total(count, server)
            wait_until(lambda: total(count, server) > so_far or failed(), 300)

        done = 0
        try:
            for up in ups:
                up.set()
            while done < kills and time.monotonic() < deadline and not failed():
                server, up = next(places)
                # A worker process takes a while to start, so some lives must be long enough for it.
                lives = ("saves", "bot_turns", "acknowledged", "acknowledged")
                wait_for_more(lives[done // len(running) % len(lives)], server)
                time.sleep(rng.uniform(0, 0.5))
                server.kill()
                up.clear()
                server.start()
                up.set()
                done += 1
        finally:
            stop.set()
            for up in ups:
                up.set()
        faults = [repr(fault) for future in runs if (fault := future.exception())]
    logged = [line for server in running for line in server.log.splitlines() if " ERROR " in line]
    return {
        "kills": done,
        "matches": total("matches"),
        "acknowledged": total("acknowledged"),
        "bot_turns": total("bot_turns"),
        "pack_saves": total("saves"),
        "requests_cut_off": sum(each.client.interrupted for each in clients),
        "faults": faults + logged,
    }


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--matches", type=int, default=8)
    parser.add_argument("--minutes", type=float, default=30, help="stop killing after this long")
    parser.add_argument("--seed", type=int, default=0)
    servers.add_arguments(parser)
    given = parser.parse_args()
    with servers.servers(given, LIMITS) as running:
        report = run(running, given.kills, given.matches, given.minutes, given.seed)
    print(json.dumps(report, indent=2))
    return 1 if report["faults"] else 0


if __name__ == "__main__":
    sys.exit(main())
