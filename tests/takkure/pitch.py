"""A table with fixed profiles, ⚙ values and cards, so that tuning the house content breaks nothing.

Places are in inches. Home attacks towards x = 32, and scores from x = 28.4.
"""

from arbitro.core.action import Action
from arbitro.games import find_game
from arbitro.games.takkure.rules.arguments import find_player
from tests.support.table import Table
from tests.takkure.invariants import check

GAME = find_game("takkure")
KEYS = "move_attack move_defence control control_try strength reflexes intelligence armour body"
PROFILES = {
    "forward": (4, 2, 5, 8, 9, 5, 5, 3, 4),
    "scrum_half": (5, 3, 8, 8, 5, 6, 8, 2, 3),
    "wing": (7, 3, 6, 9, 4, 8, 6, 1, 3),
    "full_back": (5, 3, 6, 7, 7, 6, 7, 3, 3),
}
RULES = {
    "highest_target": 11,
    "criticals": True,
    "pitch_length": 32,
    "pitch_width": 20,
    "try_line": 3,
    "kick_off_line": 4,
    "base_size": 1.2,
    "ball_size": 0.6,
    "template_size": 3,
    "halves": 2,
    "time_levels": 5,
    "activation_tokens": 4,
    "try_points": 1,
}


def named(name, **entry):
    return {"name": {"en": name, "es": name}, **entry}


def card(moment, *effects, int_test=False):
    return named("Card", moment=moment, effects=list(effects), int_test=int_test)


def step(who, do, **rest):
    return {"who": who, "do": do, **rest}


CARDS = {
    "t-run": card("activation", {"effect": "attack_move", "amount": 2}),
    "t-tire": card("activation", {"effect": "attack_move", "amount": 1}, {"effect": "fatigue"}),
    "t-cover": card("defence", {"effect": "defence_move", "amount": 2}),
    "t-pass": card("roll", {"effect": "bonus", "on": "pass", "amount": 2}),
    "t-think": card("roll", {"effect": "bonus", "on": "pass", "amount": 3}, int_test=True),
    "t-hit": card("roll", {"effect": "bonus", "on": "tackle", "amount": 2}),
    "t-again": card("failure", {"effect": "reroll", "on": "try"}),
}
PLAYS = {
    "t-switch": [
        step("first", "move", distance=3),
        step("carrier", "pass", to="first", bonus=1),
        step("first", "move", distance=4),
    ],
    "t-loop": [step("carrier", "pass", to="first"), step("first", "pass", to="carrier")],
    "t-crash": [step("carrier", "charge"), step("carrier", "move", distance=3)],
    "t-pick": [step("first", "move"), step("first", "pick_up")],
}


def content(abilities=("none", "none"), stats=None, **more):
    """Teams `h` and `a`. `stats` changes profiles, as in {"away:wing": {"strength": 7}}."""
    players = {
        f"{side[0]}-{position}": named(position, team=side[0], position=position)
        | dict(zip(KEYS.split(), values, strict=True))
        | (stats or {}).get(f"{side}:{position}", {})
        for side in ("home", "away")
        for position, values in PROFILES.items()
    }
    sections = {
        "rules": RULES,
        "teams": {team: named(team, ability=abilities[seat]) for seat, team in enumerate("ha")},
        "players": players,
        "cards": CARDS,
        "plays": {name: named(name, steps=steps) for name, steps in PLAYS.items()},
    }
    merged = {name: sections.get(name, {}) | more.get(name, {}) for name in sections | more}
    return GAME.content_format.upgraded(merged)


def at(x, y):
    return [round(x * 1000), round(y * 1000)]


def _side(given):
    return {key: {"at": list(one)} if isinstance(one, tuple) else one for key, one in given.items()}


class Pitch(Table):
    """With no `ball` and no position, the match starts from the beginning."""

    def __init__(self, ball=None, home=None, away=None, extra=None, **keys):
        overlay = content(
            keys.pop("abilities", ("none", "none")), keys.pop("stats", None), **extra or {}
        )
        position = keys | {"home": _side(home or {}), "away": _side(away or {})}
        if ball is not None:
            position["ball"] = ball if isinstance(ball, str) else list(ball)
        super().__init__("takkure", ("h", "a"), position if ball or keys else None, content=overlay)

    def __getitem__(self, name):
        return find_player(self.state, name)

    def act(self, kind, /, **args):
        super().act(kind, **args)
        check(self.state)
        return self

    def rolls(self, *faces):
        """Several rolls in turn. A tuple is a roll of two dice."""
        for face in faces:
            self.roll(*face if isinstance(face, tuple) else [face])
        return self

    def move(self, player, *points):
        return self.act("move", player=player, path=[at(*point) for point in points])

    def defend(self, **orders):
        """Each defender's order by his position: a name, or a name and a place to go to."""
        return self.act("orders", orders=self.orders(**orders))

    def orders(self, **orders):
        side = ("away", "home")[self.state.attacker]
        return [
            {"player": f"{side}:{position}"}
            | ({"do": order} if isinstance(order, str) else {"do": order[0], "to": at(*order[1:])})
            for position, order in orders.items()
        ]

    def idle(self, player=None, **orders):
        """An activation in which the attacker does nothing."""
        return self.act("wait", player=player or self.request.default()["player"]).defend(**orders)

    def default(self, times=1):
        for _ in range(times):
            self.driver.apply(self.request.default())
        return self

    def refused(self, kind, /, **args):
        error = self.refusal(kind, **args)
        return error.code.removeprefix("takkure-"), error.rule

    def told(self, name):
        return self.events(f"takkure-{name}")

    def tests(self):
        """Each test rolled so far, with its target."""
        return [(event["test"], event["target"]) for event in self.told("test")]

    @property
    def waiting(self):
        return self.request.kind

    @property
    def carrier(self):
        return self.state.carrier()

    def controls(self):
        return GAME.controls(self.driver.view(self.request.seat))

    def preview(self, kind, /, **args):
        return GAME.preview(self.driver.view(self.request.seat), Action(kind, **args))


def tackled(carrier="full_back", tacklers=("wing",), home=None, away=None, x=10, **keys):
    """A carrier who stays at (x, 10), a team-mate 3" behind, and one-die tacklers of FUE 7 on him.

    The pass to `home:scrum_half` has a target of 8 for the full-back or the wing.
    """
    spots = [(x + 1.2, 10), (x, 8.8), (x, 11.2)]
    stats = {f"away:{name}": {"strength": 7} for name in tacklers} | keys.pop("stats", {})
    table = Pitch(
        f"home:{carrier}",
        {"scrum_half": (x - 4.2, 10), carrier: (x, 10)} | (home or {}),
        dict(zip(tacklers, spots, strict=False)) | (away or {}),
        stats=stats,
        **keys,
    )
    return table.move(f"home:{carrier}").defend(**dict.fromkeys(tacklers, "tackle"))
