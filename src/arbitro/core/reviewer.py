"""What reviews, hints and puzzles ask of a game: which choices to compare, and their words."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from arbitro.core.action import Action
from arbitro.core.basics import Json
from arbitro.core.errors import RefusedActionError
from arbitro.core.game import Game
from arbitro.core.language import say
from arbitro.core.rng import Rng
from arbitro.core.state import State
from arbitro.core.view import View

Plan = list[Action]
"""Actions for one seat to take in a row. Only the first is judged; the rest show its point."""


class Figure(NamedTuple):
    """Something that a choice leads to, worded by the message `GAME-review-figure-NAME`.

    `worth` is roughly the expected score of one unit. It only picks which figures to tell of.
    """

    name: str
    worth: float
    is_chance: bool = False


class Reviewer:
    """This one knows no game. A game has its own in `review/reviewer.py`."""

    figures: tuple[Figure, ...] = ()
    outcomes: frozenset[str] = frozenset()
    """The codes of the events that tell what came of a roll."""
    puzzle_prompts: frozenset[str] = frozenset()
    """The prompts that can be understood from the board alone."""
    playouts = 120
    """For one stage of one decision. A number and never a time, so that a review repeats."""
    least_mistake = 0.03
    """A smaller loss may be only the evaluator's roughness."""
    usual_decisions = 100
    """In a longer match each decision gets fewer play-outs."""

    def __init__(self, game: Game[Any, Any]) -> None:
        self.game = game
        self.evaluator = game.evaluator()

    def plans(self, view: View, rng: Rng) -> list[Plan]:
        """The few that are worth comparing, a good bot's own choice first."""
        assert view.default is not None
        return [[action] for action in (view.default, *view.actions)]

    def far_enough(self, start: State, now: State) -> bool:
        """Whether a play-out may stop. Rival plans must stop at a like moment."""
        return True

    def can_measure(self, start: State, now: State) -> bool:
        """Whether a play-out has gone far enough for its figures too."""
        return True

    def measure(self, start: State, end: State, seat: int) -> list[float]:
        """The `figures` of one play-out."""
        return []

    def alike(self, first: Action, second: Action) -> bool:
        """Whether a player would call them the same choice."""
        return first == second

    def with_sequel(self, view: View, plan: Plan) -> Plan:
        """The plan, and what its play-outs went on to do, where that shows its point."""
        return plan

    def describe(self, view: View, plan: Plan, language: str) -> str:
        return "; ".join(self.game.describe(*step, language) for step in steps(view, plan))

    def draw(self, view: View, plans: list[Plan], language: str) -> list[str]:
        """The same part of the board for each plan, as SVG, with the plan drawn on it."""
        return [self.game.draw_svg(view.board, view.setup.glossary(language))] * len(plans)

    def when(self, state: State, language: str) -> str:
        """How far the match has gone."""
        return say(language, f"{self.game.id}-title")

    def hand(self, state: State, seat: int) -> Json:
        """The seat's secret cards, in lists named for their kind in the glossary."""
        return {}


def steps(view: View, plan: Plan) -> Iterator[tuple[View, Action]]:
    """Each action with the seat's view before it, for as far as the plan can be followed."""
    position = view.imagine(Rng(0))
    for action in plan:
        prompt = position.prompt
        if prompt is None or prompt.seat != view.seat:
            return
        try:
            accepted = prompt.accept(action)
        except RefusedActionError:
            return
        yield View(view.setup, position, view.seat), accepted
        position.send(accepted)
