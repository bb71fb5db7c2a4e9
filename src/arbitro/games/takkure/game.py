"""Takkure, as the rest of the program sees it."""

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
from arbitro.games.takkure.bots.evaluator import TakkureEvaluator
from arbitro.games.takkure.bots.ladder import ladder
from arbitro.games.takkure.content import building
from arbitro.games.takkure.content.schema import TakkureContent
from arbitro.games.takkure.presentation import (
    board,
    catalogue,
    controls,
    describing,
    drawing,
    preview,
    tally,
)
from arbitro.games.takkure.presentation.calculators import CALCULATORS
from arbitro.games.takkure.presentation.choice_types import TakkureControls, TakkurePreview
from arbitro.games.takkure.presentation.types import TakkureBoard, TakkureCatalogue, TakkureHand
from arbitro.games.takkure.questions import TakkureQuestions
from arbitro.games.takkure.rules import steps
from arbitro.games.takkure.rules.content import Ruleset
from arbitro.games.takkure.rules.events import Scored
from arbitro.games.takkure.rules.state import TakkureState
from arbitro.games.takkure.storage import positions, upgrades
from arbitro.games.takkure.storage import state as stored
from arbitro.games.takkure.storage.options import start

_QUESTIONS = TakkureQuestions()


class Takkure(Game[Ruleset, TakkureState]):
    id = "takkure"
    rules_version = 2
    concession_rule = "T18"
    folder = Path(__file__).parent
    schema = TakkureContent
    content_format = upgrades.CONTENT
    state_format = upgrades.STATE
    side_section = "teams"
    step = staticmethod(steps.step)

    def build(self, model: TakkureContent) -> Ruleset:
        return building.build(model)

    def catalogue(self, content: Ruleset, language: str) -> Json:
        return dict(catalogue.catalogue(content, language))

    def glossary(self, content: Ruleset, sides: tuple[str, str], language: str) -> Glossary:
        return catalogue.glossary(content, sides, language)

    def start(self, content: Ruleset, sides: tuple[str, str], options: Json) -> TakkureState:
        return start(content, sides, options)

    def arrange(self, state: TakkureState, position: Json) -> None:
        positions.arrange(state, position)

    def state_to_json(self, state: TakkureState) -> Json:
        return stored.to_json(state)

    def state_from_json(self, content: Ruleset, data: Json) -> TakkureState:
        return stored.from_json(content, data)

    def fill_in(
        self, state: TakkureState, inputs: list[Input], seat: int, rng: Rng
    ) -> tuple[TakkureState, list[Input]]:
        return state, steps.fill_in(state, inputs, rng)

    def board(self, state: TakkureState) -> Json:
        return dict(board.board(state))

    def hand(self, state: TakkureState, seat: int) -> Json:
        return dict(board.hand(state, seat))

    def controls(self, view: View) -> Json:
        return dict(controls.controls(view))

    def preview(self, view: View, action: Action) -> Json:
        return dict(preview.preview(view, action))

    def page_types(self) -> Sequence[type]:
        return TakkureBoard, TakkureHand, TakkureControls, TakkurePreview, TakkureCatalogue

    def describe(self, view: View, action: Action, language: str) -> str:
        return describing.describe(view, action, language)

    def draw_text(self, board: Json, hand: Json, names: Glossary, language: str) -> str:
        return drawing.draw_text(cast(TakkureBoard, board), hand, names, language)

    def draw_svg(self, board: Json, names: Glossary) -> str:
        return drawing.draw_svg(cast(TakkureBoard, board), names)

    def questions(self) -> Questions:
        return _QUESTIONS

    def calculators(self) -> Mapping[str, Calculator]:
        return CALCULATORS

    def options_for_bots(self, content: Ruleset, options: Json) -> Json:
        return {**options, "without_settled": True} if settled_entries(content.library) else options

    def bots(self) -> Mapping[str, Callable[[], Bot]]:
        return ladder()

    def evaluator(self) -> Evaluator:
        return TakkureEvaluator()

    def first_to_score(self, events: Sequence[Event]) -> int:
        return next((read["seat"] for event in events if (read := event.read(Scored))), NOBODY)

    def tally(self, state: TakkureState, events: Sequence[Event]) -> Tally:
        return tally.tally(state, events)


GAME = Takkure()
