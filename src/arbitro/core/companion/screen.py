"""What a game tells the page to draw. It is all worded already, so the page knows no rule."""

from collections.abc import Mapping
from typing import Any

from typing_extensions import TypedDict

from arbitro.core.language import Glossary, say


class TableButton(TypedDict, total=False):
    """It sends a `tap`, opens a sheet, or changes what a look-up is asked (`pick`).

    `figure` is a number to be read from across the table.
    `name` is the label with what goes before it, for a screen reader and for the list of unsent
    taps. With `on` it is a switch, and then it leaves its sheet open.
    """

    label: str
    name: str
    figure: str
    hint: str
    tap: str
    open: str
    pick: dict[str, str]
    on: bool
    strong: bool
    off: bool


class TableCounter(TypedDict, total=False):
    """`less` and `more` are taps."""

    label: str
    value: str
    less: str
    more: str


class TableBlock(TypedDict, total=False):
    """Its parts are drawn in this order. `head` is a row whose first button takes the room."""

    title: str
    head: list[TableButton]
    facts: list[tuple[str, str]]
    lines: list[str]
    checks: list[str]
    buttons: list[TableButton]
    across: int
    counters: list[TableCounter]


class TableSheet(TypedDict, total=False):
    """`foot` stays in view while the blocks scroll."""

    title: str
    blocks: list[TableBlock]
    foot: TableBlock


class TableLayout(TypedDict):
    """`columns` are home's and away's. `bar` stays under the thumb."""

    top: list[TableBlock]
    columns: list[list[TableBlock]]
    bar: list[TableButton]
    sheets: dict[str, TableSheet]


class Words:
    def __init__(self, language: str, names: Glossary) -> None:
        self.language = language
        self.names = names

    def __call__(self, code: str, /, **params: Any) -> str:
        return say(self.language, code, params, self.names)

    def percent(self, chance: float) -> str:
        """Only what is certain or impossible rounds to 100 or to 0."""
        rounded = round(100 * chance)
        shown = rounded if chance in (0, 1) else min(99, max(1, rounded))
        return self("companion-percent", value=shown)

    def modifiers(self, listed: list[Any]) -> list[str]:
        named = [(self(each["code"], **each["params"]), each["value"]) for each in listed]
        return [f"{name} {signed(value)}" for name, value in named if value]


def signed(value: int) -> str:
    return f"{value:+}".replace("-", "−") if value else "0"


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def counter(label: str, value: int, tap: str) -> TableCounter:
    """Its taps are changes and not totals, so those made offline or on two phones add up."""
    return {"label": label, "value": str(value), "less": f"{tap} -1", "more": f"{tap} 1"}


def switch(label: str, on: bool, tap: str) -> TableButton:
    return {"label": label, "on": on, "tap": f"{tap} {'off' if on else 'on'}"}


def choices(key: str, options: Mapping[str, str], chosen: str) -> list[TableButton]:
    return [
        {"label": label, "pick": {key: value}, "on": value == chosen}
        for value, label in options.items()
    ]
