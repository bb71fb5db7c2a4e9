"""Steps, turns and the zone of control (K15, K16)."""

from arbitro.core.basics import NOBODY
from arbitro.games.kumite.abilities.table import FORBID_MOVING, IGNORE_CONTROL
from arbitro.games.kumite.rules import events, refusals
from arbitro.games.kumite.rules.grid import eastward, northward, on_mat, square_name
from arbitro.games.kumite.rules.moments import modified
from arbitro.games.kumite.rules.refusals import Refusal
from arbitro.games.kumite.rules.state import Bout, Fighter
from arbitro.games.kumite.rules.vocabulary import DIRECTIONS, Direction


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


class Walk:
    """The cheapest way to a square: its last step, after the walk that came `before`."""

    __slots__ = ("before", "cost", "direction", "x", "y")

    def __init__(
        self, x: int, y: int, cost: int, direction: Direction, before: "Walk | None"
    ) -> None:
        self.x = x
        self.y = y
        self.cost = cost
        self.direction = direction
        self.before = before

    def directions(self) -> list[Direction]:
        return [] if self.before is None else [*self.before.directions(), self.direction]


def standing_still(fighter: Fighter) -> Walk:
    return Walk(fighter.x, fighter.y, 0, fighter.facing, None)


def walks(bout: Bout, fighter: Fighter, mp: int) -> list[Walk]:
    """Every square that he could step to with so many MP if he were free to, his own first."""
    rival, size = bout.rival(fighter), bout.rules.mat_size
    start, at_start = standing_still(fighter), bout.rules.control_at_start
    cheapest = [mp + 1] * (size * size)
    cheapest[start.y * size + start.x] = 0
    found = [start]
    index = 0
    while index < len(found):
        walk = found[index]
        index += 1
        if walk.cost >= mp:
            continue
        leaving = turn_cost(bout, rival, walk.x, walk.y) if at_start else 0
        for direction in DIRECTIONS:
            x, y = walk.x + eastward(direction), walk.y + northward(direction)
            if why_not_enter(bout, rival, x, y) is None:
                cost = walk.cost + (leaving or turn_cost(bout, rival, x, y))
                if cost < cheapest[y * size + x]:
                    cheapest[y * size + x] = cost
                    found.append(Walk(x, y, cost, direction, walk))
    return [walk for walk in found if walk.cost == cheapest[walk.y * size + walk.x]]
