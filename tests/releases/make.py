"""Stores what a release writes, for every later one to open.

Run it with the Python that has that release and httpx: `python tests/releases/make.py COMMIT`.
It uses only the documented API and routes, so it needs nothing of this checkout.
"""

import itertools
import json
import os
import random
import re
import sqlite3
import subprocess
import sys
import tarfile
import tempfile
from contextlib import closing, contextmanager
from pathlib import Path

import httpx

from arbitro import Match

PACKS = {
    "kumite": 'rules = { mat_size = 6, home_start = "b2", away_start = "e5", rounds = 4 }',
    "takkure": "rules = { time_levels = 2, try_points = 5 }",
}
SEEDS = 150
TRIES = 6


def pack(game):
    return f'format = 1\ngame = "{game}"\nname = "Club de Logroño"\n{PACKS[game]}\n'


def keep_records(folder, game):
    """An unfinished record at each kind of prompt, and finished ones with each kind of event."""
    prompts, events, scratch = set(), set(), folder / "scratch.json"
    for seed in range(SEEDS):
        match, rng = Match(game, seed=seed), random.Random(seed)
        for count in itertools.count():
            if match.over:
                break
            view = match.view(match.to_act)
            if (moment := (view.prompt, view.seat, count > 30)) not in prompts:
                prompts.add(moment)
                match.save(folder / f"{game}-{view.prompt}-{seed}-{count}.json")
            if seed % 2 and count == 40 and seed > 3:
                match.play("novice", "standard")
            else:
                match.apply(rng.choice(view.actions))
        match.save(scratch)
        told = json.loads(scratch.read_text("utf-8"))["events"]
        shapes = {(event["code"], *sorted(event["params"])) for event in told}
        if shapes - events:
            events |= shapes
            scratch.replace(folder / f"{game}-finished-{seed}.json")
    scratch.unlink(missing_ok=True)


@contextmanager
def serving(home):
    env = {**os.environ, "ARBITRO_HOME": str(home), "ARBITRO_LIMIT_REQUESTS_PER_SECOND": "99999"}
    command = [sys.executable, "-m", "arbitro", "serve", "--no-browser", "--port", "0"]
    command += ["--log-level", "warning"]
    with subprocess.Popen(command, env=env, stdout=subprocess.PIPE, text=True) as server:
        try:
            url = re.search(r"http://[\d.:]+", server.stdout.readline())[0]
            with httpx.Client(base_url=url, trust_env=False, timeout=60) as client:
                yield client
        finally:
            server.terminate()


class Stored:
    """A match on the server. `tokens` has a token for each seat, or None for a bot's."""

    def __init__(self, client, game, mode, join=True, **wish):
        self.client, self.game, self.mode = client, game, mode
        wish = {"game": game, "mode": mode, "seat": 0, "names": ["Ana", ""], **wish}
        made = client.post("/api/matches", json=wish).raise_for_status().json()
        self.id, self.tokens = made["id"], [made["token"], None]
        if mode == "shared":
            self.tokens[1] = made["token"]
        elif mode == "online":
            self.tokens[1] = self.call(0, "GET", "/links")["invitation"]
            if join:
                self.tokens[1] = self.call(1, "POST", "/join", {"name": "Íñigo"})["token"]
                self.call(1, "POST", "/commands", {"type": "chat", "text": "¡Suerte!"})

    def call(self, seat, method, path="", body=None):
        headers = {"Authorization": f"Bearer {self.tokens[seat]}"}
        url = f"/api/matches/{self.id}{path}?seat={seat}"
        answer = self.client.request(method, url, json=body, headers=headers).raise_for_status()
        return answer.json() if answer.content else None

    def play_until(self, wanted):
        """Whether it stopped where it was wanted, and not at the end."""
        now = self.call(0, "GET")
        while now["status"] == "playing":
            seat = now["to_act"] if self.tokens[now["to_act"]] else 0
            if now["seat"] != seat or now["to_act"] != seat:
                now = self.call(seat, "GET")
            elif wanted(now):
                return True
            else:
                move = {"type": "dice", "faces": None}
                if not now["roll"]:
                    move = {"type": "act", "action": self.choice(now)}
                now = self.call(seat, "POST", "/commands", {**move, "version": now["version"]})
        return False

    def choice(self, now):
        """Random play finds odd corners, and a hint gets the players to fight."""
        if random.random() < 0.5:
            return random.choice(now["options"])
        return self.call(now["seat"], "GET", "/hint")["action"]

    def listed(self, name):
        now = self.call(0, "GET")
        seen = {key: now[key] for key in ("status", "winner", "hand", "board")}
        seen |= {"events": len(now["events"]), "chat": [line["text"] for line in now["chat"]]}
        return {"name": f"{self.game}-{name}", "id": self.id, "tokens": self.tokens, **seen}


def waits_for(now):
    return f"roll-{now['roll']['kind']}" if now["roll"] else now["prompt"]["kind"]


def is_late(now):
    board = now["board"]
    return board.get("round") == 3 or (board.get("half"), board.get("level")) == (2, 1)


def keep_matches(client, game):
    """A live match at each kind of prompt and roll, and one of every other sort."""
    found, misses = set(), 0
    while misses < TRIES:
        match = Stored(client, game, "shared", real_dice=True)
        if match.play_until(lambda now: waits_for(now) not in found):
            found.add(kind := waits_for(match.call(0, "GET")))
            yield match.listed(kind)
        else:
            misses += 1
            match.call(0, "DELETE")
    yield Stored(client, game, "online", join=False).listed("waiting")
    for name, mode, until in [
        ("online", "online", lambda now: now["version"] > 25),
        ("finished", "online", lambda now: False),
        ("late", "bot", is_late),
    ]:
        while True:
            match = Stored(client, game, mode, pack=pack(game), bot="random")
            if match.play_until(until) or name == "finished":
                yield match.listed(name)
                break
            match.call(0, "DELETE")


def main(commit):
    target = Path(__file__).parent / f"{commit}.tar.xz"
    with tempfile.TemporaryDirectory() as scratch, tarfile.open(target, "x:xz") as archive:
        home, kept = Path(scratch, "home"), Path(scratch, "kept")
        (kept / "records").mkdir(parents=True)
        with serving(home) as client:
            matches = [match for game in PACKS for match in keep_matches(client, game)]
        with closing(sqlite3.connect(home / "arbitro.sqlite3")) as database:
            database.execute("VACUUM INTO ?", [str(kept / "database.sqlite3")])
        (kept / "matches.json").write_text(json.dumps(matches), "utf-8")
        for game in PACKS:
            (kept / f"{game}.toml").write_text(pack(game), "utf-8")
            keep_records(kept / "records", game)
        for path in sorted(kept.rglob("*.*")):
            archive.add(path, path.relative_to(kept).as_posix())


if __name__ == "__main__":
    main(sys.argv[1])
