"""Exact odds of tests and contests, read with the same functions as real dice, and cached.

Rerolls that a skill or a card gives by itself are counted. Those that a coach may buy are not.
Chances are kept as whole counts of equally likely ways, since fractions are slow.
"""

from fractions import Fraction
from functools import partial
from math import lcm
from typing import Final, TypeVar

from arbitro.core.abilities.running import bound_to_answer, listens
from arbitro.core.flow import Flow
from arbitro.core.odds import spread, then, without
from arbitro.games.takkure.abilities import table
from arbitro.games.takkure.rules import vocabulary as v
from arbitro.games.takkure.rules.activation.contests import Contest, reception_test
from arbitro.games.takkure.rules.dice.branches import branches
from arbitro.games.takkure.rules.dice.grades import (
    CRITICAL,
    D12,
    FAILURE,
    NO_LEAD,
    Lead,
    bare_roll,
    combined,
    compare,
    counted_target,
    lead_after,
    rank_of,
)
from arbitro.games.takkure.rules.dice.rolling import before_roll
from arbitro.games.takkure.rules.dice.targets import AFTER_INT, ALWAYS, NEVER, PlayerTest, prepare
from arbitro.games.takkure.rules.state import TakkureState
from arbitro.games.takkure.rules.vocabulary import Outcome, TestKind, Verdict

T = TypeVar("T")

Spec = int
"""A test as the odds need it, packed into one number so that it is cheap as a key.

Only `packed` and the few functions after it know how.
"""
_DICE: Final = 16
_RETRY: Final = 64
_CRITICALS: Final = 1024
_TACKLE: Final = 2048
_BOOST: Final = 4096
_MIXED: Final = 1 << 16
_MOST_FORECASTS: Final = 20_000

Mixture = tuple[int, tuple[tuple[int, int, int, Fraction], ...]]
"""For a test that other dice decide: the highest target, and each way that it may turn out to be.

A way is a total, the dice gained, the chance of a reroll as in `packed`, and its own chance.
"""
_MIXTURES: Final[list[Mixture]] = []
_MIXTURE_NUMBERS: Final[dict[Mixture, int]] = {}

_WAYS: Final[dict[int, list[int]]] = {}
_HANDFULS: Final[dict[int, list[tuple[list[int], int]]]] = {}


def packed(target: int, dice: int, retry: int = 0, criticals: bool = True) -> Spec:
    """`retry` is the chance, in twelfths, that a failure is rerolled."""
    return target + _DICE * dice + _RETRY * retry + (_CRITICALS if criticals else 0)


def _as_tackle(spec: Spec) -> Spec:
    return spec | _TACKLE


def _is_tackle(spec: Spec) -> bool:
    return spec & _TACKLE != 0


def _has_criticals(spec: Spec) -> bool:
    return spec & _CRITICALS != 0


def _target_of(spec: Spec) -> int:
    return spec % _DICE


def _retry_of(spec: Spec) -> int:
    return spec % _CRITICALS // _RETRY


def dice_of(spec: Spec) -> int:
    return spec % _RETRY // _DICE


def with_dice(spec: Spec, dice: int) -> Spec:
    return spec + _DICE * (dice - dice_of(spec))


def boosted(spec: Spec, boost: int) -> Spec:
    """With its target so much higher, for its first roll only (T13)."""
    return spec + boost + _BOOST * boost


def unboosted(spec: Spec) -> Spec:
    boost = _boost_of(spec)
    return spec - boost - _BOOST * boost


def _boost_of(spec: Spec) -> int:
    return spec % _MIXED // _BOOST


NO_DICE: Final = packed(0, 0)


