"""The words of the rules. Each one's value is its name in content, events and stored states."""

from typing import Final

from arbitro.core.terms import Term


class Attribute(Term):
    """The six pools of dice (K3)."""

    INITIATIVE = "initiative"
    MOVEMENT = "movement"
    ACTION = "action"
    DEX = "dex"
    REF = "ref"
    RES = "res"


class CardType(Term):
    PUNCH = "punch"
    KICK = "kick"
    THROW = "throw"
    SUBMISSION = "submission"
    LOCK = "lock"
    GROUND = "ground"
    BLOCK = "block"
    DODGE = "dodge"
    NEUTRAL = "neutral"


class Keyword(Term):
    GROUND = "ground"
    GROUND_ONLY = "ground_only"
    BOTH_DOWN = "both_down"
    HOLD = "hold"
    WHILE_HELD = "while_held"
    OPPOSED = "opposed"
    SAND = "sand"


class Colour(Term):
    GREEN = "green"
    YELLOW = "yellow"
    RED = "red"


class Direction(Term):
    NORTH = "north"
    EAST = "east"
    SOUTH = "south"
    WEST = "west"


class Edge(Term):
    ROPES = "ropes"
    FENCE = "fence"
    WALL = "wall"
    SAFETY = "safety"


class Mark(Term):
    """A condition that a fighter either has or lacks, so that none stacks with itself (K35)."""

    ON_FIRE = "on-fire"
    STUNNED = "stunned"
    DISORIENTED = "disoriented"
    ON_GUARD = "on-guard"
    STRUGGLING = "struggling"
    FENCED = "fenced"
    REBOUNDING = "rebounding"
    COUNTERING = "countering"
    SLOWED = "slowed"
    WINDED = "winded"
    NUMBED = "numbed"
    FOCUSED = "focused"
    ALERT = "alert"
    BRACED = "braced"
    RALLIED = "rallied"
    AT_HOME = "at-home"


class Basic(Term):
    """The basic actions (K17 to K22), and the attempt to escape (K33)."""

    MOMENTUM = "momentum"
    RECOVER = "recover"
    DROP = "drop"
    RISE = "rise"
    GUARD = "guard"
    STRUGGLE = "struggle"
    RELEASE = "release"
    ESCAPE = "escape"


class InjuryResult(Term):
    """A result of the injury table (K29)."""

    STURDY = "sturdy"
    SCRATCH = "scratch"
    STEP_BACK = "step-back"
    DRIVEN_BACK = "driven-back"
    KNOCKED_DOWN = "knocked-down"
    DISORIENTED = "disoriented"
    CUT = "cut"
    STUNNED = "stunned"


class HoldEnd(Term):
    ESCAPED = "escaped"
    MISSED = "missed"
    RELEASED = "released"
    EXPIRED = "expired"
    BROKEN = "broken"


class Purpose(Term):
    """What a pool is rolled for."""

    INITIATIVE = "initiative"
    POINTS = "points"
    ATTACK = "attack"
    DAMAGE = "damage"
    ESCAPE = "escape"
    OPPOSED = "opposed"
    TEST = "test"


class Phase(Term):
    """Where a match is, between steps."""

    MAT = "mat"
    DECKS = "decks"
    MULLIGAN = "mulligan"
    FACING = "facing"
    DISCARD = "discard"
    INITIATIVE = "initiative"
    TURN = "turn"
    CROWD = "crowd"


class PromptKind(Term):
    MAT = "mat"
    DECK = "deck"
    MULLIGAN = "mulligan"
    FACE = "face"
    DISCARD = "discard"
    TURN = "turn"
    DEFEND = "defend"
    GIVE_WAY = "give-way"
    GIVE_UP = "give-up"


class Ending(Term):
    KNOCKOUT = "knockout"
    RING_OUT = "ring-out"
    DECISION = "decision"
    DRAW = "draw"
    CONCESSION = "concession"


# Going through a list is several times quicker than going through an enum.
ATTRIBUTES: Final = list(Attribute)
DIRECTIONS: Final = list(Direction)
