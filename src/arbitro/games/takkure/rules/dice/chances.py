"""Exact odds of tests, read with the same functions as real dice, and cached.

Rerolls that a skill or a card gives by itself are counted. Those that a coach may buy are not.
Chances are kept as whole counts of equally likely ways, since fractions are slow.
"""

from fractions import Fraction
from functools import partial
from math import lcm
from typing import Final, TypeVar

from arbitro.core.abilities.running import bound_to_answer, listens
from arbitro.core.flow import Flow
from arbitro.core.odds import spread
from arbitro.games.takkure.abilities import table
from arbitro.games.takkure.rules.dice.branches import TooManyWaysError, branches
from arbitro.games.takkure.rules.dice.grades import (
    CRITICAL,
    D12,
    FAILURE,
    bare_roll,
    compare,
    counted_target,
    rank_of,
)
from arbitro.games.takkure.rules.dice.rolling import before_roll
from arbitro.games.takkure.rules.dice.specs import (
    Spec,
    as_tackle,
    boost_of,
    boosted,
    dice_of,
    has_criticals,
    mixed,
    mixture_of,
    packed,
    retry_of,
    target_of,
)
from arbitro.games.takkure.rules.dice.targets import AFTER_INT, ALWAYS, NEVER, PlayerTest, prepare
from arbitro.games.takkure.rules.state import TakkureState
from arbitro.games.takkure.rules.vocabulary import TestKind, Verdict

T = TypeVar("T")

_MOST_RUNS: Final = 300
"""Beyond so many, bots and the rules' own suggestions leave out what abilities do to a roll."""

Mixture = tuple[int, tuple[tuple[int, int, int, Fraction], ...]]
"""For a test that other dice decide: the highest target, and each way that it may turn out to be.

A way is a total, the dice gained, the chance of a reroll as in `packed`, and its own chance.
"""
_MIXTURES: Final[list[Mixture]] = []
_MIXTURE_NUMBERS: Final[dict[Mixture, int]] = {}

_WAYS: Final[dict[int, list[int]]] = {}
_HANDFULS: Final[dict[int, list[tuple[list[int], int]]]] = {}


def spec_of(state: TakkureState, test: PlayerTest) -> Spec:
    """It counts what abilities will do just before the roll, unless they have done it already."""
    plain, criticals = test.unboosted_target(), state.rules.criticals
    if test.together is None and _acted_on(state, test):
        spec = _mixed(test, _ways_to_roll(state, test), criticals)
    elif test.retry != AFTER_INT:
        spec = packed(plain, test.dice, D12 if test.retry == ALWAYS else 0, criticals)
    else:
        wits = spec_of(state, prepare(state, test.player, TestKind.INTELLIGENCE, test.at))
        if wits == packed(target_of(wits), 1, 0, criticals):
            spec = packed(plain, test.dice, target_of(wits), criticals)
        else:
            spec = _mixed(test, _with_retries(state, test, 0, Fraction(1)), criticals)
    if test.boost > 0:
        spec = boosted(spec, test.boost if mixture_of(spec) else test.target() - plain)
    return as_tackle(spec) if test.kind is TestKind.TACKLE else spec


def _acted_on(state: TakkureState, test: PlayerTest) -> bool:
    return listens(state, table.BEFORE_ROLL) and bool(acting_before(state, test))


def acting_before(state: TakkureState, test: PlayerTest) -> list[str]:
    """The entries that will act just before a roll, whatever the coaches choose."""
    return bound_to_answer(state, table.BEFORE_ROLL, test.player.index, test)


def _ways_to_roll(state: TakkureState, test: PlayerTest) -> list[tuple[int, int, int, Fraction]]:
    try:
        found = branches(state, partial(_up_to_roll, test), most_runs=_MOST_RUNS)
    except TooManyWaysError:
        return [(test.total, 0, D12 if test.retry == ALWAYS else 0, Fraction(1))]
    ways: list[tuple[int, int, int, Fraction]] = []
    for branch in found:
        ready: PlayerTest = branch.run.result
        ways += _with_retries(branch.run.state, ready, ready.dice - test.dice, branch.chance)
    return ways


def _up_to_roll(test: PlayerTest, state: TakkureState) -> Flow[PlayerTest]:
    twin = test.copy_for(state)
    state.rolling = True
    yield from before_roll(state, twin)
    return twin


