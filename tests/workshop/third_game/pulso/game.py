"""Each wrestler pushes or waits, and rolls. The higher roll plus strength wins."""

from pathlib import Path
from typing import TypedDict

from arbitro.games.pulso.content.schema import PulsoContent

from arbitro.core.action import Action
from arbitro.core.basics import NOBODY
from arbitro.core.declarations import event
from arbitro.core.flow import Choice, Roll
from arbitro.core.game import Game
from arbitro.core.rules import Tally
from arbitro.core.state import State


@event("pulso-pulled")
class Pulled(TypedDict):
    seat: int
    total: int


class Table(State):
    def __init__(self, content, sides, totals):
        super().__init__()
        self.content, self.sides, self.totals = content, list(sides), list(totals)
        if len(totals) == 2:
            self.decide()

    def decide(self):
        home, away = self.totals
        self.finish(NOBODY if home == away else int(away > home))

    def copy(self):
        return Table(self.content, self.sides, self.totals)

    def seen_by(self, seat):
        return self.copy()


class Pulso(Game):
    id = "pulso"
    rules_version = 1
    concession_rule = "P1"
    folder = Path(__file__).parent
    schema = PulsoContent
    side_section = "wrestlers"

    def build(self, model):
        return model

    def catalogue(self, content, language):
        wrestlers = content.wrestlers.items()
        sides = [{"id": key, "name": getattr(each.name, language)} for key, each in wrestlers]
        return {"sides": sides, "cards": []}

    def glossary(self, content, sides, language):
        names = [getattr(content.wrestlers[side].name, language) for side in sides]
        return {"seat": {"0": names[0], "1": names[1]}}

    def start(self, content, sides, options):
        return Table(content, sides, [])

    def arrange(self, state, position):
        state.totals = list(position["totals"])

    def step(self, state):
        seat = len(state.totals)
        action = yield Choice(seat, "pull", "P1", [Action("push"), Action("wait")])
        (die,) = yield Roll(seat, "pull", "P1", 1, state.content.rules.sides)
        strength = state.content.wrestlers[state.sides[seat]].strength
        state.totals.append(die + strength + (action.kind == "push"))
        if seat == 1:
            state.decide()
        state.emit(Pulled, "P1", seat=seat, total=state.totals[seat])

    def fill_in(self, state, inputs, seat, rng):
        return state, inputs

    def state_to_json(self, state):
        return {"sides": list(state.sides), "totals": list(state.totals)}

    def state_from_json(self, content, data):
        return Table(content, data["sides"], data["totals"])

    def board(self, state):
        return {"totals": list(state.totals)}

    def hand(self, state, seat):
        return {}

    def draw_text(self, board, hand, names, language):
        return " - ".join(map(str, board["totals"]))

    def draw_svg(self, board, names):
        return '<svg xmlns="http://www.w3.org/2000/svg"/>'

    def tally(self, state, events):
        return Tally({"total": sum(state.totals)}, {"ending": "pull"}, 0, ([], []), ([], []))

    def controls(self, view):
        return {}

    def preview(self, view, action):
        return {}

    def page_types(self):
        return ()

    def calculators(self):
        return {}

    def bots(self):
        return {}


GAME = Pulso()
