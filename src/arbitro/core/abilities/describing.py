"""A vocabulary for others to read: an editor's menus, a JSON Schema and a reference page."""

from itertools import groupby
from typing import Any, NamedTuple

from arbitro.core.abilities import grammar
from arbitro.core.abilities.catalogue import Catalogue, catalogue_of
from arbitro.core.abilities.tree import grown
from arbitro.core.abilities.vocabulary import Vocabulary
from arbitro.core.abilities.wording import Wording
from arbitro.core.abilities.words import PIECE, Kind, Param, Word
from arbitro.core.basics import Json

_NUMERIC = (Kind.NUMBER, Kind.AMOUNT, Kind.QUANTITY)
_EXPLAINED = (Kind.TRIGGER, Kind.CONDITION, Kind.COST, Kind.EFFECT, Kind.MODIFIER)
_HINTED = ("play", "to_play", "all", "choose", "branch", "for_each", "next", "whenever", "prevent")
_PLAIN_SCHEMAS: dict[Kind, Json] = {
    Kind.SWITCH: {"type": "boolean"},
    Kind.ID: {"type": "string", "minLength": 1, "maxLength": 48},
    Kind.TEXT: {"type": "string", "minLength": 1, "maxLength": grammar.LONGEST_TEXT},
}


def describe(vocabulary: Vocabulary, language: str) -> Json:
    """All that an editor needs. A parameter's `words` are its menu, and `start` a first value.

    A menu should offer a word only if its `needs` are among the facts given around it.
    """
    catalogue = catalogue_of(vocabulary, language)
    return {
        "ability": [_param(catalogue, param) for param in grammar.ABILITY.params],
        "on_play": sorted(vocabulary.on_play),
        "most_abilities": grammar.MOST_ABILITIES,
        "words": {
            word.name: {
                "kind": str(word.kind),
                "sort": word.sort,
                "label": catalogue.name(word),
                "example": _example(vocabulary, word, language),
                "hint": _hint(catalogue, word),
                "params": [_param(catalogue, param) for param in word.params],
                "needs": sorted(word.needs),
                "gives": sorted(word.gives),
                "builtin": word.builtin,
                "hidden": word.hidden,
                "at_will": bool(word.at_will),
                "span": [word.period, word.ends, word.waits],
                "adjusts": word.adjusts,
                "start": start(vocabulary, word),
            }
            for word in vocabulary.words.values()
        },
    }


def _param(catalogue: Catalogue, param: Param) -> Json:
    vocabulary = catalogue.vocabulary
    return {
        "name": param.name,
        "label": str(catalogue.label(param)),
        "kind": str(param.kind),
        "sort": param.sort,
        "required": param.required,
        "default": param.default,
        "many": param.many,
        "low": param.low,
        "high": param.high,
        "terms": {value: str(catalogue.term(param, value)) for value in param.options},
        "words": [word.name for word in vocabulary.fitting(param.kind, param.sort)],
    }


def start(vocabulary: Vocabulary, word: Word) -> Json:
    """The word with some value for each parameter that must have one."""
    required = [param for param in word.params if param.required]
    return {"word": word.name, **{param.name: _start(vocabulary, param) for param in required}}


def _start(vocabulary: Vocabulary, param: Param) -> Any:
    if param.kind in (Kind.NUMBER, Kind.AMOUNT) or param.name == "right":
        return max(param.low, min(1, param.high))
    if param.kind in (Kind.TERM, Kind.ID, Kind.TEXT):
        return param.options[0] if param.options else "…"
    words = sorted(vocabulary.fitting(param.kind, param.sort), key=_oddness)
    first = start(vocabulary, words[0])
    if param.kind is Kind.SELECTOR and param.sort not in ("", PIECE):
        return {"word": grammar.CHOSEN.name, "among": first}
    others = [start(vocabulary, word) for word in words[1 : param.low] if not word.builtin]
    return [first, *others, *[first] * param.low][: param.low] if param.many else first


def _oddness(word: Word) -> tuple[object, ...]:
    """Examples are made of the game's plainest words."""
    required = sum(param.required for param in word.params)
    return word.builtin, bool(word.needs), word.hidden, bool(word.at_will), required


