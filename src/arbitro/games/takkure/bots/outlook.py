"""What a position between activations is worth to the attack, in tries for less tries against.

It is `standard`'s judgement. The `prospects` make terms, and the worth is the sum of each term
times its weight.
"""

from typing import Final

from arbitro.games.takkure.bots.prospects import Carry, Ruck, ramp
from arbitro.games.takkure.bots.situation import Situation
from arbitro.games.takkure.bots.spots import gap
from arbitro.games.takkure.bots.terms import Weights
from arbitro.games.takkure.bots.weights import CARRY, RUCK

_RECEIVING: Final = 0.1
"""What it is worth to receive a kick-off."""
_AFTER_A_KICK: Final = 0.75
"""The share of the pitch that the receivers still have to cross."""
_BEST_PACE: Final = 14.0
_USUAL_PACE: Final = 5.0
"""In inches an activation."""

STANDING: Final = Weights(**CARRY)
GROUNDED: Final = Weights(**RUCK)


def in_time(left: float, time: int) -> float:
    """How much of a chance remains with so many inches to go and so many activations."""
    return ramp((time - max(0.0, left) / _BEST_PACE) / (1.0 + max(0.0, left) / _USUAL_PACE))


def try_worth(situation: Situation, chance: float) -> float:
    """Scored or not, the rival receives the next kick-off."""
    stakes = situation.setting.stakes
    restart = _RECEIVING * in_time(situation.setting.try_line * _AFTER_A_KICK, situation.rival_time)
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
    ours = in_time(setting.try_line - x, situation.time - (1 if ground else 0))
    ours *= setting.stakes[situation.seat]
    theirs = in_time(setting.try_line - setting.length + x, situation.rival_time)
    theirs *= setting.stakes[1 - situation.seat] * ramp(situation.time / 4.0)
    upfield = min(1.0, x / setting.try_line)
    support, runner, behind = 0.0, 0.0, 0.0
    for mate in situation.ours:
        if mate.slot != situation.holder:
            far = gap(mate.x, mate.y, x + 1.0, y)
            support += 1.0 - max(3.0, far) / 12.0
            runner = max(
                runner, ramp(1.5 - far / 7.0) * mate.ratings.run * mate.ratings.finish / 5.0
            )
            behind += ramp(0.6 + (x - mate.x) / 6.0) / 3.0
    cover, fallen = 0.0, 4.0 - len(situation.theirs)
    for rival in situation.theirs:
        ahead = rival.x - x
        across = abs(rival.y - y) - rival.ratings.cover - 0.5 * max(0.0, ahead)
        cover += rival.ratings.tackle * ramp(0.8 + ahead / 7.0) * ramp(1.0 - across / 6.0)
        fallen += min(rival.down, 1)
    infield = ramp(min(y, setting.width - y) / 5.0)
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
    ruck = Ruck(situation, x, y, False)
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
    carry = Carry(situation)
    free, away, tackled_at, scoring = carry.free, carry.away, carry.tackled_at, carry.scoring
    held, lost = ours * (1.0 - free) * carry.kept, theirs * (1.0 - free) * (1.0 - carry.kept)
    later = ours if situation.time > 1 else 0.0
    stake = situation.setting.stakes[situation.seat]
    return (
        weights.breaks_free * later * free
        + weights.breaks_free_upfield * later * free * away * away
        + weights.runs_in * later * carry.run_in * (1.0 - scoring)
        + weights.tackled_and_kept * held
        + weights.tackled_and_kept_upfield * held * tackled_at * tackled_at
        + weights.unmarked * ours * carry.unmarked
        + weights.line_in_reach * ours * scoring
        + weights.scores_next * stake * scoring * carry.finish
        + weights.speed * ours * carry.run / 7.0
        + weights.about_to_tire * carry.fatigue_cost
        + weights.stolen * lost
        + weights.stolen_near_own_line * lost * (1.0 - tackled_at)
    )
