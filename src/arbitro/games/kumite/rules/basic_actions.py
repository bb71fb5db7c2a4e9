"""The basic actions (K17 to K22), and the attempt to escape a hold (K33)."""

from typing import Final, assert_never

from arbitro.core.basics import NOBODY
from arbitro.core.flow import Flow
from arbitro.games.kumite.abilities.table import BASIC_COST, FORBID_ACTION, Occasion
from arbitro.games.kumite.rules import events, refusals
from arbitro.games.kumite.rules.conditions import end_hold, heal
from arbitro.games.kumite.rules.moments import modified
from arbitro.games.kumite.rules.refusals import Refusal
from arbitro.games.kumite.rules.rolls import beats, roll_for
from arbitro.games.kumite.rules.state import Bout, Fighter
from arbitro.games.kumite.rules.vocabulary import (
    Attribute,
    Basic,
    Direction,
    HoldEnd,
    Mark,
    Purpose,
)

BASIC_RULES: Final = {
    Basic.MOMENTUM: "K17",
    Basic.RECOVER: "K18",
    Basic.DROP: "K19",
    Basic.RISE: "K19",
    Basic.GUARD: "K20",
    Basic.STRUGGLE: "K21",
    Basic.RELEASE: "K22",
    Basic.ESCAPE: "K33",
}
RELEASE_COST: Final = 1


def cost_of(bout: Bout, basic: Basic) -> int:
    """For the fighter whose turn it is."""
    cost = _printed_cost(bout, basic)
    if bout.library.bends_rules:
        return max(0, cost + modified(bout, BASIC_COST, bout.active, Occasion(basic)))
    return cost


def _printed_cost(bout: Bout, basic: Basic) -> int:
    rules = bout.rules
    match basic:
        case Basic.MOMENTUM:
            return rules.momentum_cost
        case Basic.RECOVER:
            return rules.recover_cost
        case Basic.DROP | Basic.RISE:
            return rules.posture_cost
        case Basic.GUARD:
            return rules.guard_cost
        case Basic.STRUGGLE:
            return rules.struggle_cost
        case Basic.RELEASE:
            return RELEASE_COST
        case Basic.ESCAPE:
            return rules.escape_cost
        case _:
            assert_never(basic)


def why_not_basic(bout: Bout, fighter: Fighter, basic: Basic) -> Refusal | None:
    match basic:
        case Basic.MOMENTUM:
            why = _why_not_first(bout, fighter, refusals.MOMENTUM_LATE, refusals.MOMENTUM_ON_GUARD)
        case Basic.RECOVER:
            why = _why_not_first(bout, fighter, refusals.RECOVER_LATE, refusals.RECOVER_ON_GUARD)
        case Basic.DROP | Basic.RISE:
            why = _why_not_posture(bout, fighter, basic is Basic.DROP)
        case Basic.GUARD:
            why = _why_not_guard(bout)
        case Basic.STRUGGLE:
            why = _why_not_struggle(bout, fighter)
        case Basic.RELEASE:
            why = None if bout.holder == fighter.seat else refusals.NOT_HOLDING
        case Basic.ESCAPE:
            why = _why_not_escape(bout, fighter)
        case _:
            assert_never(basic)
    if why is not None:
        return why
    if bout.recovered:
        return refusals.RECOVERING
    if bout.library.bends_rules and modified(bout, FORBID_ACTION, fighter.seat, Occasion(basic)):
        return refusals.ACTION_FORBIDDEN
    return refusals.NO_AP if cost_of(bout, basic) > fighter.ap else None


def _why_not_first(
    bout: Bout, fighter: Fighter, late: Refusal, on_guard: Refusal
) -> Refusal | None:
    """On guard is an action too, though the rival's turn comes between (K17)."""
    if bout.acted:
        return late
    return on_guard if Mark.ON_GUARD in fighter.marks else None


def _why_not_posture(bout: Bout, fighter: Fighter, down: bool) -> Refusal | None:
    if fighter.down == down:
        return refusals.ALREADY_DOWN if down else refusals.ALREADY_UP
    if bout.holder == NOBODY:
        return None
    return refusals.POSTURE_HELD if bout.is_held(fighter) else refusals.POSTURE_HOLDING


def _why_not_guard(bout: Bout) -> Refusal | None:
    if bout.guarded:
        return refusals.GUARD_TAKEN
    if bout.second_turn:
        return refusals.GUARD_SECOND
    return refusals.GUARD_LATE if bout.acted else None


def _why_not_struggle(bout: Bout, fighter: Fighter) -> Refusal | None:
    if not bout.is_held(fighter):
        return refusals.NO_NEED_TO_STRUGGLE
    return refusals.STRUGGLED if Mark.STRUGGLING in fighter.marks else None


def _why_not_escape(bout: Bout, fighter: Fighter) -> Refusal | None:
    if not bout.is_held(fighter):
        return refusals.NO_NEED_TO_ESCAPE
    return refusals.ESCAPE_TRIED if bout.escapes >= bout.rules.escape_tries else None


def build_momentum(bout: Bout, fighter: Fighter) -> None:
    fighter.mp += 1
    bout.emit(events.BuiltMomentum, "K17", seat=fighter.seat)


def recover(bout: Bout, fighter: Fighter) -> None:
    bout.recovered = True
    heal(bout, fighter, 1, "K18")


def change_posture(bout: Bout, fighter: Fighter, down: bool, facing: Direction) -> None:
    fighter.down = down
    fighter.facing = facing
    if fighter.down:
        bout.emit(events.Dropped, "K19", seat=fighter.seat, facing=facing)
    else:
        bout.emit(events.Rose, "K19", seat=fighter.seat, facing=facing)


def go_on_guard(bout: Bout, fighter: Fighter) -> None:
    bout.guarded = True
    fighter.mark(Mark.ON_GUARD)
    bout.emit(events.OnGuard, "K20", seat=fighter.seat)


def struggle(bout: Bout, fighter: Fighter) -> None:
    fighter.mark(Mark.STRUGGLING)
    bout.emit(events.Struggled, "K21", seat=fighter.seat)


def try_to_escape(bout: Bout, fighter: Fighter) -> Flow[None]:
    """His REF must beat the holder's DEX (K33)."""
    seat = fighter.seat
    bout.escapes += 1
    bout.emit(events.TriedToEscape, "K33", seat=seat)
    scored = yield from roll_for(bout, seat, Attribute.REF, Purpose.ESCAPE)
    if bout.over:
        return
    stopped = yield from roll_for(bout, 1 - seat, Attribute.DEX, Purpose.ESCAPE, scored)
    if bout.over or not bout.is_held(fighter):
        return
    if beats(scored, stopped):
        yield from end_hold(bout, HoldEnd.ESCAPED, "K33")
    else:
        bout.emit(events.StillHeld, "K33", seat=seat)
