"""Exact odds of tests and contests, read with the same functions as real dice, and cached.

Rerolls that a skill or a card gives by itself are counted. Those that a coach may buy are not.
Chances are kept as whole counts of equally likely ways, since fractions are slow.
"""

from fractions import Fraction
from functools import partial
from math import lcm
from typing import Final

from arbitro.core.odds import spread, then, without
from arbitro.games.takkure.rules import vocabulary as v
from arbitro.games.takkure.rules.activation.contests import Contest, reception_trial
from arbitro.games.takkure.rules.dice import grades
from arbitro.games.takkure.rules.dice.grades import (
    CRITICAL,
    D12,
    FAILURE,
    cast,
    compare,
    lead,
    rank_of,
)
from arbitro.games.takkure.rules.dice.targets import Trial, prepare
from arbitro.games.takkure.rules.state import Match

# A test as the odds need it, packed into one number so that it is cheap as a key.
_DICE: Final = 16
_RETRY: Final = 64
_CRITICALS: Final = 1024
_TACKLE: Final = 2048
_MOST_FORECASTS: Final = 20_000

_WAYS: Final[dict[int, list[int]]] = {}
_HANDFULS: Final[dict[int, list[tuple[list[int], int]]]] = {}


def packed(target: int, dice: int, retry: int = 0, criticals: bool = True) -> int:
    """`retry` is the chance, in twelfths, that a failure is rerolled."""
    return target + _DICE * dice + _RETRY * retry + (_CRITICALS if criticals else 0)


def spec_of(state: Match, trial: Trial) -> int:
    retry, player = 0, trial.player
    if trial.retry is not None:
        tested = trial.retry.int_test
        retry = prepare(state, player, v.INTELLIGENCE, player.at).target() if tested else D12
    spec = packed(trial.target(), trial.dice, retry, state.rules.criticals)
    return spec + _TACKLE if trial.test == v.TACKLE else spec


def dice_of(spec: int) -> int:
    return spec // _DICE % 4


def _ways(spec: int) -> list[int]:
    """In how many equally likely ways a test gives each rank."""
    found = _WAYS.get(spec)
    if found is not None:
        return found
    dice, retry = dice_of(spec), spec // _RETRY % 16
    found = [0] * (CRITICAL + 1)
    if dice == 0:
        found[FAILURE] = 1
    else:
        for faces, ways in _handfuls(dice):
            found[rank_of(faces, spec % _DICE, bool(spec & _CRITICALS))] += ways
    if retry > 0:
        total, again = sum(found), found[FAILURE] * retry
        found = [ways * (total * D12 + again) for ways in found]
        found[FAILURE] -= again * total
    _WAYS[spec] = found
    return found


def _handfuls(dice: int) -> list[tuple[list[int], int]]:
    if dice not in _HANDFULS:
        rolls = spread(partial(cast, dice)).items()
        _HANDFULS[dice] = [(list(faces), int(chance * D12**dice)) for faces, chance in rolls]
    return _HANDFULS[dice]


def _fractions(ways: list[int]) -> dict[int, Fraction]:
    total = sum(ways)
    return {index: Fraction(count, total) for index, count in enumerate(ways)}


def ranks(spec: int) -> dict[int, Fraction]:
    """The chance of each rank of a test."""
    return _fractions(_ways(spec))


def success(spec: int) -> Fraction:
    ways = _ways(spec)
    return 1 - Fraction(ways[FAILURE], sum(ways))


def _verdict_ways(own: int, rival: int) -> list[int]:
    found = [0] * (grades.BEATEN + 1)
    theirs = _ways(rival)
    for rank, ways in enumerate(_ways(own)):
        for rival_rank, rival_ways in enumerate(theirs):
            found[compare(rank, rival_rank)] += ways * rival_ways
    return found


def verdicts(own: int, rival: int) -> dict[int, Fraction]:
    """The chance of each verdict of one comparison (T3)."""
    return _fractions(_verdict_ways(own, rival))


def _beaten_by(rival: int) -> str:
    return "tackled" if rival & _TACKLE else "stolen"


_OUTCOMES: Final[tuple[str, ...]] = ("failure", "tie", "success", "critical")


def _scaled(outcomes: dict[str, int], factor: int) -> dict[str, int]:
    return {name: ways * factor for name, ways in outcomes.items()}


def _split_outcomes(own: int, rivals: list[int], dice: list[int]) -> dict[str, int]:
    """T4: comparisons in turn, until a rival wins one. With no rival, he rolls against no dice."""
    outcomes = {"tackled": 0, "stolen": 0}
    going = [1, 0, 0, 0]
    for index, rival in enumerate(rivals or [packed(0, 0)]):
        share = own + _DICE * (dice[index] - dice_of(own)) if rivals else own
        one = _verdict_ways(share, rival)
        merged = [0] * (grades.BEATEN + 1)
        for so_far, ways in enumerate(going):
            for verdict, more in enumerate(one):
                merged[max(so_far, verdict)] += ways * more
        outcomes = _scaled(outcomes, sum(one))
        outcomes[_beaten_by(rival)] += merged.pop()
        going = merged
    for verdict, ways in enumerate(going):
        outcomes[_OUTCOMES[verdict]] = ways
    return outcomes


