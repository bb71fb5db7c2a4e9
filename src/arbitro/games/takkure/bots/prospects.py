"""Rough chances for the next activation: of a carrier's run, and of a ball on the ground."""

from typing import Final

from mypy_extensions import mypyc_attr

from arbitro.games.takkure.bots.odds import edge
from arbitro.games.takkure.bots.ratings import NOBODY_PRESSES
from arbitro.games.takkure.bots.situation import LOOSE, Situation
from arbitro.games.takkure.bots.spots import gap

_LEAST_TRY_RISK: Final = 0.08
_OFFLOAD_BAND: Final = 1
_OFFLOAD_RANGE: Final = 8.0
_OFFLOAD_SHARE: Final = 0.75
"""A pass from the ground counts for this much of a pick-up that is as likely."""
_SECOND_DIE: Final = 0.7
"""What a spare die is worth against a second tackler."""
_MET_FURTHER_ON: Final = 0.85
_SECOND_STEALER: Final = 0.85
_NOBODY_NEAR: Final = 20.0


def ramp(value: float) -> float:
    return 0.0 if value <= 0.0 else 1.0 if value >= 1.0 else value


@mypyc_attr(acyclic=True, free_list_len=1)
class Carry:
    """A run straight ahead: who can tackle him, where he would fall, and who would get the ball.

    `free` is the chance that he stays up, and `unmarked` that nobody fells him where he stands.
    `tackled_at` and `away` are the shares of the pitch behind him if he falls, and if he does not.
    `scoring` is 1 if the run reaches the line, where he would `finish` with that chance, and
    `run_in` is for a try one activation later. `kept` is the ball's chance once he is down.
    """

    __slots__ = (
        "away", "fatigue_cost", "finish", "free", "kept", "run", "run_in", "scoring", "tackled_at",
        "unmarked",
    )  # fmt: skip

    def __init__(self, situation: Situation) -> None:
        carrier = situation.ours[situation.holder]
        setting = situation.setting
        tiring = carrier.due_to_tire() and situation.tokens > 0
        ratings = carrier.tired if tiring else carrier.ratings
        evasion = ratings.evasion()
        spare = evasion.single.success * _SECOND_DIE if evasion.count > 1 else 0.0
        x, y = carrier.x, carrier.y
        end = max(x, min(x + ratings.run, setting.try_line))
        free, alone, unmarked, finish = 1.0, 1.0, 1.0, ratings.finish
        for rival in situation.theirs:
            if rival.down > 0:
                continue
            reach = rival.ratings.cover + setting.base
            beyond = gap(rival.x, rival.y, min(max(rival.x, x), end), y) - reach
            if beyond > 2.0:
                continue
            # One who reaches only the far part of the run can sometimes be avoided.
            sure = gap(rival.x, rival.y, x, y) <= reach
            meets = 1.0 if sure else _MET_FURTHER_ON * ramp(0.6 - beyond / 3.0)
            tackle = rival.ratings.tackle
            free *= 1.0 - meets * edge(tackle, alone * evasion.success + (1.0 - alone) * spare)
            alone *= 1.0 - meets
            unmarked *= 1.0 - tackle if sure else 1.0
            finish *= 1.0 - max(
                _LEAST_TRY_RISK, meets * tackle * (0.5 + 0.4 * (tackle - ratings.finish))
            )
        second = ratings.second_run()
        ahead = min(setting.try_line, end + alone * second + (1.0 - alone) * 1.5)
        self.tackled_at = end / setting.try_line
        self.away = ahead / setting.try_line
        self.scoring = 1.0 if end >= setting.try_line else 0.0
        self.run_in = free * _clear(situation, ahead, y) * ratings.finish * self.away
        self.kept = Ruck(situation, end, y, True).kept
        self.free = free
        self.unmarked = unmarked
        self.finish = finish
        self.run = ratings.run
        self.fatigue_cost = ratings.fatigue_cost if tiring else 0.0


def _clear(situation: Situation, x: float, y: float) -> float:
    """The chance that nobody gets back to stop one who stands there an activation from now."""
    clear = 1.0
    for rival in situation.theirs:
        cover = rival.ratings.cover
        reach = situation.setting.base + cover * (2 - rival.down) + max(0.0, rival.x - x) * 0.7
        meets = ramp(0.5 + (reach - gap(rival.x, rival.y, x, y)) / 5.0)
        clear *= 1.0 - meets * (0.15 + 0.5 * rival.ratings.tackle)
    return clear


@mypyc_attr(acyclic=True, free_list_len=1)
class Ruck:
    """The ball on the ground, now or `later`, after a tackle in the next activation.

    `guard` is the attack's best chance to gather it at once, `onward` the run that he would have
    left, `delay` how far the nearest falls short, and `kept` the chance that it is not stolen.
    """

    __slots__ = ("delay", "guard", "kept", "onward")

    def __init__(self, situation: Situation, x: float, y: float, later: bool) -> None:
        touch, loose = situation.ball_reach(), situation.holder == LOOSE
        guard, onward, delay = 0.0, 0.0, _NOBODY_NEAR
        for mate in situation.ours:
            if mate.slot == situation.holder or mate.down > 1:
                continue
            far = gap(mate.x, mate.y, x, y)
            short = far - touch - (mate.ratings.run if mate.down == 0 or later else 0.0)
            delay = min(delay, max(0.0, short))
            if short <= 0.0:
                guard = max(guard, mate.ratings.pick_up)
                onward = max(onward, -short)
            elif not loose and mate.x <= x and far <= _OFFLOAD_RANGE + touch:
                carrier = situation.ours[situation.holder].ratings
                offload = carrier.passing(mate.ratings, _OFFLOAD_BAND, True, NOBODY_PRESSES, 0)
                guard = max(guard, offload.success * _OFFLOAD_SHARE)
        kept, closing = 1.0, 0.0
        for rival in situation.theirs:
            cover = rival.ratings.cover
            beyond = gap(rival.x, rival.y, x, y) - touch - cover * (1 - rival.down)
            steal = rival.ratings.steal_loose if loose else rival.ratings.steal
            if later:
                meets = ramp(0.6 + (cover - beyond) / 6.0)
            else:
                meets = 1.0 if beyond <= 0.0 and rival.down == 0 else 0.0
            kept *= 1.0 - meets * edge(steal, guard) * (_SECOND_STEALER if kept < 1.0 else 1.0)
            closing = max(closing, steal * ramp(1.3 - beyond / (2.0 * cover + 1.0)))
        # What is not gathered at once is fought for again.
        self.kept = kept * (1.0 - (1.0 - guard) * closing * min(0.9, 0.5 + delay / _NOBODY_NEAR))
        self.guard = guard
        self.onward = onward
        self.delay = delay
