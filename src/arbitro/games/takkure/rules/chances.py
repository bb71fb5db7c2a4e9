"""Exact odds of tests and contests, read with the same functions as real dice, and cached.

Rerolls that a skill or a card gives by itself are counted. Those that a coach may buy are not.
"""

from fractions import Fraction
from functools import partial
from typing import Final

from arbitro.core.odds import grouped, spread, then, without
from arbitro.games.takkure.rules import grades
from arbitro.games.takkure.rules import vocabulary as v
from arbitro.games.takkure.rules.contests import Contest, reception_trial
from arbitro.games.takkure.rules.grades import D12, FAILURE, cast, compare, lead, rank_of
from arbitro.games.takkure.rules.state import Match
from arbitro.games.takkure.rules.trials import Trial, prepare

# A test as the odds need it, packed into one number so that it is cheap as a key.
_DICE: Final = 16
_RETRY: Final = 64
_CRITICALS: Final = 1024
_TACKLE: Final = 2048
_MOST_FORECASTS: Final = 20_000

_RANKS: Final[dict[int, dict[int, Fraction]]] = {}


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


def ranks(spec: int) -> dict[int, Fraction]:
    """The chance of each rank of a test."""
    if spec not in _RANKS:
        target, dice, criticals = spec % _DICE, dice_of(spec), bool(spec & _CRITICALS)
        found = {FAILURE: Fraction(1)}
        if dice > 0:
            rolls = spread(partial(cast, dice))
            found = grouped(rolls, lambda faces: rank_of(list(faces), target, criticals))
        again = found.get(FAILURE, Fraction(0)) * Fraction(spec // _RETRY % 16, D12)
        found = {rank: chance * (1 + again) for rank, chance in found.items()}
        found[FAILURE] -= again
        _RANKS[spec] = found
    return _RANKS[spec]


def success(spec: int) -> Fraction:
    return 1 - ranks(spec)[FAILURE]


def verdicts(own: int, rival: int) -> dict[int, Fraction]:
    """The chance of each verdict of one comparison (T3)."""
    return then(ranks(own), lambda rank: grouped(ranks(rival), partial(compare, rank)))


def _beaten_by(rival: int) -> str:
    return "tackled" if rival & _TACKLE else "stolen"


_OUTCOMES: Final = ("failure", "tie", "success", "critical")


def _split_outcomes(own: int, rivals: list[int], dice: list[int]) -> dict[str, Fraction]:
    """T4: comparisons in turn, until a rival wins one."""
    if not rivals:
        return grouped(verdicts(own, packed(0, 0)), lambda verdict: _OUTCOMES[verdict])
    outcomes: dict[str, Fraction] = {}
    going = {grades.ALL_FAILED: Fraction(1)}
    for rival, count in zip(rivals, dice, strict=True):
        one = verdicts(own + _DICE * (count - dice_of(own)), rival)
        going = _merged(going, one)
        name = _beaten_by(rival)
        outcomes[name] = outcomes.get(name, Fraction(0)) + going.pop(grades.BEATEN, Fraction(0))
    outcomes.update({_OUTCOMES[verdict]: chance for verdict, chance in going.items()})
    return outcomes


def _merged(going: dict[int, Fraction], one: dict[int, Fraction]) -> dict[int, Fraction]:
    return then(going, lambda so_far: grouped(one, lambda verdict: max(so_far, verdict)))


def _joined(
    leads: dict[tuple[int, int], Fraction], index: int, spec: int
) -> dict[tuple[int, int], Fraction]:
    return then(leads, lambda now: grouped(ranks(spec), partial(lead, now[0], now[1], index)))


def _scrum_outcomes(specs: list[int]) -> dict[str, Fraction]:
    """T5, for the first of these players against the rest."""
    leads = {(FAILURE, 0): Fraction(1)}
    for index, spec in enumerate(specs):
        leads = _joined(leads, index, spec)
    leaders = without(grouped(leads, lambda pair: pair[1]), (1 << len(specs)) - 1)

    def follow(bits: int) -> dict[str, Fraction]:
        if bits > 1 and bits & 1:
            return _scrum_outcomes([spec for index, spec in enumerate(specs) if bits >> index & 1])
        name = ("failure", "success")[bits] if bits < 2 else _beaten_by(specs[1])
        return {name: Fraction(1)}

    return then(leaders, follow)


class Forecast:
    """How a contest may end: exactly in `outcomes`, and as floats for bots.

    `success` includes a critical, and a pass that fails but is caught. `dice` is the share of the
    active player's dice that each rival faces.
    """

    __slots__ = ("critical", "dice", "dropped", "exact", "outcomes", "stolen", "success", "tackled")

    def __init__(self, outcomes: dict[str, Fraction], dice: list[int]) -> None:
        self.outcomes = {name: chance for name, chance in outcomes.items() if chance}
        self.dice = dice
        self.exact = Fraction(0)
        for name in ("critical", "success", "caught"):
            self.exact += outcomes.get(name, 0)
        self.success = float(self.exact)
        self.critical = float(outcomes.get("critical", 0))
        self.tackled = float(outcomes.get("tackled", 0))
        self.stolen = float(outcomes.get("stolen", 0))
        self.dropped = float(outcomes.get("dropped", 0))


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
            found = max(tried, key=lambda one: one.exact)
        _FORECASTS[key] = found
    return found


def _split_forecast(own: int, rivals: list[int], dice: list[int], reception: int) -> Forecast:
    outcomes = _split_outcomes(own, rivals, dice)
    if reception != v.NONE:
        failed = outcomes.pop("failure", Fraction(0))
        outcomes["caught"] = failed * success(reception)
        outcomes["dropped"] = failed - outcomes["caught"]
    return Forecast(outcomes, dice)


_SUCCESSES: Final[dict[int, float]] = {}


def chance_of(state: Match, trial: Trial) -> float:
    """The chance that an unopposed test succeeds."""
    spec = spec_of(state, trial)
    found = _SUCCESSES.get(spec)
    if found is None:
        found = _SUCCESSES[spec] = float(success(spec))
    return found
