"""Every way that a procedure may turn out, for exact odds. Choices take their defaults.

The procedure is run again for each way that its dice may fall. Faces that it cannot tell apart are
tried once, and runs that come to the same thing are merged.
"""

from collections.abc import Callable
from fractions import Fraction
from itertools import product
from typing import Any, Final

from arbitro.core.flow import Flow, Prompt, Roll
from arbitro.games.takkure.abilities import table
from arbitro.games.takkure.rules.dice.grades import rank_of
from arbitro.games.takkure.rules.dice.history import (
    History,
    fingerprint,
    may_hear,
    order_among,
    result_class,
    unbidden,
)
from arbitro.games.takkure.rules.dice.requests import TestRoll
from arbitro.games.takkure.rules.state import TakkureState

MOST_RUNS: Final = 2000
MOST_ROLLS: Final = 60
"""In one run."""

Procedure = Callable[[TakkureState], Flow[Any]]
Spread = dict[int, Fraction]
"""Chances by number: of an ending, or of coming back to a roll that is still being worked out."""


class TooManyWaysError(Exception):
    """The odds would take more than `MOST_RUNS` or `MOST_ROLLS` to find, so there are none."""


class Run:
    """The procedure on a copy of the match, until it asks for a `roll` or gives its `result`."""

    def __init__(self, state: TakkureState, procedure: Procedure, dice: list[list[int]]) -> None:
        self.state = state.copy()
        self.state.explain = state.explain
        self.history = History(self.state)
        self.roll: Roll | None = None
        self.result: Any = None
        self.state.log = self.history
        try:
            self.roll = self._follow(procedure(self.state), dice)
        except StopIteration as end:
            self.result = end.value
            self.history.close_rolls()
        self.state.log = None

    def _follow(self, flow: Flow[Any], dice: list[list[int]]) -> Roll:
        request, thrown = flow.send(None), 0
        while True:
            if isinstance(request, Prompt):
                request = flow.send(request.default())
                continue
            assert isinstance(request, Roll), "hands change only between steps"
            self.history.asked(request)
            if thrown == len(dice):
                return request
            self.history.answered(request, dice[thrown])
            request = flow.send(dice[thrown])
            thrown += 1


class Branch:
    """An `ending`, its `chance`, and the first `run` that came to it."""

    def __init__(self, ending: Any, chance: Fraction, run: Run) -> None:
        self.ending = ending
        self.chance = chance
        self.run = run


def branches(
    state: TakkureState,
    procedure: Procedure,
    ending_of: Callable[[Run], Any] | None = None,
    most_runs: int = MOST_RUNS,
) -> list[Branch]:
    """In the first branch, every test that can be passed is.

    `ending_of` gives None while a run is undecided. Without it, runs are followed to their end.
    """
    search = _Search(state, procedure, ending_of or _whole_ending, most_runs)
    chances = search.spread([])
    return [Branch(ending, chances[number], run) for ending, (number, run) in search.ends.items()]


def _whole_ending(run: Run) -> Any:
    return None if run.roll is not None else (run.result, fingerprint(run.state))


class _Search:
    def __init__(
        self,
        state: TakkureState,
        procedure: Procedure,
        ending_of: Callable[[Run], Any],
        runs_left: int,
    ) -> None:
        self.state = state
        self.procedure = procedure
        self.ending_of = ending_of
        self.runs_left = runs_left
        self.ends: dict[Any, tuple[int, Run]] = {}
        self.numbers: dict[object, int] = {}
        self.solved: dict[int, Spread] = {}

    def spread(self, dice: list[list[int]]) -> Spread:
        self.runs_left -= 1
        if self.runs_left < 0 or len(dice) > MOST_ROLLS:
            raise TooManyWaysError
        run = Run(self.state, self.procedure, dice)
        ending, roll, number = self.ending_of(run), run.roll, len(self.ends) + len(self.numbers)
        if ending is not None:
            return {self.ends.setdefault(ending, (number, run))[0]: Fraction(1)}
        assert roll is not None, "a run that is over has an ending"
        key = (run.history.key(roll), fingerprint(run.state))
        if key in self.numbers:
            return self._known(self.numbers[key])
        self.numbers[key] = number
        found: Spread = {}
        for faces, ways in _falls(run.state, roll):
            _add(found, Fraction(ways, roll.sides**roll.count), self.spread([*dice, faces]))
        # What leads back to this very roll is shared out among the rest.
        onward = 1 - found.pop(number, Fraction(0))
        if not onward:
            raise TooManyWaysError
        self.solved[number] = {end: chance / onward for end, chance in found.items()}
        return self.solved[number]

    def _known(self, number: int) -> Spread:
        if number not in self.solved:
            return {number: Fraction(1)}
        found: Spread = {}
        for end, chance in self.solved[number].items():
            _add(found, chance, self._known(end))
        return found


def _add(total: Spread, chance: Fraction, part: Spread) -> None:
    for end, share in part.items():
        total[end] = total[end] + chance * share if end in total else chance * share


def _falls(state: TakkureState, roll: Roll) -> list[tuple[list[int], int]]:
    """One handful for each different thing that the dice may do, and in how many ways they do."""
    heard: list[int] = []
    if isinstance(roll, TestRoll):
        for piece, ability in unbidden(state, table.ROLLED):
            heard += [one.subject for one in roll.tests if may_hear(piece, ability, [one.subject])]
    found: dict[object, tuple[list[int], int]] = {}
    for handful in product(range(1, roll.sides + 1), repeat=roll.count):
        faces = sorted(handful)
        key = _meaning(state, roll, faces, heard) if isinstance(roll, TestRoll) else tuple(faces)
        first, ways = found.get(key, (faces, 0))
        found[key] = (first, ways + 1)
    return list(found.values())


def _meaning(state: TakkureState, roll: TestRoll, faces: list[int], heard: list[int]) -> object:
    """`heard` are those of the players who roll together whose dice an ability may look at."""
    test = roll.test
    if test.subject in heard:
        return tuple(faces)
    rank = rank_of(faces, test.target(), state.rules.criticals)
    went = result_class(state.ledger.resolving, test.kind, faces, rank)
    if heard or test is not roll.tests[-1]:
        return went, rank
    return went, order_among(rank, roll.tests[:-1])
