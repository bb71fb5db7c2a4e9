"""The basic actions (K17 to K22), and the attempt to escape a hold (K33)."""

from typing import Final

from arbitro.core.basics import NOBODY
from arbitro.core.flow import Flow
from arbitro.games.kumite.rules import refusals
from arbitro.games.kumite.rules.conditions import end_hold, heal
from arbitro.games.kumite.rules.dice import pool_of, roll
from arbitro.games.kumite.rules.grid import DIRECTIONS
from arbitro.games.kumite.rules.refusals import Refusal
from arbitro.games.kumite.rules.state import Bout, Fighter
from arbitro.games.kumite.rules.techniques import beats
from arbitro.games.kumite.rules.vocabulary import DEX, ON_GUARD, REF, STRUGGLING

MOMENTUM: Final = 0
RECOVER: Final = 1
DROP: Final = 2
RISE: Final = 3
GUARD: Final = 4
STRUGGLE: Final = 5
RELEASE: Final = 6
ESCAPE: Final = 7
BASICS: Final = ["momentum", "recover", "drop", "rise", "guard", "struggle", "release", "escape"]
BASIC_RULES: Final = ["K17", "K18", "K19", "K19", "K20", "K21", "K22", "K33"]
RELEASE_COST: Final = 1


def cost_of(bout: Bout, basic: int) -> int:
    rules = bout.rules
    if basic == MOMENTUM:
        return rules.momentum_cost
    if basic == RECOVER:
        return rules.recover_cost
    if basic <= RISE:
        return rules.posture_cost
    if basic == GUARD:
        return rules.guard_cost
    if basic == STRUGGLE:
        return rules.struggle_cost
    return RELEASE_COST if basic == RELEASE else rules.escape_cost


def why_not_basic(bout: Bout, fighter: Fighter, basic: int) -> Refusal | None:
    if basic == MOMENTUM:
        why = refusals.MOMENTUM_LATE if bout.acted else None
    elif basic == RECOVER:
        why = refusals.RECOVER_LATE if bout.acted else None
    elif basic <= RISE:
        why = _why_not_posture(bout, fighter, basic == DROP)
    elif basic == GUARD:
        why = _why_not_guard(bout)
    else:
        why = _why_not_grapple(bout, fighter, basic)
    if why is not None:
        return why
    if bout.recovered:
        return refusals.RECOVERING
    return refusals.NO_AP if cost_of(bout, basic) > fighter.ap else None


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


def _why_not_grapple(bout: Bout, fighter: Fighter, basic: int) -> Refusal | None:
    if basic == RELEASE:
        return None if bout.holder == fighter.seat else refusals.NOT_HOLDING
    if not bout.is_held(fighter):
        return refusals.NO_NEED_TO_STRUGGLE if basic == STRUGGLE else refusals.NO_NEED_TO_ESCAPE
    if basic == STRUGGLE:
        return refusals.STRUGGLED if fighter.marks & STRUGGLING else None
    return refusals.ESCAPE_TRIED if bout.escapes >= bout.rules.escape_tries else None


def build_momentum(bout: Bout, fighter: Fighter) -> None:
    fighter.mp += 1
    bout.emit_code("kumite-built-momentum", "K17", seat=fighter.seat)


def recover(bout: Bout, fighter: Fighter) -> None:
    bout.recovered = True
    heal(bout, fighter, 1, "K18")


def change_posture(bout: Bout, fighter: Fighter, facing: int) -> None:
    fighter.down = not fighter.down
    fighter.facing = facing
    if bout.log is not None:
        code = "kumite-dropped" if fighter.down else "kumite-rose"
        bout.emit_code(code, "K19", seat=fighter.seat, facing=DIRECTIONS[facing])


def go_on_guard(bout: Bout, fighter: Fighter) -> None:
    bout.guarded = True
    fighter.marks |= ON_GUARD
    bout.emit_code("kumite-on-guard", "K20", seat=fighter.seat)


def struggle(bout: Bout, fighter: Fighter) -> None:
    fighter.marks |= STRUGGLING
    bout.emit_code("kumite-struggled", "K21", seat=fighter.seat)


def try_to_escape(bout: Bout, fighter: Fighter) -> Flow[None]:
    """His REF must beat the holder's DEX (K33)."""
    holder = bout.rival(fighter)
    bout.escapes += 1
    bout.emit_code("kumite-tried-to-escape", "K33", seat=fighter.seat)
    scored = yield from roll(bout, fighter.seat, "ref", "K33", pool_of(bout, fighter, REF))
    stopped = yield from roll(bout, holder.seat, "dex", "K33", pool_of(bout, holder, DEX))
    if beats(scored, stopped):
        end_hold(bout, "escaped", "K33")
    else:
        bout.emit_code("kumite-still-held", "K33", seat=fighter.seat)
