"""Walking round other bases (T9). A path lists the points after its start."""

from arbitro.games.takkure.rules.content import Pitch
from arbitro.games.takkure.rules.pitch.detours import detour, last_leg
from arbitro.games.takkure.rules.pitch.geometry import (
    CONTACT,
    Point,
    between,
    clearance,
    distance,
    entry,
    passes_within,
    span,
    squared,
    towards,
)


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
    end = last_leg(start, goal, reach)
    if distance(start, end) > limit:
        return None
    path: list[Point] | None = [end]
    if not pitch.holds(end, pitch.radius):
        path = detour(start, goal, reach, limit, bases, pitch)
    # Few bases ever matter, so each is looked at only once it is in the way.
    in_the_way: list[Point] = []
    while path is not None:
        index = first_blocker(start, path, bases, pitch.base)
        if index < 0:
            break
        in_the_way.append(bases[index])
        path = detour(start, goal, reach, limit, in_the_way, pitch)
        if path is None and goal[0] in bases and goal[0] not in in_the_way:
            # The goal is a player, and there may be room to touch him further round his base.
            in_the_way.append(goal[0])
            path = detour(start, goal, reach, limit, in_the_way, pitch)
    return path


def first_blocker(start: Point, path: list[Point], bases: list[Point], size: int) -> int:
    """The index of a base in the way of a path, or -1."""
    for point in path:
        index = blocker(start, point, bases, size)
        if index >= 0:
            return index
        start = point
    return -1