def spec_of(state: TakkureState, test: PlayerTest) -> Spec:
    """It counts what abilities will do just before the roll, unless they have done it already."""
    plain, criticals = test.unboosted_target(), state.rules.criticals
    if test.together is None and _acted_on(state, test):
        spec = _mixed(test, _ways_to_roll(state, test), criticals)
    elif test.retry != AFTER_INT:
        spec = packed(plain, test.dice, D12 if test.retry == ALWAYS else 0, criticals)
    else:
        wits = spec_of(state, prepare(state, test.player, TestKind.INTELLIGENCE, test.at))
        if wits == packed(_target_of(wits), 1, 0, criticals):
            spec = packed(plain, test.dice, _target_of(wits), criticals)
        else:
            spec = _mixed(test, _with_retries(state, test, 0, Fraction(1)), criticals)
    if test.boost > 0:
        spec = boosted(spec, test.boost if spec >= _MIXED else test.target() - plain)
    return _as_tackle(spec) if test.kind is TestKind.TACKLE else spec


def _acted_on(state: TakkureState, test: PlayerTest) -> bool:
    return listens(state, table.BEFORE_ROLL) and bool(acting_before(state, test))


def acting_before(state: TakkureState, test: PlayerTest) -> list[str]:
    """The entries that will act just before a roll, whatever the coaches choose."""
    return bound_to_answer(state, table.BEFORE_ROLL, test.player.index, test)


def _ways_to_roll(state: TakkureState, test: PlayerTest) -> list[tuple[int, int, int, Fraction]]:
    ways: list[tuple[int, int, int, Fraction]] = []
    for branch in branches(state, partial(_up_to_roll, test)):
        ready: PlayerTest = branch.result
        ready.together = [ready]
        ways += _with_retries(branch.state, ready, ready.dice - test.dice, branch.chance)
    return ways


def _up_to_roll(test: PlayerTest, state: TakkureState) -> Flow[PlayerTest]:
    twin = PlayerTest(state, state.players[test.player.index], test.kind, test.at)
    twin.total, twin.shift, twin.dice, twin.retry = test.total, test.shift, test.dice, test.retry
    twin.rival, twin.band, state.rolling = test.rival, test.band, True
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
    return packed(0, test.dice, 0, criticals) + _MIXED * _MIXTURE_NUMBERS[mixture]


