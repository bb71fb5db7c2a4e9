"""Players who use the server as the page does."""

import json
import random
from contextlib import contextmanager

from fastapi.testclient import TestClient
from websockets.sync.client import connect

from arbitro.core.patch import patched
from arbitro.server.app import create_app
from arbitro.server.database.connection import Database
from arbitro.server.limits import Limits
from tests.support.matches import home_first
from tests.support.server import wait_until

UNHURRIED = {"requests_per_second": 100_000, "messages_per_second": 100_000, "bot_seconds": 120}


@contextmanager
def serving(path, hosts=(), **limits):
    """A client of a server that runs in this process."""
    limits = Limits(**{**UNHURRIED, **limits})
    app = create_app(Database.open(f"sqlite:///{path}", limits), limits, hosts)
    with TestClient(app, base_url="http://localhost") as client:
        yield client


def another_browser(client):
    """A client of the same server, with cookies of its own."""
    other = TestClient(client.app, base_url=client.base_url)
    other.portal = client.portal
    return other


def ok(response):
    assert response.is_success, response.text
    return response.json()


def refused(response):
    assert not response.is_success, response.text
    return response.status_code, response.json()["code"]


def board_of(events):
    board = {}
    for event in events:
        board = patched(board, event.get("changes", []))
    return board


class Socket:
    """The same over a real connection and over the test client's."""

    def __init__(self, send, receive):
        self.send_text, self._receive = send, receive
        self.heard = []

    def send(self, **message):
        self.send_text(json.dumps(message))

    def until(self, wanted):
        while True:
            self.heard.append(json.loads(self._receive()))
            if wanted(self.heard[-1]):
                return self.heard[-1]

    def answer(self):
        return self.until(lambda message: message["type"] != "snapshot")

    def snapshot(self, wanted=bool):
        found = self.until(lambda m: m["type"] == "snapshot" and wanted(m["snapshot"]))
        return found["snapshot"]


class Player:
    def __init__(self, client, id, token, seats=()):
        self.client, self.id, self.token, self.seats = client, id, token, seats

    def request(self, method, path="", body=None, **query):
        headers = {"Authorization": f"Bearer {self.token}"}
        url = f"/api/matches/{self.id}{path}"
        query = {name: value for name, value in query.items() if value is not None}
        return self.client.request(method, url, json=body, params=query, headers=headers)

    def get(self, path="", **query):
        return ok(self.request("GET", path, **query))

    def send(self, type, seat=None, cursor=None, **fields):
        return self.request("POST", "/commands", {"type": type, **fields}, seat=seat, cursor=cursor)

    def act(self, snapshot, action=None, **fields):
        action = action or snapshot["default"]
        known = {"seat": snapshot["seat"], "cursor": snapshot["cursor"]}
        return self.send("act", version=snapshot["version"], action=action, **known, **fields)

    def when(self, wanted):
        return wait_until(lambda: wanted(snapshot := self.get()) and snapshot)

    def holding(self, token):
        return Player(self.client, self.id, token)

    def join(self, **guest):
        return Player(self.client, **ok(self.request("POST", "/join", guest)))

    def through(self, client):
        return Player(client, self.id, self.token, self.seats)

    @contextmanager
    def socket(self, hello=True, **fields):
        url = f"ws://{self.client.base_url.netloc.decode()}/api/matches/{self.id}/socket"
        in_process = isinstance(self.client, TestClient)
        opened = self.client.websocket_connect(url) if in_process else connect(url, proxy=None)
        with opened as raw:
            if in_process:
                socket = Socket(raw.send_text, raw.receive_text)
            else:
                socket = Socket(raw.send, lambda: raw.recv(60))
            if hello:
                socket.send(type="hello", token=self.token, **fields)
            yield socket


def create(client, game="kumite", mode="shared", **wish):
    made = client.post("/api/matches", json={"mode": mode, **home_first(game, wish)})
    return Player(client, **ok(made))


def online(client, game="kumite", **wish):
    host = create(client, game, "online", **wish)
    return host, host.holding(host.get("/links")["invitation"]).join(name="Íñigo")


def spectator_of(player):
    return player.holding(player.get("/links")["spectator"])


def turn(*players):
    """Whoever must decide, and his snapshot."""
    seat = players[0].get()["to_act"]
    player = next(player for player in players if seat in player.seats)
    return player, player.get(seat=seat)


def turns(*players, most=5000):
    """Plays at random, and yields each decision before it is made."""
    rng = random.Random(1)
    last = players[0].get()
    for _ in range(most):
        if last["status"] == "finished":
            return
        player = next(player for player in players if last["to_act"] in player.seats)
        if last["seat"] != last["to_act"]:
            last = player.get(seat=last["to_act"], cursor=last["cursor"])
        yield player, last
        last = ok(player.act(last, rng.choice(last["options"])))


def play(*players, most=5000):
    for _ in turns(*players, most=most):
        pass


def undoable(start):
    """Play matches until a decision can be taken back: its player, and the snapshots around it."""
    rng = random.Random(1)
    while True:
        players = start()
        while players[0].get()["status"] == "playing":
            player, before = turn(*players)
            after = ok(player.act(before, rng.choice(before["options"])))
            if after["can_undo"] and len(before["options"]) > 1:
                return players, player, before, after
