"""Fixed test fighters and cards, so that tuning the house content breaks no rule's test."""

from functools import cache

from arbitro.core.action import Action
from arbitro.core.chance import Chance
from arbitro.core.driver import Driver
from arbitro.core.rules import Setup
from arbitro.games.kumite.game import GAME
from arbitro.games.kumite.rules.grid import square_name
from tests.support.table import Table

HOUSE_RULES = {
    **GAME.house.data["rules"],
    **dict.fromkeys(["momentum_cost", "recover_cost", "posture_cost", "guard_cost"], 1),
    "rounds": 15,
}
ALL_ROUND = "YYY/Y^Y/YYY"


def named(**fields):
    return {"name": {"en": "Test", "es": "Prueba"}, **fields}


def card(kind="punch", *abilities, **fields):
    plain = {} if kind == "neutral" else {"opportunities": [1, 2, 3], "zone": ALL_ROUND}
    return named(**{"type": kind, "cost": 1, "abilities": list(abilities), **plain, **fields})


CARDS = {
    "poke": card(),
    "smash": card(cost=2, impact=2),
    "boot": card("kick"),
    "second": card(opportunities=[2]),
    "aimed": card(zone=".Y./GYR/.^."),
    "shove": card("throw", "when: succeeds; do: push(2)"),
    "trip": card("throw", "when: succeeds; do: knock_down", keywords=["while_held"]),
    "grab": card("submission", keywords=["hold", "ground"]),
    "reverse": card("lock", keywords=["hold", "while_held"]),
    "nip": card(keywords=["while_held", "ground"]),
    "floored": card("ground", keywords=["ground_only"]),
    "tangle": card("ground", keywords=["both_down"]),
    "cover": card("block"),
    "late-cover": card("block", opportunities=[2, 3]),
    "aimed-cover": card("block", zone="GYR/.^."),
    "riposte": card("block", "when: succeeds; do: damage(2)"),
    "duck": card("dodge", cost=0, keywords=["ground"]),
    "hop": card("neutral", "when: play; do: gain_mp"),
    "sand": card(
        "neutral",
        "when: succeeds; do: become(rival, blinded)",
        keywords=["opposed", "sand"],
        zone=ALL_ROUND,
    ),
    "spare": card(),
}
DECK = dict.fromkeys(CARDS, 2)
ARTS = {
    "fists": named(favours=["punch", "block"], disfavours=["kick", "dodge"]),
    "hands": named(favours=["punch", "dex", "movement"], disfavours=["kick"]),
}
POOLS = {"initiative": 3, "movement": 4, "action": 5, "dex": 4, "ref": 4, "res": 3}
OPENING_HAND = ["poke", "smash", "boot", "second", "aimed", "shove"]


def content(rules=None, cards=None, home=None, away=None, decks=None, traits=None):
    def fighter(changes):
        return named(**{**POOLS, "stamina": 12, "deck": DECK, **(changes or {})})

    return {
        "rules": {**HOUSE_RULES, **(rules or {})},
        "mats": GAME.house.data["mats"],
        "arts": ARTS,
        "cards": {**CARDS, **(cards or {})},
        "fighters": {"ana": fighter(home), "bea": fighter(away)},
        "decks": decks or {},
        "traits": {key: named(abilities=line) for key, line in (traits or {}).items()},
    }


@cache
def _plain():
    return GAME.load(content())


class Dojo(Table):
    """A table that knows how Kumite's rolls go."""

    def __init__(self, position=None, options=None, **changes):
        loaded = GAME.load(content(**changes)) if any(changes.values()) else _plain()
        self.driver = Driver.start(Setup(loaded, ("ana", "bea"), options or {}, position), Chance())

    @property
    def home(self):
        return self.state.home

    @property
    def away(self):
        return self.state.away

    @property
    def squares(self):
        return tuple(square_name(each.x, each.y) for each in (self.home, self.away))

    @property
    def asks(self):
        return self.request.seat, self.request.kind

    def score(self, *counts):
        """Roll each of the coming pools, whatever its size, for so many successes."""
        for count in counts:
            size = self.request.count
            sixes = max(0, count - size)
            fours = count - 2 * sixes
            self.roll(*[6] * sixes, *[4] * fours, *[1] * (size - sixes - fours))
        return self

    def attack(self, name="poke"):
        """Up to the DEX roll, with no defence card."""
        self.act("play", card=name)
        return self.act("no-defence") if self.request.kind == "defend" else self

    def graze(self, name="poke"):
        """A hit that does no damage."""
        return self.attack(name).score(1, 0, 1)

    def miss(self, name="poke"):
        return self.attack(name).score(0, 0)

    def wound(self, *injury, name="poke"):
        """A hit for one damage, and its injury roll."""
        return self.attack(name).score(1, 0, 0).roll(*injury)

    def finish_round(self):
        """End the turns that are left, and stop at whatever comes next."""
        number = self.state.round
        while self.state.round == number and self.request is not None:
            self.act("end-turn")
        return self

    def deal(self):
        """Draw whatever is owed, and keep it."""
        while self.request.kind in ("card", "discard"):
            if self.request.kind == "card":
                self.draw(self.request.pile[-1])
            else:
                self.act("keep")
        return self

    def next_round(self):
        """Into home's turn of the next round, with 3 MP and 3 AP each. Gives the pools rolled."""
        if self.request.kind == "turn":
            self.finish_round()
        self.deal().score(1, 0, 3, 3, 3, 3)
        return [len(roll["dice"]) for roll in self.events("kumite-rolled")[-6:]]

    def conditions(self, seat):
        shown = GAME.board(self.state)["fighters"][seat]["conditions"]
        return {each["id"] for each in shown if not each["pending"]}

    def refused(self, kind, /, **args):
        error = self.refusal(kind, **args)
        return error.rule, error.code.removeprefix("kumite-")

    def preview(self, kind, /, **args):
        return GAME.preview(self.driver.view(self.request.seat), Action(kind, **args))

    def controls(self):
        return GAME.controls(self.driver.view(self.request.seat))


def facing_off(
    home=None, away=None, rules=None, cards=None, profiles=(None, None), traits=None, **position
):
    """Home's turn, on d4, facing away on d5. Each has 3 MP and 3 AP, and no cards unless given."""
    position["home"] = {"square": "d4", **(home or {})}
    position["away"] = {"square": "d5", **(away or {})}
    return Dojo(
        position, rules=rules, cards=cards, home=profiles[0], away=profiles[1], traits=traits
    )


def holding(*hand, **placing):
    return {"hand": list(hand), **placing}
