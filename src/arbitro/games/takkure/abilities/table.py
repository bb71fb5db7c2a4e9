"""The periods, triggers and modifiers: the words that the rules themselves name."""

from typing import Final

from arbitro.core.abilities.grammar import MATCH, PREVENTABLE
from arbitro.core.abilities.vocabulary import Vocabulary
from arbitro.core.abilities.words import Param, Word, amount, term
from arbitro.games.takkure.abilities.occasion import Occasion
from arbitro.games.takkure.rules.dice.grades import CRITICAL, FAILURE, fumbled
from arbitro.games.takkure.rules.vocabulary import ATTRIBUTE_OF, Result, SecondKind, TestKind

# Facts, each of which says what an `Occasion` holds.
A_TEST: Final = "test"
DICE: Final = "dice"
TABLE: Final = "table"
RIVAL: Final = "rival"
RECEIVER: Final = "receiver"
SECOND_ACTION: Final = "second-action"
SET_PLAY: Final = "set-play"

STEP_WORDS: Final = ["run", "pass", "attempt"]
RULE: Final = "T38"
WORDS: Final = Vocabulary("takkure", "arbitro.games.takkure", RULE)


def any_test(optional: bool = True) -> Param:
    """One kind of test, or an attribute, which stands for all the tests that use it."""
    return term("test", TestKind, optional=optional)


def is_test(about: Occasion, test: str | None) -> bool:
    return is_test_of(about.name, test)


def is_test_of(kind: str, test: str | None) -> bool:
    return test is None or test == kind or test == ATTRIBUTE_OF[kind]


def _is_named(about: Occasion, name: str | None) -> bool:
    return name is None or name == about.name


def results_of(about: Occasion) -> list[str]:
    """A critical is a success too, and a fumble is a failure."""
    if about.rank == FAILURE:
        return [Result.FAILURE, Result.FUMBLE] if fumbled(about.faces) else [Result.FAILURE]
    return [Result.SUCCESS, Result.CRITICAL] if about.rank == CRITICAL else [Result.SUCCESS]


def _went(about: Occasion, test: str | None, result: str | None) -> bool:
    return is_test(about, test) and (result is None or result in results_of(about))


# Time

ROLL: Final = WORDS.period("roll")
ACTIVATION: Final = WORDS.period("activation")
DRAW: Final = WORDS.period("token_draw")
DRIVE: Final = WORDS.period("drive")
HALF: Final = WORDS.period("half")

NEXT_ROLL: Final = WORDS.duration("next_roll", ROLL)
THIS_ACTIVATION: Final = WORDS.duration("this_activation", ACTIVATION, usual=True)
WORDS.duration("next_activation", ACTIVATION, ends=2, waits=1)
WORDS.duration("until_token_draw", DRAW)
WORDS.duration("until_kick_off", DRIVE)
WORDS.duration("this_half", HALF)
WORDS.duration("rest_of_match", MATCH)

# Triggers

_ORDERS: Final = ["move", "press", "steal", "tackle", "stand_up", "rest"]
_CONTESTS: Final = ["pass", "pick_up", "dodge", "charge", "try", "tackle", "steal", "catch"]


def an_order(optional: bool = True) -> Param:
    return term("order", _ORDERS, optional=optional)


def _narrowed(name: str, param: Param, gives: list[str]) -> Word:
    return WORDS.trigger(name, param, fits=_is_named, gives=gives)


