"""Errors that a user can cause. Each is a code with parameters; its words are in the catalogues."""

from typing import Any

from arbitro.core.basics import Json
from arbitro.core.language import Glossary, say


class ArbitroError(Exception):
    """A user's mistake, as opposed to a fault of ours."""

    def __init__(self, code: str, rule: str = "", /, **params: Any) -> None:
        super().__init__(code, rule)
        self.code = code
        self.rule = rule
        self.params = params

    def message(self, language: str, glossary: Glossary | None = None) -> str:
        text = say(language, self.code, self.params, glossary)
        return f"{text} ({self.rule})" if self.rule else text

    def to_json(self) -> Json:
        return {"code": self.code, "rule": self.rule, "params": self.params}

    def __str__(self) -> str:
        return self.message("en")


class RefusedActionError(ArbitroError):
    """The action was not taken, and nothing changed."""


class MalformedActionError(RefusedActionError):
    """The action could not be understood."""


class IllegalActionError(RefusedActionError):
    """The action was understood, and a rule forbids it."""


class ContentError(ArbitroError):
    """Cards, profiles, house rules or a position that cannot be played."""


class FormatError(ContentError):
    """Stored data of a version that this release cannot read."""


class RecordError(ArbitroError):
    """A record that cannot be read."""


class RulesChangedError(RecordError):
    """Today's rules no longer give the stored events from the stored inputs."""
