"""Turns any point that an agent picks into a legal move."""

from typing import Final

from arbitro.games.takkure.rules.activation.contests import ball_on_ground
from arbitro.games.takkure.rules.content import Pitch
from arbitro.games.takkure.rules.pitch.geometry import INCH, Point, distance, on_ring
from arbitro.games.takkure.rules.pitch.movement import ball_reach
from arbitro.games.takkure.rules.pitch.paths import advance, find_path, overlapped
from arbitro.games.takkure.rules.pitch.placing import nearest_free
from arbitro.games.takkure.rules.state import Player, TakkureState
from arbitro.games.takkure.rules.vocabulary import in_play

_LONGEST_DETOUR: Final = 2 * INCH


def point_meant(state: TakkureState, player: Player, goal: Point, margin: int) -> Point:
    """An attacker who would only just miss the try line, the ball or being onside does not."""
    pitch, seat, ball = state.pitch, player.seat, state.ball_at()
    if seat != state.attacker or not in_play(state.phase):
        return goal
    depth, reach = pitch.depth(seat, goal[0]), ball_reach(state)
    if player.index == state.holder:
        short = 0 < pitch.scoring_depth() - depth <= margin
        return (pitch.depth(seat, pitch.scoring_depth()), goal[1]) if short else goal
    if ball_on_ground(state):
        short = reach < distance(goal, ball) <= reach + margin
        return on_ring(ball, goal, reach) if short else goal
    return (ball[0], goal[1]) if 0 < depth - state.ball_depth() <= margin else goal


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