def _leaders(specs: list[int]) -> dict[int, Fraction]:
    """The chance of each set of players, as bits, being best after one roll of a scrum."""
    leads = {(FAILURE, 0): 1}
    for index, spec in enumerate(specs):
        later: dict[tuple[int, int], int] = {}
        for (best, bits), ways in leads.items():
            for rank, more in enumerate(_ways(spec)):
                if more > 0:
                    now = lead(best, bits, index, rank)
                    later[now] = later.get(now, 0) + ways * more
        leads = later
    found = [0] * (1 << len(specs))
    for (_, bits), ways in leads.items():
        found[bits] += ways
    return _fractions(found)


def _scrum_chances(specs: list[int]) -> dict[str, Fraction]:
    """T5, for the first of these players against the rest."""

    def follow(bits: int) -> dict[str, Fraction]:
        if bits > 1 and bits & 1:
            return _scrum_chances([spec for index, spec in enumerate(specs) if bits >> index & 1])
        name = ("failure", "success")[bits] if bits < 2 else _beaten_by(specs[1])
        return {name: Fraction(1)}

    return then(without(_leaders(specs), (1 << len(specs)) - 1), follow)


def _scrum_outcomes(specs: list[int]) -> dict[str, int]:
    chances = _scrum_chances(specs)
    total = lcm(*[chance.denominator for chance in chances.values()])
    return {name: int(chance * total) for name, chance in chances.items()}


class Forecast:
    """How a contest may end: exactly in `outcomes`, and as floats for bots.

    `success` includes a critical, and a pass that fails but is caught. `dice` is the share of the
    active player's dice that each rival faces.
    """

    __slots__ = ("critical", "dice", "dropped", "stolen", "success", "tackled", "ways")

    def __init__(self, ways: dict[str, int], dice: list[int]) -> None:
        self.ways = ways
        self.dice = dice
        total, critical = float(sum(ways.values())), ways.get("critical", 0)
        self.success = float(critical + ways.get("success", 0) + ways.get("caught", 0)) / total
        self.critical = float(critical) / total
        self.tackled = float(ways.get("tackled", 0)) / total
        self.stolen = float(ways.get("stolen", 0)) / total
        self.dropped = float(ways.get("dropped", 0)) / total

    @property
    def outcomes(self) -> dict[str, Fraction]:
        total = sum(self.ways.values())
        return {name: Fraction(ways, total) for name, ways in self.ways.items() if ways}


_FORECASTS: Final[dict[tuple[int, ...], Forecast]] = {}


def shares(dice: int, rivals: int) -> list[list[int]]:
    """Every way to share out dice among rivals."""
    if rivals < 2:
        return [[dice] * rivals]
    return [[n, *rest] for n in range(dice, -1, -1) for rest in shares(dice - n, rivals - 1)]


def forecast(state: Match, contest: Contest, dice: list[int] | None = None) -> Forecast:
    """With the dice shared out as given, or else in the way most likely to succeed."""
    own = spec_of(state, contest.own)
    rivals = [spec_of(state, rival) for rival in contest.rivals]
    reception = v.NONE
    if contest.out_of_range():
        own, dice = packed(0, 0), None
    elif contest.receiver is not None:
        reception = spec_of(state, reception_trial(state, contest.receiver, contest.band))
    scrum = len(rivals) > 1 and not contest.splits()
    key = (int(scrum), reception, own, len(rivals), *rivals, *(dice or []))
    found = _FORECASTS.get(key)
    if found is None:
        if len(_FORECASTS) >= _MOST_FORECASTS:
            _FORECASTS.clear()
        if scrum:
            found = Forecast(_scrum_outcomes([own, *rivals]), [])
        else:
            ways = shares(dice_of(own), len(rivals)) if dice is None else [dice]
            tried = [_split_forecast(own, rivals, way, reception) for way in ways]
            found = max(tried, key=lambda one: one.success)
        _FORECASTS[key] = found
    return found


def _split_forecast(own: int, rivals: list[int], dice: list[int], reception: int) -> Forecast:
    outcomes = _split_outcomes(own, rivals, dice)
    if reception != v.NONE:
        failed, catching = outcomes.pop("failure"), _ways(reception)
        outcomes = _scaled(outcomes, sum(catching))
        outcomes["caught"] = failed * (sum(catching) - catching[FAILURE])
        outcomes["dropped"] = failed * catching[FAILURE]
    return Forecast(outcomes, dice)


_SUCCESSES: Final[dict[int, float]] = {}


def chance_of(state: Match, trial: Trial) -> float:
    """The chance that an unopposed test succeeds."""
    spec = spec_of(state, trial)
    found = _SUCCESSES.get(spec)
    if found is None:
        found = _SUCCESSES[spec] = float(success(spec))
    return found
