"""Turns any point that an agent picks into a legal move."""

from typing import Final

from arbitro.games.takkure.rules.content import Pitch
from arbitro.games.takkure.rules.pitch.geometry import INCH, Point, distance
from arbitro.games.takkure.rules.pitch.paths import advance, find_path, overlapped
from arbitro.games.takkure.rules.pitch.placing import nearest_free

_LONGEST_DETOUR: Final = 2 * INCH


def way_towards(
    start: Point, goal: Point, reach: int, bases: list[Point], pitch: Pitch
) -> list[Point]:
    """Round the bases to the free place nearest the goal, for as far as the reach allows."""
    goal = pitch.clamp(goal, pitch.radius)
    if overlapped(goal, bases, pitch.base) >= 0:
        goal = nearest_free(goal, pitch.radius, bases, pitch)[0]
    way = find_path(start, [goal], 0, reach + _LONGEST_DETOUR, bases, pitch)
    path: list[Point] = []
    for point in [goal] if way is None else way:
        end = advance(start, point, reach, bases, pitch)
        if end != start:
            path.append(end)
        if end != point:
            break
        start, reach = end, reach - distance(start, end)
    return path
