"""Abilities as a line of text, for a spreadsheet's cell or a TOML string.

    when: hit; if: stamina < stamina(rival); do: push(2), draw(1 per sixes max 3) | when: ...

Words go by their ids, or by their names in either language. Case and accents do not matter.
"""

import json
import re
from collections.abc import Callable, Iterator
from functools import cache, lru_cache
from typing import Any, TypeVar

from arbitro.core.abilities import grammar
from arbitro.core.abilities.catalogue import catalogue_of
from arbitro.core.abilities.problems import invalid, unknown
from arbitro.core.abilities.vocabulary import Vocabulary
from arbitro.core.abilities.words import Kind, Param, Word
from arbitro.core.authoring.problems import folded, quoted
from arbitro.core.basics import Json
from arbitro.core.errors import ContentError
from arbitro.core.language import LANGUAGES

T = TypeVar("T")

LONGEST_LINE = 8000
SIGNS = {"<": "less", "<=": "at_most", "=": "equal", ">=": "at_least", ">": "more"}
INFIX = frozenset(("and", "or", "not", "per", *SIGNS.values()))

_TOKEN = re.compile(r'"(?:[^"\\]|\\.)*"|[“«][^”»]*[”»]|[+−–-]?[0-9]+|\w[\w\'’-]*|[<>]=|\S')
_SAME = {"≤": "<=", "≥": ">="}
_NUMBER = re.compile(r"[+−–-]?[0-9]{1,6}")
_LONGEST_NAME = 7
_folded = lru_cache(4096)(folded)


@cache
def _names(
    vocabulary: Vocabulary, of: Word | Param | tuple[Kind, str], languages: tuple[str, ...]
) -> dict[str, tuple[str, Any]]:
    """By folded spelling: a word's parameters, a parameter's terms, or the words of a kind."""
    catalogues = [catalogue_of(vocabulary, language) for language in languages]
    named: list[tuple[str, Any]]
    if isinstance(of, Word):
        named = [(c.label(p), p) for c in catalogues for p in of.params]
        named += [(param.name, param) for param in of.params]
    elif isinstance(of, Param):
        named = [(c.term(of, value), value) for c in catalogues for value in of.options]
        named += [(value, value) for value in of.options]
    else:
        words = [word for word in vocabulary.fitting(*of) if word.name not in INFIX]
        named = [(c.name(word), word) for c in catalogues for word in words]
        named += [(word.name, word) for word in words]
    return {folded(name): (name, value) for name, value in named}


@cache
def _keywords(vocabulary: Vocabulary, languages: tuple[str, ...]) -> dict[str, str]:
    codes = ("and", "or", "not", "per", "max", "yes")
    catalogues = [catalogue_of(vocabulary, language) for language in languages]
    said = {folded(c.phrase(f"line-{code}")): code for c in catalogues for code in codes}
    return said | {code: code for code in codes}


