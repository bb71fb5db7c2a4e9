"""Where along his move a player may pass or pick up, and where it is best done (T31, T33)."""

from typing import Final

from arbitro.games.takkure.rules.activation.contests import contest_for
from arbitro.games.takkure.rules.dice.forecasts import forecast
from arbitro.games.takkure.rules.pitch.geometry import (
    CONTACT,
    INCH,
    Point,
    between,
    distance,
    nearest_on_segment,
    squared,
    whole,
    within,
)
from arbitro.games.takkure.rules.pitch.movement import ball_reach
from arbitro.games.takkure.rules.state import Player, TakkureState
from arbitro.games.takkure.rules.vocabulary import Order, TestKind

_SAMPLE: Final = INCH // 4
_MOST_SAMPLES: Final = 24


def forward(state: TakkureState, at: Point, receiver: Player) -> bool:
    """T31: centres are compared at the release point, and level is legal."""
    return state.depth(receiver) > state.pitch.depth(receiver.seat, at[0])


def legs(player: Player) -> list[tuple[Point, Point]]:
    route = player.route()
    if len(route) == 1:
        return [(route[0], route[0])]
    return [(route[index - 1], route[index]) for index in range(1, len(route))]


def release_legs(
    state: TakkureState, passer: Player, receiver: Player
) -> list[tuple[Point, Point]]:
    """The parts of the passer's move from which the receiver is not ahead of the ball."""
    found: list[tuple[Point, Point]] = []
    for start, end in legs(passer):
        early, late = forward(state, start, receiver), forward(state, end, receiver)
        if not early and not late:
            found.append((start, end))
        elif early != late:
            x = receiver.at[0]
            rise = float(end[1] - start[1]) * float(x - start[0]) / float(end[0] - start[0])
            level = (x, start[1] + whole(rise))
            found.append((level, end) if early else (start, level))
    return found


def nearest_release(state: TakkureState, passer: Player, receiver: Player) -> Point | None:
    """The legal release point nearest to the receiver: the cheap choice, and often the best."""
    best, least = passer.at, -1
    for start, end in release_legs(state, passer, receiver):
        point = nearest_on_segment(start, end, receiver.at)
        if least < 0 or squared(point, receiver.at) < least:
            best, least = point, squared(point, receiver.at)
    return None if least < 0 else best


def _samples(stretches: list[tuple[Point, Point]]) -> list[Point]:
    points: list[Point] = []
    most = max(1, _MOST_SAMPLES // max(1, len(stretches)))
    for start, end in stretches:
        count = min(most, distance(start, end) // _SAMPLE + 1)
        points += [between(start, end, index / count) for index in range(count + 1)]
    return points


def _place_matters(state: TakkureState) -> bool:
    return any(p.order is Order.PRESS or p.order is Order.STEAL for p in state.players)


def best_release(state: TakkureState, passer: Player, receiver: Player) -> Point | None:
    """Of points every quarter inch or so, the one with the best odds against this defence."""
    best = nearest_release(state, passer, receiver)
    if best is None or not passer.trail or not _place_matters(state):
        return best
    most = forecast(state, contest_for(state, passer, TestKind.PASS, best, receiver)).success
    for point in _samples(release_legs(state, passer, receiver)):
        chance = forecast(state, contest_for(state, passer, TestKind.PASS, point, receiver)).success
        if chance > most:
            best, most = point, chance
    return best


def pick_up_point(state: TakkureState, player: Player) -> Point:
    """Where along his move he touches the ball under the least pressure."""
    ball, stretches = state.ball_at(), legs(player)
    points = [nearest_on_segment(start, end, ball) for start, end in stretches]
    best = points[0]
    for point in points:
        if squared(point, ball) < squared(best, ball):
            best = point
    if not player.trail or not _place_matters(state):
        return best
    most = contest_for(state, player, TestKind.PICK_UP, best).own.total
    for point in _samples(stretches):
        if within(point, ball, ball_reach(state) + CONTACT):
            total = contest_for(state, player, TestKind.PICK_UP, point).own.total
            if total > most:
                best, most = point, total
    return best
