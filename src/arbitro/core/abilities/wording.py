"""An ability's text, as a card would print it."""

import re
from collections.abc import Callable, Iterable, Mapping
from typing import Any

from arbitro.core.abilities import grammar
from arbitro.core.abilities.catalogue import Phrase, catalogue_of
from arbitro.core.abilities.tree import Ability, Entry, Node
from arbitro.core.abilities.vocabulary import Vocabulary
from arbitro.core.abilities.words import Kind, Param

# Spanish joins and changes some small words, whichever messages they came from.
_SPANISH = (
    (re.compile(r"\b(a|de) el\b"), r"\1l"),
    (re.compile(r"\by (?=h?i(?![aeo]))"), "e "),
    (re.compile(r"\bo (?=h?o)"), "u "),
)
_SENTENCE = re.compile(r"(^|\. )(\w)")
_QUOTED = re.compile("\0([0-9]+)\0")


class Wording:
    """`names(section, id)` gives the name of an entry that an ability refers to."""

    def __init__(
        self,
        vocabulary: Vocabulary,
        language: str,
        names: Callable[[str, str], str] = lambda _, entry_id: entry_id,
    ) -> None:
        self._catalogue = catalogue_of(vocabulary, language)
        self._say = self._catalogue.phrase
        self._language = language
        self._names = names
        self._quoted: list[str] = []

    def entry(self, entry: Entry) -> str:
        return " ".join(self.ability(ability) for ability in entry.abilities)

    def ability(self, ability: Ability) -> str:
        node = ability.node
        if node.word is not grammar.ABILITY:
            return self.effects([node])
        if ability is ability.entry.requirement:
            sentences = self._requirement(ability)
        else:
            sentences = [self._sentence(ability)]
        if ability.repeat > 1:
            sentences.append(self._say("text-repeat", count=ability.repeat))
        if ability.limit:
            period = self._phrase(node.node("per"))
            sentences.append(self._say("text-limit", count=ability.limit, period=period))
        return self._finished(". ".join(sentences))

    def effects(self, nodes: list[Node]) -> str:
        return self._finished(self._listed(nodes))

    def phrase(self, node: Node) -> str:
        """A part of a sentence, such as a condition that is not met."""
        return self._polished(self._phrase(node))

    def glossary(
        self, entries: Iterable[Entry], titles: Mapping[str, str]
    ) -> dict[str, dict[str, str]]:
        """The kinds `ability` and `clause`, given each entry's name by its key."""
        names, clauses = {}, {}
        for entry in entries:
            names[entry.key] = titles[entry.key]
            for ability in entry.abilities + entry.delayed:
                if ability.optional or (ability.trigger and ability.trigger.word.at_will):
                    clauses[ability.key] = self.ability(ability)
                for node in ability.node.walk():
                    if node.word is grammar.CHOOSE:
                        clauses |= {option.key: self.effects([option]) for option in node.children}
        return {"ability": names, "clause": clauses}

    def _sentence(self, ability: Ability) -> str:
        text = self._listed(ability.effects)
        if ability.costs:
            text = self._say("text-paying", cost=self._listed(ability.costs), effects=text)
        elif ability.optional:
            text = self._say("text-may", effects=text)
        if ability.condition:
            text = self._say("text-if", condition=self._phrase(ability.condition), rest=text)
        if ability.trigger and ability.trigger.word is not grammar.PLAY:
            text = self._say("text-when", trigger=self._phrase(ability.trigger), rest=text)
        return text

    def _requirement(self, ability: Ability) -> list[str]:
        window, sentences = ability.entry.window, list[str]()
        if window:
            sentences.append(self._say("text-play-when", trigger=self._phrase(window)))
        if ability.condition:
            sentences.append(self._say("text-only-if", condition=self._phrase(ability.condition)))
        if ability.costs:
            sentences.append(self._say("text-to-play", cost=self._listed(ability.costs)))
        return sentences

    def _listed(self, nodes: list[Node], joint: str = "and") -> str:
        """Effects with clauses of their own end a sentence, so that their reach is plain."""
        text = self._item(nodes[-1])
        last = True
        for node in reversed(nodes[:-1]):
            if joint == "and" and _has_clauses(node):
                text, last = self._say("text-then", first=self._item(node), rest=text), True
            else:
                code = f"text-{joint}" if last or joint != "and" else "text-comma"
                text, last = self._say(code, first=self._item(node), rest=text), False
        return text

    def _item(self, node: Node) -> str:
        text = self._phrase(node)
        return f"({text})" if node.word in (grammar.AND, grammar.OR) else text

    def _phrase(self, node: Node) -> str:
        word = node.word
        if word is grammar.NOT:
            inner = self._phrase(node.children[0])
            denied = inner.form("not") if isinstance(inner, Phrase) else None
            if denied:
                return denied
        params = {
            param.name: self._value(node, param, arg)
            for param, arg in zip(word.params, node.args, strict=True)
        }
        text: str = self._say(f"word-{word.name}", **params)
        if word.kind is Kind.MODIFIER and node.child("for"):
            text = self._say("text-for", effect=text, duration=params["for"])
        if node.counted:
            per = {name: node.counted.arg(name) for name in ("of", "most")}
            of = self._phrase(per["of"]) if isinstance(per["of"], Node) else per["of"]
            text = self._say("word-per", effect=text, of=of, most=per["most"] or "none")
        for outcome in word.outcomes:
            if node.nodes(outcome):
                result = self._say(f"outcome-{outcome}")
                text = self._say("text-outcome", test=text, outcome=result, effects=params[outcome])
        return text

    def _value(self, node: Node, param: Param, arg: Any) -> object:
        if arg is None:
            return "none"
        if isinstance(arg, list):
            joints = {grammar.OR: "or", grammar.CHOOSE: "or-else"}
            return self._listed(arg, joints.get(node.word, "and"))
        if isinstance(arg, Node):
            if arg.word is grammar.PER:
                return arg.arg("each")
            return self._item(arg) if node.word is grammar.NOT else self._phrase(arg)
        if param.kind is Kind.TERM:
            return self._catalogue.term(param, arg)
        if param.kind in (Kind.ID, Kind.TEXT):
            # People's own words are put in last, so that nothing here alters them.
            self._quoted.append(self._names(param.sort, arg) if param.kind is Kind.ID else arg)
            return f"\0{len(self._quoted) - 1}\0"
        return ("yes" if arg else "no") if param.kind is Kind.SWITCH else arg

    def _finished(self, text: str) -> str:
        return self._polished(_SENTENCE.sub(lambda at: at[1] + at[2].upper(), text) + ".")

    def _polished(self, text: str) -> str:
        for pattern, replacement in _SPANISH if self._language == "es" else ():
            text = pattern.sub(replacement, text)
        return _QUOTED.sub(lambda at: self._quoted[int(at[1])], text)


def _has_clauses(node: Node) -> bool:
    if node.word.kind is not Kind.EFFECT:
        return False
    return any(child.word.kind in (Kind.EFFECT, Kind.MODIFIER) for child in node.children)
