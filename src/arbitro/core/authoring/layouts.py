"""The columns of one kind of sheet, and how its header row is recognised."""

import re
from collections.abc import Callable, Sequence

from arbitro.core.authoring.columns import Column, Context
from arbitro.core.authoring.problems import folded
from arbitro.core.authoring.terms import Terms
from arbitro.core.basics import Json
from arbitro.core.language import LANGUAGES

WIDEST_HEADER = 200

# "Name" and "Nombre" each hold their own language, and either alone serves for both.
WORDED = {
    "name.en": ("Name", "Nombre en inglés", "English name", "name en", "nombre en", "english"),
    "name.es": ("Spanish name", "Nombre", "Nombre en español", "name es", "nombre es", "español"),
    "blurb.en": ("Description", "Descripción en inglés", "blurb", "description en"),
    "blurb.es": ("Spanish description", "Descripción", "description es"),
}
"""Each field's English header, its Spanish one, and then others."""


class Layout:
    """One sheet, with a row for each entry of a section.

    `nouns`, in English and Spanish, may head the name's column. Entries may share a name if they
    differ in the field `within`. A header fits only if it has the fields in `recognised_by`.
    A template shows `examples` rows. `complete` fills in what a row left out, given the content
    as it was before the import. `convert` turns columns that are no fields of an entry into its
    fields, given the fields that the sheet has columns for.
    """

    def __init__(
        self,
        terms: Terms,
        section: str,
        nouns: Sequence[str],
        columns: Sequence[Column],
        *,
        blurb: bool = False,
        within: str = "",
        recognised_by: Sequence[str] = (),
        examples: int = 3,
        complete: Callable[[Json, Json, Context], None] | None = None,
        convert: Callable[[Json, set[str]], None] | None = None,
    ) -> None:
        self.terms, self.section = terms, section
        self.within, self.recognised_by = within, set(recognised_by)
        self.examples, self.complete, self.convert = examples, complete, convert
        worded = {key: Column(key, *headers) for key, headers in WORDED.items()}
        self.names = [worded["name.en"], worded["name.es"]]
        self.blurbs = [worded["blurb.en"], worded["blurb.es"]] if blurb else []
        self.own = columns
        self.columns = [*self.names, *columns, *self.blurbs, Column("id")]
        self.headers: dict[str, Column] = {}
        for column in self.columns:
            words = [] if column.key in WORDED else terms.spellings("column", column.key)
            self.headers |= dict.fromkeys((*words, column.key, *column.aliases), column)
        for column in self.columns:  # The halves of a pair must not take its headers.
            self.headers |= dict.fromkeys(column.aliases, column)
        self.headers |= dict(zip(nouns, self.names, strict=False))
        self._folded = {_key(header): column for header, column in self.headers.items()}

    def column(self, header: str) -> Column | None:
        """A header may have its unit or its abbreviation in brackets."""
        header = header[:100]
        bare = re.sub(r"[(\[].*", "", header)
        return self._folded.get(_key(header)) or self._folded.get(_key(bare))

    def score(self, texts: Sequence[str]) -> int:
        """How many of its columns a row names, or 0 if too few for a header."""
        found = {column for text in texts[:WIDEST_HEADER] if text and (column := self.column(text))}
        fields = {column.key.partition(".")[0] for column in found}
        return len(found) if len(found) > 1 and self.recognised_by <= fields else 0

    def heading(self, column: Column, language: str) -> str:
        if column.key in WORDED:
            return WORDED[column.key][language == "es"]
        return self.terms.word(language, "column", column.key)

    def title(self, language: str) -> str:
        return self.terms.word(language, "section", self.section)


def flat_entry(entry_id: str, entry: Json) -> Json:
    """The entry with a key for each column: its id, and each of its texts in each language."""
    worded = {
        f"{field}{'.' if field in ('name', 'blurb') else '_'}{language}": text
        for field, value in entry.items()
        if isinstance(value, dict) and value.keys() <= set(LANGUAGES)
        for language, text in value.items()
    }
    return {**entry, **worded, "id": entry_id}


def _key(header: str) -> str:
    return folded(header).replace(" ", "")
