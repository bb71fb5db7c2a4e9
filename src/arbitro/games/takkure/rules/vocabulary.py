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


class Tokens(Term):
    """Who keeps a team's tokens: each player (T12), or a pool that all share (T13)."""

    SHARED = "shared"
    OWN = "own"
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
    SPOT = "spot"
    DISCARD = "discard"
    TAKE_BACK = "take_back"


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
    CONTROL = "control"
    STRENGTH = "strength"
    REFLEXES = "reflexes"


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
    TestKind.CONTROL: "T1",
    TestKind.STRENGTH: "T1",
    TestKind.REFLEXES: "T1",
}
ATTRIBUTE_OF: Final[dict[str, str]] = {
    **dict.fromkeys(
        ("pass", "reception", "pick_up", "try", "steal", "kick", "catch", "control"), "control"
    ),
    **dict.fromkeys(("tackle", "charge", "strength"), "strength"),
    **dict.fromkeys(("dodge", "stay_up", "reflexes"), "reflexes"),
    **dict.fromkeys(("resistance", "body"), "body"),
    "intelligence": "intelligence",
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
    RESPONSE = "response"


class Owed(Term):
    """What waits for a step of its own: a change to a hidden hand, or a moment between steps."""

    DRAW = "draw"
    DISCARD = "discard"
    RANDOM_DISCARD = "random_discard"
    SHOW_HAND = "show_hand"
    KICK_OFF = "kick_off"
    TOKENS_DRAWN = "tokens_drawn"
    TURNOVER = "turnover"


class Role(Term):
    """Who makes a step of a set play: the carrier, or a partner (T39)."""

    CARRIER = "carrier"
    FIRST = "first"
    SECOND = "second"
    THIRD = "third"


ROLES: Final[list[str]] = list(Role)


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
