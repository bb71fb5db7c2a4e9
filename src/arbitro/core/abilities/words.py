"""A word of the language, and the parameters that it takes."""

from collections.abc import Callable, Iterable
from typing import Any, Final

from arbitro.core.terms import Term

PIECE: Final = "piece"
"""What selectors find: a piece (a fighter or player, by number), a `CARD` or a `PLACE`."""
CARD: Final = "card"
PLACE: Final = "place"


class Kind(Term):
    """What a word is, and so what a parameter may hold. Those from `NUMBER` on are plain values."""

    ABILITY = "ability"
    TRIGGER = "trigger"
    CONDITION = "condition"
    QUANTITY = "quantity"
    AMOUNT = "amount"
    SELECTOR = "selector"
    COST = "cost"
    EFFECT = "effect"
    MODIFIER = "modifier"
    DURATION = "duration"
    PERIOD = "period"
    NUMBER = "number"
    SWITCH = "switch"
    TERM = "term"
    ID = "id"
    TEXT = "text"


class Param:
    """Make one with the functions below. Stored content leaves defaults out: never change one."""

    def __init__(
        self, name: str, kind: Kind, default: Any = None, optional: bool = False, sort: str = ""
    ) -> None:
        self.name = name
        self.kind = kind
        self.default = default
        self.required = default is None and not optional
        self.sort = sort
        """What a selector finds, a term's group, or the section that an id is in."""
        self.low = 0
        self.high = 0
        """The bounds of a number, or of a list's length."""
        self.many = False
        self.whole = False
        self.options: list[str] = []

    def between(self, low: int, high: int) -> "Param":
        self.low = low
        self.high = high
        return self


def number(name: str, low: int, high: int, default: int | None = None) -> Param:
    return Param(name, Kind.NUMBER, default).between(low, high)


def amount(low: int, high: int, default: int | None = 1) -> Param:
    """A number, or so much for each of a quantity. Nothing happens if it comes to 0."""
    return Param("amount", Kind.AMOUNT, default).between(low, high)


def switch(name: str) -> Param:
    return Param(name, Kind.SWITCH, False)


def term(
    name: str, options: Iterable[str], default: str | None = None, optional: bool = False
) -> Param:
    """One of a few values, each worded by the message `GAME-term-NAME-VALUE`."""
    param = Param(name, Kind.TERM, default, optional, name)
    param.options = [str(option) for option in options]
    return param


def entry_id(name: str, section: str) -> Param:
    return Param(name, Kind.ID, sort=section)


def target(name: str, sort: str = PIECE, default: str | None = None, whole: bool = False) -> Param:
    """The function is called for each thing found, or just once with the `whole` list."""
    param = Param(name, Kind.SELECTOR, None if default is None else {"word": default}, sort=sort)
    param.whole = whole
    return param


def who(default: str = "you") -> Param:
    return target("who", PIECE, default)


def several(name: str, kind: Kind, least: int, most: int) -> Param:
    param = Param(name, kind, optional=least == 0).between(least, most)
    param.many = True
    return param


class Word:
    """One entry of a game's table. `Vocabulary` makes them, and says what each field means."""

    def __init__(
        self,
        name: str,
        kind: Kind,
        params: Iterable[Param] = (),
        needs: Iterable[str] = (),
        gives: Iterable[str] = (),
    ) -> None:
        self.name = name
        self.name_apart = f"{name} apart"
        """What the ledger files a trigger under, for the abilities that are offered `apart`."""
        self.kind = kind
        self.params = list(params)
        self.needs = frozenset(needs)
        self.gives = frozenset(gives)
        self.places = {param.name: index for index, param in enumerate(self.params)}
        self.passed: list[int] = []
        """The places of the parameters that the function gets."""
        self.function: Callable[..., Any] | None = None
        self.able: Callable[..., bool] | None = None
        self.builtin = False
        self.number = 0
        """A modifier's place among those of its vocabulary."""
        self.sort = ""
        self.side = 0
        self.hidden = False
        self.worth = 0.0
        self.adjusts = False
        self.outcomes: list[str] = []
        self.at_will = ""
        self.lasts: Word | None = None
        self.period = ""
        self.ends = 0
        self.waits = 0

    def fits(self, kind: Kind, sort: str) -> bool:
        """Whether a parameter of this kind and sort may hold it."""
        right_kind = self.kind is kind or (kind is Kind.EFFECT and self.kind is Kind.MODIFIER)
        return right_kind and (not sort or self.sort in ("", sort))

    def __repr__(self) -> str:
        return f"Word({self.name!r})"
