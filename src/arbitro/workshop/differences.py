"""What differs between two versions of a game's content, by name."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Literal

from arbitro.core.authoring.columns import Context
from arbitro.core.authoring.layouts import Layout, flat_entry
from arbitro.core.language import say
from arbitro.core.rules import Content
from arbitro.games import find_workshop

_NOTHING = "–"


@dataclass(frozen=True)
class Detail:
    label: str
    before: str
    after: str

    def __str__(self) -> str:
        change = f"{self.before} → {self.after}"
        return f"{self.label}: {change}" if self.label else change


@dataclass(frozen=True)
class Difference:
    """An entry or a ⚙ value. Only one that is `changed` has `details`."""

    section: str
    id: str
    name: str
    kind: Literal["added", "changed", "removed"]
    details: list[Detail] = field(default_factory=list)


def differences(before: Content, after: Content, language: str) -> list[Difference]:
    old, new = Context(before.data, language), Context(after.data, language)
    layouts = find_workshop(after.game.id).layouts.values()
    found = [each for layout in layouts for each in _of_section(layout, old, new)]
    for key, value in after.data["rules"].items():
        if (was := before.data["rules"].get(key)) != value:
            name = say(language, f"{after.game.id}-rule-{key}")
            detail = Detail("", _rule_value(was, language), _rule_value(value, language))
            found.append(Difference("rules", key, name, "changed", [detail]))
    return found


def _of_section(layout: Layout, old: Context, new: Context) -> Iterator[Difference]:
    section, language = layout.section, new.language
    were, are = old.data[section], new.data[section]
    for key, entry in (were | are).items():
        name = entry["name"][language]
        if key not in were or key not in are:
            yield Difference(section, key, name, "added" if key in are else "removed")
        elif were[key] != entry:
            details = list(_details(layout, key, old, new))
            yield Difference(section, key, name, "changed", details)


def _details(layout: Layout, key: str, old: Context, new: Context) -> Iterator[Detail]:
    was, now = (flat_entry(key, each.data[layout.section][key]) for each in (old, new))
    for column in layout.columns:
        if column.written and any(was.get(name) != now.get(name) for name in column.fields):
            # Of a long table, such as a deck, only the lines that differ are worth showing.
            one, other = _unlike(was, now, column.key), _unlike(now, was, column.key)
            shown = column.show(one, old) or _NOTHING, column.show(other, new) or _NOTHING
            yield Detail(layout.heading(column, new.language), *shown)


def _unlike(entry: dict[str, object], other: dict[str, object], key: str) -> dict[str, object]:
    ours, theirs = entry.get(key), other.get(key)
    if isinstance(ours, dict) and isinstance(theirs, dict):
        return {**entry, key: {k: value for k, value in ours.items() if theirs.get(k) != value}}
    return entry


def _rule_value(value: object, language: str) -> str:
    if isinstance(value, bool):
        return say(language, "workshop-term-switch", {"id": value})
    return ", ".join(value) or _NOTHING if isinstance(value, list) else str(value)