class _Reader:
    def __init__(
        self, vocabulary: Vocabulary, text: str, field: str, languages: tuple[str, ...]
    ) -> None:
        if len(text) > LONGEST_LINE:
            raise invalid(field, "long", LONGEST_LINE)
        self.vocabulary = vocabulary
        self.field = field
        self.languages = languages
        self.tokens = [_SAME.get(token, token) for token in _TOKEN.findall(text)]
        self.at = 0
        self.depth = 0

    def peek(self) -> str:
        return self.tokens[self.at] if self.at < len(self.tokens) else ""

    def skip(self, *signs: str) -> bool:
        found = self.peek() in signs
        self.at += found
        return found

    def expect(self, sign: str) -> None:
        if not self.skip(sign):
            raise self.stuck()

    def stuck(self) -> ContentError:
        rest = quoted(" ".join(self.tokens[self.at :])) or "none"
        return ContentError("ability-unreadable", field=self.field, rest=rest)

    def keyword(self, code: str) -> bool:
        found = _keywords(self.vocabulary, self.languages).get(_folded(self.peek())) == code
        self.at += found
        return found

    def phrases(self) -> Iterator[tuple[int, str]]:
        """The runs of words that begin here, longest first."""
        run: list[str] = []
        for token in self.tokens[self.at : self.at + _LONGEST_NAME]:
            if not token[0].isalnum():
                break
            run.append(token)
        return ((size, " ".join(run[:size])) for size in range(len(run), 0, -1))

    def match(self, of: Word | Param | tuple[Kind, str]) -> tuple[int, Any]:
        names = _names(self.vocabulary, of, self.languages)
        found = ((size, names.get(_folded(text))) for size, text in self.phrases())
        return next(((size, name[1]) for size, name in found if name), (0, None))

    def name(self, *among: Word | Param | tuple[Kind, str]) -> Any:
        size, value = max((self.match(of) for of in among), key=lambda found: found[0])
        if size:
            self.at += size
            return value
        raise self.unknown(*among)

    def unknown(self, *among: Word | Param | tuple[Kind, str]) -> ContentError:
        typed = next(self.phrases(), None)
        tables = [_names(self.vocabulary, of, self.languages) for of in among]
        known = [name for table in tables for name, _ in table.values()]
        return unknown(self.field, typed[1], known) if typed else self.stuck()

    def abilities(self) -> list[Json]:
        found = []
        while self.peek():
            found.append(self.arguments(grammar.ABILITY, ";", ("|", "")))
            self.skip("|")
        return found

    def arguments(self, word: Word, between: str, ends: tuple[str, ...]) -> Json:
        found: Json = {}
        while self.peek() not in ends:
            size, param = self.match(word)
            after = self.tokens[self.at + size : self.at + size + 1]
            if size and after == [":"]:
                self.at += size + 1
                value = self.values(param, bare=between == ";")
            elif size and param.kind is Kind.SWITCH:
                self.at += size
                value = True
            else:
                param = self.unlabelled(word, found)
                value = self.values(param, bare=between == ";")
            if param.name in found:
                raise ContentError("ability-twice", field=self.field, value=param.name)
            found[param.name] = value
            if not self.skip(between) and self.peek() not in ends:
                raise self.stuck()
        return found

    def unlabelled(self, word: Word, found: Json) -> Param:
        """A value goes to the first free parameter that could take it."""
        free = [param for param in word.params if param.name not in found]
        if word is grammar.ABILITY:
            free = [param for param in free if param.name == "do"]
        best = max(free, key=self.reach, default=None)
        if best is None or not self.reach(best):
            raise self.unknown(word, *(of for param in free for of in _tables(param)))
        return best

    def reach(self, param: Param) -> float:
        """How well what comes next begins a value for the parameter: 0 if it does not."""
        token, kind = self.peek(), param.kind
        if token == "[":
            return param.many
        if _NUMBER.fullmatch(token):
            return kind in (Kind.NUMBER, Kind.AMOUNT, Kind.QUANTITY, Kind.CONDITION)
        if kind in (Kind.ID, Kind.TEXT):
            return 1 if token[:1] in ('"', "“", "«") else 0.5
        size = max((self.match(of)[0] for of in _tables(param)), default=0)
        return size or (0.5 if kind is Kind.CONDITION else 0)

    def values(self, param: Param, bare: bool) -> Any:
        if not param.many:
            return self.value(param)
        bracketed = self.skip("[")
        found = [self.value(param)]
        while (bracketed or bare) and self.skip(","):
            found.append(self.value(param))
        if bracketed:
            self.expect("]")
        return found

    def value(self, param: Param) -> Any:
        match param.kind:
            case Kind.NUMBER:
                return self.number()
            case Kind.AMOUNT:
                return self.amount()
            case Kind.QUANTITY:
                return self.quantity()
            case Kind.CONDITION:
                return self.joined("or", lambda: self.joined("and", self.condition))
            case Kind.SWITCH:
                return self.switch()
            case Kind.TERM:
                return self.name(param)
            case Kind.ID | Kind.TEXT:
                return self.text()
        return self.word((param.kind, param.sort))

    def word(self, *among: tuple[Kind, str]) -> Json:
        word = self.name(*among)
        if not self.skip("("):
            return {"word": word.name}
        found = self.nested(lambda: self.arguments(word, ",", (")", "")))
        self.expect(")")
        return {"word": word.name, **found}

    def nested(self, read: Callable[[], T]) -> T:
        self.depth += 1
        if self.depth > 2 * grammar.MOST_DEPTH:
            raise ContentError("ability-too-big", field=self.field)
        found = read()
        self.depth -= 1
        return found

    def number(self) -> int:
        if not _NUMBER.fullmatch(self.peek()):
            raise self.stuck()
        self.at += 1
        return int(re.sub("[−–]", "-", self.tokens[self.at - 1]))

    def switch(self) -> bool:
        if self.keyword("yes"):
            return True
        if not self.skip("no", "No", "NO"):
            raise self.stuck()
        return False

    def text(self) -> str:
        token = self.peek()
        if token[:1].isalnum() or (len(token) > 1 and token[0] in "“«"):
            self.at += 1
            return token if token[0].isalnum() else token[1:-1]
        try:
            text = str(json.loads(token if token[:1] == '"' else "", strict=False))
        except ValueError:
            raise self.stuck() from None
        self.at += 1
        return text

    def amount(self) -> Any:
        each = self.number()
        if not self.keyword("per"):
            return each
        counted = {"word": "per", "each": each, "of": self.quantity()}
        return counted | {"most": self.number()} if self.keyword("max") else counted

    def quantity(self) -> Any:
        return self.number() if _NUMBER.fullmatch(self.peek()) else self.word((Kind.QUANTITY, ""))

    def joined(self, joint: str, read: Callable[[], Json]) -> Json:
        parts = [read()]
        while self.keyword(joint):
            parts.append(read())
        return parts[0] if len(parts) == 1 else {"word": joint, "of": parts}

    def condition(self) -> Json:
        kinds = ((Kind.CONDITION, ""), (Kind.QUANTITY, ""))
        if self.skip("("):
            found: Json = self.nested(lambda: self.value(Param("if", Kind.CONDITION)))
            self.expect(")")
            return found
        if not any(self.match(kind)[0] for kind in kinds) and self.keyword("not"):
            return {"word": "not", "of": self.nested(self.condition)}
        left: Any = self.number() if _NUMBER.fullmatch(self.peek()) else self.word(*kinds)
        if isinstance(left, dict) and self.vocabulary.words[left["word"]].kind is Kind.CONDITION:
            return left
        sign = self.peek()
        if not self.skip(*SIGNS):
            raise self.stuck()
        return {"word": SIGNS[sign], "left": left, "right": self.quantity()}


def _tables(param: Param) -> list[Param | tuple[Kind, str]]:
    if param.kind is Kind.CONDITION:
        return [(Kind.CONDITION, ""), (Kind.QUANTITY, "")]
    return [param] if param.kind is Kind.TERM else [(param.kind, param.sort)]


def _read(vocabulary: Vocabulary, text: str, field: str, read: Callable[[_Reader], T]) -> T:
    def attempt(languages: tuple[str, ...]) -> T:
        reader = _Reader(vocabulary, text, field, languages)
        found = read(reader)
        if reader.peek():
            raise reader.stuck()
        return found

    # House content uses ids alone, and so loads without a catalogue being parsed.
    try:
        return attempt(())
    except ContentError:
        return attempt(LANGUAGES)


def read_line(vocabulary: Vocabulary, text: str, field: str = "") -> list[Json]:
    """A line's abilities, not yet checked. `check_abilities` takes a line too, and does both."""
    return _read(vocabulary, text, field, _Reader.abilities)


def read_value(vocabulary: Vocabulary, param: Param, text: str, field: str) -> Any:
    return _read(vocabulary, text, field, lambda reader: reader.values(param, bare=True))
