"""Walking round other bases (T9). A path lists the points after its start."""

from typing import Final

from mypy_extensions import mypyc_attr

from arbitro.games.takkure.rules.content import Pitch
from arbitro.games.takkure.rules.pitch.geometry import (
    CONTACT,
    Point,
    between,
    clearance,
    compass,
    distance,
    entry,
    nearest_on,
    on_ring,
    passes_within,
    span,
    squared,
    towards,
    within,
)

# A path turns at the corners of a 16-sided figure drawn just outside a base: 1 / cos(π / 16).
_CORNER_SCALE: Final = 1.0196
_CORNERS: Final[dict[int, list[Point]]] = {}


def overlapped(point: Point, bases: list[Point], size: int) -> int:
    """The index of a base whose centre is nearer than `size`, or -1."""
    for index, base in enumerate(bases):
        if squared(point, base) < size * size:
            return index
    return -1


def blocker(start: Point, end: Point, bases: list[Point], size: int) -> int:
    """The index of a base in the way of a straight leg, or -1."""
    left, right = min(start[0], end[0]) - size, max(start[0], end[0]) + size
    for index, base in enumerate(bases):
        if left < base[0] < right and clearance(start, end, base, size) < 0:
            return index
    return -1


def advance(start: Point, goal: Point, limit: int, bases: list[Point], pitch: Pitch) -> Point:
    """As far towards the goal as a straight leg can go."""
    end = towards(start, pitch.clamp(goal, pitch.radius), limit)
    for _ in range(len(bases) + 1):
        index = blocker(start, end, bases, pitch.base)
        if index < 0:
            return end
        end = stop_short(start, end, bases[index], pitch.base)
    return start


def stop_short(start: Point, end: Point, base: Point, size: int) -> Point:
    """Where a leg that runs into a base first touches it."""
    far = span(start, end)
    # One thousandth of slack, so that rounding can neither overlap nor lengthen the leg.
    reached = min(entry(start, end, base, size + 1), far - 1.0)
    return start if reached <= 0.0 else between(start, end, reached / far)


def as_far_as_clear(
    start: Point, path: list[Point], bases: list[Point], pitch: Pitch
) -> list[Point]:
    """A declared path, cut short at any base that has come into its way since."""
    walked: list[Point] = []
    for point in path:
        if blocker(start, point, bases, pitch.base) >= 0:
            end = advance(start, point, distance(start, point), bases, pitch)
            return walked if end == start else [*walked, end]
        walked.append(point)
        start = point
    return walked


def find_path(
    start: Point, goal: list[Point], reach: int, limit: int, bases: list[Point], pitch: Pitch
) -> list[Point] | None:
    """The shortest way found to within `reach` of a polyline, or None if it is beyond the limit.

    With a goal of one point and no reach, that is the way to the point itself.
    """
    if passes_within(goal, start, reach + CONTACT if reach else 0):
        return []
    end = _last_leg(start, goal, reach)
    if distance(start, end) > limit:
        return None
    path: list[Point] | None = [end]
    if not pitch.holds(end, pitch.radius):
        path = _search(start, goal, reach, limit, bases, pitch)
    # Few bases ever matter, so each is looked at only once it is in the way.
    in_the_way: list[Point] = []
    while path is not None:
        index = first_blocker(start, path, bases, pitch.base)
        if index < 0:
            break
        in_the_way.append(bases[index])
        path = _search(start, goal, reach, limit, in_the_way, pitch)
        if path is None and goal[0] in bases and goal[0] not in in_the_way:
            # The goal is a player, and there may be room to touch him further round his base.
            in_the_way.append(goal[0])
            path = _search(start, goal, reach, limit, in_the_way, pitch)
    return path


def first_blocker(start: Point, path: list[Point], bases: list[Point], size: int) -> int:
    """The index of a base in the way of a path, or -1."""
    for point in path:
        index = blocker(start, point, bases, size)
        if index >= 0:
            return index
        start = point
    return -1


def _last_leg(start: Point, goal: list[Point], reach: int) -> Point:
    target = nearest_on(goal, start)
    if reach == 0:
        return target
    if squared(start, target) <= reach * reach:
        return start
    end = on_ring(target, start, reach)
    return end if passes_within(goal, end, reach + CONTACT) else on_ring(target, start, reach - 1)


def _corner_offsets(size: int) -> list[Point]:
    if size not in _CORNERS:
        _CORNERS[size] = compass(16, int(size * _CORNER_SCALE) + 3)
    return _CORNERS[size]


@mypyc_attr(acyclic=True)
class _Turn:
    """A turning point: the cost of the best way to it so far, and the least that is left to go."""

    __slots__ = ("at", "cost", "left", "previous", "settled")

    def __init__(self, at: Point, cost: int, left: int) -> None:
        self.at = at
        self.cost = cost
        self.left = left
        self.previous: _Turn | None = None
        self.settled = False


def _turns(
    start: Point, goal: list[Point], reach: int, limit: int, bases: list[Point], pitch: Pitch
) -> list[_Turn]:
    """The corners that could lie on a short enough path, none of them reached yet."""
    turns: list[_Turn] = []
    offsets = _corner_offsets(pitch.base)
    for base in bases:
        for dx, dy in offsets:
            corner = (base[0] + dx, base[1] + dy)
            if not within(start, corner, limit + 1):
                continue
            gone = int(span(start, corner))
            left = max(0, int(span(corner, nearest_on(goal, corner))) - reach)
            if (
                gone + left <= limit
                and pitch.holds(corner, pitch.radius)
                and overlapped(corner, bases, pitch.base) < 0
            ):
                turns.append(_Turn(corner, limit + 1, left))
    return turns


def _search(
    start: Point, goal: list[Point], reach: int, limit: int, bases: list[Point], pitch: Pitch
) -> list[Point] | None:
    """A* over the corners round the bases."""
    turns = _turns(start, goal, reach, limit, bases, pitch)
    here: _Turn | None = _Turn(start, 0, 0)
    while here is not None:
        here.settled = True
        point = here.at
        end = _last_leg(point, goal, reach)
        if (
            here.cost + distance(point, end) <= limit
            and pitch.holds(end, pitch.radius)
            and blocker(point, end, bases, pitch.base) < 0
        ):
            return _traced(here, end)
        best: _Turn | None = None
        least = limit + 1
        for turn in turns:
            if turn.settled:
                continue
            cost = here.cost + distance(point, turn.at)
            if (
                cost < turn.cost
                and cost + turn.left <= limit
                and blocker(point, turn.at, bases, pitch.base) < 0
            ):
                turn.cost = cost
                turn.previous = here
            if turn.cost + turn.left < least:
                best, least = turn, turn.cost + turn.left
        here = best
    return None


def _traced(last: _Turn, end: Point) -> list[Point]:
    path = [] if end == last.at else [end]
    while last.previous is not None:
        path.append(last.at)
        last = last.previous
    path.reverse()
    return path
