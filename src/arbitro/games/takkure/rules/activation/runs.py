"""Attackers' moves: where a first move ends (T22), and sensible places to run to."""

from typing import Final

from arbitro.games.takkure.rules.activation.contests import ball_on_ground
from arbitro.games.takkure.rules.pitch.geometry import (
    INCH,
    Point,
    on_ring,
    squared,
    towards,
    within,
)
from arbitro.games.takkure.rules.pitch.movement import ball_reach
from arbitro.games.takkure.rules.pitch.paths import advance, stop_short
from arbitro.games.takkure.rules.state import Player, TakkureState

# Straight on, then half-way to each side: forwards and across, as shares of the move.
_BEARINGS: Final = [(1.0, 0.0), (0.707, -0.707), (0.707, 0.707)]
_SUPPORT_GAP: Final = 2 * INCH


def shortened(state: TakkureState, player: Player, path: list[Point]) -> list[Point]:
    """T22: a first move passes through everybody, but stops short of a team-mate at its end."""
    while path:
        mate = _mate_at(state, player, path[-1])
        if mate is None:
            break
        corner = path[-2] if len(path) > 1 else player.at
        end = stop_short(corner, path[-1], mate.at, state.pitch.base)
        path = path[:-1] if end == corner else [*path[:-1], end]
    return path


def _mate_at(state: TakkureState, player: Player, point: Point) -> Player | None:
    """A team-mate whose base his would overlap there."""
    size = state.pitch.base
    for other in state.players:
        mate = other.seat == player.seat and other.on_pitch and other is not player
        if mate and squared(point, other.at) < size * size:
            return other
    return None


def first_path(state: TakkureState, player: Player, goal: Point, limit: int) -> list[Point]:
    """A legal first move, straight for a goal."""
    end = towards(player.at, state.pitch.clamp(goal, state.pitch.radius), limit)
    return [] if end == player.at else shortened(state, player, [end])


def clear_path(state: TakkureState, player: Player, goal: Point, limit: int) -> list[Point]:
    """A legal move of any other kind, straight for a goal until a base is in the way."""
    end = advance(player.at, goal, limit, state.bases(player.index), state.pitch)
    return [] if end == player.at else [end]


def ahead_of(state: TakkureState, player: Player, forwards: int, across: int) -> Point:
    pitch = state.pitch
    depth = state.depth(player)
    # Running on past the try line gains nothing.
    goal = min(depth + forwards, max(depth, pitch.scoring_depth() + pitch.radius))
    return pitch.depth(player.seat, goal), player.at[1] + across


def goals_for(state: TakkureState, player: Player, limit: int) -> list[Point]:
    """The carrier heads upfield. The others go for a ball on the ground, or support from behind."""
    if player.index == state.holder:
        return [ahead_of(state, player, int(limit * x), int(limit * y)) for x, y in _BEARINGS]
    ball = state.ball_at()
    if ball_on_ground(state):
        reach = ball_reach(state)
        return [player.at if within(player.at, ball, reach) else on_ring(ball, player.at, reach)]
    pitch = state.pitch
    x = pitch.depth(player.seat, pitch.depth(player.seat, ball[0]) - pitch.radius)
    gap = pitch.base + _SUPPORT_GAP - INCH // 4
    return [(x, ball[1] + (gap if player.at[1] > ball[1] else -gap))]
