"""The game's words. Content, events and stored states use their values.

The tuples are typed as being of any length: compiled, one of fixed length is rebuilt at each use.
"""

from typing import Final

from arbitro.core.terms import Term

NONE: Final = -1
"""In place of a player's index, a role's number or a pass's band."""
HAND_SIZE: Final = 4
PLAYS_CHOSEN: Final = 4


class Position(Term):
    """T10."""

    FORWARD = "forward"
    SCRUM_HALF = "scrum_half"
    WING = "wing"
    FULL_BACK = "full_back"


POSITIONS: Final[tuple[Position, ...]] = tuple(Position)
"""In the order of a team's players."""


class Ability(Term):
    """A team's ability: Yamato's (T12), the Teriomorphs' (T13) or Dorikin's (T14)."""

    GRIT = "grit"
    PACK = "pack"
    OVERDRIVE = "overdrive"
    NONE = "none"


class TokenUse(Term):
    """What team tokens are spent on (T12, T13)."""

    RISE = "rise"
    REFRESH = "refresh"
    BOOST = "boost"
    REROLL = "reroll"


class Phase(Term):
    """Each is one top-level step."""

    LINE_UP = "line_up"
    DEAL = "deal"
    PLAYS = "plays"
    COIN = "coin"
    CHOOSE_KICKER = "choose_kicker"
    SET_UP = "set_up"
    TEMPLATE = "template"
    KICK_OFF_MOVES = "kick_off_moves"
    KICK = "kick"
    FIRST_ACTION = "first_action"
    DEFENCE = "defence"
    SECOND_ACTION = "second_action"
    HALF_TIME = "half_time"


def in_play(phase: Phase) -> bool:
    return phase in (Phase.FIRST_ACTION, Phase.DEFENCE, Phase.SECOND_ACTION)


class PromptKind(Term):
    LINE_UP = "line_up"
    PLAYS = "plays"
    HALF_TIME = "half_time"
    CHOOSE_KICKER = "choose_kicker"
    SET_UP_KICKERS = "set_up_kickers"
    SET_UP = "set_up"
    TEMPLATE = "template"
    KICK_OFF_MOVES = "kick_off_moves"
    KICK = "kick"
    PLACE_BALL = "place_ball"
    CATCH = "catch"
    FIRST_ACTION = "first_action"
    DEFENCE = "defence"
    SECOND_ACTION = "second_action"
    PLAY_STEP = "play_step"
    FREE_MOVE = "free_move"
    PUSH = "push"
    RESPOND = "respond"
    CARD_ORDER = "card_order"
    BOOST = "boost"
    REROLL = "reroll"
    REROLL_INJURY = "reroll_injury"


class FirstKind(Term):
    """A first action (T22 to T24), an idle activation (T17) or a set play (T39)."""

    MOVE = "move"
    STAND_UP = "stand_up"
    GROUND_PASS = "ground_pass"
    WAIT = "wait"
    PLAY = "play"


class SecondKind(Term):
    """A second action (T30 to T36), or a step of a set play."""

    MOVE = "move"
    PASS = "pass"
    PICK_UP = "pick_up"
    DODGE = "dodge"
    CHARGE = "charge"
    TRY = "try"


class Order(Term):
    """What a defender does (T25 to T29)."""

    NONE = "none"
    MOVE = "move"
    PRESS = "press"
    STEAL = "steal"
    TACKLE = "tackle"
    STAND_UP = "stand_up"
    REST = "rest"


class TestKind(Term):
    PASS = "pass"
    RECEPTION = "reception"
    PICK_UP = "pick_up"
    DODGE = "dodge"
    CHARGE = "charge"
    TRY = "try"
    TACKLE = "tackle"
    STEAL = "steal"
    KICK = "kick"
    CATCH = "catch"
    STAY_UP = "stay_up"
    RESISTANCE = "resistance"
    INTELLIGENCE = "intelligence"
    BODY = "body"


TEST_RULES: Final = {
    TestKind.PASS: "T31",
    TestKind.RECEPTION: "T32",
    TestKind.PICK_UP: "T33",
    TestKind.DODGE: "T34",
    TestKind.CHARGE: "T35",
    TestKind.TRY: "T36",
    TestKind.TACKLE: "T27",
    TestKind.STEAL: "T26",
    TestKind.KICK: "T21",
    TestKind.CATCH: "T21",
    TestKind.STAY_UP: "T27",
    TestKind.RESISTANCE: "T42",
    TestKind.INTELLIGENCE: "T11",
    TestKind.BODY: "T43",
}

# By an action's kind. Compiled, these are much quicker than calling the class.
FIRST_KINDS: Final[dict[str, FirstKind]] = {str(kind): kind for kind in FirstKind}
SECOND_KINDS: Final[dict[str, SecondKind]] = {str(kind): kind for kind in SecondKind}
ORDERS: Final[dict[str, Order]] = {str(order): order for order in Order}
TESTS: Final[dict[str, TestKind]] = {str(kind): kind for kind in TestKind}


class Result(Term):
    """How one test went (T1)."""

    CRITICAL = "critical"
    SUCCESS = "success"
    FAILURE = "failure"
    FUMBLE = "fumble"


class Verdict(Term):
    """How a comparison went for the active player (T3)."""

    ALL_FAILED = "all_failed"
    TIED = "tied"
    WON = "won"
    WON_CRITICALLY = "won_critically"
    BEATEN = "beaten"


class Outcome(Term):
    """How a second action with dice may end. `caught` is a failed pass that is received."""

    CRITICAL = "critical"
    SUCCESS = "success"
    CAUGHT = "caught"
    TIE = "tie"
    FAILURE = "failure"
    DROPPED = "dropped"
    UNABLE = "unable"
    TACKLED = "tackled"
    STOLEN = "stolen"


class Stall(Term):
    """Why the attack would lose the ball (T44)."""

    SHORT = "short"
    WALLED_IN = "walled_in"
    IN_GOAL = "in_goal"


class Moment(Term):
    """When an individual card is played (T38)."""

    ACTIVATION = "activation"
    DEFENCE = "defence"
    ROLL = "roll"
    FAILURE = "failure"


class Role(Term):
    """Who makes a step of a set play: the carrier, or a partner (T39)."""

    CARRIER = "carrier"
    FIRST = "first"
    SECOND = "second"
    THIRD = "third"


class Injury(Term):
    """The results of the two tables (T43)."""

    TIRED = "tired"
    BATTERED = "battered"
    HEAD_CUT = "head_cut"
    HURT_SHOULDER = "hurt_shoulder"
    BROKEN_FINGER = "broken_finger"
    BROKEN_TOE = "broken_toe"
    HURT_EYE = "hurt_eye"
    BROKEN_RIB = "broken_rib"
    NECK_SPRAIN = "neck_sprain"
    DISLOCATED_SHOULDER = "dislocated_shoulder"
    ANKLE_SPRAIN = "ankle_sprain"
    SERIOUS = "serious"
    SCARE = "scare"
    BROKEN_ARM = "broken_arm"
    BROKEN_LEG = "broken_leg"
    BROKEN_VERTEBRA = "broken_vertebra"
    BROKEN_SKULL = "broken_skull"
    CARRIED_OFF = "carried_off"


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
