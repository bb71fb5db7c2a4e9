"""The words that the rules announce and ask about: stretches of time, triggers and modifiers.

A piece is a fighter's seat. This module imports no rule, so that every rule can import it.
"""

from typing import Final

from arbitro.core.abilities.grammar import MATCH, PREVENTABLE
from arbitro.core.abilities.vocabulary import Vocabulary
from arbitro.core.abilities.words import amount, term, who
from arbitro.games.kumite.rules.vocabulary import Attribute, Basic, CardType, Colour, Mark

# Facts. Each says what an `Occasion` holds, or what is still to come.
CARD: Final = "card-played"
DICE_AHEAD: Final = "dice-ahead"
IMPACTS_AHEAD: Final = "impacts-ahead"
POINTS_AHEAD: Final = "points-ahead"
FACES: Final = "faces"
IMPACTS: Final = "impacts"
DAMAGE: Final = "damage"
DAMAGE_AHEAD: Final = "damage-ahead"
INJURY: Final = "injury"
_ALL_AHEAD: Final = [DICE_AHEAD, IMPACTS_AHEAD]

WORDS: Final = Vocabulary("kumite", "arbitro.games.kumite", "K23", on_play=_ALL_AHEAD)

TYPE_GROUPS: Final[dict[str, list[CardType]]] = {
    "attack": [
        CardType.PUNCH, CardType.KICK, CardType.THROW, CardType.SUBMISSION, CardType.LOCK,
        CardType.GROUND,
    ],
    "strike": [CardType.PUNCH, CardType.KICK],
    "grapple": [CardType.THROW, CardType.SUBMISSION, CardType.LOCK],
    "defence": [CardType.BLOCK, CardType.DODGE],
}  # fmt: skip
BLINDED: Final = "blinded"
FOR_NEXT_ROUND: Final = [
    Mark.ON_FIRE, Mark.STUNNED, Mark.DISORIENTED, Mark.SLOWED, Mark.WINDED, Mark.RALLIED,
]  # fmt: skip
FROM_NOW: Final = [Mark.NUMBED, Mark.FOCUSED, Mark.ALERT, Mark.BRACED]
NO_TYPES: Final[frozenset[str]] = frozenset()


def term_of(mark: str) -> str:
    return mark.replace("-", "_")


MARKS: Final[dict[str, Mark]] = {term_of(mark): mark for mark in Mark}
GIVEN: Final[list[str]] = [*[term_of(mark) for mark in FOR_NEXT_ROUND + FROM_NOW], BLINDED]
"""The conditions that an ability can give or take away."""

_TYPES: Final[list[str]] = [*[str(each) for each in CardType], *TYPE_GROUPS]
ANY_TYPE: Final = term("type", _TYPES, optional=True)
A_TYPE: Final = term("type", _TYPES)
ANY_POOL: Final = term("pool", [*[str(each) for each in Attribute], "any"], optional=True)
A_POOL: Final = term("pool", Attribute)


def types_of(card_type: CardType) -> frozenset[str]:
    """Every term that a card of this type answers to."""
    groups = [name for name, members in TYPE_GROUPS.items() if card_type in members]
    return frozenset([str(card_type), *groups])


class Occasion:
    """What a trigger or a question is about. Only the fields that its facts name are set.

    `name` is a pool, a basic action, a condition or a change of colour. `amount` is successes,
    impacts, damage or the injury roll, and an effect may change it before it counts.
    """

    __slots__ = ("amount", "cost", "faces", "name", "types")

    def __init__(self, name: str = "", amount: int = 0, types: frozenset[str] = NO_TYPES) -> None:
        self.name = name
        self.amount = amount
        self.types = types
        self.cost = 0
        self.faces: list[int] | None = None


def of_type(about: Occasion, card_type: str | None) -> bool:
    return card_type is None or card_type in about.types


def _named(about: Occasion, name: str | None) -> bool:
    return name is None or name == about.name


