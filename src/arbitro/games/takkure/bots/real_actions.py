"""From a situation's spots to paths and orders that the rules accept."""

from typing import Final

from arbitro.core.action import Action
from arbitro.games.takkure.bots.candidates import Candidate
from arbitro.games.takkure.bots.situation import Situation
from arbitro.games.takkure.bots.spots import Spot, point_of
from arbitro.games.takkure.rules import actions
from arbitro.games.takkure.rules.activation.runs import shortened
from arbitro.games.takkure.rules.activation.suggestions import Plan, stays_put
from arbitro.games.takkure.rules.content import Pitch
from arbitro.games.takkure.rules.pitch.geometry import (
    INCH,
    Point,
    distance,
    span,
    squared,
    towards,
    whole,
    within,
)
from arbitro.games.takkure.rules.pitch.movement import ball_reach
from arbitro.games.takkure.rules.pitch.paths import advance, blocker
from arbitro.games.takkure.rules.state import Player, TakkureState, points_json
from arbitro.games.takkure.rules.teams.skills import defence_move, first_move
from arbitro.games.takkure.rules.vocabulary import Order

# In bases: how wide of a blocker a swerve aims, and how much wider from close by or further off.
_CLEARANCE: Final = 1.15
_SIDESTEP: Final = 1.3
_AIM_PAST: Final = 1.1
_CLOSE_BY: Final = 0.6
"""A blocker is close by when that clearance is over this share of the way to him."""
_ROUNDING: Final = 10


def walk(start: Point, goal: Point, limit: int, bases: list[Point], pitch: Pitch) -> list[Point]:
    """As near to the goal as he gets, straight or with one swerve round whoever is in the way."""
    end = advance(start, goal, limit, bases, pitch)
    best = [] if end == start else [end]
    index = blocker(start, towards(start, goal, limit), bases, pitch.base)
    if index < 0 or within(end, goal, pitch.radius):
        return best
    base = bases[index]
    scale = _CLEARANCE * pitch.base / span(start, base)
    dx, dy = whole((base[1] - start[1]) * scale), whole((start[0] - base[0]) * scale)
    # From close by he must first step sideways, and from further off he can aim past the base.
    pivot = start if scale > _CLOSE_BY else base
    wide = _SIDESTEP if scale > _CLOSE_BY else _AIM_PAST
    for side in (wide, -wide):
        aim = (pivot[0] + whole(dx * side), pivot[1] + whole(dy * side))
        corner = advance(start, aim, limit, bases, pitch)
        last = advance(corner, goal, max(0, limit - distance(start, corner)), bases, pitch)
        if corner != start and squared(last, goal) < squared(end, goal):
            end, best = last, [corner] if last == corner else [corner, last]
    return best


def walk_to(state: TakkureState, player: Player, spot: Spot, limit: int) -> list[Point]:
    goal = point_of(state.pitch, state.attacker, spot)
    return walk(player.at, goal, limit, state.bases(player.index), state.pitch)


def _first_path(state: TakkureState, player: Player, route: list[Spot]) -> list[Point]:
    path: list[Point] = []
    at, left = player.at, first_move(state, player)
    for spot in route[1:]:
        end = towards(at, point_of(state.pitch, state.attacker, spot), left)
        if end != at:
            left -= distance(at, end)
            path.append(end)
            at = end
    return shortened(state, player, path)


def first_action(state: TakkureState, situation: Situation, candidate: Candidate) -> Action:
    player = situation.ours[candidate.slot].ratings.player
    path = points_json(_first_path(state, player, candidate.route))
    if candidate.kind == "play":
        partners = [situation.ours[slot].ratings.player.id for slot in candidate.others]
        return Action.of(actions.Play, play=candidate.play, players=partners, path=path)
    if candidate.kind == "move":
        return Action.of(actions.Move, player=player.id, path=path)
    return Action(candidate.kind, player=player.id)


def orders(state: TakkureState, defended: Situation) -> Plan:
    """Challengers go first, so that nobody takes their way. One who finds none presses instead."""
    plan = Plan(state)
    going = Order.STEAL if defended.on_ground() else Order.TACKLE
    others = []
    for piece in defended.theirs:
        player = piece.ratings.player
        at_ball = piece.far_from(defended.ball) * INCH <= ball_reach(state) + _ROUNDING
        challenges = piece.order == going and (going is Order.TACKLE or at_ball)
        path = plan.way_to(player, going) if challenges else None
        if path is None:
            others.append(piece.ordered(Order.PRESS, (piece.x, piece.y)) if challenges else piece)
        else:
            plan.give(player, going, path)
    for piece in others:
        player, way = piece.ratings.player, []
        if not stays_put(piece.order):
            goal, limit = (
                point_of(state.pitch, state.attacker, (piece.x, piece.y)),
                defence_move(state, player),
            )
            way = walk(player.at, goal, limit, plan.bases(player), state.pitch)
        plan.give(player, piece.order, way)
    return plan
