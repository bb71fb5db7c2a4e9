"""The shortest way round a few bases. Random play spends more time here than anywhere else."""

import math
from typing import Final

from mypy_extensions import i64, mypyc_attr

from arbitro.games.takkure.rules.content import Pitch
from arbitro.games.takkure.rules.pitch.geometry import (
    CONTACT,
    Point,
    compass,
    distance,
    leg_clearance,
    nearest_on,
    norm,
    on_ring,
    passes_within,
    span,
    squared,
)

# A path turns at the corners of a 16-sided figure drawn just outside a base: 1 / cos(π / 16).
_CORNER_SCALE: Final = 1.0196


@mypyc_attr(acyclic=True)
class _Place:
    """A point in machine integers, which a compiled loop reads much quicker than a tuple."""

    __slots__ = ("x", "y")

    def __init__(self, point: Point) -> None:
        self.x: i64 = point[0]
        self.y: i64 = point[1]


@mypyc_attr(acyclic=True)
class _Turn:
    """A turning point: the cost of the best way to it so far, and the least that is left to go."""

    __slots__ = ("cost", "left", "previous", "settled", "x", "y")

    def __init__(self, x: i64, y: i64, cost: i64, left: i64) -> None:
        self.x = x
        self.y = y
        self.cost = cost
        self.left = left
        self.previous: _Turn | None = None
        self.settled = False


_CORNERS: Final[dict[int, list[_Place]]] = {}


def last_leg(start: Point, goal: list[Point], reach: int) -> Point:
    """Where a straight leg first comes within reach of a polyline."""
    target = nearest_on(goal, start)
    if reach == 0:
        return target
    if squared(start, target) <= reach * reach:
        return start
    end = on_ring(target, start, reach)
    return end if passes_within(goal, end, reach + CONTACT) else on_ring(target, start, reach - 1)


def detour(
    start: Point, goal: list[Point], reach: int, limit: i64, bases: list[Point], pitch: Pitch
) -> list[Point] | None:
    """A* over the corners round the bases."""
    centres = [_Place(base) for base in bases]
    size: i64 = pitch.base
    here: _Turn | None = _Turn(start[0], start[1], 0, 0)
    turns = _turns(_Place(start), goal, reach, limit, centres, pitch)
    while here is not None:
        here.settled = True
        point = (int(here.x), int(here.y))
        end = last_leg(point, goal, reach)
        if (
            here.cost + distance(point, end) <= limit
            and pitch.holds(end, pitch.radius)
            and _is_clear(here, end[0] - here.x, end[1] - here.y, centres, size)
        ):
            return _traced(here, end)
        best: _Turn | None = None
        least = limit + 1
        for turn in turns:
            if turn.settled:
                continue
            dx, dy = turn.x - here.x, turn.y - here.y
            room = min(turn.cost - 1, limit - turn.left) - here.cost
            near = room >= 0 and dx * dx + dy * dy <= room * room
            if near and _is_clear(here, dx, dy, centres, size):
                turn.cost = here.cost + norm(dx, dy)
                turn.previous = here
            if turn.cost + turn.left < least:
                best, least = turn, turn.cost + turn.left
        here = best
    return None


def _is_clear(start: _Turn, dx: i64, dy: i64, centres: list[_Place], size: i64) -> bool:
    for centre in centres:
        if leg_clearance(dx, dy, centre.x - start.x, centre.y - start.y, size) < 0:
            return False
    return True


def _turns(
    start: _Place, goal: list[Point], reach: int, limit: i64, centres: list[_Place], pitch: Pitch
) -> list[_Turn]:
    """The corners that could lie on a short enough path, none of them reached yet."""
    turns: list[_Turn] = []
    size = pitch.base
    if size not in _CORNERS:
        _CORNERS[size] = [_Place(at) for at in compass(16, int(size * _CORNER_SCALE) + 3)]
    offsets = _CORNERS[size]
    for centre in centres:
        for offset in offsets:
            x, y = centre.x + offset.x, centre.y + offset.y
            square = (x - start.x) * (x - start.x) + (y - start.y) * (y - start.y)
            if square >= (limit + 1) * (limit + 1):
                continue
            corner = (int(x), int(y))
            left: i64 = max(0, int(span(corner, nearest_on(goal, corner))) - reach)
            if i64(math.sqrt(float(square))) + left <= limit and pitch.holds(corner, pitch.radius):
                turn = _Turn(x, y, limit + 1, left)
                # A leg of no length is clear unless it is inside a base.
                if _is_clear(turn, 0, 0, centres, size):
                    turns.append(turn)
    return turns


def _traced(last: _Turn, end: Point) -> list[Point]:
    path = [] if end == (int(last.x), int(last.y)) else [end]
    while last.previous is not None:
        path.append((int(last.x), int(last.y)))
        last = last.previous
    path.reverse()
    return path
