"""The defence of a side that needs the ball: close the carrier down, wherever he runs to."""

from typing import Final

from arbitro.games.takkure.bots.defending import ball_bound, challenge, rising
from arbitro.games.takkure.bots.sketch import LOOSE, Figure, Sketch, Spot, gap, step_towards
from arbitro.games.takkure.rules.vocabulary import Order

_COMPASS: Final[list[Spot]] = [
    (1.0, 0.0), (0.707, 0.707), (0.0, 1.0), (-0.707, 0.707), (-1.0, 0.0), (-0.707, -0.707),
    (0.0, -1.0), (0.707, -0.707),
]  # fmt: skip
_TIGHTNESS: Final = 1.5
"""How much nearer than a tackle needs he wants to be."""
_ADVANCE: Final = 2.0
_PASS_RANGE: Final = 10.0
_SECOND_MAN: Final = 0.1
"""What it counts to be near a place that somebody else already covers."""


def stalling(sketch: Sketch) -> bool:
    """Whether the attack leads, and is in no hurry or too far away to punish a rush."""
    if sketch.setting.leader != sketch.seat:
        return False
    if sketch.active == LOOSE or sketch.ball[0] < sketch.setting.length / 3.0:
        return True
    return sketch.route[-1][0] - sketch.route[0][0] < _ADVANCE


def hunt(sketch: Sketch) -> Sketch:
    """All who can go for the ball. The others spread so that no refuge is far from one of them."""
    focus = ball_bound(sketch, 0.0)
    refuges = _refuges(sketch, focus)
    after = sketch.copy()
    after.theirs = []
    free: list[Figure] = []
    for rival in sketch.theirs:
        ordered = rising(rival) if rival.down > 0 else challenge(sketch, rival)
        if ordered is None:
            free.append(rival)
            nearer = step_towards(rival.x, rival.y, focus, rival.talent.cover)
            ordered = rival.ordered(Order.PRESS, nearer)
        after.theirs.append(ordered)
    for rival in free + free:
        spot = _best_post(after, rival, focus, refuges)
        after.theirs[rival.slot] = rival.ordered(Order.PRESS, spot)
    return after


def _around(sketch: Sketch, x: float, y: float, far: float) -> list[Spot]:
    return [sketch.setting.inside(x + far * dx, y + far * dy) for dx, dy in _COMPASS]


def _refuges(sketch: Sketch, focus: Spot) -> list[Spot]:
    """Where the ball may be when the next activation begins."""
    x, y = focus
    running = sketch.holder != LOOSE and sketch.holder == sketch.active and not sketch.on_ground()
    far = sketch.ours[sketch.holder].talent.run if running else 3.0
    refuges = [focus, focus, *_around(sketch, x, y, far)]
    for mate in sketch.ours:
        if mate.slot != sketch.holder and mate.x <= x + 3.0 and mate.far_from(focus) < _PASS_RANGE:
            refuges.append((mate.x, mate.y))
    return refuges


def _shortfall(sketch: Sketch, rival: Figure, x: float, y: float, refuge: Spot) -> float:
    reach = rival.talent.cover + sketch.setting.base - _TIGHTNESS
    short = max(0.0, gap(x, y, refuge[0], refuge[1]) - reach)
    return short * short


def _best_post(sketch: Sketch, rival: Figure, focus: Spot, refuges: list[Spot]) -> Spot:
    others = [sketch.setting.length * sketch.setting.length] * len(refuges)
    for mate in sketch.theirs:
        if mate.slot != rival.slot:
            for index, refuge in enumerate(refuges):
                others[index] = min(others[index], _shortfall(sketch, mate, mate.x, mate.y, refuge))
    cover = rival.talent.cover
    spots = [step_towards(rival.x, rival.y, focus, cover)]
    spots += _around(sketch, rival.x, rival.y, cover)
    if cover > 5.0:
        spots += _around(sketch, rival.x, rival.y, cover / 2.0)
    best, least = spots[0], -1.0
    for spot in spots:
        cost = 0.0
        for index, refuge in enumerate(refuges):
            short = _shortfall(sketch, rival, spot[0], spot[1], refuge)
            cost += min(short, others[index]) + _SECOND_MAN * short
        if least < 0.0 or cost < least:
            best, least = spot, cost
    return best
