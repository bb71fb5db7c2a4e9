"""Kumite, as the rest of the program sees it."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import cast

from arbitro.core.abilities.loading import settled_entries
from arbitro.core.action import Action
from arbitro.core.basics import NOBODY, Json
from arbitro.core.bot import Bot
from arbitro.core.evaluator import Evaluator
from arbitro.core.events import Event
from arbitro.core.flow import Input
from arbitro.core.game import Calculator, Game
from arbitro.core.language import Glossary
from arbitro.core.questions import Questions
from arbitro.core.rng import Rng
from arbitro.core.rules import Tally
from arbitro.core.view import View
from arbitro.games.kumite.bots.evaluator import KumiteEvaluator
from arbitro.games.kumite.bots.ladder import ladder
from arbitro.games.kumite.content import building
from arbitro.games.kumite.content.schema import KumiteContent
from arbitro.games.kumite.presentation import (
    board,
    calculators,
    catalogue,
    controls,
    describing,
    drawing,
    preview,
    types,
)
from arbitro.games.kumite.presentation.tally import tally
from arbitro.games.kumite.questions import KumiteQuestions
from arbitro.games.kumite.rules import steps
from arbitro.games.kumite.rules.content import Library
from arbitro.games.kumite.rules.events import Hit
from arbitro.games.kumite.rules.state import Bout
from arbitro.games.kumite.storage import options as match_options
from arbitro.games.kumite.storage import positions, upgrades
from arbitro.games.kumite.storage import state as stored_state


class Kumite(Game[Library, Bout]):
    id = "kumite"
    rules_version = 2
    concession_rule = "K14"
    folder = Path(__file__).parent
    schema = KumiteContent
    content_format = upgrades.CONTENT
    state_format = upgrades.STATE
    side_section = "fighters"
    step = staticmethod(steps.next_step)

    def build(self, model: KumiteContent) -> Library:
        return building.build(model)

    def catalogue(self, content: Library, language: str) -> Json:
        return dict(catalogue.catalogue(content, language))

    def glossary(self, content: Library, sides: tuple[str, str], language: str) -> Glossary:
        return catalogue.glossary(content, sides, language)

    def start(self, content: Library, sides: tuple[str, str], options: Json) -> Bout:
        return match_options.start(content, sides, options)

    def arrange(self, state: Bout, position: Json) -> None:
        positions.arrange(state, position)

    def state_to_json(self, state: Bout) -> Json:
        return stored_state.to_json(state)

    def state_from_json(self, content: Library, data: Json) -> Bout:
        return stored_state.from_json(content, data)

    def fill_in(
        self, state: Bout, inputs: list[Input], seat: int, rng: Rng
    ) -> tuple[Bout, list[Input]]:
        return steps.fill_in(state, inputs, seat, rng)

    def board(self, state: Bout) -> Json:
        return dict(board.board(state))

    def hand(self, state: Bout, seat: int) -> Json:
        return {"cards": list(state.fighter(seat).hand)}

    def controls(self, view: View) -> Json:
        return dict(controls.controls(view))

    def preview(self, view: View, action: Action) -> Json:
        return dict(preview.preview(view, action))

    def describe(self, view: View, action: Action, language: str) -> str:
        return describing.describe(view, action, super().describe(view, action, language), language)

    def page_types(self) -> Sequence[type]:
        return types.PAGE_TYPES

    def draw_text(self, board: Json, hand: Json, names: Glossary, language: str) -> str:
        return drawing.draw_text(cast(types.KumiteBoard, board), hand, names, language)

    def draw_svg(self, board: Json, names: Glossary) -> str:
        return drawing.draw_svg(cast(types.KumiteBoard, board), names)

    def questions(self) -> Questions:
        return KumiteQuestions()

    def calculators(self) -> Mapping[str, Calculator]:
        return calculators.CALCULATORS

    def options_for_bots(self, content: Library, options: Json) -> Json:
        if not settled_entries(content.abilities):
            return options
        return {**options, "without_settled": True}

    def bots(self) -> Mapping[str, Callable[[], Bot]]:
        return ladder()

    def evaluator(self) -> Evaluator:
        return KumiteEvaluator()

    def first_to_score(self, events: Sequence[Event]) -> int:
        return next((read["seat"] for event in events if (read := event.read(Hit))), NOBODY)

    def tally(self, state: Bout, events: Sequence[Event]) -> Tally:
        return tally(state, events)


GAME = Kumite()