def _mixed_ways(spec: Spec) -> list[int]:
    highest, ways = _MIXTURES[spec // _MIXED - 1]
    chances = [Fraction(0)] * (CRITICAL + 1)
    for total, gained, retry, chance in ways:
        target = counted_target(total + _boost_of(spec), highest)
        plain = packed(target, min(2, dice_of(spec) + gained), retry, _has_criticals(spec))
        for rank, likely in ranks(plain).items():
            chances[rank] += chance * likely
    common = lcm(*[chance.denominator for chance in chances])
    return [int(chance * common) for chance in chances]


def _ways(spec: Spec) -> list[int]:
    """In how many equally likely ways a test gives each rank."""
    found = _WAYS.get(spec)
    if found is not None:
        return found
    dice, retry = dice_of(spec), _retry_of(spec)
    found = [0] * (CRITICAL + 1)
    if dice == 0:
        found[FAILURE] = 1
    elif spec >= _MIXED:
        found = _mixed_ways(spec)
    else:
        for faces, ways in _handfuls(dice):
            found[rank_of(faces, _target_of(spec), _has_criticals(spec))] += ways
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


def _fractions(ways: dict[T, int]) -> dict[T, Fraction]:
    total = sum(ways.values())
    return {key: Fraction(count, total) for key, count in ways.items()}


def ranks(spec: Spec) -> dict[int, Fraction]:
    """The chance of each rank of a test."""
    return _fractions(dict(enumerate(_ways(spec))))


def _successes(spec: Spec) -> tuple[int, int]:
    """In how many ways a test can go, and in how many of them it succeeds."""
    ways = _ways(spec)
    return sum(ways), sum(ways) - ways[FAILURE]


def success(spec: Spec) -> Fraction:
    total, successes = _successes(spec)
    return Fraction(successes, total)


def _verdict_ways(own: Spec, rival: Spec) -> dict[Verdict, int]:
    found: dict[Verdict, int] = {}
    theirs = _ways(rival)
    for rank, ways in enumerate(_ways(own)):
        for rival_rank, rival_ways in enumerate(theirs):
            if ways > 0 and rival_ways > 0:
                verdict = compare(rank, rival_rank)
                found[verdict] = found.get(verdict, 0) + ways * rival_ways
    return found


def verdicts(own: Spec, rival: Spec) -> dict[Verdict, Fraction]:
    """The chance of each possible verdict of one comparison (T3)."""
    return _fractions(_verdict_ways(own, rival))


def _beaten_by(rival: Spec) -> Outcome:
    return Outcome.TACKLED if _is_tackle(rival) else Outcome.STOLEN


_UNBEATEN: Final = {
    Verdict.ALL_FAILED: Outcome.FAILURE,
    Verdict.TIED: Outcome.TIE,
    Verdict.WON: Outcome.SUCCESS,
    Verdict.WON_CRITICALLY: Outcome.CRITICAL,
}


def _scaled(outcomes: dict[Outcome, int], factor: int) -> dict[Outcome, int]:
    return {name: ways * factor for name, ways in outcomes.items()}


def split_specs(own: Spec, dice: list[int]) -> list[Spec]:
    """T4: the active player's roll against each rival. A boost goes with his first."""
    rolls: list[Spec] = []
    for count in dice:
        rolls.append(with_dice(own, count))
        if count > 0:
            own = unboosted(own)
    return rolls


def _split_outcomes(own: Spec, rivals: list[Spec], dice: list[int]) -> dict[Outcome, int]:
    """T4: comparisons in turn, until a rival wins one. With no rival, he rolls against no dice."""
    outcomes = {Outcome.TACKLED: 0, Outcome.STOLEN: 0}
    going = {Verdict.ALL_FAILED: 1}
    rolls = split_specs(own, dice) if rivals else [own]
    for index, rival in enumerate(rivals or [NO_DICE]):
        one = _verdict_ways(rolls[index], rival)
        merged: dict[Verdict, int] = {}
        for so_far, ways in going.items():
            for verdict, more in one.items():
                both = combined(so_far, verdict)
                merged[both] = merged.get(both, 0) + ways * more
        outcomes = _scaled(outcomes, sum(one.values()))
        outcomes[_beaten_by(rival)] += merged.pop(Verdict.BEATEN, 0)
        going = merged
    for verdict, outcome in _UNBEATEN.items():
        outcomes[outcome] = going.get(verdict, 0)
    return outcomes


def scrum_leaders(specs: list[Spec]) -> dict[tuple[int, ...], Fraction]:
    """The chance of each set of players being best after one roll of a scrum."""
    leads = {NO_LEAD: 1}
    for index, spec in enumerate(specs):
        later: dict[Lead, int] = {}
        for lead, ways in leads.items():
            for rank, more in enumerate(_ways(spec)):
                if more > 0:
                    now = lead_after(lead, index, rank)
                    later[now] = later.get(now, 0) + ways * more
        leads = later
    found: dict[tuple[int, ...], int] = {}
    for (_, leaders), ways in leads.items():
        found[leaders] = found.get(leaders, 0) + ways
    return _fractions(found)


def _scrum_chances(specs: list[Spec]) -> dict[Outcome, Fraction]:
    """T5, for the first of these players against the rest."""

    def follow(leaders: tuple[int, ...]) -> dict[Outcome, Fraction]:
        if not leaders:
            return {Outcome.FAILURE: Fraction(1)}
        if leaders[0] != 0:
            return {_beaten_by(specs[1]): Fraction(1)}
        if len(leaders) == 1:
            return {Outcome.SUCCESS: Fraction(1)}
        return _scrum_chances([unboosted(specs[index]) for index in leaders])

    first = scrum_leaders(specs)
    if specs == [unboosted(spec) for spec in specs]:
        # When all tie, the very same roll is made again.
        first = without(first, tuple(range(len(specs))))
    return then(first, follow)


def _scrum_outcomes(specs: list[Spec]) -> dict[Outcome, int]:
    chances = _scrum_chances(specs)
    total = lcm(*[chance.denominator for chance in chances.values()])
    return {name: int(chance * total) for name, chance in chances.items()}


class Forecast:
    """How a contest may end: exactly in `outcomes`, and as floats for bots.

    `success` includes a critical, and a pass that fails but is caught. `dice` is the share of the
    active player's dice that each rival faces.
    """

    __slots__ = ("critical", "dice", "dropped", "stolen", "success", "tackled", "ways")

    def __init__(self, ways: dict[Outcome, int], dice: list[int]) -> None:
        self.ways = ways
        self.dice = dice
        total, critical = float(sum(ways.values())), ways.get(Outcome.CRITICAL, 0)
        self.success = (
            float(critical + ways.get(Outcome.SUCCESS, 0) + ways.get(Outcome.CAUGHT, 0)) / total
        )
        self.critical = float(critical) / total
        self.tackled = float(ways.get(Outcome.TACKLED, 0)) / total
        self.stolen = float(ways.get(Outcome.STOLEN, 0)) / total
        self.dropped = float(ways.get(Outcome.DROPPED, 0)) / total

    @property
    def outcomes(self) -> dict[Outcome, Fraction]:
        total = sum(self.ways.values())
        return {name: Fraction(ways, total) for name, ways in self.ways.items() if ways}


_FORECASTS: Final[dict[tuple[int, ...], Forecast]] = {}


def shares(dice: int, rivals: int) -> list[list[int]]:
    """Every way to share out dice among rivals."""
    if rivals < 2:
        return [[dice] * rivals]
    return [[n, *rest] for n in range(dice, -1, -1) for rest in shares(dice - n, rivals - 1)]


def forecast(state: TakkureState, contest: Contest, dice: list[int] | None = None) -> Forecast:
    """With the dice shared out as given, or else in the way most likely to succeed."""
    own = spec_of(state, contest.own)
    rivals = [spec_of(state, rival) for rival in contest.rivals]
    reception = fit = v.NONE
    if contest.out_of_range():
        own, dice = NO_DICE, None
    elif contest.receiver is not None:
        reception = spec_of(state, reception_test(state, contest.receiver, contest.band))
        if contest.receiver.stats.needs_body_test:
            fit = spec_of(
                state, prepare(state, contest.receiver, TestKind.BODY, contest.receiver.at)
            )
    scrum = len(rivals) > 1 and not contest.splits()
    key = (int(scrum), reception, fit, own, len(rivals), *rivals, *(dice or []))
    found = _FORECASTS.get(key)
    if found is None:
        if len(_FORECASTS) >= _MOST_FORECASTS:
            _FORECASTS.clear()
        if scrum:
            found = Forecast(_scrum_outcomes([own, *rivals]), [])
        else:
            ways = shares(dice_of(own), len(rivals)) if dice is None else [dice]
            tried = [_split_forecast(own, rivals, way, reception, fit) for way in ways]
            found = max(tried, key=lambda one: one.success)
        _FORECASTS[key] = found
    return found


def _split_forecast(
    own: Spec, rivals: list[Spec], dice: list[int], reception: Spec, fit: Spec
) -> Forecast:
    outcomes = _split_outcomes(own, rivals, dice)
    if reception != v.NONE:
        total, caught = _successes(reception)
        if fit != v.NONE:
            # T43: the reception fails without a TCO test first.
            tested, passed = _successes(fit)
            total, caught = total * tested, caught * passed
        failed = outcomes.pop(Outcome.FAILURE)
        outcomes = _scaled(outcomes, total)
        outcomes[Outcome.CAUGHT] = failed * caught
        outcomes[Outcome.DROPPED] = failed * (total - caught)
    return Forecast(outcomes, dice)


_SUCCESSES: Final[dict[int, float]] = {}


def chance_of(state: TakkureState, test: PlayerTest) -> float:
    """The chance that an unopposed test succeeds."""
    spec = spec_of(state, test)
    found = _SUCCESSES.get(spec)
    if found is None:
        found = _SUCCESSES[spec] = float(success(spec))
    return found
