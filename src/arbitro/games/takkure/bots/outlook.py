"""What a position between activations is worth to the attack, in tries for less tries against.

It looks one carry ahead: who can tackle him, where he would fall, and who would then get the ball.
Those chances make terms, and the worth is their sum under `weights`.
"""

from typing import Final

from arbitro.games.takkure.bots.rolls import edge
from arbitro.games.takkure.bots.sketch import LOOSE, Figure, Sketch, gap
from arbitro.games.takkure.bots.weights import CARRY, RUCK

_RECEIVING: Final = 0.1
"""What it is worth to receive a kick-off."""


def _ramp(value: float) -> float:
    return 0.0 if value <= 0.0 else 1.0 if value >= 1.0 else value


def _in_time(left: float, time: int) -> float:
    """How much of a chance remains with so many inches to go and so many activations."""
    return _ramp((time - max(0.0, left) / 14.0) / (1.0 + max(0.0, left) / 5.0))


def try_worth(sketch: Sketch, chance: float) -> float:
    """Scored or not, the rival receives the next kick-off."""
    stakes = sketch.setting.stakes
    restart = _RECEIVING * _in_time(sketch.setting.line * 0.75, sketch.rival_time)
    return chance * stakes[sketch.seat] - restart * stakes[1 - sketch.seat]


def outlook(sketch: Sketch) -> float:
    if sketch.time <= 0:
        # Ground is worth nothing now, but a last run should still go forwards.
        return sketch.ball[0] / 10_000.0
    weights = RUCK if sketch.on_ground() else CARRY
    worth = 0.0
    for index, term in enumerate(terms(sketch)):
        worth += term * weights[index]
    return worth


def terms(sketch: Sketch) -> list[float]:
    """Each is scaled by the clock, and by what a try would mean to the team that it favours."""
    setting, ground = sketch.setting, sketch.on_ground()
    x, y = sketch.ball
    ours = _in_time(setting.line - x, sketch.time - (1 if ground else 0))
    ours *= setting.stakes[sketch.seat]
    theirs = _in_time(setting.line - setting.length + x, sketch.rival_time)
    theirs *= setting.stakes[1 - sketch.seat] * _ramp(sketch.time / 4.0)
    upfield = min(1.0, x / setting.line)
    support, runner, behind = 0.0, 0.0, 0.0
    for mate in sketch.ours:
        if mate.slot != sketch.holder:
            far = gap(mate.x, mate.y, x + 1.0, y)
            support += 1.0 - max(3.0, far) / 12.0
            runner = max(
                runner, _ramp(1.5 - far / 7.0) * mate.talent.run * mate.talent.finish / 5.0
            )
            behind += _ramp(0.6 + (x - mate.x) / 6.0) / 3.0
    cover, fallen = 0.0, 4.0 - len(sketch.theirs)
    for rival in sketch.theirs:
        ahead = rival.x - x
        across = abs(rival.y - y) - rival.talent.cover - 0.5 * max(0.0, ahead)
        cover += rival.talent.hit * _ramp(0.8 + ahead / 7.0) * _ramp(1.0 - across / 6.0)
        fallen += min(rival.down, 1)
    infield = _ramp(min(y, setting.width - y) / 5.0)
    plays = min(len(sketch.plays[sketch.seat]), 3) / 3.0
    shared = [
        ours, ours * upfield, ours * upfield * upfield, ours * support, ours * runner,
        ours * runner * upfield, ours * cover, ours * fallen, ours * plays, ours * infield,
        theirs, theirs * (1.0 - upfield) * (1.0 - upfield), theirs * behind,
    ]  # fmt: skip
    if not ground:
        return shared + _carry_terms(sketch, sketch.ours[sketch.holder], ours, theirs)
    ruck = _Ruck(sketch, x, y, False)
    kept, lost = ours * ruck.kept, theirs * (1.0 - ruck.kept)
    onward = min(1.0, (x + ruck.onward) / setting.line)
    return [
        *shared, kept, kept * onward * onward, kept * cover, kept * ruck.guard,
        ours * ruck.delay / 10.0, lost, lost * (1.0 - upfield),
    ]  # fmt: skip