def _for_roll(about: Occasion, pool: str | None, card_type: str | None) -> bool:
    """With no pool named, it is the roll that a fighter makes in a technique."""
    meant = len(about.types) > 0 if pool is None else pool in (about.name, "any")
    return meant and of_type(about, card_type)


def recolouring(was: str, becomes: str) -> str:
    return f"{was} {becomes}"


def _recolours(about: Occasion, was: str, becomes: str) -> bool:
    return about.name == recolouring(was, becomes)


ROLL: Final = WORDS.period("roll")
ACTION: Final = WORDS.period("action")
TURN: Final = WORDS.period("turn")
ROUND: Final = WORDS.period("round")

NEXT_ROLL: Final = WORDS.duration("next_roll", ROLL)
THIS_ACTION: Final = WORDS.duration("this_action", ACTION, usual=True)
THIS_TURN: Final = WORDS.duration("this_turn", TURN)
THIS_ROUND: Final = WORDS.duration("this_round", ROUND)
WORDS.duration("next_round", ROUND, ends=2, waits=1)
WORDS.duration("until_next_round_ends", ROUND, ends=2)
WORDS.duration("rest_of_fight", MATCH)

# The round and the turn
ROUND_STARTS: Final = WORDS.trigger(
    "round_starts", subject=False, gives=[*_ALL_AHEAD, POINTS_AHEAD], lasts=THIS_ROUND
)
WINS_INITIATIVE: Final = WORDS.trigger(
    "wins_initiative", gives=[*_ALL_AHEAD, POINTS_AHEAD], lasts=THIS_ROUND
)
TURN_STARTS: Final = WORDS.trigger("turn_starts", gives=_ALL_AHEAD, lasts=THIS_TURN)
AT_WILL: Final = WORDS.trigger("at_will", gives=_ALL_AHEAD, lasts=THIS_TURN, at_will=TURN)
STEPS: Final = WORDS.trigger("steps", lasts=THIS_TURN)
TAKES_ACTION: Final = WORDS.trigger(
    "takes_action",
    term("basic", Basic, optional=True),
    fits=_named,
    gives=[*_ALL_AHEAD, PREVENTABLE],
    lasts=THIS_TURN,
)
TURN_ENDS: Final = WORDS.trigger("turn_ends")
ROUND_ENDS: Final = WORDS.trigger("round_ends", subject=False)

# A technique
PLAYS_CARD: Final = WORDS.trigger(
    "plays_card", ANY_TYPE, fits=of_type, gives=[CARD, *_ALL_AHEAD, PREVENTABLE]
)
ATTACKS: Final = WORDS.trigger("attacks", ANY_TYPE, fits=of_type, gives=[CARD, *_ALL_AHEAD])
DEFENDS: Final = WORDS.trigger("defends", ANY_TYPE, fits=of_type, gives=[CARD, *_ALL_AHEAD])
UNDEFENDED: Final = WORDS.trigger("plays_no_defence", gives=_ALL_AHEAD)
WILL_ROLL: Final = WORDS.trigger(
    "about_to_roll", ANY_POOL, ANY_TYPE, fits=_for_roll, gives=[DICE_AHEAD], lasts=NEXT_ROLL
)
ROLLED: Final = WORDS.trigger(
    "rolled", ANY_POOL, ANY_TYPE, fits=_for_roll, gives=[FACES, IMPACTS_AHEAD]
)
SUCCEEDS: Final = WORDS.trigger("succeeds", ANY_TYPE, fits=of_type, gives=[CARD, IMPACTS])
FAILS: Final = WORDS.trigger("fails", ANY_TYPE, fits=of_type, gives=[CARD])

