"""Pushes, and what happens at the edge of the mat (K30, K31)."""

from typing import assert_never

from arbitro.core.abilities.running import fire
from arbitro.core.action import Action
from arbitro.core.basics import NOBODY
from arbitro.core.flow import Choice, Flow
from arbitro.games.kumite.abilities import table
from arbitro.games.kumite.rules import actions, events
from arbitro.games.kumite.rules.conditions import end_hold, hurt
from arbitro.games.kumite.rules.grid import (
    clockwise,
    eastward,
    heading,
    headings,
    northward,
    room,
    square_name,
)
from arbitro.games.kumite.rules.moments import heard, stopped
from arbitro.games.kumite.rules.offers import FACES, GIVE_WAYS
from arbitro.games.kumite.rules.state import Bout, Fighter
from arbitro.games.kumite.rules.vocabulary import Direction, Edge, Ending, HoldEnd, Mark, PromptKind


def ways_back(bout: Bout, fighter: Fighter) -> list[Direction]:
    """Directly away from the rival. On a tie there are two ways, the roomier one first."""
    rival, size, x, y = bout.rival(fighter), bout.rules.mat_size, fighter.x, fighter.y
    ways = headings(x - rival.x, y - rival.y)
    if room(size, x, y, ways[-1]) > room(size, x, y, ways[0]):
        ways.reverse()
    return ways


def slide(bout: Bout, fighter: Fighter, direction: Direction, squares: int) -> int:
    """Move as far as the mat allows, and say how far that was."""
    moved = min(squares, room(bout.rules.mat_size, fighter.x, fighter.y, direction))
    fighter.x += eastward(direction) * moved
    fighter.y += northward(direction) * moved
    return moved


def push(bout: Bout, fighter: Fighter, squares: int) -> Flow[None]:
    seat = fighter.seat
    if heard(bout, table.WOULD_BE_PUSHED):
        prevented = yield from stopped(bout, table.WOULD_BE_PUSHED, seat)
        if prevented:
            return
    ways = ways_back(bout, fighter)
    direction = ways[0]
    if len(ways) > 1:
        options = [GIVE_WAYS[way] for way in ways]
        action: Action = yield Choice(
            seat, PromptKind.GIVE_WAY, "K30", options, {"squares": squares}
        )
        direction = action.read(actions.GiveWay)["direction"]
    moved = slide(bout, fighter, direction, squares)
    if bout.log is not None:
        bout.emit(
            events.Pushed, "K30", seat=seat, squares=moved, direction=direction,
            square=square_name(fighter.x, fighter.y),
        )  # fmt: skip
    if moved and bout.holder != NOBODY:
        yield from break_hold(bout)
    if moved < squares and not bout.over:
        yield from meet_edge(bout, fighter, direction)
    if heard(bout, table.IS_PUSHED):
        yield from fire(bout, table.IS_PUSHED, seat)


def break_hold(bout: Bout) -> Flow[None]:
    """A hold ends when a push takes either fighter off his square (K30)."""
    return end_hold(bout, HoldEnd.BROKEN, "K30")


def meet_edge(bout: Bout, fighter: Fighter, direction: Direction) -> Flow[None]:
    mat, seat = bout.mat, fighter.seat
    assert mat is not None
    if heard(bout, table.MEETS_EDGE):
        prevented = yield from stopped(bout, table.MEETS_EDGE, seat)
        if prevented:
            return
    match mat.edge:
        case Edge.ROPES:
            fighter.mark(Mark.REBOUNDING)
            bout.emit(events.HitRopes, "K31", seat=seat, direction=direction)
        case Edge.FENCE:
            fighter.mark(Mark.FENCED)
            bout.emit(events.HitFence, "K31", seat=seat, direction=direction)
        case Edge.WALL:
            bout.emit(events.HitWall, "K31", seat=seat, direction=direction)
            yield from hurt(bout, fighter, bout.rules.wall_damage, "K31")
        case Edge.SAFETY:
            yield from _leave_mat(bout, fighter, direction, mat.exit_loses)
        case _:
            assert_never(mat.edge)


def _leave_mat(bout: Bout, fighter: Fighter, direction: Direction, loses: bool) -> Flow[None]:
    seat, rival = fighter.seat, bout.rival(fighter)
    yield from break_hold(bout)
    if bout.over:
        return
    fighter.exits += 1
    if loses:
        bout.ending = Ending.RING_OUT
        bout.finish(rival.seat)
        bout.emit(
            events.LostByRingOut, "K31", seat=seat, rival_seat=rival.seat, direction=direction
        )
    else:
        # The nearest free square of the mat is always the one that he left it from.
        rival.mark_for_next_round(Mark.ON_FIRE)
        bout.emit(events.RingOut, "K31", seat=seat, rival_seat=rival.seat, direction=direction)
        facing = yield from ask_facing(bout, fighter, "K31")
        face(bout, fighter, facing, "K31")


def facing_rival(bout: Bout, fighter: Fighter) -> Direction:
    rival = bout.rival(fighter)
    return heading(rival.x - fighter.x, rival.y - fighter.y, fighter.facing)


def face(bout: Bout, fighter: Fighter, facing: Direction, rule: str) -> None:
    fighter.facing = facing
    bout.emit(events.Faced, rule, seat=fighter.seat, facing=facing)


def ask_facing(bout: Bout, fighter: Fighter, rule: str) -> Flow[Direction]:
    towards = facing_rival(bout, fighter)
    options = [FACES[clockwise(towards, turn)] for turn in range(4)]
    action: Action = yield Choice(fighter.seat, PromptKind.FACE, rule, options)
    return action.read(actions.Face)["facing"]