def _carry_terms(sketch: Sketch, carrier: Figure, ours: float, theirs: float) -> list[float]:
    setting = sketch.setting
    tiring = carrier.due_to_tire() and sketch.tokens > 0
    talent = carrier.tired if tiring else carrier.talent
    x, y = carrier.x, carrier.y
    end = max(x, min(x + talent.run, setting.line))
    free, alone, unmarked, finish = 1.0, 1.0, 1.0, talent.finish
    for rival in sketch.theirs:
        if rival.down > 0:
            continue
        reach = rival.talent.cover + setting.base
        beyond = gap(rival.x, rival.y, min(max(rival.x, x), end), y) - reach
        if beyond > 2.0:
            continue
        # One who reaches only the far part of the run can sometimes be avoided.
        sure = gap(rival.x, rival.y, x, y) <= reach
        meets = 1.0 if sure else 0.85 * _ramp(0.6 - beyond / 3.0)
        hit = rival.talent.hit
        free *= 1.0 - meets * edge(hit, alone * talent.evade + (1.0 - alone) * talent.spare)
        alone *= 1.0 - meets
        unmarked *= 1.0 - hit if sure else 1.0
        finish *= 1.0 - max(0.08, meets * hit * (0.5 + 0.4 * (hit - talent.finish)))
    second = talent.run if talent.runs_twice else 0.0
    ahead = min(setting.line, end + alone * second + (1.0 - alone) * 1.5)
    fall, away = end / setting.line, ahead / setting.line
    scoring = 1.0 if end >= setting.line else 0.0
    run_in = free * _clear(sketch, ahead, y) * talent.finish * away
    kept = _Ruck(sketch, end, y, True).kept
    held, lost = ours * (1.0 - free) * kept, theirs * (1.0 - free) * (1.0 - kept)
    later = ours if sketch.time > 1 else 0.0
    return [
        later * free, later * free * away * away, later * run_in * (1.0 - scoring), held,
        held * fall * fall, ours * unmarked, ours * scoring,
        setting.stakes[sketch.seat] * scoring * finish, ours * talent.run / 7.0,
        talent.strain if tiring else 0.0, lost, lost * (1.0 - fall),
    ]  # fmt: skip


def _clear(sketch: Sketch, x: float, y: float) -> float:
    """The chance that nobody gets back to stop one who stands there an activation from now."""
    clear = 1.0
    for rival in sketch.theirs:
        cover = rival.talent.cover
        reach = sketch.setting.base + cover * (2 - rival.down) + max(0.0, rival.x - x) * 0.7
        meets = _ramp(0.5 + (reach - gap(rival.x, rival.y, x, y)) / 5.0)
        clear *= 1.0 - meets * (0.15 + 0.5 * rival.talent.hit)
    return clear


class _Ruck:
    """The ball on the ground, now or `later`, after a tackle in the next activation.

    `guard` is the attack's best chance to gather it at once, `onward` the run that he would have
    left, `delay` how far the nearest falls short, and `kept` the chance that it is not stolen.
    """

    __slots__ = ("delay", "guard", "kept", "onward")

    def __init__(self, sketch: Sketch, x: float, y: float, later: bool) -> None:
        touch, loose = sketch.ball_reach(), sketch.holder == LOOSE
        guard, onward, delay = 0.0, 0.0, 20.0
        for mate in sketch.ours:
            if mate.slot == sketch.holder or mate.down > 1:
                continue
            far = gap(mate.x, mate.y, x, y)
            short = far - touch - (mate.talent.run if mate.down == 0 or later else 0.0)
            delay = min(delay, max(0.0, short))
            if short <= 0.0:
                guard = max(guard, mate.talent.gather)
                onward = max(onward, -short)
            elif not loose and mate.x <= x and far <= 8.0 + touch:
                guard = max(guard, sketch.ours[sketch.holder].talent.offload * 0.75)
        kept, closing = 1.0, 0.0
        for rival in sketch.theirs:
            cover = rival.talent.cover
            beyond = gap(rival.x, rival.y, x, y) - touch - cover * (1 - rival.down)
            snatch = min(0.92, rival.talent.snatch + 0.33) if loose else rival.talent.snatch
            if later:
                meets = _ramp(0.6 + (cover - beyond) / 6.0)
            else:
                meets = 1.0 if beyond <= 0.0 and rival.down == 0 else 0.0
            kept *= 1.0 - meets * edge(snatch, guard) * (0.85 if kept < 1.0 else 1.0)
            closing = max(closing, snatch * _ramp(1.3 - beyond / (2.0 * cover + 1.0)))
        # What is not gathered at once is fought for again.
        self.kept = kept * (1.0 - (1.0 - guard) * closing * min(0.9, 0.5 + delay / 20.0))
        self.guard = guard
        self.onward = onward
        self.delay = delay
