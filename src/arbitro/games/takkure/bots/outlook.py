"""What a position between activations is worth to the attack, in tries for less tries against.

It looks one carry ahead: who can tackle him, where he would fall, and who would then get the ball.
Those chances make terms, and the worth is the sum of each term times its weight.
"""

from typing import Final

from arbitro.games.takkure.bots.odds import edge
from arbitro.games.takkure.bots.ratings import NOBODY_PRESSES
from arbitro.games.takkure.bots.situation import LOOSE, Situation
from arbitro.games.takkure.bots.spots import gap
from arbitro.games.takkure.bots.terms import Weights
from arbitro.games.takkure.bots.weights import CARRY, RUCK

_RECEIVING: Final = 0.1
"""What it is worth to receive a kick-off."""
_AFTER_A_KICK: Final = 0.75
"""The share of the pitch that the receivers still have to cross."""
_LEAST_TRY_RISK: Final = 0.08
_BEST_PACE: Final = 14.0
_USUAL_PACE: Final = 5.0
"""In inches an activation."""
_OFFLOAD_BAND: Final = 1
_OFFLOAD_RANGE: Final = 8.0
_OFFLOAD_SHARE: Final = 0.75
"""A pass from the ground counts for this much of a pick-up that is as likely."""
_SECOND_DIE: Final = 0.7
"""What a spare die is worth against a second tackler."""
_MET_FURTHER_ON: Final = 0.85
_SECOND_STEALER: Final = 0.85
_NOBODY_NEAR: Final = 20.0

STANDING: Final = Weights(**CARRY)
GROUNDED: Final = Weights(**RUCK)


def _ramp(value: float) -> float:
    return 0.0 if value <= 0.0 else 1.0 if value >= 1.0 else value


def _in_time(left: float, time: int) -> float:
    """How much of a chance remains with so many inches to go and so many activations."""
    return _ramp((time - max(0.0, left) / _BEST_PACE) / (1.0 + max(0.0, left) / _USUAL_PACE))


def try_worth(situation: Situation, chance: float) -> float:
    """Scored or not, the rival receives the next kick-off."""
    stakes = situation.setting.stakes
    restart = _RECEIVING * _in_time(
        situation.setting.try_line * _AFTER_A_KICK, situation.rival_time
    )
    return chance * stakes[situation.seat] - restart * stakes[1 - situation.seat]


def outlook(situation: Situation) -> float:
    if situation.stalled():
        return try_worth(situation, 0.0)
    if situation.time <= 0:
        # Ground is worth nothing now, but a last run should still go forwards.
        return situation.ball[0] / 10_000.0
    return weighed(situation, GROUNDED if situation.on_ground() else STANDING)


def weighed(situation: Situation, weights: Weights) -> float:
    """Each term is scaled by the clock, and by what a try would mean to the team that it favours.

    The bare numbers only shape each term, from about 0 to 1. Its weight gives it its size.
    """
    setting, ground = situation.setting, situation.on_ground()
    x, y = situation.ball
    ours = _in_time(setting.try_line - x, situation.time - (1 if ground else 0))
    ours *= setting.stakes[situation.seat]
    theirs = _in_time(setting.try_line - setting.length + x, situation.rival_time)
    theirs *= setting.stakes[1 - situation.seat] * _ramp(situation.time / 4.0)
    upfield = min(1.0, x / setting.try_line)
    support, runner, behind = 0.0, 0.0, 0.0
    for mate in situation.ours:
        if mate.slot != situation.holder:
            far = gap(mate.x, mate.y, x + 1.0, y)
            support += 1.0 - max(3.0, far) / 12.0
            runner = max(
                runner, _ramp(1.5 - far / 7.0) * mate.ratings.run * mate.ratings.finish / 5.0
            )
            behind += _ramp(0.6 + (x - mate.x) / 6.0) / 3.0
    cover, fallen = 0.0, 4.0 - len(situation.theirs)
    for rival in situation.theirs:
        ahead = rival.x - x
        across = abs(rival.y - y) - rival.ratings.cover - 0.5 * max(0.0, ahead)
        cover += rival.ratings.tackle * _ramp(0.8 + ahead / 7.0) * _ramp(1.0 - across / 6.0)
        fallen += min(rival.down, 1)
    infield = _ramp(min(y, setting.width - y) / 5.0)
    plays = min(len(situation.plays[situation.seat]), 3) / 3.0
    worth = ours * (
        weights.possession
        + weights.upfield * upfield
        + weights.far_upfield * upfield * upfield
        + weights.support * support
        + weights.runner_near * runner
        + weights.runner_near_upfield * runner * upfield
        + weights.cover * cover
        + weights.defenders_down * fallen
        + weights.set_plays * plays
        + weights.infield * infield
    )
    worth += theirs * (
        weights.rival_time
        + weights.near_own_line * (1.0 - upfield) * (1.0 - upfield)
        + weights.mates_behind * behind
    )
    if not ground:
        return worth + _carry_worth(situation, weights, ours, theirs)
    ruck = _Ruck(situation, x, y, False)
    kept, lost = ours * ruck.kept, theirs * (1.0 - ruck.kept)
    onward = min(1.0, (x + ruck.onward) / setting.try_line)
    return (
        worth
        + weights.kept * kept
        + weights.kept_upfield * kept * onward * onward
        + weights.kept_against_cover * kept * cover
        + weights.gathered_at_once * kept * ruck.guard
        + weights.help_far_off * ours * ruck.delay / 10.0
        + weights.stolen * lost
        + weights.stolen_near_own_line * lost * (1.0 - upfield)
    )


