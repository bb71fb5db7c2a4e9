"""The Fluent catalogues: every `locales/LANG/*.ftl` in the package, for page and terminal alike."""

import locale
import os
from collections.abc import Mapping
from functools import cache, reduce
from pathlib import Path
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from fluent.runtime import FluentBundle
    from fluent.runtime.resolver import Pattern

LANGUAGES = ("en", "es")

Glossary = Mapping[str, Mapping[str, str]]
"""Names by kind and id. A parameter's last word is its kind: `rival_seat` is a `seat`."""

_PACKAGE = Path(__file__).parent.parent
# Fluent refuses a placeable of over 2,500 characters, so a long text is put in afterwards.
_LONGEST_ARGUMENT = 200


class MissingMessageError(LookupError):
    """A fault of ours: the catalogue lacks a message, or the caller lacks one of its parameters."""


def catalogue_files(language: str) -> list[Path]:
    return sorted(_PACKAGE.glob(f"**/locales/{language}/*.ftl"))


@cache
def _sources(language: str) -> list[str]:
    return [path.read_text(encoding="utf-8") for path in catalogue_files(language)]


def catalogue(language: str) -> str:
    return "\n".join(_sources(language))


@cache
def _parsed(language: str, source: str) -> "FluentBundle":
    # Imported late: simulations never say a word, and Babel is slow to load.
    from fluent.runtime import FluentBundle, FluentResource

    bundle = FluentBundle([language], use_isolating=False)
    bundle.add_resource(FluentResource(source))
    return bundle


@cache
def _message(language: str, code: str) -> tuple["FluentBundle", "Pattern"]:
    """Only files that mention the code are parsed: all of them take longer than most commands."""
    for source in _sources(language):
        if code in source and (bundle := _parsed(language, source)).has_message(code):
            pattern = bundle.get_message(code).value
            if pattern is not None:
                return bundle, pattern
    raise MissingMessageError(f"{language}: {code}")


def system_language() -> str:
    """The language that the environment asks for, or English."""
    names = ("ARBITRO_LANG", "LC_ALL", "LC_MESSAGES", "LANG")
    asked = next((os.environ[name] for name in names if os.environ.get(name)), None)
    tag = (asked or locale.getlocale()[0] or "").lower()
    return "es" if tag.startswith(("es", "spanish")) else "en"


def say(
    language: str,
    code: str,
    params: Mapping[str, Any] | None = None,
    glossary: Glossary | None = None,
) -> str:
    """Put a code into words."""
    bundle, pattern = _message(language, code)
    arguments = {
        name: _argument(value, (glossary or {}).get(name.rpartition("_")[2], {}))
        for name, value in (params or {}).items()
    }
    long = {
        f"\0{name}\0": value
        for name, value in arguments.items()
        if isinstance(value, str) and len(value) > _LONGEST_ARGUMENT
    }
    text, errors = bundle.format_pattern(pattern, arguments | {mark[1:-1]: mark for mark in long})
    if errors:
        raise MissingMessageError(f"{language}: {code}: {errors[0]}")
    return reduce(lambda said, mark: said.replace(mark, long[mark]), long, str(text))


def _argument(value: object, names: Mapping[str, str]) -> str | float:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, list):
        return ", ".join(str(_argument(item, names)) for item in value)
    if value is None:
        return "none"
    if str(value) in names:
        return names[str(value)]
    return value if isinstance(value, int | float) else str(value)
