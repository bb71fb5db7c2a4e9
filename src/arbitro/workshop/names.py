"""The words that people type for content: entries' names, and the vocabulary's terms."""

import hashlib
from collections.abc import Container, Iterable, Mapping
from functools import cache

from arbitro.core.basics import Json
from arbitro.core.errors import ContentError
from arbitro.core.language import LANGUAGES, say
from arbitro.workshop.problems import folded, nearest, quoted

_LONGEST_SLUG = 40
_SYNONYMS = {
    ("type", "punch"): ("Puñetazo",),
    ("type", "lock"): ("Llave",),
    ("type", "neutral"): ("Neutra",),
    ("position", "forward"): ("Delantera",),
    ("position", "scrum_half"): ("Medio de melé", "Media melé"),
    ("position", "wing"): ("Winger",),
    ("position", "full_back"): ("Zaguera",),
    ("moment", "defence"): ("Defense",),
    ("ability", "grit"): ("Yamato", "Coraje"),
    ("ability", "pack"): ("Teriomorphs", "The Pack", "La manada"),
    ("ability", "overdrive"): ("Dorikin", "A todo gas"),
    ("test", "try"): ("Ensayo",),
    ("test", "tackle"): ("Placaje",),
    ("edge", "fence"): ("Rejas",),
}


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
            raise UnreadableError(
                "workshop-unknown-name", value=quoted(text), suggestion=self.nearest(text)
            )
        return found[0]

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


@cache
def term(language: str, group: str, value: str) -> str:
    """A word of the vocabulary, as the editors show it and spreadsheets hold it."""
    return say(language, f"workshop-term-{group}", {"id": value})


def spellings(group: str, value: str) -> list[str]:
    terms = [term(language, group, value) for language in LANGUAGES]
    return [*terms, *_SYNONYMS.get((group, value), ())]