def _carry_worth(situation: Situation, weights: Weights, ours: float, theirs: float) -> float:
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
        meets = 1.0 if sure else _MET_FURTHER_ON * _ramp(0.6 - beyond / 3.0)
        tackle = rival.ratings.tackle
        free *= 1.0 - meets * edge(tackle, alone * evasion.success + (1.0 - alone) * spare)
        alone *= 1.0 - meets
        unmarked *= 1.0 - tackle if sure else 1.0
        finish *= 1.0 - max(
            _LEAST_TRY_RISK, meets * tackle * (0.5 + 0.4 * (tackle - ratings.finish))
        )
    second = ratings.second_run()
    ahead = min(setting.try_line, end + alone * second + (1.0 - alone) * 1.5)
    tackled_at, away = end / setting.try_line, ahead / setting.try_line
    scoring = 1.0 if end >= setting.try_line else 0.0
    run_in = free * _clear(situation, ahead, y) * ratings.finish * away
    kept = _Ruck(situation, end, y, True).kept
    held, lost = ours * (1.0 - free) * kept, theirs * (1.0 - free) * (1.0 - kept)
    later = ours if situation.time > 1 else 0.0
    return (
        weights.breaks_free * later * free
        + weights.breaks_free_upfield * later * free * away * away
        + weights.runs_in * later * run_in * (1.0 - scoring)
        + weights.tackled_and_kept * held
        + weights.tackled_and_kept_upfield * held * tackled_at * tackled_at
        + weights.unmarked * ours * unmarked
        + weights.line_in_reach * ours * scoring
        + weights.scores_next * setting.stakes[situation.seat] * scoring * finish
        + weights.speed * ours * ratings.run / 7.0
        + weights.about_to_tire * (ratings.fatigue_cost if tiring else 0.0)
        + weights.stolen * lost
        + weights.stolen_near_own_line * lost * (1.0 - tackled_at)
    )


def _clear(situation: Situation, x: float, y: float) -> float:
    """The chance that nobody gets back to stop one who stands there an activation from now."""
    clear = 1.0
    for rival in situation.theirs:
        cover = rival.ratings.cover
        reach = situation.setting.base + cover * (2 - rival.down) + max(0.0, rival.x - x) * 0.7
        meets = _ramp(0.5 + (reach - gap(rival.x, rival.y, x, y)) / 5.0)
        clear *= 1.0 - meets * (0.15 + 0.5 * rival.ratings.tackle)
    return clear


class _Ruck:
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
                meets = _ramp(0.6 + (cover - beyond) / 6.0)
            else:
                meets = 1.0 if beyond <= 0.0 and rival.down == 0 else 0.0
            kept *= 1.0 - meets * edge(steal, guard) * (_SECOND_STEALER if kept < 1.0 else 1.0)
            closing = max(closing, steal * _ramp(1.3 - beyond / (2.0 * cover + 1.0)))
        # What is not gathered at once is fought for again.
        self.kept = kept * (1.0 - (1.0 - guard) * closing * min(0.9, 0.5 + delay / _NOBODY_NEAR))
        self.guard = guard
        self.onward = onward
        self.delay = delay
