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


class Ending(Term):
    KNOCKOUT = "knockout"
    RING_OUT = "ring-out"
    DECISION = "decision"
    DRAW = "draw"
    CONCESSION = "concession"


# Going through a list is several times quicker than going through an enum.
ATTRIBUTES: Final = list(Attribute)
DIRECTIONS: Final = list(Direction)

# The words of cards are numbers, each beside a list of the names that content uses.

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
