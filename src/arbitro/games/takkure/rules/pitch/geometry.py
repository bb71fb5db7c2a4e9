"""Every measurement, in whole thousandths of an inch (T6).

Comparisons use squares of whole numbers, so they are exact at the boundaries. `i64` is a plain
`int` unless compiled, when it keeps these products out of Python's big integers.
"""

import math
from typing import Final

from mypy_extensions import i64

Point = tuple[int, int]

INCH: Final = 1000
CONTACT: Final = 2
"""A gap of up to this much is contact."""
NEVER: Final = 1e9


def squared(a: Point, b: Point) -> int:
    dx: i64 = a[0] - b[0]
    dy: i64 = a[1] - b[1]
    return dx * dx + dy * dy


def within(a: Point, b: Point, reach: int) -> bool:
    return squared(a, b) <= reach * reach


def span(a: Point, b: Point) -> float:
    return math.sqrt(float(squared(a, b)))


def distance(a: Point, b: Point) -> int:
    """Rounded up, so that it is within a limit exactly when the true distance is."""
    return norm(a[0] - b[0], a[1] - b[1])


def norm(dx: i64, dy: i64) -> i64:
    """The `distance` of an offset."""
    square = dx * dx + dy * dy
    root = i64(math.sqrt(float(square)))
    return root if root * root >= square else root + 1


def length(start: Point, path: list[Point]) -> int:
    total = 0
    for point in path:
        total += distance(start, point)
        start = point
    return total


def clearance(a: Point, b: Point, point: Point, reach: i64) -> i64:
    """Negative, zero or positive as the segment passes nearer than `reach`, at it, or further."""
    return leg_clearance(b[0] - a[0], b[1] - a[1], point[0] - a[0], point[1] - a[1], reach)


def leg_clearance(dx: i64, dy: i64, px: i64, py: i64, reach: i64) -> i64:
    """The same, with the segment's end and the point given as offsets from its start."""
    along = px * dx + py * dy
    if along <= 0:
        return px * px + py * py - reach * reach
    whole = dx * dx + dy * dy
    if along >= whole:
        return (px - dx) * (px - dx) + (py - dy) * (py - dy) - reach * reach
    across = px * dy - py * dx
    return across * across - reach * reach * whole


def passes_within(trail: list[Point], point: Point, reach: int) -> bool:
    """Whether a polyline, which may be one point, comes within reach of a point."""
    last = trail[0]
    if len(trail) == 1:
        return within(last, point, reach)
    for index in range(1, len(trail)):
        if clearance(last, trail[index], point, reach) <= 0:
            return True
        last = trail[index]
    return False


def whole(value: float) -> int:
    return math.floor(value + 0.5)


def between(a: Point, b: Point, share: float) -> Point:
    return a[0] + whole(float(b[0] - a[0]) * share), a[1] + whole(float(b[1] - a[1]) * share)


def nearest_on_segment(a: Point, b: Point, point: Point) -> Point:
    dx: i64 = b[0] - a[0]
    dy: i64 = b[1] - a[1]
    px: i64 = point[0] - a[0]
    py: i64 = point[1] - a[1]
    along = px * dx + py * dy
    if along <= 0:
        return a
    total = dx * dx + dy * dy
    return b if along >= total else between(a, b, float(along) / float(total))


def nearest_on(trail: list[Point], point: Point) -> Point:
    best = trail[0]
    for index in range(1, len(trail)):
        found = nearest_on_segment(trail[index - 1], trail[index], point)
        if squared(found, point) < squared(best, point):
            best = found
    return best


def towards(start: Point, goal: Point, limit: int) -> Point:
    """The goal, or the point on the way to it that is at most `limit` from the start."""
    if within(start, goal, limit):
        return goal
    far = span(start, goal)
    dx = float(goal[0] - start[0]) * float(limit) / far
    dy = float(goal[1] - start[1]) * float(limit) / far
    return start[0] + int(dx), start[1] + int(dy)


def on_ring(centre: Point, aim: Point, radius: int) -> Point:
    """The point of a ring in the direction of `aim`, rounded outwards so that nothing overlaps."""
    far = span(centre, aim)
    if far == 0.0:
        return centre[0] + radius, centre[1]
    dx = float(aim[0] - centre[0]) * float(radius) / far
    dy = float(aim[1] - centre[1]) * float(radius) / far
    return centre[0] + _outwards(dx), centre[1] + _outwards(dy)


def _outwards(value: float) -> int:
    return math.ceil(value) if value > 0.0 else math.floor(value)


def entry(a: Point, b: Point, centre: Point, radius: int) -> float:
    """How far from `a`, heading for `b`, a ring is entered; `NEVER` if it is not."""
    dx, dy = float(b[0] - a[0]), float(b[1] - a[1])
    px, py = float(centre[0] - a[0]), float(centre[1] - a[1])
    along = px * dx + py * dy
    if along <= 0.0:
        return NEVER
    along /= math.sqrt(dx * dx + dy * dy)
    depth = float(radius * radius) - (px * px + py * py - along * along)
    return NEVER if depth <= 0.0 else max(0.0, along - math.sqrt(depth))


def crossings(a: Point, a_radius: int, b: Point, b_radius: int) -> list[Point]:
    """Where two rings cross."""
    far = span(a, b)
    if far == 0.0:
        return []
    along = (float(a_radius * a_radius - b_radius * b_radius) + far * far) / (2.0 * far)
    depth = float(a_radius * a_radius) - along * along
    if depth < 0.0:
        return []
    across = math.sqrt(depth)
    ux, uy = float(b[0] - a[0]) / far, float(b[1] - a[1]) / far
    return [
        (a[0] + whole(along * ux - side * uy), a[1] + whole(along * uy + side * ux))
        for side in (across, -across)
    ]


def clockwise_turn(centre: Point, start: Point, point: Point) -> float:
    """Grows from 0 to 4 with the angle from `start` to `point`, the way that a clock's hands go."""
    ax, ay = float(start[0] - centre[0]), float(start[1] - centre[1])
    bx, by = float(point[0] - centre[0]), float(point[1] - centre[1])
    along, across = ax * bx + ay * by, ax * by - ay * bx
    share = along / (abs(along) + abs(across))
    return 1.0 - share if across >= 0.0 else 3.0 + share


def compass(count: int, radius: int) -> list[Point]:
    """Evenly spread directions, clockwise from the one towards the away end."""
    angles = [2.0 * math.pi * index / count for index in range(count)]
    return [(whole(radius * math.cos(angle)), whole(radius * math.sin(angle))) for angle in angles]
