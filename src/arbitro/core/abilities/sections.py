"""Which sections of a game's content have abilities, read from its schema."""

from collections.abc import Iterator
from functools import cache
from typing import Any, get_args

from pydantic import BaseModel

from arbitro.core.abilities import grammar
from arbitro.core.abilities.loading import Abilities
from arbitro.core.abilities.vocabulary import Vocabulary
from arbitro.core.basics import Json

FIELD = "abilities"


@cache
def ability_sections(schema: type[BaseModel]) -> dict[str, Abilities]:
    return {
        section: mark
        for section, field in schema.model_fields.items()
        for entry in get_args(field.annotation)
        if FIELD in getattr(entry, "model_fields", ())
        for mark in entry.model_fields[FIELD].metadata
        if isinstance(mark, Abilities)
    }


def vocabulary_of(schema: type[BaseModel]) -> Vocabulary | None:
    return next((mark.vocabulary for mark in ability_sections(schema).values()), None)


def phrases_in(stored: Any) -> Iterator[Json]:
    """Every word of some abilities in their stored form, with its parameters."""
    if isinstance(stored, dict) and "word" in stored:
        yield stored
    if isinstance(stored, dict | list):
        for part in stored.values() if isinstance(stored, dict) else stored:
            yield from phrases_in(part)


def is_requirement(ability: Json) -> bool:
    return bool(ability.get("when", {}).get("word") == grammar.TO_PLAY.name)


def is_settled(entry: Json) -> bool:
    """Whether the players settle a part of this entry themselves."""
    return any(phrase["word"] == grammar.SETTLED.name for phrase in phrases_in(entry.get(FIELD)))
