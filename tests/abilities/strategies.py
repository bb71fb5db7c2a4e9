"""Valid abilities in any game's words, and checks that any game's table should pass."""

from hypothesis import assume
from hypothesis import strategies as st

from arbitro.core.abilities import grammar
from arbitro.core.abilities.catalogue import catalogue_of
from arbitro.core.abilities.checking import Scope, check_abilities, facts_at
from arbitro.core.abilities.describing import reference
from arbitro.core.abilities.lines import write_clauses, write_line
from arbitro.core.abilities.loading import read_entry
from arbitro.core.abilities.parsing import INFIX
from arbitro.core.abilities.wording import Wording
from arbitro.core.abilities.words import Kind
from arbitro.core.authoring.problems import folded
from arbitro.core.errors import ContentError
from arbitro.core.language import LANGUAGES

DEEP = 3
"""From this depth on, only words that need no further words are drawn."""


class Drawing:
    def __init__(self, draw, vocabulary, known, settled):
        self.draw = draw
        self.vocabulary = vocabulary
        self.known = known or {}
        self.settled = settled

    def menu(self, kind, scope):
        words = self.vocabulary.fitting(kind, scope.sort if kind is Kind.SELECTOR else "")
        return [
            word
            for word in sorted(words, key=lambda word: word.builtin)
            if not scope.refusal(word, lasting=word.kind is Kind.MODIFIER and not scope.always)
            and (self.settled or word is not grammar.SETTLED)
            and (scope.depth < DEEP or not (word.builtin and word.params))
            and all(self.known.get(p.sort) for p in word.params if p.kind is Kind.ID)
        ]

    def word(self, kind, scope):
        menu = self.menu(kind, scope)
        assume(menu and scope.depth < grammar.MOST_DEPTH)
        word = self.draw(st.sampled_from(menu))
        data = {"word": word.name}
        for param in word.params:
            inner = scope.inside(self.vocabulary, word, param, data)
            if param.name == "for" and word.kind is Kind.MODIFIER:
                wanted = not scope.always and (scope.refusal(word) or self.maybe())
            else:
                wanted = param.required or (scope.depth < DEEP and self.maybe())
            if wanted:
                data[param.name] = self.values(param, inner)
        return data

    def maybe(self, one_in=2):
        return self.draw(st.integers(1, one_in)) == one_in

    def values(self, param, scope):
        if not param.many:
            return self.value(param, scope)
        least = max(1, param.low)
        return [self.value(param, scope) for _ in range(least + self.maybe(3))]

    def value(self, param, scope):
        if param.kind is Kind.AMOUNT and self.maybe(3):
            counted = self.word(Kind.QUANTITY, Scope(scope.facts, grammar.PER, depth=DEEP))
            cap = {"most": self.draw(st.integers(1, 4))} if self.maybe() else {}
            return {"word": "per", "each": self.number(param), "of": counted, **cap}
        if param.kind in (Kind.NUMBER, Kind.AMOUNT) or (param.name == "right" and self.maybe()):
            return self.number(param)
        if param.kind is Kind.SWITCH:
            return True
        if param.kind in (Kind.TERM, Kind.ID):
            return self.draw(st.sampled_from(param.options or sorted(self.known[param.sort])))
        if param.kind is Kind.TEXT:
            return self.draw(st.sampled_from(["Roba una carta.", 'Move 3"; (or) | not, «so»']))
        return self.word(param.kind, scope)

    def number(self, param):
        return self.draw(st.integers(max(param.low, -12), max(param.low, min(param.high, 12))))

    def ability(self, facts, window):
        clauses = {param.name: param for param in grammar.ABILITY.params}
        data = {} if self.maybe(4) else {"when": self.word(Kind.TRIGGER, Scope(facts))}
        if data and data["when"]["word"] == "to_play":
            data["when"] = {"word": "play"}
        given = facts_at(self.vocabulary, data, window)
        data["do"] = self.values(clauses["do"], Scope(facts | given, always="when" not in data))
        scope = Scope(facts | facts_at(self.vocabulary, data, window), always="when" not in data)
        for name in ("if", "may", "repeat", "limit") if "when" in data else ("if",):
            if self.maybe(3):
                data[name] = self.value(clauses[name], scope)
        if "limit" in data:
            data["per"] = self.word(Kind.PERIOD, scope)
        if "when" in data and self.maybe(4):
            data["cost"] = [self.word(Kind.COST, scope)]
        return data

    def requirement(self, facts):
        data = {"when": {"word": "to_play"}}
        if self.maybe():
            data["when"]["on"] = self.word(Kind.TRIGGER, Scope(facts, grammar.TO_PLAY))
        scope = Scope(facts | facts_at(self.vocabulary, data, data["when"].get("on")))
        if self.maybe():
            data["cost"] = [self.word(Kind.COST, scope)]
        elif "on" not in data["when"]:
            data["if"] = self.word(Kind.CONDITION, scope)
        return data


@st.composite
def abilities(draw, vocabulary, facts=(), known=None, settled=False):
    """An entry's `abilities` in their stored form. `facts` and `known` are as for `load_entry`."""
    drawing, facts = Drawing(draw, vocabulary, known, settled), frozenset(facts)
    found, window = [], None
    if grammar.IS_CARD in facts and drawing.maybe(3):
        found.append(drawing.requirement(facts))
        window = found[0]["when"].get("on")
    found += [drawing.ability(facts, window) for _ in range(1 + drawing.maybe(3))]
    try:
        return check_abilities(vocabulary, found, facts=facts, known=known)
    except ContentError:
        assume(False)


def assert_reads_and_writes(vocabulary, stored, facts=()):
    """The abilities have a text in each language, and come back whole from every written form."""
    entry = read_entry(vocabulary, "cards", "any", stored, facts)
    for language in LANGUAGES:
        text = Wording(vocabulary, language).entry(entry)
        assert text.endswith(".")
        assert "none" not in text.replace(".", " ").split()
    forms = [write_line(vocabulary, stored, language) for language in (None, *LANGUAGES)]
    for form in [*forms, [write_clauses(vocabulary, ability) for ability in stored]]:
        assert check_abilities(vocabulary, form, facts=facts) == stored, form


def assert_complete(vocabulary):
    """Every word has its messages, and no two that could stand in one place share a name."""
    vocabulary.check()
    meanings = {}
    for language in LANGUAGES:
        assert reference(vocabulary, language)
        for word in vocabulary.words.values():
            place = {Kind.MODIFIER: Kind.EFFECT, Kind.QUANTITY: Kind.CONDITION}.get(word.kind)
            for name in (word.name, catalogue_of(vocabulary, language).name(word)):
                if word.name not in INFIX:
                    assert meanings.setdefault((place or word.kind, folded(name)), word) is word
