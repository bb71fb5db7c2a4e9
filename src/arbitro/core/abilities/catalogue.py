"""The messages of a vocabulary in one language: the game's `abilities.ftl`, and the grammar's.

A message's attributes are other forms of it, which the message around it asks for with `FORM`.
"""

from collections.abc import Callable
from functools import cache, cached_property
from importlib.resources import files
from typing import Any

from arbitro.core.abilities.vocabulary import Vocabulary
from arbitro.core.abilities.words import Param, Word
from arbitro.core.language import MissingMessageError


class Phrase(str):
    """Some text, and a way to get its other forms."""

    form: Callable[[str], str | None]


def _form(phrase: object, name: str, otherwise: str | None = None) -> object:
    found = phrase.form(name) if isinstance(phrase, Phrase) else None
    return found if found is not None else phrase if otherwise is None else otherwise


_FUNCTIONS: dict[str, Callable[..., Any]] = {
    "FORM": _form,
    "PERSON": lambda phrase: _form(phrase, "person", "third"),
    "SIGNED": lambda number: f"{int(number):+}".replace("-", "−"),
    "SIGN": lambda number: "minus" if number < 0 else "plus",
    "ABS": lambda number: type(number)(abs(number)),
}


class Catalogue:
    def __init__(self, vocabulary: Vocabulary, language: str) -> None:
        self.vocabulary = vocabulary
        self.language = language

    @cached_property
    def _bundle(self) -> Any:
        from fluent.runtime import FluentBundle, FluentResource

        bundle = FluentBundle([self.language], functions=_FUNCTIONS, use_isolating=False)
        for package in ("arbitro", self.vocabulary.package):
            path = files(package) / "locales" / self.language / "abilities.ftl"
            bundle.add_resource(FluentResource(path.read_text(encoding="utf-8")))
        return bundle

    def phrase(self, code: str, /, **params: object) -> Phrase:
        """The message `GAME-CODE`, or else `ability-CODE`: a game may reword any of ours."""
        message = self._message(code)
        phrase = Phrase(self._format(code, message.value, params))
        forms = message.attributes
        phrase.form = lambda name: (
            self._format(code, forms[name], params) if name in forms else None
        )
        return phrase

    def name(self, word: Word) -> str:
        """As menus and spreadsheets call it."""
        code = f"word-{word.name}"
        return self._format(code, self._message(code).attributes["name"], {})

    def label(self, param: Param) -> str:
        return self.phrase(f"param-{param.name}")

    def term(self, param: Param, value: str) -> Phrase:
        return self.phrase(f"term-{param.sort}-{value}")

    def _message(self, code: str) -> Any:
        for prefix in (self.vocabulary.game, "ability"):
            if self._bundle.has_message(f"{prefix}-{code}"):
                return self._bundle.get_message(f"{prefix}-{code}")
        raise MissingMessageError(f"{self.language}: {self.vocabulary.game}-{code}")

    def _format(self, code: str, pattern: Any, params: dict[str, object]) -> str:
        text, errors = self._bundle.format_pattern(pattern, params)
        if errors:
            raise MissingMessageError(f"{self.language}: {code}: {errors[0]}")
        return str(text)


@cache
def catalogue_of(vocabulary: Vocabulary, language: str) -> Catalogue:
    return Catalogue(vocabulary, language)
