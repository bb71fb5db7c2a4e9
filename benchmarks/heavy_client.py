"""One client that sends the heaviest inputs as fast as it is allowed, until its input closes.

Several requests are under way at once. After a 429 it waits for as long as it is told to.
"""

import base64
import itertools
import json
import secrets
import sys
import threading
import time
from collections import Counter, defaultdict

import httpx

from arbitro.server.limits import Limits
from tests import heavy_inputs

FILE = {"Content-Type": "application/octet-stream"}


class HeavyClient:
    def __init__(self, urls):
        self.http = httpx.Client(trust_env=False, timeout=120)
        self.urls, self.editions = itertools.cycle(urls), itertools.count()
        self.answers = defaultdict(Counter)
        self.deep = heavy_inputs.deep_key_pack()
        self.crowded, self.long = heavy_inputs.crowded_record(), heavy_inputs.long_record()
        self.workbook = base64.b64encode(heavy_inputs.long_workbook()).decode()
        self.loops = [self.play_and_replay, self.import_packs, self.import_workbook, self.play_bot]

    def send(self, name, method, path, **request):
        """Gives the answer's JSON if it is small and no refusal."""
        while True:
            # The benchmark lifts the limit on requests, since every client has the same address.
            time.sleep(len(self.loops) / Limits().requests_per_second)
            answer = self.http.request(method, next(self.urls) + path, **request)
            outcome = "ok" if answer.is_success else f"{answer.status_code} {answer.json()['code']}"
            self.answers[name][outcome] += 1
            if answer.status_code != 429:
                return answer.json() if answer.is_success and len(answer.content) < 1e6 else None
            time.sleep(int(answer.headers["Retry-After"]))

    def start_match(self, name, **wish):
        """Gives a function that sends a request about the match."""
        made = self.send(name, "POST", "/api/matches", json={"game": "kumite", **wish})
        if made is None:
            return None
        path, headers = f"/api/matches/{made['id']}", {"Authorization": f"Bearer {made['token']}"}
        return lambda method, rest="", **request: self.send(
            f"{name}: play", method, path + rest, headers=headers, **request
        )

    def play_and_replay(self):
        """These share one allowance of bytes."""
        for _ in range(3):
            pack = heavy_inputs.wide_zones_pack(next(self.editions))
            if match := self.start_match("wide zones", mode="shared", pack=pack):
                self.send("wide zones: details", "GET", match("GET")["details"]["rest"])
        self.start_match("deep key", pack=self.deep)
        self.send("long record", "POST", "/api/records", content=self.long, headers=FILE)
        self.send("crowded record", "POST", "/api/records", content=self.crowded, headers=FILE)

    def import_packs(self):
        wide = heavy_inputs.wide_zones_pack(next(self.editions))
        for name, text in (("deep key", self.deep), ("wide zones", wide)):
            path = f"/api/packs/import?id={secrets.token_hex(8)}"
            self.send(f"{name}: import", "POST", path, content=text.encode(), headers=FILE)

    def import_workbook(self):
        document = {"format": 1, "game": "kumite", "name": "Long"}
        body = {"document": document, "files": [{"name": "long.xlsx", "data": self.workbook}]}
        self.send("long workbook", "POST", "/api/workshop/import", json=body)

    def play_bot(self):
        wish = {"bot": "expert", "sides": ["drawer"] * 2}
        match = self.start_match("drawing", pack=heavy_inputs.drawing_attacks_pack(), **wish)
        while match and (now := match("GET")) and now["status"] == "playing":
            if now["your_turn"]:
                act = {"type": "act", "version": now["version"], "action": now["default"]}
                match("POST", "/commands", json=act)
            else:
                time.sleep(0.5)

    def repeat(self, loop):
        while True:
            loop()


def main():
    client = HeavyClient(sys.argv[1:])
    print("ready", flush=True)
    sys.stdin.readline()
    for loop in client.loops:
        threading.Thread(target=client.repeat, args=[loop], daemon=True).start()
    sys.stdin.read()
    print(json.dumps({name: dict(counts) for name, counts in client.answers.copy().items()}))


if __name__ == "__main__":
    main()
