"""Steps, turns and the zone of control (K15, K16)."""

from arbitro.core.basics import NOBODY
from arbitro.games.kumite.abilities.table import FORBID_MOVING, IGNORE_CONTROL
from arbitro.games.kumite.rules import events, refusals
from arbitro.games.kumite.rules.grid import eastward, northward, on_mat, square_name
from arbitro.games.kumite.rules.moments import modified
from arbitro.games.kumite.rules.refusals import Refusal
from arbitro.games.kumite.rules.state import Bout, Fighter
from arbitro.games.kumite.rules.vocabulary import Direction


def controls(bout: Bout, fighter: Fighter, x: int, y: int) -> bool:
    """Whether a square is in the fighter's zone of control. One who is down has none (K32)."""
    across, along = abs(x - fighter.x), abs(y - fighter.y)
    if fighter.down or across > 1 or along > 1:
        return False
    return across + along == 1 or (across + along == 2 and bout.rules.control_diagonals)


def turn_cost(bout: Bout, rival: Fighter, x: int, y: int) -> int:
    hindered = controls(bout, rival, x, y) and not modified(bout, IGNORE_CONTROL, 1 - rival.seat)
    return 2 if hindered else 1


def step_cost(bout: Bout, rival: Fighter, x: int, y: int, direction: Direction) -> int:
    if bout.rules.control_at_start:
        return turn_cost(bout, rival, x, y)
    return turn_cost(bout, rival, x + eastward(direction), y + northward(direction))


def why_rooted(bout: Bout, fighter: Fighter) -> Refusal | None:
    if bout.holder != NOBODY:
        return refusals.MOVING_IN_HOLD
    if fighter.down:
        return refusals.MOVING_WHILE_DOWN
    return refusals.MOVING_FORBIDDEN if modified(bout, FORBID_MOVING, fighter.seat) else None


def why_not_enter(bout: Bout, rival: Fighter, x: int, y: int) -> Refusal | None:
    if not on_mat(bout.rules.mat_size, x, y):
        return refusals.OFF_THE_MAT
    return refusals.OCCUPIED if x == rival.x and y == rival.y else None


def _why_not_pay(fighter: Fighter, cost: int) -> Refusal | None:
    if cost <= fighter.mp:
        return None
    return refusals.NO_MP_IN_CONTROL if fighter.mp else refusals.NO_MP


def why_not_step(bout: Bout, fighter: Fighter, direction: Direction) -> Refusal | None:
    return why_rooted(bout, fighter) or why_not_go(bout, fighter, direction)


def why_not_go(bout: Bout, fighter: Fighter, direction: Direction) -> Refusal | None:
    """A step by a fighter who is free to move."""
    rival, x, y = bout.rival(fighter), fighter.x, fighter.y
    why = why_not_enter(bout, rival, x + eastward(direction), y + northward(direction))
    return why or _why_not_pay(fighter, step_cost(bout, rival, x, y, direction))


def why_not_turn(bout: Bout, fighter: Fighter, facing: Direction) -> Refusal | None:
    if facing is fighter.facing:
        return refusals.SAME_FACING
    cost = turn_cost(bout, bout.rival(fighter), fighter.x, fighter.y)
    return why_rooted(bout, fighter) or _why_not_pay(fighter, cost)


def step(bout: Bout, fighter: Fighter, direction: Direction) -> None:
    cost = step_cost(bout, bout.rival(fighter), fighter.x, fighter.y, direction)
    fighter.mp -= cost
    fighter.moved += 1
    fighter.x += eastward(direction)
    fighter.y += northward(direction)
    if bout.log is not None:
        square, rule = square_name(fighter.x, fighter.y), "K16" if cost > 1 else "K15"
        bout.emit(events.Stepped, rule, seat=fighter.seat, square=square, cost=cost)


def turn(bout: Bout, fighter: Fighter, facing: Direction) -> None:
    cost = turn_cost(bout, bout.rival(fighter), fighter.x, fighter.y)
    fighter.mp -= cost
    fighter.facing = facing
    if bout.log is not None:
        rule = "K16" if cost > 1 else "K15"
        bout.emit(events.Turned, rule, seat=fighter.seat, facing=facing, cost=cost)
