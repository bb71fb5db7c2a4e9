"""The Fluent catalogues: every `locales/LANG/*.ftl` in the package, for page and terminal alike."""

import locale
import os
import re
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from fluent.runtime import FluentBundle
    from fluent.runtime.resolver import Pattern

LANGUAGES = ("en", "es")

Glossary = Mapping[str, Mapping[str, str]]
"""Names by kind and id. A parameter's last word is its kind: `rival_seat` is a `seat`."""

_PACKAGE = Path(__file__).parent.parent
# A message or term runs up to the next line that starts a comment or another one.
_ENTRY = re.compile(r"^(-?[a-zA-Z][\w-]*) *=.*(?:\n(?![-#a-zA-Z]).*)*", re.MULTILINE)
_REFERENCE = re.compile(r"\{\s*(-?[a-zA-Z][\w-]*)")


class MissingMessageError(LookupError):
    """A fault of ours: the catalogue lacks a message, or the caller lacks one of its parameters."""


def catalogue_files(language: str) -> list[Path]:
    return sorted(_PACKAGE.glob(f"**/locales/{language}/*.ftl"))


@cache
def catalogue(language: str) -> str:
    return "\n".join(path.read_text(encoding="utf-8") for path in catalogue_files(language))


@cache
def _bundle(language: str) -> "FluentBundle":
    # Imported late: simulations never say a word, and Babel is slow to load.
    from fluent.runtime import FluentBundle

    return FluentBundle([language], use_isolating=False)


@cache
def _sources(language: str) -> dict[str, str]:
    return {entry[1]: entry[0] for entry in _ENTRY.finditer(catalogue(language))}


def source_of(language: str, code: str) -> str:
    """The Fluent text of a message and of all that it refers to, or "" if there is none."""
    own = _sources(language).get(code, "")
    needed = [source_of(language, name) for name in _REFERENCE.findall(own)]
    return "\n".join(text for text in (*needed, own) if text)


def _pattern(language: str, code: str) -> "Pattern | None":
    """Parsed when first needed: a whole catalogue takes longer than most commands do."""
    bundle = _bundle(language)
    if not bundle.has_message(code):
        from fluent.runtime import FluentResource

        bundle.add_resource(FluentResource(source_of(language, code)))
    return bundle.get_message(code).value if bundle.has_message(code) else None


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
    pattern = _pattern(language, code)
    if pattern is None:
        raise MissingMessageError(f"{language}: {code}")
    arguments = {
        name: _argument(value, (glossary or {}).get(name.rpartition("_")[2], {}))
        for name, value in (params or {}).items()
    }
    text, errors = _bundle(language).format_pattern(pattern, arguments)
    if errors:
        raise MissingMessageError(f"{language}: {code}: {errors[0]}")
    return str(text)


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
