"""Takkure's player for `play_clumsily`. He plans ahead where he can, and runs at the ball."""

import itertools
import random

from playwright.sync_api import expect

from tests.browser.takkure_coach import Coach

LEAD_ON = ("kick_off", "template", "kick", "place_ball")
ROOM = 1700
"""In thousandths of an inch. A finger this far from a player's centre means the grass."""


def _gap(one, other):
    return abs(complex(*one) - complex(*other))


class _EndsNear(list):
    """Equal to any path that ends within a pixel or two of where this one does."""

    def __eq__(self, path):
        return bool(path) and _gap(path[-1], self[-1]) < 150


class ClumsyCoach(Coach):
    def __init__(self, page, ticket):
        super().__init__(page)
        self.ticket = ticket
        self.plans = []
        # Apart from the hand's, whose draws depend on what is on the screen at that instant.
        self.rng = random.Random(1)
        self.plans_run = itertools.cycle([False, True])

    def __call__(self, hand, now):
        self.hand, meant = hand, []
        while True:
            action = self._choose(now)
            meant.append(action)
            expect(self.commit_button).to_be_enabled()
            runs = now["prompt"]["kind"] == "first_action" and action["kind"] == "move"
            if not (action["kind"] in LEAD_ON or (runs and next(self.plans_run))):
                break
            if not (now := self._ahead(now["seat"], meant)):
                break
            self.press(self.offer("then") if runs else self.commit_button)
            expect(self.board).to_have_attribute("data-planned", str(len(meant)))
        self.plans.append([action["kind"] for action in meant])
        return meant

    def press(self, locator):
        self.hand.tap(locator)

    def hit(self, pixel):
        self.hand.tap_at(*pixel)

    def _ahead(self, seat, actions):
        reply = self.page.request.post(
            f"/api/matches/{self.ticket['id']}/ahead?seat={seat}",
            headers={"Authorization": f"Bearer {self.ticket['token']}"},
            data={"after": actions},
        )
        assert reply.ok, reply.text()
        return reply.json() and {**reply.json(), "seat": seat}

    def _choose(self, now):
        controls = now["controls"]
        if "first" in controls:
            return self._first_action(now)
        if "second" in controls or "move" in controls:
            second = controls.get("second", {"kinds": [], "receivers": []})
            rolls = [one["odds"] for one in second["kinds"] + second["receivers"] if one["odds"]]
            action = self.rng.choice(rolls)["action"] if rolls else {"kind": "end"}
        elif controls["presets"]:
            preset = self.rng.choice(controls["presets"])
            self.press(self.offer(preset["name"]))
            return preset["action"]
        elif controls["choices"] and not {"zone", "ring", "plays", "roster"} & set(controls):
            plain = [one["action"] for one in controls["choices"] if "boost" not in one["action"]]
            action = self.rng.choice(plain or [controls["suggestion"]])
            self.press(self.offer(self._id(action)))
            return action
        else:
            self.press(self.board.locator("[data-offer]").last)
            return controls["suggestion"]
        self.select(action)
        return action

    def _first_action(self, now):
        board, seat = now["board"], now["seat"]
        places = {player["id"]: player["at"] for player in board["players"] if player["at"]}
        runner = min(
            now["controls"]["first"]["attackers"],
            key=lambda one: _gap(places[one["player"]], board["ball"]["at"]),
        )
        name, (x, y) = runner["player"], places[runner["player"]]
        ends = [[x + (1 - 2 * seat) * 3000, y + across] for across in (0, 2000, -2000)]
        ends = [
            end
            for end in [board["ball"]["at"], *ends]
            if 1000 < end[0] < 31000 and 1000 < end[1] < 19000
            if _gap(end, (x, y)) < runner["reach"] - 200
            if all(_gap(end, place) > ROOM for place in places.values())
        ]
        self.press(self.offer(name))
        if not ends:
            self.press(self.offer("stay"))
            return {"kind": "move", "player": name, "path": []}
        self.hit(self.pixel(ends[0]))
        return {"kind": "move", "player": name, "path": _EndsNear(ends[:1])}
