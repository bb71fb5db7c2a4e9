"""The column that holds an entry's abilities, in the line form."""

from typing import Any

from pydantic import BaseModel

from arbitro.core.abilities.catalogue import catalogue_of
from arbitro.core.abilities.checking import check_abilities
from arbitro.core.abilities.describing import word_rows
from arbitro.core.abilities.lines import write_line
from arbitro.core.abilities.loading import read_entry
from arbitro.core.abilities.parsing import LONGEST_LINE
from arbitro.core.abilities.sections import FIELD, ability_sections, phrases_in
from arbitro.core.abilities.wording import Wording
from arbitro.core.abilities.words import Kind
from arbitro.core.authoring.cells import Cell
from arbitro.core.authoring.columns import Column, Context
from arbitro.core.authoring.names import UnreadableError
from arbitro.core.basics import Json
from arbitro.core.errors import ContentError


class AbilityLine(Column):
    longest = LONGEST_LINE

    def __init__(
        self, schema: type[BaseModel], section: str, *aliases: str, key: str = FIELD
    ) -> None:
        super().__init__(key, *aliases)
        self.fields = (FIELD,)
        self.section = section
        mark = ability_sections(schema)[section]
        self.words, self.facts = mark.vocabulary, mark.facts

    def parse(self, cell: Cell, context: Context) -> Any:
        text = super().parse(cell, context)
        try:
            abilities = check_abilities(self.words, text, "", self.facts)
        except ContentError as error:
            params = {**error.params, "field": self.place(error.params.get("field", ""), context)}
            if word := self.words.words.get(params.get("word", "")):
                params["word"] = catalogue_of(self.words, context.language).name(word)
            raise UnreadableError(error.code, error.rule, **params) from error
        for phrase in phrases_in(abilities):
            for param in self.words.words[phrase["word"]].params:
                named = phrase.get(param.name) if param.kind is Kind.ID else None
                if named and named not in context.data[param.sort]:
                    phrase[param.name] = context.names(param.sort).find(named)
        return abilities

    def place(self, path: str, context: Context) -> str:
        """`.0.do.1.amount` as `1 › do › 2 › amount`, with the labels of the line's language."""
        catalogue = catalogue_of(self.words, context.language)
        return " › ".join(
            str(int(key) + 1) if key.isdigit() else catalogue.phrase(f"param-{key}")
            for key in path.split(".")
            if key and key != "word"
        )

    def spell(self, value: Any, context: Context) -> str | int:
        return write_line(self.words, value, context.language)

    def show(self, entry: Json, context: Context) -> str:
        wording = Wording(self.words, context.language, context.spelling)
        return wording.entry(read_entry(self.words, self.section, "", entry[FIELD], self.facts))

    def guide(self, language: str) -> list[list[str]]:
        return [
            [row.label, row.kind, row.takes, row.example] for row in word_rows(self.words, language)
        ]
