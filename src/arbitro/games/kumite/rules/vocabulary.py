"""The rules' vocabulary as small numbers. Each list gives the names that content and events use."""

from typing import Final

# The pools (K3).
INITIATIVE: Final = 0
MOVEMENT: Final = 1
ACTION: Final = 2
DEX: Final = 3
REF: Final = 4
RES: Final = 5
ATTRIBUTES: Final = ["initiative", "movement", "action", "dex", "ref", "res"]

# Card types (K23): six attacks, two defences, and the neutral one.
NO_TYPE: Final = -1
PUNCH: Final = 0
KICK: Final = 1
THROW: Final = 2
SUBMISSION: Final = 3
LOCK: Final = 4
GROUND: Final = 5
BLOCK: Final = 6
DODGE: Final = 7
NEUTRAL: Final = 8
TYPES: Final = [
    "punch", "kick", "throw", "submission", "lock", "ground", "block", "dodge", "neutral",
]  # fmt: skip

# Zone colours (K26).
BLANK: Final = 0
GREEN: Final = 1
YELLOW: Final = 2
RED: Final = 3
COLOURS: Final = ["blank", "green", "yellow", "red"]

# A fighter's marks are bits, which is why none can stack with itself (K35).
ON_FIRE: Final = 1
STUNNED: Final = 2
DISORIENTED: Final = 4
ON_GUARD: Final = 8
STRUGGLING: Final = 16
FENCED: Final = 32
REBOUNDING: Final = 64
COUNTERING: Final = 128
SLOWED: Final = 256
WINDED: Final = 512
NUMBED: Final = 1024
FOCUSED: Final = 2048
ALERT: Final = 4096
BRACED: Final = 8192
RALLIED: Final = 16384
AT_HOME: Final = 32768
MARKS: Final = [
    "on-fire", "stunned", "disoriented", "on-guard", "struggling", "fenced", "rebounding",
    "countering", "slowed", "winded", "numbed", "focused", "alert", "braced", "rallied", "at-home",
]  # fmt: skip

# What a card may ask of the position.
RIVAL_DOWN: Final = 0
RIVAL_STANDING: Final = 1
RIVAL_HELD: Final = 2
RIVAL_AT_EDGE: Final = 3
RIVAL_TURNED: Final = 4
SELF_DOWN: Final = 5
SELF_HELD: Final = 6
SELF_HURT: Final = 7
AFTER_HIT: Final = 8
AFTER_DEFENCE: Final = 9
AGAINST_PUNCH: Final = 10
AGAINST_KICK: Final = 11
AGAINST_GRAPPLE: Final = 12
AGAINST_GROUND: Final = 13
CONDITIONS: Final = [
    "rival_down", "rival_standing", "rival_held", "rival_at_edge", "rival_turned", "self_down",
    "self_held", "self_hurt", "after_hit", "after_defence", "against_punch", "against_kick",
    "against_grapple", "against_ground",
]  # fmt: skip

# What a card may do, in groups: to the rolls, to points, to places, to posture, and marks.
DICE: Final = 0
RIVAL_DICE: Final = 1
IMPACT: Final = 2
PIERCE: Final = 3
ABSORB: Final = 4
DAMAGE: Final = 5
HEAL: Final = 6
DRAW: Final = 7
GAIN_AP: Final = 8
GAIN_MP: Final = 9
DRAIN_AP: Final = 10
DRAIN_MP: Final = 11
PUSH: Final = 12
ADVANCE: Final = 13
RETREAT: Final = 14
SWAP: Final = 15
FACE: Final = 16
SPIN: Final = 17
KNOCK_DOWN: Final = 18
DROP: Final = 19
RISE: Final = 20
ESCAPE: Final = 21
BLIND: Final = 22
STUN: Final = 23
DISORIENT: Final = 24
SLOW: Final = 25
WIND: Final = 26
NUMB: Final = 27
FOCUS: Final = 28
ALERTNESS: Final = 29
BRACE: Final = 30
RALLY: Final = 31
EFFECTS: Final = [
    "dice", "rival_dice", "impact", "pierce", "absorb", "damage", "heal", "draw", "gain_ap",
    "gain_mp", "drain_ap", "drain_mp", "push", "advance", "retreat", "swap", "face", "spin",
    "knock_down", "drop", "rise", "escape", "blind", "stun", "disorient", "slow", "wind", "numb",
    "focus", "alert", "brace", "rally",
]  # fmt: skip

# Where a match is, between steps.
CHOOSING_MAT: Final = 0
MULLIGAN: Final = 1
FACING: Final = 2
DISCARDING: Final = 3
ROLLING: Final = 4
TURNS: Final = 5
CROWD: Final = 6
PHASES: Final = ["mat", "mulligan", "facing", "discard", "initiative", "turn", "crowd"]


def mark_name(mark: int) -> str:
    return MARKS[mark.bit_length() - 1]
