"""Exact odds of contests in which no ability acts between the dice (T3 to T5), cached."""

from fractions import Fraction
from math import lcm
from typing import Final

from arbitro.core.odds import then, without
from arbitro.games.takkure.rules import vocabulary as v
from arbitro.games.takkure.rules.activation.contests import Contest, reception_test
from arbitro.games.takkure.rules.dice.chances import (
    as_fractions,
    rank_ways,
    spec_of,
    successes,
    verdict_ways,
)
from arbitro.games.takkure.rules.dice.grades import (
    NO_LEAD,
    Lead,
    combined,
    lead_after,
)
from arbitro.games.takkure.rules.dice.specs import (
    NO_DICE,
    Spec,
    dice_of,
    is_tackle,
    unboosted,
    with_dice,
)
from arbitro.games.takkure.rules.dice.targets import prepare
from arbitro.games.takkure.rules.state import TakkureState
from arbitro.games.takkure.rules.vocabulary import Outcome, TestKind, Verdict

_MOST_FORECASTS: Final = 20_000


def _beaten_by(rival: Spec) -> Outcome:
    return Outcome.TACKLED if is_tackle(rival) else Outcome.STOLEN


UNBEATEN: Final = {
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
        one = verdict_ways(rolls[index], rival)
        merged: dict[Verdict, int] = {}
        for so_far, ways in going.items():
            for verdict, more in one.items():
                both = combined(so_far, verdict)
                merged[both] = merged.get(both, 0) + ways * more
        outcomes = _scaled(outcomes, sum(one.values()))
        outcomes[_beaten_by(rival)] += merged.pop(Verdict.BEATEN, 0)
        going = merged
    for verdict, outcome in UNBEATEN.items():
        outcomes[outcome] = going.get(verdict, 0)
    return outcomes


def scrum_leaders(specs: list[Spec]) -> dict[tuple[int, ...], Fraction]:
    """The chance of each set of players being best after one roll of a scrum."""
    leads = {NO_LEAD: 1}
    for index, spec in enumerate(specs):
        later: dict[Lead, int] = {}
        for lead, ways in leads.items():
            for rank, more in enumerate(rank_ways(spec)):
                if more > 0:
                    now = lead_after(lead, index, rank)
                    later[now] = later.get(now, 0) + ways * more
        leads = later
    found: dict[tuple[int, ...], int] = {}
    for (_, leaders), ways in leads.items():
        found[leaders] = found.get(leaders, 0) + ways
    return as_fractions(found)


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
        total, caught = successes(reception)
        if fit != v.NONE:
            # T43: the reception fails without a TCO test first.
            tested, passed = successes(fit)
            total, caught = total * tested, caught * passed
        failed = outcomes.pop(Outcome.FAILURE)
        outcomes = _scaled(outcomes, total)
        outcomes[Outcome.CAUGHT] = failed * caught
        outcomes[Outcome.DROPPED] = failed * (total - caught)
    return Forecast(outcomes, dice)