def _hint(catalogue: Catalogue, word: Word) -> str:
    """What a menu adds to the word's name."""
    if word.name in _HINTED:
        return str(catalogue.phrase(f"hint-{word.name}"))
    if word.builtin or word.kind not in _EXPLAINED:
        return ""
    example = _example(catalogue.vocabulary, word, catalogue.language)
    return "" if example == catalogue.name(word) else example


def _example(vocabulary: Vocabulary, word: Word, language: str) -> str:
    if word is grammar.PER:
        return str(catalogue_of(vocabulary, language).phrase("text-per-example"))
    node = grown(vocabulary.words, word, start(vocabulary, word), "")
    text = Wording(vocabulary, language).phrase(node)
    if word.kind is Kind.TRIGGER:
        return str(catalogue_of(vocabulary, language).phrase("text-when", trigger=text, rest="…"))
    return text


def json_schema(vocabulary: Vocabulary) -> Json:
    """Of an entry's `abilities`. It knows shapes and bounds, but not where a word makes sense."""
    words = {
        name: _object(vocabulary, word, {"word": {"const": name}})
        for name, word in vocabulary.words.items()
    }
    ability = {"anyOf": [{"type": "string"}, _object(vocabulary, grammar.ABILITY, {})]}
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "type": ["array", "string"],
        "items": ability,
        "maxItems": grammar.MOST_ABILITIES,
        "$defs": words,
    }


def _object(vocabulary: Vocabulary, word: Word, tag: Json) -> Json:
    return {
        "type": "object",
        "properties": tag | {param.name: _schema(vocabulary, param) for param in word.params},
        "required": [*tag, *(param.name for param in word.params if param.required)],
        "additionalProperties": False,
    }


def _schema(vocabulary: Vocabulary, param: Param) -> Json:
    if param.kind in _PLAIN_SCHEMAS:
        return _PLAIN_SCHEMAS[param.kind]
    if param.kind is Kind.TERM:
        return {"enum": param.options}
    integer = {"type": "integer", "minimum": param.low, "maximum": param.high}
    if param.kind is Kind.NUMBER:
        return integer
    forms: list[Json] = [{"type": "string"}, *([integer] if param.kind in _NUMERIC else [])]
    # Testing the name first spares a validator from trying every word at every depth.
    words = vocabulary.fitting(param.kind, param.sort)
    named = {"word": {"enum": [word.name for word in words]}}
    cases = [
        {"if": {"properties": {"word": {"const": w.name}}}, "then": {"$ref": f"#/$defs/{w.name}"}}
        for w in words
    ]
    forms.append({"type": "object", "required": ["word"], "properties": named, "allOf": cases})
    if param.many:
        forms = [*forms, {"type": "array", "items": {"anyOf": forms}, "maxItems": param.high}]
    return {"anyOf": forms}


class WordRow(NamedTuple):
    kind: str
    label: str
    id: str
    takes: str
    example: str


def word_rows(vocabulary: Vocabulary, language: str) -> list[WordRow]:
    """Every word that content may use, by kind, in words. A `*` marks what must be given."""
    catalogue = catalogue_of(vocabulary, language)
    words = describe(vocabulary, language)["words"]
    return [
        WordRow(
            str(catalogue.phrase(f"kind-{kind}")),
            word["label"],
            name,
            "; ".join(map(_takes, word["params"])),
            word["hint"] if name in _HINTED else word["example"],
        )
        for kind in Kind
        for name, word in words.items()
        if word["kind"] == kind and name != grammar.NAMED.name
    ]


def reference(vocabulary: Vocabulary, language: str) -> str:
    """Every word, in Markdown tables by kind."""
    header = catalogue_of(vocabulary, language).phrase("text-columns")
    lines = []
    for kind, rows in groupby(word_rows(vocabulary, language), lambda row: row.kind):
        lines += [f"## {kind}", "", f"| {header} |", "|---|---|---|---|"]
        lines += [f"| {row.label} | `{row.id}` | {row.takes} | {row.example} |" for row in rows]
        lines.append("")
    return "\n".join(lines).replace("*", r"\*")


def _takes(param: Json) -> str:
    values = ", ".join(param["terms"].values())
    if param["kind"] in (Kind.NUMBER, Kind.AMOUNT):
        values = f"{param['low']}…{param['high']}"
    label = f"{param['label']}*" if param["required"] else param["label"]
    return f"{label} ({values})" if values else str(label)
