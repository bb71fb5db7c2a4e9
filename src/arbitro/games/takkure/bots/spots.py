"""Rough geometry for the bots: in inches, with the attack always running towards greater x."""

import math

from arbitro.games.takkure.rules.content import Pitch
from arbitro.games.takkure.rules.pitch.geometry import INCH, Point, whole
from arbitro.games.takkure.rules.state import TakkureState

Spot = tuple[float, float]


def gap(ax: float, ay: float, bx: float, by: float) -> float:
    return math.sqrt((ax - bx) * (ax - bx) + (ay - by) * (ay - by))


def step_towards(x: float, y: float, goal: Spot, limit: float) -> Spot:
    far = gap(x, y, goal[0], goal[1])
    if far <= limit or far == 0.0:
        return goal
    return x + (goal[0] - x) * limit / far, y + (goal[1] - y) * limit / far


def nearest_on_leg(start: Spot, end: Spot, x: float, y: float) -> Spot:
    dx, dy = end[0] - start[0], end[1] - start[1]
    along = (x - start[0]) * dx + (y - start[1]) * dy
    if along <= 0.0:
        return start
    whole = dx * dx + dy * dy
    return end if along >= whole else (start[0] + dx * along / whole, start[1] + dy * along / whole)


def nearest_on_route(route: list[Spot], x: float, y: float) -> Spot:
    best = route[0]
    for index in range(1, len(route)):
        spot = nearest_on_leg(route[index - 1], route[index], x, y)
        if index == 1 or gap(spot[0], spot[1], x, y) < gap(best[0], best[1], x, y):
            best = spot
    return best


def point_of(pitch: Pitch, attacker: int, spot: Spot) -> Point:
    x = pitch.depth(attacker, whole(spot[0] * INCH))
    return pitch.clamp((x, whole(spot[1] * INCH)), pitch.radius)


def spot_of(state: TakkureState, point: Point) -> Spot:
    return state.pitch.depth(state.attacker, point[0]) / INCH, point[1] / INCH