def _with_retries(
    state: TakkureState, test: PlayerTest, gained: int, chance: Fraction
) -> list[tuple[int, int, int, Fraction]]:
    again = Fraction(0 if test.retry == NEVER else 1)
    if test.retry == AFTER_INT:
        again = success(spec_of(state, prepare(state, test.player, TestKind.INTELLIGENCE, test.at)))
    ways = [
        (test.total, gained, D12, chance * again),
        (test.total, gained, 0, chance * (1 - again)),
    ]
    return [way for way in ways if way[3]]


def _mixed(test: PlayerTest, ways: list[tuple[int, int, int, Fraction]], criticals: bool) -> Spec:
    mixture = (test.highest, tuple(ways))
    if mixture not in _MIXTURE_NUMBERS:
        _MIXTURES.append(mixture)
        _MIXTURE_NUMBERS[mixture] = len(_MIXTURES)
    return mixed(packed(0, test.dice, 0, criticals), _MIXTURE_NUMBERS[mixture])


def _mixed_ways(spec: Spec) -> list[int]:
    highest, ways = _MIXTURES[mixture_of(spec) - 1]
    chances = [Fraction(0)] * (CRITICAL + 1)
    for total, gained, retry, chance in ways:
        target = counted_target(total + boost_of(spec), highest)
        plain = packed(target, min(2, dice_of(spec) + gained), retry, has_criticals(spec))
        for rank, likely in ranks(plain).items():
            chances[rank] += chance * likely
    common = lcm(*[chance.denominator for chance in chances])
    return [int(chance * common) for chance in chances]


def rank_ways(spec: Spec) -> list[int]:
    """In how many equally likely ways a test gives each rank."""
    found = _WAYS.get(spec)
    if found is not None:
        return found
    dice, retry = dice_of(spec), retry_of(spec)
    found = [0] * (CRITICAL + 1)
    if dice == 0:
        found[FAILURE] = 1
    elif mixture_of(spec):
        found = _mixed_ways(spec)
    else:
        for faces, ways in _handfuls(dice):
            found[rank_of(faces, target_of(spec), has_criticals(spec))] += ways
    if retry > 0:
        total, again = sum(found), found[FAILURE] * retry
        found = [ways * (total * D12 + again) for ways in found]
        found[FAILURE] -= again * total
    _WAYS[spec] = found
    return found


def _handfuls(dice: int) -> list[tuple[list[int], int]]:
    if dice not in _HANDFULS:
        rolls = spread(partial(bare_roll, dice)).items()
        _HANDFULS[dice] = [(list(faces), int(chance * D12**dice)) for faces, chance in rolls]
    return _HANDFULS[dice]


def as_fractions(ways: dict[T, int]) -> dict[T, Fraction]:
    total = sum(ways.values())
    return {key: Fraction(count, total) for key, count in ways.items()}


def ranks(spec: Spec) -> dict[int, Fraction]:
    """The chance of each rank of a test."""
    return as_fractions(dict(enumerate(rank_ways(spec))))


def successes(spec: Spec) -> tuple[int, int]:
    """In how many ways a test can go, and in how many of them it succeeds."""
    ways = rank_ways(spec)
    return sum(ways), sum(ways) - ways[FAILURE]


def success(spec: Spec) -> Fraction:
    total, passed = successes(spec)
    return Fraction(passed, total)


def verdict_ways(own: Spec, rival: Spec) -> dict[Verdict, int]:
    found: dict[Verdict, int] = {}
    theirs = rank_ways(rival)
    for rank, ways in enumerate(rank_ways(own)):
        for rival_rank, rival_ways in enumerate(theirs):
            if ways > 0 and rival_ways > 0:
                verdict = compare(rank, rival_rank)
                found[verdict] = found.get(verdict, 0) + ways * rival_ways
    return found


def verdicts(own: Spec, rival: Spec) -> dict[Verdict, Fraction]:
    """The chance of each possible verdict of one comparison (T3)."""
    return as_fractions(verdict_ways(own, rival))


_SUCCESSES: Final[dict[int, float]] = {}


def chance_of(state: TakkureState, test: PlayerTest) -> float:
    """The chance that an unopposed test succeeds."""
    spec = spec_of(state, test)
    found = _SUCCESSES.get(spec)
    if found is None:
        found = _SUCCESSES[spec] = float(success(spec))
    return found
