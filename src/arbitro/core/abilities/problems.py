"""How a fault in an ability is reported."""

from collections.abc import Iterable

from arbitro.core.authoring.problems import nearest, quoted
from arbitro.core.errors import ContentError


def invalid(field: str, problem: str, limit: object = "") -> ContentError:
    """One of the plain faults that `core.content.checked` reports too."""
    return ContentError("content-invalid", field=field, problem=problem, limit=str(limit))


def unknown(field: str, value: object, choices: Iterable[str]) -> ContentError:
    guess = nearest(str(value), choices) or "none"
    return ContentError("ability-unknown", field=field, value=quoted(value), guess=guess)


def misplaced(field: str, word: str, why: str) -> ContentError:
    return ContentError("ability-misplaced", field=field, word=word, why=why)
