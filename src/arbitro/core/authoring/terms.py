"""A game's vocabulary, as the editors show it and spreadsheets hold it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache, cached_property

from pydantic import BaseModel

from arbitro.core.authoring.names import Names
from arbitro.core.authoring.schema import schema_at
from arbitro.core.language import LANGUAGES, say


@cache
def term(owner: str, language: str, group: str, value: str) -> str:
    """`owner` is a game's id, or `workshop` for the few terms that all games share."""
    return say(language, f"{owner}-term-{group}", {"id": value})


@dataclass(frozen=True)
class Terms:
    """The message `GAME-term-GROUP` words each value of a group. It selects on `$id`.

    Every game has the groups `section` (with `rules`) and `column` (with `id`, `name` and `blurb`).
    `synonyms` are further spellings that are read but never written, by group and value.
    """

    game: str
    schema: type[BaseModel]
    synonyms: Mapping[tuple[str, str], Sequence[str]] = field(default_factory=dict)

    def word(self, language: str, group: str, value: str) -> str:
        return term(self.game, language, group, value)

    def spellings(self, group: str, value: str) -> list[str]:
        words = [self.word(language, group, value) for language in LANGUAGES]
        return [*words, *self.synonyms.get((group, value), ())]

    def group(self, name: str, path: str, also: Sequence[str] = ()) -> "TermGroup":
        """The values that the schema allows at a dotted path, such as `cards.*.type`."""
        return TermGroup(self, name, [*schema_at(self.schema, path.split("."))["enum"], *also])


@dataclass(frozen=True)
class TermGroup:
    """The terms that one field may hold."""

    terms: Terms
    name: str
    values: Sequence[str]

    def word(self, language: str, value: str) -> str:
        return self.terms.word(language, self.name, value)

    def words(self, language: str) -> list[str]:
        return [self.word(language, value) for value in self.values]

    @cached_property
    def spellings(self) -> dict[str, list[str]]:
        return {value: self.terms.spellings(self.name, value) for value in self.values}

    @cached_property
    def names(self) -> Names:
        return Names(self.spellings)
