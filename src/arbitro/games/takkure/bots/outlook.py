"""What a position between activations is worth to the attack, in tries for less tries against.

It looks one carry ahead: who can tackle him, where he would fall, and who would then get the ball.
"""

from typing import Final

from arbitro.games.takkure.bots.rolls import edge
from arbitro.games.takkure.bots.sketch import LOOSE, Figure, Sketch, gap
from arbitro.games.takkure.bots.talent import Talent

W: Final = [0.0, 0.25, 0.3, 0.08, 0.6, 0.75, 0.95, 0.015, 0.02, 0.85, 0.75, 0.03]


def _ramp(value: float) -> float:
    return 0.0 if value <= 0.0 else 1.0 if value >= 1.0 else value


def _in_time(left: float, time: int) -> float:
    """How much of a chance remains with so many inches to go and so many activations."""
    return _ramp((time - left / 12.0) / (1.5 + left / 8.0))


def _territory(sketch: Sketch, x: float) -> float:
    share = min(1.0, x / sketch.setting.line)
    return W[0] + share * (W[1] + share * W[2])


def _ours(sketch: Sketch, x: float, worth: float) -> float:
    """Scaled by the clock, one activation from now, and by what a try would mean."""
    setting = sketch.setting
    time = _in_time(max(0.0, setting.line - x), sketch.time - 1)
    return worth * time * setting.stakes[sketch.seat]


def _lost_at(sketch: Sketch, x: float) -> float:
    setting = sketch.setting
    depth = setting.length - x
    time = _in_time(max(0.0, setting.line - depth), sketch.rival_time)
    return -_territory(sketch, depth) * time * setting.stakes[1 - sketch.seat]


def try_worth(sketch: Sketch, chance: float) -> float:
    """Scored or not, the rival receives the next kick-off."""
    stakes = sketch.setting.stakes
    restart = W[3] * _in_time(sketch.setting.line * 0.75, sketch.rival_time)
    return chance * stakes[sketch.seat] - restart * stakes[1 - sketch.seat]


def outlook(sketch: Sketch) -> float:
    if sketch.time <= 0:
        return 0.0
    x, y = sketch.ball
    if sketch.on_ground():
        return _ruck(sketch, x, y, False) + _support(sketch, x, y)
    return _carry(sketch, sketch.ours[sketch.holder]) + _support(sketch, x + 2.0, y)


def _support(sketch: Sketch, x: float, y: float) -> float:
    near = 0.0
    for mate in sketch.ours:
        if mate.slot != sketch.holder:
            near += 1.0 - max(4.0, gap(mate.x, mate.y, x, y)) / 12.0
    return W[7] * near if sketch.time > 1 else 0.0


def _carry(sketch: Sketch, carrier: Figure) -> float:
    setting = sketch.setting
    tiring = carrier.due_to_tire() and sketch.tokens > 0
    talent = carrier.tired if tiring else carrier.talent
    x, y = carrier.x, carrier.y
    end = max(x, min(x + talent.run, setting.line))
    scoring = end >= setting.line
    free, alone, finish = 1.0, 1.0, talent.finish
    for rival in sketch.theirs:
        if rival.down > 0:
            continue
        reach = rival.talent.cover + setting.base
        beyond = gap(rival.x, rival.y, min(max(rival.x, x), end), y) - reach
        if beyond > 2.0:
            continue
        # One who reaches only the far part of the run can sometimes be avoided.
        sure = gap(rival.x, rival.y, x, y) <= reach
        meets = 1.0 if sure else W[5] * _ramp(0.6 - beyond / 2.5)
        hit = rival.talent.hit
        free *= 1.0 - meets * edge(hit, alone * talent.evade + (1.0 - alone) * talent.spare)
        alone *= 1.0 - meets
        if scoring:
            finish *= 1.0 - max(0.08, meets * hit * (0.5 + 0.4 * (hit - talent.finish)))
    second = talent.run if talent.runs_twice else 0.0
    worth = free * _broken_free(sketch, talent, end + alone * second + (1.0 - alone) * 1.5, y)
    if free < 1.0:
        worth += (1.0 - free) * (_ruck(sketch, end, y, True) - talent.fall)
    if scoring:
        worth = max(worth, try_worth(sketch, finish))
    return worth * W[6] - (talent.strain * 0.5 if tiring else 0.0)


def _broken_free(sketch: Sketch, talent: Talent, x: float, y: float) -> float:
    """Standing there an activation from now, with whoever can get back to stop him."""
    setting = sketch.setting
    x = min(x, setting.line)
    clear = 1.0
    for rival in sketch.theirs:
        cover = rival.talent.cover
        reach = setting.base + cover * (2 - rival.down) + max(0.0, rival.x - x) * 0.7
        meets = _ramp(0.5 + (reach - gap(rival.x, rival.y, x, y)) / 5.0)
        clear *= 1.0 - meets * (0.25 + W[4] * rival.talent.hit)
    worth = _territory(sketch, x)
    run_in = W[9] * talent.finish * (0.6 + 0.4 * x / setting.line)
    return _ours(sketch, x, worth + clear * max(0.0, run_in + 0.1 - worth))


def _ruck(sketch: Sketch, x: float, y: float, later: bool) -> float:
    """The ball on the ground, now or after a tackle in the next activation."""
    touch, loose = sketch.ball_reach(), sketch.holder == LOOSE
    guard, onward, delay = 0.0, 0.0, 30.0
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
            guard = max(guard, sketch.ours[sketch.holder].talent.offload * W[10])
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
    kept *= 1.0 - (1.0 - guard) * closing * min(0.9, 0.5 + delay / 20.0)
    ahead = x + 0.6 * onward - 0.5 * delay
    held = _ours(sketch, ahead - (12.0 if later else 0.0) * 0.25, _territory(sketch, ahead)) - W[8]
    return kept * held + (1.0 - kept) * (_lost_at(sketch, x) - W[11])
