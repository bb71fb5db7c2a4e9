"""Playing a position on, with dice that make rival lines of play comparable."""

from collections.abc import Callable
from typing import Final

from arbitro.core.evaluator import WIN
from arbitro.core.flow import Draw, Input, Prompt, Request, Roll
from arbitro.core.position import Position
from arbitro.core.reviewer import Reviewer
from arbitro.core.rng import Rng, derive_seed
from arbitro.core.state import State

_LONGEST: Final = 400
"""Inputs, after which a play-out stops as soon as it can. Only an odd pack comes near it."""


class Dice:
    """The dice and draws of `count` play-outs.

    In each, a seat's second DEX roll, say, shows the same faces whatever was rolled before it.
    Across them, each die falls evenly on its faces, so that a mean settles quickly.
    """

    def __init__(self, seed: int, count: int) -> None:
        self.seed = seed
        self.count = count
        self._dice: dict[tuple[int, str, int], tuple[Rng, list[list[float]]]] = {}

    def answer(self, request: Request, nth: int, playout: int) -> Input:
        key = (request.seat, request.kind, nth)
        if key not in self._dice:
            self._dice[key] = (Rng(derive_seed(self.seed, *key)), [])
        rng, dice = self._dice[key]
        wanted = request.count if isinstance(request, Roll) else 1
        while len(dice) < wanted:
            shift, slots = rng.random(), list(range(self.count))
            dice.append([(rng.take(slots) + shift) / self.count for _ in range(self.count)])
        if isinstance(request, Roll):
            return [int(die[playout] * request.sides) + 1 for die in dice[:wanted]]
        assert isinstance(request, Draw)
        return request.pile[int(dice[0][playout] * len(request.pile))]


class Playout:
    """One of them. It uses up its position."""

    def __init__(self, reviewer: Reviewer, position: Position, dice: Dice, number: int) -> None:
        self.position = position
        self._reviewer = reviewer
        self._dice = dice
        self._number = number
        self._rng = Rng(dice.seed + number)
        self._rolled: dict[tuple[int, str], int] = {}

    @property
    def has_rolled(self) -> bool:
        return bool(self._rolled)

    def to_next_decision(self) -> None:
        while (request := self.position.request) is not None:
            if isinstance(request, Prompt) and request.forced() is None:
                return
            self._answer(request)

    def play_until(self, far_enough: Callable[[State], bool]) -> None:
        """To the first state between two steps that is far enough, or to the end."""
        position = self.position
        for _ in range(_LONGEST):
            if position.request is None or (not position.inputs and far_enough(position.state)):
                return
            self._answer(position.request)

    def score(self) -> float:
        """Home's, at the next state that can be scored."""
        while (score := self._reviewer.evaluator.at_once(self.position)) is None:
            assert self.position.request is not None
            self._answer(self.position.request)
        return score / WIN

    def _answer(self, request: Request) -> None:
        position = self.position
        if isinstance(request, Prompt):
            position.send(
                request.forced()
                or request.accept(
                    self._reviewer.evaluator.answer(position.state, request, self._rng)
                )
            )
        else:
            kind = (request.seat, request.kind)
            nth = self._rolled[kind] = self._rolled.get(kind, 0) + 1
            position.send(self._dice.answer(request, nth, self._number))


def expected_score(reviewer: Reviewer, position: Position, dice: Dice) -> float:
    """Home's, knowing both hands.

    Before a roll, it is the mean of what it will be at the next decision. That is why luck averages
    zero, however good or bad the evaluator.
    """
    prompt = position.prompt
    if position.request is None or (prompt is not None and prompt.forced() is None):
        score = reviewer.evaluator.at_once(position)
        if score is not None:
            return score / WIN
    total = 0.0
    for number in range(dice.count):
        playout = Playout(reviewer, position.copy(), dice, number)
        playout.to_next_decision()
        total += playout.score()
    return total / dice.count
