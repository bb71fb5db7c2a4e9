"""Where a player might run. A `width` of 0 gives the obvious few, and more gives more."""

from typing import Final

from arbitro.games.takkure.bots.sketch import Figure, Sketch, Spot, gap, step_towards

# Directions as (forwards, across), in the order in which a wider search takes them up.
_BEARINGS: Final[list[Spot]] = [
    (1.0, 0.0), (0.766, 0.642), (0.766, -0.642), (0.173, 0.984), (0.173, -0.984),
    (0.939, 0.342), (0.939, -0.342), (0.5, 0.866), (0.5, -0.866), (-0.5, 0.866), (-0.5, -0.866),
    (-1.0, 0.0), (0.984, 0.173), (0.984, -0.173), (0.866, 0.5), (0.866, -0.5), (0.642, 0.766),
    (0.642, -0.766), (-0.173, 0.984), (-0.173, -0.984),
]  # fmt: skip
_BEARING_COUNTS: Final = [3, 5, 12, 20]
_MARGIN: Final = 0.05
"""Kept in hand at every limit, so that rounding to thousandths cannot spoil a plan."""


def bearings(width: int) -> list[Spot]:
    return _BEARINGS[: _BEARING_COUNTS[width]]


def carries(sketch: Sketch, start: Spot, limit: float, width: int) -> list[Spot]:
    """Runs with the ball. There is nothing to gain deep in the in-goal, except room."""
    setting = sketch.setting
    x, y = start
    deepest = setting.length if width > 1 else max(x, setting.line + setting.radius)
    spots = [
        setting.inside(min(x + limit * forwards, deepest), y + limit * across)
        for forwards, across in bearings(width)
    ]
    left = setting.line + _MARGIN - x
    if 0.0 < left < limit and width > 0:
        aside = (limit * limit - left * left) / gap(0.0, 0.0, limit, left)
        spots += [setting.inside(x + left, y - aside), setting.inside(x + left, y + aside)]
    if width > 1:
        spots += carries(sketch, start, limit / 2.0, width - 2)
    return spots


def supports(sketch: Sketch, figure: Figure, limit: float, width: int) -> list[Spot]:
    """Runs without it: to the carrier's shoulder, or ahead to where he may be tackled."""
    x, y = sketch.ball
    side = 1.0 if figure.y > y else -1.0
    goals = [(x - 0.3, y + 2.5 * side)]
    if sketch.on_ground():
        goals = [step_towards(x, y, (figure.x, figure.y), sketch.ball_reach() + 0.3)]
    elif width > 0:
        goals.append((x + 4.0, y + 2.5 * side))
    if width > 1:
        goals += [(x - 0.3, y - 2.5 * side), (x + 2.0, y + 5.0 * side), (x + 8.0, y + 2.0 * side)]
    inside = sketch.setting.inside
    return [step_towards(figure.x, figure.y, inside(goal[0], goal[1]), limit) for goal in goals]


def runs(sketch: Sketch, figure: Figure, limit: float, width: int) -> list[Spot]:
    if figure.slot == sketch.holder:
        return carries(sketch, (figure.x, figure.y), limit, width)
    return supports(sketch, figure, limit, width)


def gathers(sketch: Sketch, figure: Figure, limit: float, width: int) -> list[list[Spot]]:
    """Moves that brush the ball and go on upfield (T33), if it is within reach."""
    start, ball = (figure.x, figure.y), sketch.ball
    reach = sketch.ball_reach() - _MARGIN
    far = figure.far_from(ball)
    if far > limit + reach:
        return []
    touch = step_towards(figure.x, figure.y, ball, max(0.0, far - reach))
    left = limit - figure.far_from(touch) - _MARGIN
    # He passes through a downed or standing team-mate, but may not stop on him (T22).
    routes = [
        [start, touch, end]
        for end in carries(sketch, touch, max(0.0, left), width)
        if not crowded(sketch, figure, end)
    ]
    clear = step_towards(figure.x, figure.y, ball, max(0.0, far - sketch.ball_reach() - 0.001))
    return routes or [[start, clear]]


def crowded(sketch: Sketch, figure: Figure, spot: Spot) -> bool:
    for mate in sketch.ours:
        if mate.slot != figure.slot and mate.far_from(spot) < sketch.setting.base:
            return True
    return False
