"""Exact odds. Each stage is a procedure of the rules, run with every weighted roll.

Prompts take their defaults, so nobody uses an optional ability or answers with a card.
"""

from collections.abc import Callable, Hashable
from fractions import Fraction
from functools import cache, lru_cache
from typing import Any, NamedTuple, TypeVar

from arbitro.core.abilities.reading import Use, concerns
from arbitro.core.abilities.state import Moment
from arbitro.core.basics import HOME
from arbitro.core.events import Log
from arbitro.core.flow import Flow, Request, Roll
from arbitro.core.odds import grouped, spread, then
from arbitro.core.state import State
from arbitro.games.kumite.abilities import table
from arbitro.games.kumite.rules import techniques
from arbitro.games.kumite.rules.damage import INJURIES, damage_after, injure, roll_injury, suffer
from arbitro.games.kumite.rules.dice import Pool, PoolRoll, roll
from arbitro.games.kumite.rules.moments import heard, modified
from arbitro.games.kumite.rules.rolls import about_roll, beats, roll_due, roll_for
from arbitro.games.kumite.rules.state import Bout
from arbitro.games.kumite.rules.techniques import MISS
from arbitro.games.kumite.rules.vocabulary import Attribute, Colour, Ending, InjuryResult, Purpose
from arbitro.games.kumite.storage.state import to_json

T = TypeVar("T", bound=Hashable)
Procedure = Callable[[Bout], Flow[Any]]

MOST_RUNS = 30_000
MOST_EVENTS = 200_000
"""For one set of odds. Only roll upon roll, or a long chain of abilities, comes near them."""


@cache
def successes(dice: int, colour: Colour) -> dict[int, Fraction]:
    pool = Pool(Attribute.DEX, dice, explained=False)
    return spread(lambda: roll(State(), PoolRoll(HOME, pool, Purpose.ATTACK, colour=colour)))


@lru_cache(maxsize=4096)
def impacts(
    dice: int, colour: Colour, against: int, against_colour: Colour = Colour.YELLOW, bonus: int = 0
) -> dict[int, Fraction]:
    """The impacts of one pool rolled against another, or `MISS`."""

    def outcome(scored: int, stopped: int) -> int:
        return techniques.impacts_of(scored - stopped, bonus) if beats(scored, stopped) else MISS

    rival = successes(against, against_colour)
    return then(successes(dice, colour), lambda own: grouped(rival, lambda n: outcome(own, n)))


def success_chance(spread_of_impacts: dict[int, Fraction]) -> Fraction:
    return 1 - spread_of_impacts.get(MISS, Fraction(0))


@lru_cache(maxsize=4096)
def damage(count: int, resistance: int, saves_per_success: int) -> dict[int, Fraction]:
    rolls = successes(resistance, Colour.YELLOW)
    return grouped(rolls, lambda saves: damage_after(count, saves * saves_per_success))


@cache
def _injuries() -> dict[InjuryResult, Fraction]:
    return grouped(spread(lambda: roll_injury(State(), HOME)), INJURIES.__getitem__)


class TooManyWaysError(Exception):
    """The odds would take too long. They are never estimated instead."""


class World:
    """A bout part of the way through an action. Equal ones share the rest of the work."""

    def __init__(self, bout: Bout) -> None:
        self.bout = bout
        self._key = repr(to_json(bout))

    def __hash__(self) -> int:
        return hash(self._key)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, World) and self._key == other._key


Worlds = dict[tuple[World, int], Fraction]
"""Each with the result of the stage that led to it."""


class Outcome(NamedTuple):
    """What an attack does to the defender, counting Sturdy, walls and every ability."""

    hit: bool
    damage: int
    knockout: bool
    ring_out: bool
    down: bool


def _in_two_ways(bout: Bout, flow: Flow[Any]) -> Flow[tuple[int, Fraction]]:
    """Run a procedure with a coin for the dice of each test, and a weight that corrects it."""
    weight, answer = Fraction(1), None
    while True:
        try:
            request: Request = flow.send(answer)
        except StopIteration as end:
            return int(end.value or 0), weight
        if bout.over:
            return 0, weight
        if (
            isinstance(request, PoolRoll)
            and request.purpose is Purpose.TEST
            and request.against > 0
            and not heard(bout, table.ROLLED)
        ):
            needed, rolls = request.against, successes(request.count, Colour.YELLOW)
            passes = sum((share for n, share in rolls.items() if n >= needed), Fraction(0))
            heads = (yield Roll(request.seat, "coin", request.rule, 1, 2)) == [1]
            weight *= 2 * (passes if heads else 1 - passes)
            answer = [6 if heads else 1] * request.count
        else:
            answer = yield request


def _is_answered(bout: Bout, seat: int, attribute: Attribute, purpose: Purpose) -> bool:
    """Whether an ability that is not optional looks at this roll."""
    ledger, moment = bout.ledger, Moment(seat, about_roll(bout, seat, attribute, purpose))
    triggers = (table.WILL_ROLL, table.ROLLED)
    held = [
        (each.piece, each.ability) for word in triggers for each in ledger.borne.get(word.name, [])
    ]
    held += [(grant.piece, grant.ability) for grant in ledger.grants]
    return any(
        ability.trigger is not None
        and ability.trigger.word in triggers
        and not ability.optional
        and concerns(Use(bout, piece, ability, moment), ability.trigger)
        for piece, ability in held
    )


