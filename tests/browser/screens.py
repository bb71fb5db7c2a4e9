"""Every screen of the page. Each is checked with axe in Chromium, and opened in WebKit.

To add one, give its address and a CSS selector that matches once it has loaded. A `{name}` in the
address is a property of `Things`, which makes what the screen needs through the HTTP API.
"""

import json
import secrets
from functools import cached_property

from arbitro.games import GAME_IDS
from tests.support.matches import home_first

AT_TABLE = ".stage:not([data-phase=playback]) .board-box svg"
PACK_TAB = "nav a[aria-current]"

SCREENS = {
    "": "section .cover svg",
    **{f"new/{game}": "form .tiles" for game in GAME_IDS},
    **{f"odds/{game}": "main .odds" for game in GAME_IDS},
    "learn/kumite": "ol a",
    "rules/takkure?q=T29": "article",
    "rules/kumite?q=K31": "article table",
    "match/{waiting[id]}": "input[readonly]",
    "join/{invitation}": "form button",
    "match/{live[id]}": AT_TABLE,
    "watch/{spectator}": AT_TABLE,
    "lesson/kumite/defence": AT_TABLE,
    "lesson/takkure/first-move": AT_TABLE,
    "replay": ".drop",
    "replay/{finished[id]}": ".board-box svg",
    "review/{finished[id]}": "dialog[open] h3",
    "puzzles/kumite": "main .grid",
    "workshop/{pack}/cards/jab": "input[type=number]",
    "workshop/{pack}/rules": PACK_TAB,
    "workshop/{pack}/files": PACK_TAB,
    "workshop/shared/{share_code}": "main .panel button",
    "workshop": "main .tiles",
    "rivals/kumite": "main h2",
    "player": "main h1",
    "new-event/kumite": "main form",
    "event/{event}": "main h1",
    "board/{event}": "h1",
    "events": "main a.entry",
    "companion/takkure": "main input",
    "table/{table}": "main[data-revision]",
    "lab": "main form",
    "me": "main section",
    "sign-in/{device_link}": "main .page.narrow h1",
    "match/nobodys": "[role=alert]",
}

_FETCH = """fetch(%s, %s).then(async (answer) => [answer.ok, await answer.text()])"""
_READY = """!!document.querySelector(%s) && ![...document.querySelectorAll("[role=status]")]
    .some((each) => /^(Loading|Cargando)/.test(each.textContent))"""


def is_ready(landmark):
    """A script that says whether the screen with this landmark has loaded."""
    return _READY % json.dumps(landmark)


class Things:
    """`evaluate` runs a script in the page, so that whatever is made is that player's."""

    def __init__(self, evaluate):
        self._evaluate = evaluate

    def __getitem__(self, name):
        return getattr(self, name)

    def call(self, method, path, body=None, token=None, stranger=False):
        headers = {"Content-Type": "application/json"}
        headers |= {"Authorization": f"Bearer {token}"} if token else {}
        options = {"method": method, "headers": headers, "body": body and json.dumps(body)}
        options["credentials"] = "omit" if stranger else "same-origin"
        ok, answer = self._evaluate(_FETCH % (json.dumps(f"/api/{path}"), json.dumps(options)))
        assert ok, answer
        return json.loads(answer or "null")

    def match(self, game, **wish):
        return self.call("POST", "matches", home_first(game, wish))

    def of_match(self, ticket, path, body=None):
        method = "POST" if body else "GET"
        return self.call(method, f"matches/{ticket['id']}{path}", body, ticket["token"])

    @cached_property
    def waiting(self):
        return self.match("takkure", mode="online")

    @cached_property
    def live(self):
        return self.match("takkure", mode="bot")

    @cached_property
    def finished(self):
        ticket = self.match("kumite", mode="shared")
        now = self.of_match(ticket, "?seat=0")
        while now["prompt"]["kind"] != "turn":
            act = {"type": "act", "version": now["version"], "action": now["default"]}
            seat = self.of_match(ticket, "/commands", act)["to_act"]
            now = self.of_match(ticket, f"?seat={seat}")
        self.of_match(ticket, "/commands", {"type": "concede"})
        return ticket

    @property
    def invitation(self):
        host = self.call("POST", "matches", {"game": "kumite", "mode": "online"}, stranger=True)
        return f"{host['id']}/{self.of_match(host, '/links')['invitation']}"

    @property
    def spectator(self):
        return f"{self.live['id']}/{self.of_match(self.live, '/links')['spectator']}"

    @cached_property
    def pack(self):
        return self.call("POST", f"packs?id={secrets.token_hex(8)}&game=kumite&name=Mine")["id"]

    @property
    def share_code(self):
        return self.call("PUT", f"packs/{self.pack}/link")["share_code"]

    @cached_property
    def event(self):
        made = self.call("POST", "events", {"name": "Club night", "game": "kumite"})["id"]
        self.call("POST", f"events/{made}/entrants", {"names": ["Ana", "Bea", "Cris"]})
        self.call("PUT", f"events/{made}/rounds/1")
        return made

    @property
    def table(self):
        return self.call("POST", "tables", {"game": "kumite"})

    @property
    def device_link(self):
        return self.call("POST", "me/device-link")["code"]
