"""Finding entries by the names that people type, and making ids for new ones."""

import hashlib
from collections.abc import Container, Iterable, Mapping

from arbitro.core.authoring.problems import folded, nearest, quoted
from arbitro.core.basics import Json
from arbitro.core.errors import ContentError

_LONGEST_SLUG = 40


class UnreadableError(ContentError):
    """One cell or line that cannot be read. Whoever catches it knows where it was."""


class Names:
    """Finds ids by what they are called, in either language, whatever the case and accents."""

    def __init__(self, names: Mapping[str, Iterable[str]]) -> None:
        self._ids = set(names)
        self._spellings: dict[str, None] = {}
        self._exact: dict[str, dict[str, None]] = {}
        self._loose: dict[str, dict[str, None]] = {}
        for entry_id, spellings in names.items():
            for name in spellings:
                self._spellings[name] = None
                self._exact.setdefault(name.strip(), {})[entry_id] = None
                self._loose.setdefault(_squeezed(name), {})[entry_id] = None
        for entry_id in names:
            self._loose.setdefault(_squeezed(entry_id), {entry_id: None})
        self._loose.pop("", None)

    @classmethod
    def of(cls, entries: Json) -> "Names":
        return cls({key: entry.get("name", {}).values() for key, entry in entries.items()})

    def matches(self, text: str) -> list[str]:
        text = text.strip()
        if text[:1] + text[-1:] == "<>" and text[1:-1] in self._ids:
            return [text[1:-1]]
        return list(self._exact.get(text) or self._loose.get(_squeezed(text), {}))

    def nearest(self, text: str, likeness: float = 0.6) -> str:
        return nearest(text, self._spellings, likeness)

    def find(self, text: str) -> str:
        found = self.matches(text)
        if len(found) > 1:
            ids = [f"<{each}>" for each in found[:8]]
            raise UnreadableError("workshop-ambiguous-name", value=quoted(text), choices=ids)
        if not found:
            raise self.unknown(text)
        return found[0]

    def unknown(self, text: str) -> UnreadableError:
        return UnreadableError(
            "workshop-unknown-name", value=quoted(text), suggestion=self.nearest(text)
        )

    def spelling(self, entry_id: str, name: str) -> str:
        """The name, or the id in angle brackets if the name would not be read back as it."""
        plain = name.isprintable() and not set(name) & set(",;|#") and "//" not in name
        return name if plain and self.matches(name) == [entry_id] else f"<{entry_id}>"


def _squeezed(text: str) -> str:
    return folded(text).replace(" ", "")


def new_id(name: str, taken: Container[str]) -> str:
    stem = "-".join(folded(name).encode("ascii", "ignore").decode().split())[:_LONGEST_SLUG]
    stem = stem.strip("-") or hashlib.sha256(name.encode()).hexdigest()[:8]
    chosen, number = stem, 1
    while chosen in taken:
        number += 1
        chosen = f"{stem}-{number}"
    return chosen
