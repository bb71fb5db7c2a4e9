"""The words that every game has. The runtime gives them their meaning."""

from collections.abc import Iterable
from typing import Final

from arbitro.core.abilities.words import PIECE, Kind, Param, Word, number, several, switch, target

MOST_ABILITIES: Final = 8
MOST_EFFECTS: Final = 8
MOST_WORDS: Final = 60
MOST_DEPTH: Final = 7
LONGEST_TEXT: Final = 600

# Facts that a word may need, and that its surroundings give. A game adds its own.
IS_CARD: Final = "card"
HAS_THAT: Final = "that"
PREVENTABLE: Final = "preventable"
PROPOSAL: Final = "proposal"

BUILTIN: Final[list[Word]] = []


def _word(name: str, kind: Kind, *params: Param, needs: Iterable[str] = (), sort: str = "") -> Word:
    word = Word(name, kind, params, needs)
    word.builtin = True
    word.sort = sort
    if kind is not Kind.ABILITY:
        BUILTIN.append(word)
    return word


def _effects(name: str = "do", least: int = 1) -> Param:
    return several(name, Kind.EFFECT, least, MOST_EFFECTS)


def _comparison(name: str, kind: Kind = Kind.CONDITION) -> Word:
    sides = [Param(side, Kind.QUANTITY).between(-99, 99) for side in ("left", "right")]
    return _word(name, kind, *sides)


def _delayed(name: str) -> Word:
    when, lasts = Param("when", Kind.TRIGGER), Param("for", Kind.DURATION)
    return _word(name, Kind.EFFECT, when, lasts, _IF, _effects())


_IF: Final = Param("if", Kind.CONDITION, optional=True)

ABILITY: Final = _word(
    "ability",
    Kind.ABILITY,
    Param("when", Kind.TRIGGER, optional=True),
    _IF,
    switch("may"),
    several("cost", Kind.COST, 0, 3),
    _effects(least=0),
    number("repeat", 1, 5, 1),
    Param("limit", Kind.NUMBER, optional=True).between(1, 9),
    Param("per", Kind.PERIOD, {"word": "match"}),
)

PLAY: Final = _word("play", Kind.TRIGGER, needs=[IS_CARD])
TO_PLAY: Final = _word(
    "to_play", Kind.TRIGGER, Param("on", Kind.TRIGGER, optional=True), needs=[IS_CARD]
)

LESS: Final = _comparison("less")
AT_MOST: Final = _comparison("at_most")
EQUAL: Final = _comparison("equal")
AT_LEAST: Final = _comparison("at_least")
MORE: Final = _comparison("more")
AND: Final = _word("and", Kind.CONDITION, several("of", Kind.CONDITION, 2, 4))
OR: Final = _word("or", Kind.CONDITION, several("of", Kind.CONDITION, 2, 4))
NOT: Final = _word("not", Kind.CONDITION, Param("of", Kind.CONDITION))

COUNT: Final = _word("count", Kind.QUANTITY, target("among"))
LEAD: Final = _comparison("lead", Kind.QUANTITY)
PER: Final = _word(
    "per",
    Kind.AMOUNT,
    number("each", -99, 99),
    Param("of", Kind.QUANTITY).between(0, 99),
    Param("most", Kind.NUMBER, optional=True).between(1, 99),
)

YOU: Final = _word("you", Kind.SELECTOR, sort=PIECE)
THAT: Final = _word("that", Kind.SELECTOR, needs=[HAS_THAT], sort=PIECE)
CHOSEN: Final = _word("chosen", Kind.SELECTOR, target("among", ""))
NAMED: Final = _word("named", Kind.SELECTOR, Param("id", Kind.ID), needs=[PROPOSAL])

ALL: Final = _word("all", Kind.EFFECT, _effects(least=2))
CHOOSE: Final = _word("choose", Kind.EFFECT, several("options", Kind.EFFECT, 2, 4))
BRANCH: Final = _word(
    "branch", Kind.EFFECT, Param("if", Kind.CONDITION), _effects(), _effects("else", 0)
)
FOR_EACH: Final = _word("for_each", Kind.EFFECT, target("who"), _effects())
NEXT: Final = _delayed("next")
WHENEVER: Final = _delayed("whenever")
PREVENT: Final = _word("prevent", Kind.EFFECT, needs=[PREVENTABLE])
SETTLED: Final = _word("settled", Kind.EFFECT, Param("text", Kind.TEXT))

MATCH: Final = _word("match", Kind.PERIOD)
