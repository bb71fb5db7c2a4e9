"""The defence of a side that needs the ball: close the carrier down, wherever he runs to."""

from typing import Final

from arbitro.games.takkure.bots.defending import (
    ball_bound,
    best_usual_defence,
    challenge,
    hold_off,
    rising,
)
from arbitro.games.takkure.bots.piece import Piece
from arbitro.games.takkure.bots.second_actions import best_second
from arbitro.games.takkure.bots.situation import LOOSE, Situation
from arbitro.games.takkure.bots.spots import Spot, gap, step_towards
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
_STROLL: Final = 3.0
"""How far the ball is taken to travel when its carrier is not the one who runs."""


def keeping_away(situation: Situation) -> bool:
    """Whether the attack leads, and is in no hurry or too far away to punish a rush."""
    far_off = situation.ball[0] < situation.setting.length / 3.0
    return dawdling(situation) or (far_off and situation.setting.leader == situation.seat)


def dawdling(situation: Situation) -> bool:
    """Whether the attack leads, and its declared move gains hardly any ground."""
    if situation.setting.leader != situation.seat:
        return False
    return situation.active == LOOSE or situation.route[-1][0] - situation.route[0][0] < _ADVANCE


def standard_defence(situation: Situation) -> Situation:
    return close_down(situation) if keeping_away(situation) else best_usual_defence(situation)


def close_down(situation: Situation) -> Situation:
    """All who can go for the ball. The others spread so that no refuge is far from one of them."""
    if situation.judged_now():
        waiting = hold_off(situation)
        if _waiting_wins(waiting):
            return waiting
    focus = ball_bound(situation, 0.0)
    refuges = _refuges(situation, focus)
    after = situation.copy()
    after.theirs = []
    free: list[Piece] = []
    for rival in situation.theirs:
        ordered = rising(rival) if rival.down > 0 else challenge(situation, rival)
        if ordered is None:
            free.append(rival)
            nearer = step_towards(rival.x, rival.y, focus, rival.ratings.cover)
            ordered = rival.ordered(Order.PRESS, nearer)
        after.theirs.append(ordered)
    for rival in free + free:
        spot = _best_post(after, rival, focus, refuges)
        after.theirs[rival.slot] = rival.ordered(Order.PRESS, spot)
    return after


def _waiting_wins(waiting: Situation) -> bool:
    """Whether even the attack's best answer most likely loses the ball (T44)."""
    answer, lost = best_second(waiting, 1), 0.0
    for index, end in enumerate(answer.ends):
        if end.stalled():
            lost += answer.chances[index]
    return lost > 0.5


def _around(situation: Situation, x: float, y: float, far: float) -> list[Spot]:
    return [situation.setting.inside(x + far * dx, y + far * dy) for dx, dy in _COMPASS]


def _refuges(situation: Situation, focus: Spot) -> list[Spot]:
    """Where the ball may be when the next activation begins."""
    x, y = focus
    running = (
        situation.holder != LOOSE
        and situation.holder == situation.active
        and not situation.on_ground()
    )
    far = situation.ours[situation.holder].ratings.run if running else _STROLL
    refuges = [focus, focus, *_around(situation, x, y, far)]
    for mate in situation.ours:
        if (
            mate.slot != situation.holder
            and mate.x <= x + _STROLL
            and mate.far_from(focus) < _PASS_RANGE
        ):
            refuges.append((mate.x, mate.y))
    return refuges


def _shortfall(situation: Situation, rival: Piece, x: float, y: float, refuge: Spot) -> float:
    reach = rival.ratings.cover + situation.setting.base - _TIGHTNESS
    short = max(0.0, gap(x, y, refuge[0], refuge[1]) - reach)
    return short * short


def _best_post(situation: Situation, rival: Piece, focus: Spot, refuges: list[Spot]) -> Spot:
    others = [situation.setting.length * situation.setting.length] * len(refuges)
    for mate in situation.theirs:
        if mate.slot != rival.slot:
            for index, refuge in enumerate(refuges):
                others[index] = min(
                    others[index], _shortfall(situation, mate, mate.x, mate.y, refuge)
                )
    cover = rival.ratings.cover
    spots = [step_towards(rival.x, rival.y, focus, cover)]
    spots += _around(situation, rival.x, rival.y, cover)
    if cover > 5.0:
        spots += _around(situation, rival.x, rival.y, cover / 2.0)
    best, least = spots[0], -1.0
    for spot in spots:
        cost = 0.0
        for index, refuge in enumerate(refuges):
            short = _shortfall(situation, rival, spot[0], spot[1], refuge)
            cost += min(short, others[index]) + _SECOND_MAN * short
        if least < 0.0 or cost < least:
            best, least = spot, cost
    return best
