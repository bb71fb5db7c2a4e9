"""Content is data: TOML in sections, each a table of entries by id, with `rules` for ⚙ values."""

import re
import tomllib
from pathlib import Path
from typing import Annotated, TypeVar

from pydantic import AfterValidator, BaseModel, ConfigDict, StringConstraints, ValidationError

from arbitro.core.basics import Json
from arbitro.core.errors import ContentError

M = TypeVar("M", bound=BaseModel)

# Control characters, those that turn the rest of a line backwards, and those that XML forbids.
_NOT_PLAIN = re.compile("[\\x00-\\x1f\\x7f-\\x9f\\u202a-\\u202e\\u2066-\\u2069\\ufffe\\uffff]")


def plain(text: str) -> str:
    """One line that is safe to show anywhere. It is mended, as stored content must still open."""
    return _NOT_PLAIN.sub(" ", text)


def _plain_lines(text: str) -> str:
    return "\n".join(map(plain, text.split("\n")))


Id = Annotated[str, StringConstraints(pattern=r"^[a-z0-9][a-z0-9_-]*$", max_length=48)]
Title = Annotated[str, StringConstraints(min_length=1, max_length=60), AfterValidator(plain)]
Prose = Annotated[str, StringConstraints(max_length=600), AfterValidator(_plain_lines)]


class Model(BaseModel):
    """A misspelt key is an error, never ignored."""

    model_config = ConfigDict(extra="forbid")


class Name(Model):
    en: Title
    es: Title


class Blurb(Model):
    en: Prose = ""
    es: Prose = ""


def read_folder(folder: Path) -> Json:
    """Join a folder's TOML files. A section may be spread over several."""
    data: Json = {}
    for path in sorted(folder.glob("**/*.toml")):
        data = overlaid(data, tomllib.loads(path.read_text(encoding="utf-8")))
    return data


def overlaid(base: Json, overlay: Json) -> Json:
    """The base, with each entry or ⚙ value of the overlay added, or replacing its namesake."""
    return {name: {**base.get(name, {}), **overlay.get(name, {})} for name in {**base, **overlay}}


def checked(model: type[M], data: object) -> M:
    """Validate data. The error names the first fault, and lists them all under `problems`."""
    try:
        return model.model_validate(data)
    except ValidationError as error:
        problems = [
            {
                "field": ".".join(map(str, fault["loc"])),
                "problem": _PROBLEMS.get(fault["type"], "other"),
                "limit": next((str(limit) for limit in fault.get("ctx", {}).values()), ""),
            }
            for fault in error.errors()
        ]
        raise ContentError("content-invalid", **problems[0], problems=problems) from error


# pydantic's own messages are English only, so its kinds of fault are worded in our catalogues.
_PROBLEMS = {
    "missing": "missing",
    "extra_forbidden": "unknown",
    "greater_than_equal": "low",
    "less_than_equal": "high",
    "literal_error": "choice",
    "enum": "choice",
    "too_short": "few",
    "too_long": "many",
    "string_too_short": "empty",
    "string_too_long": "long",
    "string_pattern_mismatch": "pattern",
    "int_type": "whole",
    "int_parsing": "whole",
    "int_from_float": "whole",
    "float_type": "number",
    "float_parsing": "number",
    "string_type": "text",
    "bool_type": "switch",
    "bool_parsing": "switch",
}
