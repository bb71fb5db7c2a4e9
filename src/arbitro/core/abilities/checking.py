"""Checking abilities as people write them, and giving them their one stored form.

In that form a word is `{"word": NAME, ...parameters}`, with defaults left out. People may write a
string in the line form in place of any part.
"""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from arbitro.core.abilities import grammar
from arbitro.core.abilities.parsing import read_line, read_value
from arbitro.core.abilities.problems import invalid, misplaced, unknown
from arbitro.core.abilities.vocabulary import Vocabulary
from arbitro.core.abilities.words import Kind, Param, Word, several
from arbitro.core.basics import Json
from arbitro.core.errors import ContentError

Known = Mapping[str, Collection[str]]
"""The ids in each section that abilities may refer to."""

_ACTING = (Kind.EFFECT, Kind.COST, Kind.MODIFIER)
_ADJUSTMENTS = several("effects", Kind.EFFECT, 1, grammar.MOST_EFFECTS)
_PLAIN = (Kind.NUMBER, Kind.SWITCH, Kind.TERM, Kind.ID, Kind.TEXT)


@dataclass(frozen=True)
class Scope:
    """A place in an ability: the facts known there, the word around it, and what it may hold."""

    facts: frozenset[str]
    parent: Word = grammar.ABILITY
    always: bool = False
    sort: str = ""
    depth: int = 0

    def refusal(self, word: Word, lasting: bool = False) -> str:
        """Why the word means nothing here, if so. A `lasting` modifier is one with a duration."""
        proposed = grammar.PROPOSAL in self.facts
        waived = word.kind is Kind.MODIFIER and (self.always or lasting or proposed)
        top = self.parent is grammar.ABILITY
        refusals = {
            "needs": not waived and not word.needs <= self.facts,
            "not-modifier": self.always and word.kind is Kind.EFFECT,
            "always": self.always and lasting,
            "no-choice": word is grammar.CHOSEN
            and (self.always or self.parent.kind not in _ACTING),
            "hidden": word.hidden and self.parent is not grammar.CHOSEN,
            "nested": (
                word.kind is Kind.TRIGGER and not top and (word.builtin or bool(word.at_will))
            )
            or (word is grammar.NAMED and self.parent is grammar.CHOSEN),
            "no-adjustment": proposed
            and (word is grammar.CHOSEN or (word.kind in _ACTING and not word.adjusts)),
        }
        return next((why for why, applies in refusals.items() if applies), "")

    def inside(self, vocabulary: Vocabulary, word: Word, param: Param, data: Json) -> "Scope":
        """The scope of a word's parameter, given the parameters before it."""
        facts = self.facts
        if word in (grammar.NEXT, grammar.WHENEVER):
            facts = vocabulary.words[data["when"]["word"]].gives if "when" in data else frozenset()
        elif word.kind is Kind.TRIGGER:
            facts = facts | word.gives
        elif param.kind is Kind.EFFECT and "who" in word.places:
            facts = facts | {grammar.HAS_THAT}
        sort = param.sort or (self.sort if word is grammar.CHOSEN else "")
        return Scope(facts, word, self.always, sort, self.depth + 1)


def facts_at(vocabulary: Vocabulary, ability: Json, window: Json | None) -> frozenset[str]:
    """What an ability's trigger gives it or, if it is always on, what all its modifiers give."""
    words = vocabulary.words
    if "when" not in ability:
        given = [words[effect["word"]].gives for effect in ability.get("do", [])]
        return frozenset.intersection(*given) if given else frozenset()
    trigger = words[ability["when"]["word"]]
    if trigger.builtin and window:
        return words[window["word"]].gives
    return vocabulary.on_play if trigger is grammar.PLAY else trigger.gives


