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
    belongs: bool = False
    """The entry is a part of its target, as a team's own card is."""
    essential: bool = False
    """The target is nothing without such entries, as a team without players."""
    alternative_to: str = ""
    """The target's field to which the entry is an alternative, as a further deck is."""

    def ids(self, entry: object) -> list[str]:
        value = entry.get(self.field) if isinstance(entry, dict) else None
        named = list(value) if isinstance(value, list | dict) else [value]
        return [name for name in named if isinstance(name, str)]

    def uses(self, data: Json) -> Iterator[tuple[str, str]]:
        """Pairs of an entry's id and an id that it names."""
        for entry_id, entry in data[self.section].items():
            for name in self.ids(entry):
                yield entry_id, name