class Reckoning:
    """One set of odds, from a bout. `abilities` gathers those that act in any of its branches."""

    def __init__(self, before: Bout) -> None:
        self.before = before
        self.abilities: dict[str, None] = {}
        self._runs = self._events = 0
        self._log = Log([], None, {})

    def after(self, bout: Bout, procedure: Procedure) -> Worlds:
        return self._spread(bout, procedure, lambda end, result: (World(end), result))

    def _spread(
        self, start: Bout, procedure: Procedure, result_of: Callable[[Bout, int], T]
    ) -> dict[T, Fraction]:
        def run() -> Flow[tuple[T, Fraction]]:
            self._runs += 1
            self._events += len(self._log.events)
            if self._runs > MOST_RUNS or self._events > MOST_EVENTS:
                raise TooManyWaysError
            bout = start.copy()
            log = bout.log = self._log = Log([], None, {})
            result, weight = yield from _in_two_ways(bout, procedure(bout))
            if weight:
                named = [
                    event.params["ability"] for event in log.events if "ability" in event.params
                ]
                self.abilities |= dict.fromkeys(named)
            return result_of(bout, result), weight

        if start.over:
            return {result_of(start, 0): Fraction(1)}
        return then(spread(run), lambda end: {end[0]: end[1]} if end[1] else {})

    def _rolled(self, world: World, seat: int, attribute: Attribute, purpose: Purpose) -> Worlds:
        bout = world.bout
        if bout.over or _is_answered(bout, seat, attribute, purpose):
            return self.after(bout, lambda trial: roll_for(trial, seat, attribute, purpose))
        request, trial = roll_due(bout, seat, attribute, purpose), bout.copy()
        trial.ledger.end(table.ROLL, seat)
        later = World(trial)
        return {(later, n): share for n, share in successes(request.count, request.colour).items()}

    def leads(self, world: World, purpose: Purpose) -> Worlds:
        """By how much the active fighter's roll beats his rival's. It is 0 if it does not."""
        seat, pools = world.bout.active, (Attribute.DEX, Attribute.REF)
        own, rivals = reversed(pools) if purpose is Purpose.ESCAPE else pools
        second = cache(lambda later: self._rolled(later, 1 - seat, rivals, purpose))

        def beaten(first: tuple[World, int]) -> Worlds:
            def lead(end: tuple[World, int]) -> tuple[World, int]:
                return end[0], 0 if end[0].bout.over else max(0, first[1] - end[1])

            return grouped(second(first[0]), lead)

        return then(self._rolled(world, seat, own, purpose), beaten)

    def outcomes(self, worlds: Worlds) -> dict[Outcome, Fraction]:
        """Every way that an attack may end, from worlds that say whether it is still to roll."""
        defender = 1 - self.before.active
        saves = self.before.rules.saves_per_success
        resistance = cache(
            lambda world: self._rolled(world, defender, Attribute.RES, Purpose.DAMAGE)
        )

        def rolled(stage: tuple[World, int]) -> Worlds:
            world, stands = stage
            return self.leads(world, Purpose.ATTACK) if stands else {(world, MISS): Fraction(1)}

        def concluded(stage: tuple[World, int]) -> Worlds:
            world, lead = stage
            if lead == MISS:
                return {stage: Fraction(1)}
            return self.after(world.bout, lambda trial: techniques.conclude(trial, lead))

        def resisted(stage: tuple[World, int]) -> Worlds:
            world, count = stage
            if count <= 0 or modified(world.bout, table.NO_RESISTANCE, defender):
                return {(world, max(0, count)): Fraction(1)}
            return grouped(
                resistance(world), lambda end: (end[0], damage_after(count, end[1] * saves))
            )

        return then(then(then(then(worlds, rolled), concluded), resisted), self._injured)

    def _injured(self, stage: tuple[World, int]) -> dict[Outcome, Fraction]:
        bout, amount, seat = stage[0].bout, stage[1], 1 - self.before.active

        def suffered(injury: InjuryResult) -> dict[Outcome, Fraction]:
            return self._spread(
                bout,
                lambda trial: suffer(trial, trial.fighter(seat), amount, injury),
                self._outcome,
            )

        if not amount or bout.over:
            return {self._outcome(bout, 0): Fraction(1)}
        if heard(bout, table.INJURY_ROLLED):
            return self._spread(
                bout, lambda trial: injure(trial, trial.fighter(seat), amount), self._outcome
            )
        return then(_injuries(), suffered)

    def _outcome(self, after: Bout, _: int) -> Outcome:
        before, seat = self.before, self.before.active
        defender, was = after.fighter(1 - seat), before.fighter(1 - seat)
        return Outcome(
            before.opportunity in after.hits,
            after.fighter(seat).dealt - before.fighter(seat).dealt,
            after.winner == seat and after.ending is Ending.KNOCKOUT,
            defender.exits > was.exits,
            defender.down and not was.down,
        )