class _Checker:
    """`shaped` puts data in its stored form; `placed` then sees that each word means something."""

    def __init__(self, vocabulary: Vocabulary, known: Known | None) -> None:
        self.vocabulary = vocabulary
        self.known = known or {}
        self.words = 0

    def arguments(self, word: Word, data: Json, field: str, sort: str, depth: int) -> Json:
        self.words += 1
        if depth > grammar.MOST_DEPTH or self.words > grammar.MOST_WORDS:
            raise ContentError("ability-too-big", field=field)
        for key in data:
            if key not in word.places:
                raise unknown(f"{field}.{key}", key, word.places)
        found = {}
        for param in word.params:
            value, path = data.get(param.name), f"{field}.{param.name}"
            if value is None or (value == [] and param.many):
                if param.required:
                    raise invalid(path, "missing")
                continue
            value = self.values(param, value, path, param.sort or sort, depth + 1)
            if value != param.default:
                found[param.name] = value
        if found.get("amount") and isinstance(found["amount"], dict):
            _number(word.params[word.places["amount"]], found["amount"]["each"], f"{field}.amount")
        return found

    def values(self, param: Param, value: Any, field: str, sort: str, depth: int) -> Any:
        if not param.many:
            return self.shaped(param, value, field, sort, depth)
        items: list[Any] = []
        for item in value if isinstance(value, list) else [value]:
            text = isinstance(item, str)
            items += read_value(self.vocabulary, param, item, field) if text else [item]
        if not param.low <= len(items) <= param.high:
            raise invalid(field, "few" if len(items) < param.low else "many")
        return [self.shaped(param, x, f"{field}.{at}", sort, depth) for at, x in enumerate(items)]

    def shaped(self, param: Param, value: Any, field: str, sort: str, depth: int) -> Any:
        if param.kind in _PLAIN:
            return self.plain(param, value, field)
        if isinstance(value, str):
            value = read_value(self.vocabulary, param, value, field)
        if not isinstance(value, dict):
            if param.kind in (Kind.AMOUNT, Kind.QUANTITY):
                return _number(param, value, field)
            raise invalid(field, "other")
        sort = sort if param.kind is Kind.SELECTOR else ""
        name = value.get("word")
        if name is None:
            raise invalid(f"{field}.word", "missing")
        word = self.vocabulary.words.get(name) if isinstance(name, str) else None
        if word is None or not word.fits(param.kind, sort):
            fitting = self.vocabulary.fitting(param.kind, sort)
            raise unknown(field, name, [each.name for each in fitting])
        rest = {key: item for key, item in value.items() if key != "word"}
        inherited = sort if word is grammar.CHOSEN else ""
        return {"word": name, **self.arguments(word, rest, field, inherited, depth)}

    def plain(self, param: Param, value: Any, field: str) -> Any:
        if param.kind is Kind.NUMBER:
            return _number(param, value, field)
        if param.kind is Kind.SWITCH:
            if not isinstance(value, bool):
                raise invalid(field, "switch")
            return value
        if not isinstance(value, str) or not " ".join(value.split()).isprintable():
            raise invalid(field, "text")
        longest = grammar.LONGEST_TEXT if param.kind is Kind.TEXT else 48
        if not 0 < len(value.strip()) <= longest:
            raise invalid(field, "long" if value.strip() else "empty", longest)
        choices = param.options if param.kind is Kind.TERM else self.known.get(param.sort)
        if choices is not None and value not in choices:
            raise unknown(field, value, choices)
        return " ".join(value.split())

    def placed(self, value: Any, scope: Scope, field: str) -> None:
        if isinstance(value, list):
            for at, item in enumerate(value):
                self.placed(item, scope, f"{field}.{at}")
        elif isinstance(value, dict):
            word = self.vocabulary.words[value["word"]]
            why = scope.refusal(word, word.kind is Kind.MODIFIER and "for" in value)
            if why:
                raise misplaced(field, word.name, why)
            earlier: Json = {}
            for param in word.params:
                given = value.get(param.name, param.default)
                if isinstance(given, (list, dict)):
                    inner = scope.inside(self.vocabulary, word, param, earlier)
                    self.placed(given, inner, f"{field}.{param.name}")
                earlier[param.name] = given

    def ability(
        self, ability: Json, facts: frozenset[str], window: Json | None, field: str
    ) -> None:
        self.placed(ability.get("when"), Scope(facts), f"{field}.when")
        facts |= facts_at(self.vocabulary, ability, window)
        scope = Scope(facts, always="when" not in ability)
        for clause in ("do", "if", "cost"):
            self.placed(ability.get(clause), scope, f"{field}.{clause}")
        _check_clauses(ability, field)


def _number(param: Param, value: Any, field: str) -> int:
    if type(value) is not int:
        raise invalid(field, "whole")
    if value < param.low:
        raise invalid(field, "low", param.low)
    if value > param.high:
        raise invalid(field, "high", param.high)
    return value


def _is_requirement(ability: Json) -> bool:
    return bool(ability.get("when", {}).get("word") == grammar.TO_PLAY.name)


def _check_clauses(ability: Json, field: str) -> None:
    barred: tuple[str, ...] = ()
    if "when" not in ability:
        barred = ("may", "cost", "repeat", "limit", "per")
    elif _is_requirement(ability):
        barred = ("do", "may", "repeat")
        if ability == {"when": {"word": grammar.TO_PLAY.name}}:
            raise invalid(f"{field}.if", "missing")
    for clause in barred:
        if clause in ability:
            why = "requirement" if "when" in ability else "always"
            raise misplaced(f"{field}.{clause}", clause, why)
    if "do" not in ability and "do" not in barred:
        raise invalid(f"{field}.do", "missing")
    if "per" in ability and "limit" not in ability:
        raise invalid(f"{field}.limit", "missing")
    # Each cost is found payable on its own, which two of a kind might not be together.
    costs = [cost["word"] for cost in ability.get("cost", [])]
    for cost in costs:
        if costs.count(cost) > 1:
            raise ContentError("ability-twice", field=f"{field}.cost", value=cost)


def check_abilities(
    vocabulary: Vocabulary,
    data: object,
    field: str = "abilities",
    facts: Iterable[str] = (),
    known: Known | None = None,
) -> list[Json]:
    """An entry's abilities in their stored form, or a `ContentError` that names the field.

    `facts` hold throughout the entry: for a card, `grammar.IS_CARD` at least.
    """
    items: list[Any] = []
    for item in data if isinstance(data, list) else [data]:
        items += read_line(vocabulary, item, field) if isinstance(item, str) else [item]
    if len(items) > grammar.MOST_ABILITIES:
        raise invalid(field, "many")
    abilities = []
    for at, item in enumerate(items):
        if not isinstance(item, dict):
            raise invalid(f"{field}.{at}", "other")
        checker = _Checker(vocabulary, known)
        abilities.append(checker.arguments(grammar.ABILITY, item, f"{field}.{at}", "", 0))
    requirements = [ability for ability in abilities if _is_requirement(ability)]
    if len(requirements) > 1:
        raise ContentError("ability-twice", field=field, value=grammar.TO_PLAY.name)
    window = requirements[0]["when"].get("on") if requirements else None
    for at, ability in enumerate(abilities):
        _Checker(vocabulary, known).ability(ability, frozenset(facts), window, f"{field}.{at}")
    return abilities


def check_proposal(vocabulary: Vocabulary, effects: list[Any]) -> list[Json]:
    """Adjustments: effects that the game allows as such, whose targets may be `named`."""
    checker = _Checker(vocabulary, None)
    found: list[Json] = checker.values(_ADJUSTMENTS, effects, "effects", "", 1)
    checker.placed(found, Scope(frozenset([grammar.PROPOSAL])), "effects")
    return found
