"""Where a player might run. A `width` of 0 gives the obvious few, and more gives more."""

from typing import Final

from arbitro.games.takkure.bots.piece import Piece
from arbitro.games.takkure.bots.situation import Situation
from arbitro.games.takkure.bots.spots import Spot, gap, step_towards

# Directions as (forwards, across), in the order in which a wider search takes them up.
_BEARINGS: Final[list[Spot]] = [
    (1.0, 0.0), (0.766, 0.642), (0.766, -0.642), (0.173, 0.984), (0.173, -0.984),
    (0.939, 0.342), (0.939, -0.342), (0.5, 0.866), (0.5, -0.866), (-0.5, 0.866), (-0.5, -0.866),
    (-1.0, 0.0), (0.984, 0.173), (0.984, -0.173), (0.866, 0.5), (0.866, -0.5), (0.642, 0.766),
    (0.642, -0.766), (-0.173, 0.984), (-0.173, -0.984),
]  # fmt: skip
_BY_WIDTH: Final = [_BEARINGS[:count] for count in (3, 5, 12, 20)]
_MARGIN: Final = 0.05
"""Kept in hand at every limit, so that rounding to thousandths cannot spoil a plan."""
# A supporter's place: just behind the carrier and to one side, or ahead where he may fall.
_BEHIND: Final = 0.3
_ASIDE: Final = 2.5
_AHEAD: Final = 4.0


def bearings(width: int) -> list[Spot]:
    return _BY_WIDTH[width]


def carries(situation: Situation, start: Spot, limit: float, width: int) -> list[Spot]:
    """Runs with the ball. There is nothing to gain deep in the in-goal, except room."""
    setting = situation.setting
    x, y = start
    deepest = setting.length if width > 1 else max(x, setting.try_line + setting.radius)
    spots = [
        setting.inside(min(x + limit * forwards, deepest), y + limit * across)
        for forwards, across in bearings(width)
    ]
    left = setting.try_line + _MARGIN - x
    if 0.0 < left < limit and width > 0:
        aside = (limit * limit - left * left) / gap(0.0, 0.0, limit, left)
        spots += [setting.inside(x + left, y - aside), setting.inside(x + left, y + aside)]
    if width > 1:
        spots += carries(situation, start, limit / 2.0, width - 2)
    return spots


def supports(situation: Situation, piece: Piece, limit: float, width: int) -> list[Spot]:
    """Runs without it: to the carrier's shoulder, or ahead to where he may be tackled."""
    x, y = situation.ball
    side = 1.0 if piece.y > y else -1.0
    goals = [(x - _BEHIND, y + _ASIDE * side)]
    if situation.on_ground():
        goals = [step_towards(x, y, (piece.x, piece.y), situation.ball_reach() + _BEHIND)]
    elif width > 0:
        goals.append((x + _AHEAD, y + _ASIDE * side))
    if width > 1:
        goals += [
            (x - _BEHIND, y - _ASIDE * side),
            (x + _AHEAD / 2.0, y + 2.0 * _ASIDE * side),
            (x + 2.0 * _AHEAD, y + 2.0 * side),
        ]
    inside = situation.setting.inside
    return [step_towards(piece.x, piece.y, inside(goal[0], goal[1]), limit) for goal in goals]


def runs(situation: Situation, piece: Piece, limit: float, width: int) -> list[Spot]:
    if piece.slot == situation.holder:
        return carries(situation, (piece.x, piece.y), limit, width)
    return supports(situation, piece, limit, width)


def gathers(situation: Situation, piece: Piece, limit: float, width: int) -> list[list[Spot]]:
    """Moves that brush the ball and go on upfield (T33), if it is within reach."""
    start, ball = (piece.x, piece.y), situation.ball
    reach = situation.ball_reach() - _MARGIN
    far = piece.far_from(ball)
    if far > limit + reach:
        return []
    touch = step_towards(piece.x, piece.y, ball, max(0.0, far - reach))
    left = limit - piece.far_from(touch) - _MARGIN
    # He passes through a downed or standing team-mate, but may not stop on him (T22).
    routes = [
        [start, touch, end]
        for end in carries(situation, touch, max(0.0, left), width)
        if not crowded(situation, piece, end)
    ]
    clear = step_towards(piece.x, piece.y, ball, max(0.0, far - situation.ball_reach() - 0.001))
    return routes or [[start, clear]]


def crowded(situation: Situation, piece: Piece, spot: Spot) -> bool:
    for mate in situation.ours:
        if mate.slot != piece.slot and mate.far_from(spot) < situation.setting.base:
            return True
    return False
