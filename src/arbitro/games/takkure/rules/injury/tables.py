"""The two injury tables (T43)."""

from typing import Final

from arbitro.games.takkure.rules.content import Stats
from arbitro.games.takkure.rules.pitch.geometry import INCH
from arbitro.games.takkure.rules.vocabulary import Injury

# fmt: off
GENERAL: Final[tuple[Injury, ...]] = (
    Injury.TIRED, Injury.BATTERED, Injury.HEAD_CUT, Injury.HURT_SHOULDER,
    Injury.BROKEN_FINGER, Injury.BROKEN_TOE, Injury.HURT_EYE, Injury.BROKEN_RIB,
    Injury.NECK_SPRAIN, Injury.DISLOCATED_SHOULDER, Injury.ANKLE_SPRAIN, Injury.SERIOUS,
)
SERIOUS: Final[tuple[Injury, ...]] = (
    Injury.SCARE,
    Injury.BROKEN_ARM, Injury.BROKEN_ARM, Injury.BROKEN_ARM,
    Injury.BROKEN_LEG, Injury.BROKEN_LEG, Injury.BROKEN_LEG,
    Injury.BROKEN_VERTEBRA, Injury.BROKEN_VERTEBRA, Injury.BROKEN_VERTEBRA,
    Injury.BROKEN_SKULL, Injury.CARRIED_OFF,
)
LOSSES: Final = {
    #                            MOV   CdB FUE REF INT TCO
    Injury.BATTERED:            (0, 0,  0,  0,  0,  0,  1),
    Injury.HEAD_CUT:            (0, 0,  0,  0,  0,  2,  0),
    Injury.HURT_SHOULDER:       (0, 0,  0,  1,  0,  0,  0),
    Injury.BROKEN_FINGER:       (0, 0,  1,  1,  0,  0,  0),
    Injury.BROKEN_TOE:          (1, 0,  0,  0,  1,  0,  0),
    Injury.HURT_EYE:            (0, 0,  2,  0,  0,  0,  0),
    Injury.BROKEN_RIB:          (0, 0,  0,  0,  0,  0,  0),
    Injury.NECK_SPRAIN:         (0, 0,  1,  1,  1,  0,  0),
    Injury.DISLOCATED_SHOULDER: (0, 0,  2,  2,  0,  0,  0),
    Injury.ANKLE_SPRAIN:        (2, 1,  0,  0,  2,  0,  0),
    Injury.BROKEN_ARM:          (0, 0,  3,  3,  0,  0,  0),
    Injury.BROKEN_LEG:          (3, 2,  0,  0,  3,  0,  0),
    Injury.BROKEN_VERTEBRA:     (0, 0,  3,  3,  3,  0,  0),
    Injury.BROKEN_SKULL:        (0, 0,  0,  0,  3,  3,  2),
}
# fmt: on


def wounded(stats: Stats, injury: Injury) -> Stats:
    """Attributes after a lasting injury. Effects add up, and CdB loses on both its values."""
    attack, defence, control, strength, reflexes, intelligence, body = LOSSES[injury]
    after = Stats(stats.values())
    after.move_attack -= attack * INCH
    after.move_defence -= defence * INCH
    if injury is Injury.BROKEN_LEG:
        after.move_attack = max(INCH, after.move_attack)
        after.move_defence = max(INCH, after.move_defence)
    after.control -= control
    after.control_try -= control
    after.strength -= strength
    after.reflexes -= reflexes
    after.intelligence -= intelligence
    after.body -= body
    after.permanent_fatigue = stats.permanent_fatigue + (1 if injury is Injury.BROKEN_RIB else 0)
    after.needs_body_test = stats.needs_body_test or injury is Injury.BROKEN_VERTEBRA
    after.has_skills = stats.has_skills and injury is not Injury.BROKEN_SKULL
    after.injuries = [*stats.injuries, injury]
    return after


def unfit(stats: Stats) -> bool:
    """Whether injuries have taken an attribute to 0 or less. None of them touches PRO."""
    skills = min(stats.control, stats.control_try, stats.strength, stats.reflexes)
    return min(stats.move_attack, stats.move_defence, skills, stats.intelligence, stats.body) <= 0
