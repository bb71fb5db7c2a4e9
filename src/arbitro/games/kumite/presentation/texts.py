"""The abilities of cards and traits in words. A text is made from them, so the two agree."""

from typing import TypedDict, cast

from arbitro.core.abilities.wording import Wording
from arbitro.games.kumite.abilities.words import WORDS
from arbitro.games.kumite.rules.content import Library


class Texts(TypedDict):
    sentences: dict[str, list[str]]
    """One for each ability of an entry, by the entry's key."""
    names: dict[str, dict[str, str]]
    """The glossary's kinds `ability`, `clause` and `need`."""


def texts(library: Library, language: str) -> Texts:
    if language not in library.worded:
        library.worded[language] = dict(_worded(library, language))
    return cast(Texts, library.worded[language])


def _worded(library: Library, language: str) -> Texts:
    def name(section: str, entry_id: str) -> str:
        return str(library.data[section][entry_id]["name"][language])

    wording, entries = Wording(WORDS, language, name), library.abilities.entries
    names = wording.glossary(entries.values(), {key: name(*key.split(".")) for key in entries})
    names["need"] = {
        need.key: wording.phrase(need) for card in library.cards.values() for need in card.needs
    }
    sentences = {
        key: [wording.ability(ability) for ability in entry.abilities]
        for key, entry in entries.items()
    }
    return {"sentences": sentences, "names": names}
