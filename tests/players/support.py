"""A browser that does what the page does."""

import io
import json
import secrets
from zipfile import ZipFile

from tests.lab.support import JOBS, when
from tests.server.players import Player, create, ok

PASSWORD = "una contraseña larga"


def bearer(token):
    return {"Authorization": f"Bearer {token}"}


def done(response):
    assert response.is_success, response.text


class Browser:
    def __init__(self, client):
        self.client = client
        self.visit()

    def visit(self, **held):
        return ok(self.client.post("/api/me/visit", json=held))

    def get(self, path="", **query):
        return ok(self.client.get(f"/api/me{path}", params=query))

    def choose(self, lessons=(), **preferences):
        done(self.client.patch("/api/me", json={"preferences": preferences, "lessons": lessons}))
        return self

    def match_ids(self):
        return {match["id"] for match in self.get("/matches")["matches"]}

    def ask_for_token(self, match_id):
        return self.client.post(f"/api/me/matches/{match_id}/token")

    def open(self, match_id):
        return Player(self.client, **ok(self.ask_for_token(match_id)))

    def challenge(self, rival, name="Ana"):
        host = create(self.client, mode="online", names=[name, ""])
        invited = Player(rival.client, host.id, host.get("/links")["invitation"])
        return host, invited.join(name="Íñigo")

    def link(self):
        return ok(self.client.post("/api/me/device-link"))["code"]

    def follow(self, code):
        return self.client.post("/api/sign-in/link", headers=bearer(code))

    def become(self, other):
        ok(self.follow(other.link()))
        return self

    def device(self):
        return next(device["id"] for device in self.get("/devices") if device["current"])

    def sign_out(self, device):
        return self.client.delete(f"/api/me/devices/{device}")

    def set_password(self, username, password=PASSWORD, current=""):
        body = {"username": username, "password": password, "current_password": current}
        return self.client.put("/api/me/password", json=body)

    def register(self):
        username = f"Íñigo {secrets.token_hex(4)}"
        done(self.set_password(username))
        return username

    def sign_in(self, username, password=PASSWORD):
        return self.client.post("/api/sign-in", json={"username": username, "password": password})

    def delete(self, password=""):
        return self.client.request("DELETE", "/api/me", json={"password": password})

    def export(self):
        response = self.client.get("/api/me/export")
        done(response)
        with ZipFile(io.BytesIO(response.content)) as archive:
            files = {name: archive.read(name) for name in archive.namelist()}
        return json.loads(files.pop("player.json")), files

    def add_pack(self, name, id="pack"):
        ok(self.client.post("/api/packs", params={"id": id, "game": "kumite", "name": name}))

    def pack_names(self):
        return sorted(pack["name"] for pack in ok(self.client.get("/api/packs"))["packs"])

    def fill(self, rival, name, report=True):
        """Make one of everything that a player can have, and give their ids."""
        self.choose(name=name, theme="dark", lessons=["kumite/footwork"])
        self.add_pack(name)
        draft = {"id": "tab", "serial": 1, "key": "cards/+", "format": 1, "edits": {"name": name}}
        done(self.client.post("/api/packs/pack/drafts", json=draft))
        match, _ = self.challenge(rival, name)
        ok(match.send("chat", text="¡suerte!"))
        quick = {"game": "kumite", "bots": ["random", "random"], "matches": 1}
        job = ok(self.client.post(JOBS, json=quick))["id"]
        if not report:
            ok(self.client.post(f"{JOBS}/{job}/stop"))
        ended = when(self.client, f"{JOBS}/{job}", "finished", "stopped", "failed")
        assert ended["reported"] or not report
        event = ok(self.client.post("/api/events", json={"name": name, "game": "kumite"}))["id"]
        done(self.client.post(f"/api/events/{event}/join", json={"name": name}))
        table = ok(self.client.post("/api/tables", json={"game": "kumite", "names": [name, ""]}))
        ids = {"match_id": match.id, "pack_id": "pack", "job_id": job, "device_id": self.device()}
        return {**ids, "event_id": event, "table_id": table, "player_id": self.get()["id"]}
