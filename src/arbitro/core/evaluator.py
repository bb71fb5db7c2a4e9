"""What a position is worth: home's expected score, with a win as 1 and a draw as a half."""

from typing import Final

from mypy_extensions import mypyc_attr

from arbitro.core.action import Action
from arbitro.core.basics import HOME, NOBODY
from arbitro.core.chance import SeededChance
from arbitro.core.flow import Draw, Prompt, Roll
from arbitro.core.position import Position
from arbitro.core.rng import Rng
from arbitro.core.state import State
from arbitro.core.view import View

WIN: Final = 10_000
"""Scores are whole numbers from 0 to this, so that they are the same in every build."""
EVEN: Final = WIN // 2


def result(state: State) -> int:
    """Home's score in a finished match."""
    return EVEN if state.winner == NOBODY else WIN if state.winner == HOME else 0


def for_seat(score: int, seat: int) -> int:
    """Turn home's score into a seat's, or back."""
    return score if seat == HOME else WIN - score


@mypyc_attr(allow_interpreted_subclasses=True)
class Evaluator:
    """A game writes the first three methods. This one knows no game, and calls every match even."""

    def can_score(self, state: State) -> bool:
        """Whether `score` understands this state between two steps."""
        return True

    def score(self, state: State) -> int:
        """For an unfinished state between two steps, with no card hidden. It changes nothing."""
        return EVEN

    def answer(self, state: State, prompt: Prompt, rng: Rng) -> Action:
        """A quick, sensible action in an imagined match, chosen without the rival's cards."""
        return prompt.default()

    def play_on(self, position: Position, chance: SeededChance, rng: Rng) -> int:
        """Play to the next state that can be scored, and score it. This uses up the position."""
        while (score := self.at_once(position)) is None:
            self.advance(position, chance, rng)
        return score

    def advance(self, position: Position, chance: SeededChance, rng: Rng) -> None:
        """Answer one request, of whatever kind."""
        request = position.request
        if isinstance(request, Roll):
            position.send(chance.roll(request))
        elif isinstance(request, Draw):
            position.send(chance.draw(request))
        else:
            assert isinstance(request, Prompt)
            forced = request.forced()
            position.send(forced or request.accept(self.answer(position.state, request, rng)))

    def at_once(self, position: Position) -> int | None:
        """The score, unless an action is under way and has to be played out first."""
        if position.state.over:
            return result(position.state)
        state = position.checkpoint.state
        return self.score(state) if not position.inputs and self.can_score(state) else None

    def of_position(self, position: Position, rng: Rng, samples: int = 32) -> int:
        """At any request, knowing both hands. An action under way is played out `samples` times."""
        score = self.at_once(position)
        if score is not None:
            return score
        chance, total = SeededChance(rng), 0
        for _ in range(samples):
            total += self.play_on(position.copy(), chance, rng)
        return total // samples

    def of_view(self, view: View, rng: Rng, samples: int = 32) -> int:
        """By what a seat or a spectator knows: the mean over guesses at the hidden cards."""
        if view.state.over:
            return result(view.state)
        chance, total = SeededChance(rng), 0
        for _ in range(samples):
            total += self.play_on(view.imagine(rng), chance, rng)
        return total // samples