AT_WILL: Final = WORDS.trigger("at_will", at_will=ACTIVATION)
KICK_OFF: Final = WORDS.trigger("kick_off", subject=False)
TOKENS_DRAWN: Final = WORDS.trigger("tokens_drawn", subject=False)
TURNOVER: Final = WORDS.trigger("turnover")
ACTIVATED: Final = WORDS.trigger("activated")
ORDERED: Final = _narrowed("ordered", an_order(), [PREVENTABLE])
MOVED: Final = WORDS.trigger("moved")
BEFORE_SECOND: Final = WORDS.trigger("before_second_action", gives=[SECOND_ACTION, PREVENTABLE])
DECLARES: Final = _narrowed(
    "declares", term("action", SecondKind, optional=True), [RECEIVER, PREVENTABLE]
)
BEFORE_ROLL: Final = WORDS.trigger(
    "before_roll", any_test(), fits=is_test, gives=[A_TEST, RIVAL], lasts=NEXT_ROLL
)
ROLLED: Final = WORDS.trigger(
    "rolled",
    any_test(),
    term("result", Result, optional=True),
    fits=_went,
    gives=[A_TEST, RIVAL, DICE],
)
WINS: Final = _narrowed("wins", term("contest", _CONTESTS, optional=True), [RIVAL, RECEIVER])
LOSES: Final = _narrowed("loses", term("contest", _CONTESTS, optional=True), [RIVAL, RECEIVER])
RECEIVES: Final = WORDS.trigger("receives")
DROPS: Final = WORDS.trigger("drops")
CARD_PLAYED: Final = _narrowed(
    "card_played", term("card", ["individual", "collective"], "individual"), [PREVENTABLE]
)
WOULD_FALL: Final = WORDS.trigger("would_fall", gives=[RIVAL, PREVENTABLE])
FALLS: Final = WORDS.trigger("falls", gives=[RIVAL])
WOULD_BE_BRUISED: Final = WORDS.trigger("would_be_bruised", gives=[RIVAL, PREVENTABLE])
BRUISED: Final = WORDS.trigger("bruised", gives=[RIVAL])
WOULD_TIRE: Final = WORDS.trigger("would_tire", gives=[PREVENTABLE])
TIRES: Final = WORDS.trigger("tires")
INJURED: Final = WORDS.trigger("injured")
INJURY_ROLLED: Final = _narrowed(
    "injury_rolled", term("table", ["general", "serious"], optional=True), [TABLE]
)
ACTIVATION_ENDS: Final = WORDS.trigger("activation_ends")

# Modifiers


def _on_tests(name: str, worth: float, *params: Param) -> Word:
    gives = [A_TEST, RIVAL]
    return WORDS.modifier(
        name, any_test(), *params, worth=worth, fits=is_test, gives=gives, adjusts=True
    )


def _distance(name: str, worth: float) -> Word:
    return WORDS.modifier(name, amount(-12, 12), worth=worth, adjusts=True)


BONUS: Final = _on_tests("bonus", 0.4, amount(-6, 6))
TWO_DICE: Final = _on_tests("two_dice", 1.0)
FREE_REROLL: Final = _on_tests("free_reroll", 1.0)
TESTED_REROLL: Final = _on_tests("tested_reroll", 0.6)
HINDER: Final = WORDS.modifier(
    "hinder",
    term("against", ["tackle", "steal", "resistance"]),
    amount(1, 6),
    worth=0.4,
    fits=_is_named,
    gives=[A_TEST],
)
BOOST: Final = WORDS.modifier("boost", amount(1, 6, 3), worth=0.2)
ANY_MOVE: Final = _distance("any_move", 0.3)
ATTACK_MOVE: Final = _distance("attack_move", 0.3)
DEFENCE_MOVE: Final = _distance("defence_move", 0.3)
DOUBLE_DEFENCE_MOVE: Final = WORDS.modifier("double_defence_move", worth=1.0)
DODGE_MOVE: Final = _distance("dodge_move", 0.15)
IGNORE_PRESSURE: Final = WORDS.modifier("ignore_pressure", amount(1, 6), worth=0.2, gives=[A_TEST])
PRESSURE: Final = WORDS.modifier("pressure", amount(1, 6), worth=0.3)
PRESSURE_RANGE: Final = _distance("pressure_range", 0.2)
NO_PRESSURE: Final = WORDS.modifier("no_pressure", worth=-0.4, adjusts=True)
PIN: Final = WORDS.modifier("pin", amount(1, 6), worth=0.4)
NO_SKILLS: Final = WORDS.modifier("no_skills", worth=-0.8, adjusts=True)
FORBID: Final = WORDS.modifier(
    "forbid",
    term("deed", dict.fromkeys([*SecondKind, *_ORDERS, "card", "set_play"])),
    worth=-1.0,
    fits=_is_named,
    adjusts=True,
)
