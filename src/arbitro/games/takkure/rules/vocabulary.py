"""The game's words as small integers, each family with the names that content and events use.

The tuples are typed as being of any length: compiled, one of fixed length is rebuilt at each use.
"""

from typing import Final

NONE: Final = -1

POSITIONS: Final[tuple[str, ...]] = ("forward", "scrum_half", "wing", "full_back")

# Tests. Pressure covers an attacker's tests up to TRY (T25).
PASS: Final = 0
RECEPTION: Final = 1
PICK_UP: Final = 2
DODGE: Final = 3
CHARGE: Final = 4
TRY: Final = 5
TACKLE: Final = 6
STEAL: Final = 7
KICK: Final = 8
CATCH: Final = 9
STAY_UP: Final = 10
RESISTANCE: Final = 11
INTELLIGENCE: Final = 12
BODY: Final = 13
TESTS: Final[tuple[str, ...]] = (
    "pass", "reception", "pick_up", "dodge", "charge", "try", "tackle", "steal", "kick", "catch",
    "stay_up", "resistance", "intelligence", "body",
)  # fmt: skip
TEST_RULES: Final[tuple[str, ...]] = (
    "T31", "T32", "T33", "T34", "T35", "T36", "T27", "T26", "T21", "T21", "T27", "T42", "T11", "T43"
)  # fmt: skip

# Effects. Those from RECOVER on happen once, so only cards have them.
BONUS: Final = 0
TWO_DICE: Final = 1
REROLL: Final = 2
HINDER: Final = 3
ATTACK_MOVE: Final = 4
DEFENCE_MOVE: Final = 5
DOUBLE_DEFENCE_MOVE: Final = 6
DODGE_MOVE: Final = 7
IGNORE_PRESSURE: Final = 8
PRESSURE: Final = 9
PRESSURE_RANGE: Final = 10
PIN: Final = 11
RECOVER: Final = 12
HEAL: Final = 13
RISE: Final = 14
TOKENS: Final = 15
FATIGUE: Final = 16
EFFECTS: Final[tuple[str, ...]] = (
    "bonus", "two_dice", "reroll", "hinder", "attack_move", "defence_move", "double_defence_move",
    "dodge_move", "ignore_pressure", "pressure", "pressure_range", "pin", "recover", "heal", "rise",
    "tokens", "fatigue",
)  # fmt: skip

# Conditions
ALWAYS: Final = 0
WHEN_DOWN: Final = 1
WHEN_BRUISED: Final = 2
IN_OWN_HALF: Final = 3
IN_RIVAL_HALF: Final = 4
WHEN_LOSING: Final = 5
SHORT_PASS: Final = 6
LONG_PASS: Final = 7
CONDITIONS: Final[tuple[str, ...]] = (
    "always", "down", "bruised", "own_half", "rival_half", "losing", "short_pass", "long_pass"
)  # fmt: skip

# The moments at which individual cards are played (T38)
ON_ACTIVATION: Final = 0
ON_DEFENCE: Final = 1
ON_ROLL: Final = 2
ON_FAILURE: Final = 3
MOMENTS: Final[tuple[str, ...]] = ("activation", "defence", "roll", "failure")

# Team abilities: Yamato's (T12), the Teriomorphs' (T13) and Dorikin's (T14)
GRIT: Final = 0
PACK: Final = 1
OVERDRIVE: Final = 2
NO_ABILITY: Final = 3
ABILITIES: Final[tuple[str, ...]] = ("grit", "pack", "overdrive", "none")

ROLES: Final[tuple[str, ...]] = ("carrier", "first", "second", "third")

# A defender's orders (T25 to T29)
NO_ORDER: Final = 0
TO_MOVE: Final = 1
TO_PRESS: Final = 2
TO_STEAL: Final = 3
TO_TACKLE: Final = 4
TO_STAND_UP: Final = 5
TO_REST: Final = 6
ORDERS: Final[tuple[str, ...]] = ("none", "move", "press", "steal", "tackle", "stand_up", "rest")

# Phases: each is one top-level step
LINE_UP: Final = 0
DEAL: Final = 1
CHOOSE_PLAYS: Final = 2
COIN: Final = 3
CHOOSE_KICKER: Final = 4
SET_UP: Final = 5
TEMPLATE: Final = 6
KICK_OFF_MOVES: Final = 7
KICK_BALL: Final = 8
FIRST_ACTION: Final = 9
DEFENCE: Final = 10
SECOND_ACTION: Final = 11
HALF_TIME: Final = 12
PHASES: Final[tuple[str, ...]] = (
    "line_up", "deal", "plays", "coin", "choose_kicker", "set_up", "template", "kick_off_moves",
    "kick", "first_action", "defence", "second_action", "half_time",
)  # fmt: skip

HAND_SIZE: Final = 4
PLAYS_CHOSEN: Final = 4
