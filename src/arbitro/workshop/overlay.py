"""Laying a pack's changes over house content."""

from collections.abc import Sequence
from dataclasses import dataclass

from arbitro.core.authoring.links import Link
from arbitro.core.basics import Json
from arbitro.core.content import overlaid

ALL = "all"

Key = tuple[str, str]
"""An entry's section and id."""


@dataclass(frozen=True)
class Overlaid:
    data: Json
    also_left_out: list[Key]
    """House entries that go because they need something that the pack leaves out."""


def overlay(document: Json, house: Json, links: Sequence[Link]) -> Overlaid:
    own = {section: _whole(section, document.get(section, {}), house) for section in house}
    data = overlaid(house, own)
    for section, ids in document.get("without", {}).items():
        gone = set(house[section] if ids == ALL else ids) - set(own[section])
        data[section] = {name: entry for name, entry in data[section].items() if name not in gone}
    also_left_out: list[Key] = []
    while found := sorted(_missing_a_need(data, house, own, links)):
        also_left_out += found
        for section, name in found:
            del data[section][name]
    return Overlaid(data, also_left_out)


def _whole(section: str, entries: Json, house: Json) -> Json:
    """An entry with no name changes only the fields that it gives of its house namesake."""
    if section == "rules":
        return entries
    return {
        name: {**house[section].get(name, {}), **entry}
        if isinstance(entry, dict) and "name" not in entry
        else entry
        for name, entry in entries.items()
    }


def _missing_a_need(data: Json, house: Json, own: Json, links: Sequence[Link]) -> set[Key]:
    """The house entries in `data` that need a house entry which is not there."""
    found = set()
    for link in links:
        for entry_id, name in link.uses(data):
            if name in house[link.target] and name not in data[link.target]:
                found.add((link.section, entry_id))
        if link.essential:
            named = {name for _, name in link.uses(data)}
            found |= {(link.target, name) for name in data[link.target] if name not in named}
    return {(section, name) for section, name in found if name not in own[section]}


def without_later_additions(
    document: Json, earlier: Json, house: Json, links: Sequence[Link]
) -> Json:
    """The pack, leaving out what the house has added since `earlier` to things that it replaces.

    A complete copy gains nothing at all. A fighter of the owner's own gains no house deck.
    """
    without = dict(document.get("without", {}))
    sections = [section for section in house if section != "rules"]
    if all(without.get(section) == ALL for section in sections if earlier[section]):
        without |= {section: ALL for section in sections if house[section]}
    for link in links:
        replaced = {
            name
            for name, entry in document.get(link.target, {}).items()
            if isinstance(entry, dict) and ("name" in entry or link.alternative_to in entry)
        }
        added = [
            entry_id
            for entry_id, name in link.uses(house)
            if link.belongs and name in replaced and entry_id not in earlier[link.section]
        ]
        if added and (gone := without.get(link.section, [])) != ALL:
            without[link.section] = [*gone, *(each for each in added if each not in gone)]
    return {**document, "without": without} if without else document
