"""Writing checked abilities in the line form that `parsing` reads."""

import json
from typing import Any

from arbitro.core.abilities import grammar
from arbitro.core.abilities.catalogue import catalogue_of
from arbitro.core.abilities.parsing import SIGNS, read_value
from arbitro.core.abilities.vocabulary import Vocabulary
from arbitro.core.abilities.words import Kind, Param, Word
from arbitro.core.basics import Json
from arbitro.core.errors import ContentError

_SIGN_OF = {name: sign for sign, name in SIGNS.items()}


def write_line(vocabulary: Vocabulary, abilities: list[Json], language: str | None) -> str:
    """For a spreadsheet's cell. With no language, words go by their ids."""
    writer = _Writer(vocabulary, language)
    return " | ".join(
        "; ".join(
            writer.labelled(param, value, True) for param, value in _given(grammar.ABILITY, a)
        )
        for a in abilities
    )


def write_clauses(vocabulary: Vocabulary, ability: Json) -> Json:
    """For TOML that people will read: each clause of the ability as a short string of ids."""
    writer = _Writer(vocabulary, None)
    return {
        param.name: value if isinstance(value, int) else writer.values(param, value, True)
        for param, value in _given(grammar.ABILITY, ability)
    }


def _given(word: Word, data: Json) -> list[tuple[Param, Any]]:
    return [(param, data[param.name]) for param in word.params if param.name in data]


class _Writer:
    def __init__(self, vocabulary: Vocabulary, language: str | None) -> None:
        self.vocabulary = vocabulary
        self.catalogue = catalogue_of(vocabulary, language) if language else None

    def keyword(self, code: str) -> str:
        return self.catalogue.phrase(f"line-{code}") if self.catalogue else code

    def labelled(self, param: Param, value: Any, bare: bool = False) -> str:
        label = self.catalogue.label(param) if self.catalogue else param.name
        return label if value is True else f"{label}: {self.values(param, value, bare)}"

    def values(self, param: Param, value: Any, bare: bool = False) -> str:
        if not param.many:
            return self.value(param, value)
        items = ", ".join(self.value(param, item) for item in value)
        return items if bare or len(value) == 1 else f"[{items}]"

    def value(self, param: Param, value: Any) -> str:
        if isinstance(value, dict):
            return self.infix(param, value) or self.word(param, value)
        if param.kind is Kind.TERM and self.catalogue:
            return self.catalogue.term(param, value)
        if param.kind in (Kind.ID, Kind.TEXT):
            return json.dumps(value, ensure_ascii=False)
        return str(value)

    def infix(self, param: Param, data: Json) -> str:
        name, quantity = data["word"], Param("of", Kind.QUANTITY)
        if name in _SIGN_OF:
            left, right = self.value(quantity, data["left"]), self.value(quantity, data["right"])
            return f"{left} {_SIGN_OF[name]} {right}"
        if name == "per":
            cap = f" {self.keyword('max')} {data['most']}" if "most" in data else ""
            return f"{data['each']} {self.keyword('per')} {self.value(quantity, data['of'])}{cap}"
        if name == "not":
            return f"{self.keyword(name)} {self.operand(param, data['of'])}"
        if name in ("and", "or"):
            return f" {self.keyword(name)} ".join(self.operand(param, part) for part in data["of"])
        return ""

    def operand(self, param: Param, data: Json) -> str:
        text = self.value(param, data)
        return f"({text})" if data["word"] in ("and", "or") else text

    def word(self, param: Param, data: Json) -> str:
        word = self.vocabulary.words[data["word"]]
        name = self.catalogue.name(word) if self.catalogue else word.name
        given = _given(word, data)
        if not given:
            return name
        wordy = (*word.outcomes, "if", "do", "else")
        parts = [
            self.labelled(p, v) if p.name in wordy or v is True else self.values(p, v)
            for p, v in given
        ]
        short = f"{name}({', '.join(parts)})"
        if self.reads_back(param, short, data):
            return short
        return f"{name}({', '.join(self.labelled(p, v) for p, v in given)})"

    def reads_back(self, param: Param, text: str, data: Json) -> bool:
        """Labels are left out wherever the values fall into their places without them."""
        alone = Param(param.name, param.kind)
        try:
            return bool(read_value(self.vocabulary, alone, text, "") == data)
        except ContentError:
            return False
