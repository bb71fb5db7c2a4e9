"""The two injury tables (T43)."""

from typing import Final

from arbitro.games.takkure.rules.content import Stats
from arbitro.games.takkure.rules.pitch.geometry import INCH

# fmt: off
GENERAL: Final[tuple[str, ...]] = (
    "tired", "battered", "head_cut", "hurt_shoulder", "broken_finger", "broken_toe", "hurt_eye",
    "broken_rib", "neck_sprain", "dislocated_shoulder", "ankle_sprain", "serious",
)
SERIOUS: Final[tuple[str, ...]] = (
    "scare", "broken_arm", "broken_arm", "broken_arm", "broken_leg", "broken_leg", "broken_leg",
    "broken_vertebra", "broken_vertebra", "broken_vertebra", "broken_skull", "carried_off",
)
LOSSES: Final = {
    #                       MOV   CdB FUE REF INT TCO
    "battered":            (0, 0,  0,  0,  0,  0,  1),
    "head_cut":            (0, 0,  0,  0,  0,  2,  0),
    "hurt_shoulder":       (0, 0,  0,  1,  0,  0,  0),
    "broken_finger":       (0, 0,  1,  1,  0,  0,  0),
    "broken_toe":          (1, 0,  0,  0,  1,  0,  0),
    "hurt_eye":            (0, 0,  2,  0,  0,  0,  0),
    "broken_rib":          (0, 0,  0,  0,  0,  0,  0),
    "neck_sprain":         (0, 0,  1,  1,  1,  0,  0),
    "dislocated_shoulder": (0, 0,  2,  2,  0,  0,  0),
    "ankle_sprain":        (2, 1,  0,  0,  2,  0,  0),
    "broken_arm":          (0, 0,  3,  3,  0,  0,  0),
    "broken_leg":          (3, 2,  0,  0,  3,  0,  0),
    "broken_vertebra":     (0, 0,  3,  3,  3,  0,  0),
    "broken_skull":        (0, 0,  0,  0,  3,  3,  2),
}
# fmt: on


def wounded(stats: Stats, injury: str) -> Stats:
    """Attributes after a lasting injury. Effects add up, and CdB loses on both its values."""
    attack, defence, control, strength, reflexes, intelligence, body = LOSSES[injury]
    after = Stats(stats.values())
    after.move_attack -= attack * INCH
    after.move_defence -= defence * INCH
    if injury == "broken_leg":
        after.move_attack = max(INCH, after.move_attack)
        after.move_defence = max(INCH, after.move_defence)
    after.control -= control
    after.control_try -= control
    after.strength -= strength
    after.reflexes -= reflexes
    after.intelligence -= intelligence
    after.body -= body
    after.permanent_fatigue = stats.permanent_fatigue + (1 if injury == "broken_rib" else 0)
    after.frail = stats.frail or injury == "broken_vertebra"
    after.skilled = stats.skilled and injury != "broken_skull"
    after.injuries = [*stats.injuries, injury]
    return after


def unfit(stats: Stats) -> bool:
    """Whether injuries have taken an attribute to 0 or less. None of them touches PRO."""
    skills = min(stats.control, stats.control_try, stats.strength, stats.reflexes)
    return min(stats.move_attack, stats.move_defence, skills, stats.intelligence, stats.body) <= 0
