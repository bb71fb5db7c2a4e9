"""Kumite, as the rest of the program sees it."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

from arbitro.core.action import Action
from arbitro.core.basics import Json
from arbitro.core.bot import Bot
from arbitro.core.events import Event
from arbitro.core.flow import Flow, Input
from arbitro.core.game import Calculator, Game, Tally
from arbitro.core.language import Glossary
from arbitro.core.rng import Rng
from arbitro.core.view import View
from arbitro.games.kumite import building, odds, starting
from arbitro.games.kumite.bots.ladder import ladder
from arbitro.games.kumite.rules import steps
from arbitro.games.kumite.rules.content import Library
from arbitro.games.kumite.rules.state import Bout
from arbitro.games.kumite.schema import KumiteContent
from arbitro.games.kumite.show import (
    board,
    catalogue,
    controls,
    describing,
    drawing,
    preview,
    types,
)
from arbitro.games.kumite.tally import tally


class Kumite(Game[Library, Bout]):
    id = "kumite"
    rules_version = 1
    concession_rule = "K14"
    folder = Path(__file__).parent
    schema = KumiteContent
    side_section = "fighters"

    def build(self, model: KumiteContent) -> Library:
        return building.build(model)

    def catalogue(self, content: Library, language: str) -> Json:
        return catalogue.catalogue(content, language)

    def glossary(self, content: Library, sides: tuple[str, str], language: str) -> Glossary:
        return catalogue.glossary(content, sides, language)

    def start(self, content: Library, sides: tuple[str, str], options: Json) -> Bout:
        return starting.start(content, sides, options)

    def arrange(self, state: Bout, position: Json) -> None:
        starting.arrange(state, position)

    def restore(self, content: Library, data: Json) -> Bout:
        return starting.restore(content, data)

    def step(self, state: Bout) -> Flow[None]:
        return steps.next_step(state)

    def fill_in(
        self, state: Bout, inputs: list[Input], seat: int, rng: Rng
    ) -> tuple[Bout, list[Input]]:
        return steps.fill_in(state, inputs, seat, rng)

    def board(self, state: Bout) -> Json:
        return board.board(state)

    def hand(self, state: Bout, seat: int) -> Json:
        return {"cards": list(state.fighter(seat).hand)}

    def controls(self, view: View) -> Json:
        return controls.controls(view)

    def preview(self, view: View, action: Action) -> Json:
        return preview.preview(view, action)

    def describe(self, view: View, action: Action, language: str) -> str:
        return describing.describe(view, action, language)

    def page_types(self) -> Sequence[type]:
        return types.PAGE_TYPES

    def draw_text(self, view: View, language: str) -> str:
        return drawing.draw_text(view, language)

    def draw_svg(self, view: View) -> str:
        return drawing.draw_svg(view)

    def calculators(self) -> Mapping[str, Calculator]:
        return {"attack": Calculator(odds.KumiteAttackQuestion, odds.answer_attack)}

    def bots(self) -> Mapping[str, Callable[[], Bot]]:
        return ladder()

    def tally(self, state: Bout, events: Sequence[Event]) -> Tally:
        return tally(state, events)


GAME = Kumite()
