"""Which entries of content name which others."""

from collections.abc import Iterator
from dataclasses import dataclass

from arbitro.core.basics import Json


@dataclass(frozen=True)
class Link:
    """In each entry of `section`, `field` holds ids from `target`: one, a list, or table keys."""

    section: str
    field: str
    target: str
    member: bool = False
    """The target is nothing without entries that name it, as a team without players."""

    def ids(self, entry: object) -> list[str]:
        value = entry.get(self.field) if isinstance(entry, dict) else None
        named = list(value) if isinstance(value, list | dict) else [value]
        return [name for name in named if isinstance(name, str)]

    def uses(self, data: Json) -> Iterator[tuple[str, str]]:
        """Pairs of an entry's id and an id that it names."""
        for entry_id, entry in data[self.section].items():
            for name in self.ids(entry):
                yield entry_id, name


LINKS = {
    "kumite": (Link("fighters", "deck", "cards"), Link("fighters", "arts", "arts")),
    "takkure": (
        Link("players", "team", "teams", member=True),
        Link("players", "skills", "skills"),
        Link("cards", "team", "teams"),
        Link("plays", "team", "teams"),
    ),
}


def stranded(game_id: str, house: Json, data: Json, own: Json) -> set[tuple[str, str]]:
    """The house entries in `data`, by section and id, that lack a house entry which they need."""
    found = set()
    for link in LINKS[game_id]:
        for entry_id, name in link.uses(data):
            if name in house[link.target] and name not in data[link.target]:
                found.add((link.section, entry_id))
        if link.member:
            manned = {name for _, name in link.uses(data)}
            found |= {(link.target, name) for name in data[link.target] if name not in manned}
    return {(section, name) for section, name in found if name not in own.get(section, {})}
