"""Finding room for a base or the ball among the players (T8, T22, T27).

The nearest place that fits touches one thing or two, so only those places are tried.
"""

import math
from typing import Final

from arbitro.games.takkure.rules.content import Pitch
from arbitro.games.takkure.rules.pitch.geometry import (
    CONTACT,
    Point,
    clockwise_turn,
    compass,
    crossings,
    distance,
    on_ring,
    squared,
    whole,
)
from arbitro.games.takkure.rules.pitch.paths import overlapped

ARROWS: Final = compass(12, 100_000)
"""The template's arrows, with 12 first: a clock face whose 12 points to the away end (T7)."""


def fits(point: Point, radius: int, bases: list[Point], pitch: Pitch) -> bool:
    return pitch.holds(point, radius) and overlapped(point, bases, radius + pitch.radius) < 0


def at_arrow(centre: Point, arrow: int, ring: int) -> Point:
    dx, dy = ARROWS[arrow % 12]
    return on_ring(centre, (centre[0] + dx, centre[1] + dy), ring)


def _edge_crossings(centre: Point, ring: int, radius: int, pitch: Pitch) -> list[Point]:
    found: list[Point] = []
    for x in (radius, pitch.length - radius):
        if abs(x - centre[0]) <= ring:
            rise = _other_side(ring, abs(x - centre[0]))
            found += [(x, centre[1] + rise), (x, centre[1] - rise)]
    for y in (radius, pitch.width - radius):
        if abs(y - centre[1]) <= ring:
            run = _other_side(ring, abs(y - centre[1]))
            found += [(centre[0] + run, y), (centre[0] - run, y)]
    return found


def places_round(centre: Point, ring: int, bases: list[Point], pitch: Pitch) -> list[Point]:
    """Places on a ring where a base fits: at least one in every free stretch of it."""
    places = [at_arrow(centre, arrow, ring) for arrow in range(12)]
    places += _stops(centre, ring, pitch.radius, bases, pitch)
    return [place for place in places if fits(place, pitch.radius, bases, pitch)]


def _stops(centre: Point, ring: int, radius: int, bases: list[Point], pitch: Pitch) -> list[Point]:
    """Where a thing that goes round a ring meets an edge or a base."""
    # Rings a thousandth too big, so that rounding never makes an overlap.
    places = _edge_crossings(centre, ring + 1, radius, pitch)
    for base in bases:
        places += crossings(centre, ring + 1, base, radius + pitch.radius + 1)
    return places


def _other_side(hypotenuse: int, side: int) -> int:
    return whole(math.sqrt(float(hypotenuse * hypotenuse - side * side)))


def slide(
    centre: Point, ring: int, wanted: Point, way: int, radius: int, bases: list[Point], pitch: Pitch
) -> Point:
    """The first place round a ring where a thing fits: clockwise (1), the other way (-1) or either.

    After a full lap, it is the nearest free place (T8).
    """
    if fits(wanted, radius, bases, pitch):
        return wanted
    best, least = wanted, 5.0
    for place in _stops(centre, ring, radius, bases, pitch):
        turn = clockwise_turn(centre, wanted, place)
        if way < 0 or (way == 0 and turn > 2.0):
            turn = 4.0 - turn
        if turn < least and fits(place, radius, bases, pitch):
            best, least = place, turn
    return best if least < 5.0 else nearest_free(wanted, radius, bases, pitch)[0]


def nearest_free(point: Point, radius: int, bases: list[Point], pitch: Pitch) -> list[Point]:
    """The nearest place where a thing fits. There are several in a dead heat."""
    if fits(point, radius, bases, pitch):
        return [point]
    size = radius + pitch.radius
    for base in bases:
        if squared(point, base) < size * size and base != point:
            straight = on_ring(base, point, size)
            if fits(straight, radius, bases, pitch):
                return [straight]
    free = [
        place
        for place in _touching_places(point, radius, bases, pitch)
        if fits(place, radius, bases, pitch)
    ]
    least = min([distance(point, place) for place in free])
    nearest: list[Point] = []
    for place in free:
        # Two sums may give one place a thousandth or two apart, and that is no dead heat.
        if distance(point, place) <= least + CONTACT and overlapped(place, nearest, 100) < 0:
            nearest.append(place)
    return nearest


def _touching_places(point: Point, radius: int, bases: list[Point], pitch: Pitch) -> list[Point]:
    size = radius + pitch.radius
    places = [pitch.clamp(point, radius)]
    for index, base in enumerate(bases):
        if base == point:
            places += [at_arrow(base, arrow, size) for arrow in range(12)]
        else:
            places.append(on_ring(base, point, size))
        places += _edge_crossings(base, size + 1, radius, pitch)
        for other in bases[:index]:
            places += crossings(base, size + 1, other, size + 1)
    return places