# What befalls a fighter
WOULD_BE_HURT: Final = WORDS.trigger("would_be_hurt", gives=[DAMAGE, DAMAGE_AHEAD, PREVENTABLE])
IS_HURT: Final = WORDS.trigger("is_hurt", gives=[DAMAGE])
WOULD_BE_KNOCKED_OUT: Final = WORDS.trigger("would_be_knocked_out", gives=[PREVENTABLE])
INJURY_ROLLED: Final = WORDS.trigger("injury_rolled", gives=[INJURY, PREVENTABLE])
WOULD_FALL: Final = WORDS.trigger("would_fall", gives=[PREVENTABLE])
FALLS: Final = WORDS.trigger("falls")
WOULD_BE_PUSHED: Final = WORDS.trigger("would_be_pushed", gives=[PREVENTABLE])
IS_PUSHED: Final = WORDS.trigger("is_pushed")
MEETS_EDGE: Final = WORDS.trigger("meets_edge", gives=[PREVENTABLE])
WOULD_BE_HELD: Final = WORDS.trigger("would_be_held", gives=[PREVENTABLE])
TAKES_HOLD: Final = WORDS.trigger("takes_hold")
GETS_FREE: Final = WORDS.trigger("gets_free")
WOULD_BECOME: Final = WORDS.trigger(
    "would_become", term("condition", GIVEN, optional=True), fits=_named, gives=[PREVENTABLE]
)

DICE: Final = WORDS.modifier(
    "dice", ANY_POOL, ANY_TYPE, amount(-5, 5),
    fits=_for_roll, worth=0.5, needs=[DICE_AHEAD], adjusts=True,
)  # fmt: skip
IMPACT: Final = WORDS.modifier(
    "impact", ANY_TYPE, amount(-6, 6), fits=of_type, worth=0.5, needs=[IMPACTS_AHEAD], adjusts=True
)
RECOLOUR: Final = WORDS.modifier(
    "recolour",
    term("colour", Colour, Colour.YELLOW.value),
    term("as", Colour, Colour.GREEN.value),
    fits=_recolours,
    worth=0.35,
    needs=[DICE_AHEAD],
    adjusts=True,
)
WHOLE_REF: Final = WORDS.modifier("whole_ref", worth=0.8, needs=[DICE_AHEAD])
CARD_COST: Final = WORDS.modifier(
    "ap_cost", ANY_TYPE, amount(-6, 6), fits=of_type, worth=-0.6, adjusts=True
)
BASIC_COST: Final = WORDS.modifier(
    "action_cost", term("basic", Basic, optional=True), amount(-5, 5), fits=_named, worth=-0.25
)
ROUND_AP: Final = WORDS.modifier(
    "round_ap", amount(-5, 5), worth=0.6, needs=[POINTS_AHEAD], adjusts=True
)
ROUND_MP: Final = WORDS.modifier(
    "round_mp", amount(-5, 5), worth=0.2, needs=[POINTS_AHEAD], adjusts=True
)
# No trigger comes just before the hand is filled, so a triggered one must name its duration.
HAND_LIMIT: Final = WORDS.modifier("hand_limit", amount(-4, 4), worth=0.3, needs=["draw-ahead"])
FORBID: Final = WORDS.modifier("forbid", who("rival"), ANY_TYPE, fits=of_type, worth=-1.0)
FORBID_ACTION: Final = WORDS.modifier(
    "forbid_action", who("rival"), term("basic", Basic, optional=True), fits=_named, worth=-0.4
)
FORBID_MOVING: Final = WORDS.modifier("forbid_moving", who("rival"), worth=-0.7)
IGNORE_CONTROL: Final = WORDS.modifier("ignore_control", worth=0.3)
KEEP_OPPORTUNITY: Final = WORDS.modifier("keep_opportunity", ANY_TYPE, fits=of_type, worth=0.5)
ANY_OPPORTUNITY: Final = WORDS.modifier("any_opportunity", ANY_TYPE, fits=of_type, worth=0.3)
NO_RESISTANCE: Final = WORDS.modifier("no_resistance", who("rival"), worth=-0.9)
