"""From a game's content to entries that the runtime can use."""

from collections.abc import Iterable
from typing import Any

from pydantic import GetCoreSchemaHandler, GetJsonSchemaHandler
from pydantic_core import CoreSchema, core_schema

from arbitro.core.abilities import grammar
from arbitro.core.abilities.checking import Known, check_abilities
from arbitro.core.abilities.state import Library
from arbitro.core.abilities.tree import Entry, grown
from arbitro.core.abilities.vocabulary import Vocabulary
from arbitro.core.abilities.words import Word
from arbitro.core.basics import Json
from arbitro.core.errors import ContentError


class Abilities:
    """For a schema: `abilities: Annotated[list[Json], Abilities(WORDS, [IS_CARD])] = []`.

    It gives sound abilities their stored form. It lets faulty ones through to `load_entry`, which
    every game calls as it builds, because pydantic could not carry our messages. An editor does not
    offer the triggers in `never` for these entries.
    """

    def __init__(
        self, vocabulary: Vocabulary, facts: Iterable[str] = (), never: Iterable[Word] = ()
    ) -> None:
        self.vocabulary = vocabulary
        self.never = [word.name for word in never]
        self.facts = frozenset(facts)

    def _stored(self, data: Any) -> Any:
        try:
            return check_abilities(self.vocabulary, data, facts=self.facts)
        except ContentError:
            return data

    def __get_pydantic_core_schema__(self, _: Any, __: GetCoreSchemaHandler) -> CoreSchema:
        return core_schema.no_info_after_validator_function(self._stored, core_schema.any_schema())

    def __get_pydantic_json_schema__(self, _: CoreSchema, __: GetJsonSchemaHandler) -> Json:
        """Only the outline. `describing.json_schema` has the whole, which refers to itself."""
        items = {"type": ["object", "string"]}
        outline = {"type": ["array", "string"], "items": items}
        return {**outline, "format": "abilities", "facts": sorted(self.facts), "never": self.never}


def read_entry(
    vocabulary: Vocabulary,
    section: str,
    entry_id: str,
    abilities: object,
    facts: Iterable[str] = (),
    known: Known | None = None,
    tag: str = "",
    shared: bool = False,
) -> Entry:
    """Check and compile the field `abilities` of an entry, as for an editor's preview."""
    key = f"{section}.{entry_id}"
    stored = check_abilities(vocabulary, abilities, f"{key}.abilities", facts, known)
    nodes = [
        grown(vocabulary.words, grammar.ABILITY, ability, f"{key}.{at}")
        for at, ability in enumerate(stored)
    ]
    return Entry(section, entry_id, nodes, tag, shared)


def load_entry(
    library: Library,
    section: str,
    entry_id: str,
    abilities: object,
    facts: Iterable[str] = (),
    known: Known | None = None,
    tag: str = "",
    shared: bool = False,
) -> Entry:
    """`read_entry`, and add it to the library that matches are played with."""
    entry = read_entry(library.vocabulary, section, entry_id, abilities, facts, known, tag, shared)
    library.add(entry)
    return entry


def settled_entries(library: Library) -> list[str]:
    """The keys of the entries that only people can play, which bots and the lab leave out."""
    return [key for key, entry in library.entries.items() if entry.settled]
