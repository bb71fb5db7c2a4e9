"""Exact odds. Each stage is a procedure of the rules, run with every weighted roll."""

from fractions import Fraction
from functools import cache, lru_cache
from typing import NamedTuple

from arbitro.core.basics import HOME
from arbitro.core.flow import Flow, Prompt
from arbitro.core.odds import grouped, spread, then
from arbitro.core.state import State
from arbitro.games.kumite.rules import techniques
from arbitro.games.kumite.rules.damage import resist, roll_injury, suffer
from arbitro.games.kumite.rules.dice import Pool, roll
from arbitro.games.kumite.rules.state import Bout, Play
from arbitro.games.kumite.rules.vocabulary import (
    Attribute,
    Colour,
    Ending,
    InjuryResult,
    Mark,
    Purpose,
)

MISS = -1
"""Stands among impacts for an attack that failed. One that succeeds may be absorbed down to 0."""


@cache
def successes(dice: int, colour: Colour) -> dict[int, Fraction]:
    pool = Pool(Attribute.DEX, dice, explained=False)
    return spread(lambda: roll(State(), HOME, pool, Purpose.ATTACK, colour=colour))


@lru_cache(maxsize=4096)
def impacts(
    dice: int, colour: Colour, against: int, against_colour: Colour = Colour.YELLOW, bonus: int = 0
) -> dict[int, Fraction]:
    """The impacts of one pool rolled against another, or `MISS`."""

    def outcome(scored: int, stopped: int) -> int:
        hit = techniques.beats(scored, stopped)
        return techniques.impacts_of(scored - stopped, bonus) if hit else MISS

    rival = successes(against, against_colour)
    return then(successes(dice, colour), lambda own: grouped(rival, lambda n: outcome(own, n)))


def success_chance(spread_of_impacts: dict[int, Fraction]) -> Fraction:
    return 1 - spread_of_impacts.get(MISS, Fraction(0))


@lru_cache(maxsize=4096)
def damage(count: int, resistance: int, saves_per_success: int) -> dict[int, Fraction]:
    pool = Pool(Attribute.RES, resistance, explained=False)
    return spread(lambda: resist(State(), HOME, count, pool, saves_per_success))


@cache
def _injuries() -> dict[InjuryResult, Fraction]:
    return spread(lambda: roll_injury(State(), HOME))


def run_with_defaults(flow: Flow[None]) -> None:
    """Run a procedure that rolls nothing. A pushed fighter takes the roomier way."""
    try:
        request = next(flow)
        while True:
            assert isinstance(request, Prompt)
            request = flow.send(request.default())
    except StopIteration:
        return


class Outcome(NamedTuple):
    """What an attack does to the defender, counting Sturdy, walls and the card's own damage."""

    hit: bool
    damage: int
    knockout: bool
    ring_out: bool
    down: bool


def _outcome(before: Bout, after: Bout, hit: bool) -> Outcome:
    seat = before.active
    attacker, defender = after.fighter(seat), after.fighter(1 - seat)
    lost = after.winner == seat
    return Outcome(
        hit,
        attacker.dealt - before.fighter(seat).dealt,
        lost and after.ending is Ending.KNOCKOUT,
        (lost and after.ending is Ending.RING_OUT) or Mark.ON_FIRE in attacker.next_marks,
        defender.down and not before.fighter(1 - seat).down,
    )


def trial_copy(bout: Bout) -> Bout:
    """A copy to try things on, in which only a ring-out can set the attacker On Fire."""
    trial = bout.copy()
    trial.fighter(trial.active).next_marks -= {Mark.ON_FIRE}
    return trial


def outcomes(
    before: Bout, bout: Bout, attack: Play, defence: Play | None
) -> dict[Outcome, Fraction]:
    """Every way that an attack may end, once both cards are down and their first effects done."""
    if bout.over:
        return {_outcome(before, bout, False): Fraction(1)}
    seat = bout.active
    dealt = impacts(
        techniques.attack_pool(bout, bout.fighter(seat), attack, defence).size(),
        attack.colour,
        techniques.defence_pool(bout, bout.fighter(1 - seat), attack, defence).size(),
        techniques.colour_or_plain(defence),
        techniques.impact_bonus(attack, defence),
    )
    struck = bout.copy()
    run_with_defaults(techniques.succeed(struck, struck.fighter(seat), attack))
    resistance = techniques.resistance_pool(struck, struck.fighter(1 - seat), attack).size()
    saves = bout.rules.saves_per_success

    def injured(amount: int, injury: InjuryResult) -> Outcome:
        after = struck.copy()
        run_with_defaults(suffer(after, after.fighter(1 - seat), amount, injury))
        return _outcome(before, after, True)

    def suffered(amount: int) -> dict[Outcome, Fraction]:
        if amount == MISS or amount == 0 or struck.over:
            hit = amount != MISS
            return {_outcome(before, struck if hit else bout, hit): Fraction(1)}
        return grouped(_injuries(), lambda injury: injured(amount, injury))

    amounts = then(
        dealt, lambda n: {MISS: Fraction(1)} if n == MISS else damage(n, resistance, saves)
    )
    return then(amounts, suffered)
