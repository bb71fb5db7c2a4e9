"""Reading TOML, and finding the line that a value came from."""

import re
import tomllib

from arbitro.core.basics import Json
from arbitro.workshop.problems import quoted, refusal

_PART = r"""(?:[\w-]+|"[^"\n]*"|'[^'\n]*')"""
_KEY = rf"{_PART}(?:\s*\.\s*{_PART})*"
_HEADER = re.compile(rf"\s*(\[\[?)\s*({_KEY})\s*\]")
_ASSIGNMENT = re.compile(rf"\s*({_KEY})\s*=")
_DEEP_KEY = re.compile(rf"^[ \t\[]*(?:{_PART}[ \t]*\.[ \t]*){{8}}", re.MULTILINE)


def parse(text: str, file: str) -> Json:
    # tomllib takes quadratic time over the parts of one dotted key.
    if deep := _DEEP_KEY.search(text):
        raise refusal("workshop-too-deep", file, text.count("\n", 0, deep.start()) + 1)
    try:
        return tomllib.loads(text)
    except RecursionError as error:
        raise refusal("workshop-too-deep", file) from error
    except ValueError as error:
        lines = text.rstrip().split("\n")
        place = re.search(r"at line (\d+)", str(error))
        line = min(int(place[1]), len(lines)) if place else len(lines)
        twice = re.search("twice|overwrite|Duplicate", str(error))
        code = "workshop-toml-twice" if twice else "workshop-not-toml"
        raise refusal(code, file, line, text=quoted(lines[line - 1].strip())) from error


class Lines:
    """Where each table and key of a valid TOML text begins."""

    def __init__(self, text: str) -> None:
        self._lines: dict[tuple[str, ...], int] = {}
        table: tuple[str, ...] = ()
        repeats: dict[tuple[str, ...], int] = {}
        for number, line in enumerate(text.split("\n"), 1):
            if header := _HEADER.match(line):
                table = _parts(header[2])
                if header[1] == "[[":
                    repeats[table] = repeats.get(table, -1) + 1
                    table = (*table, str(repeats[table]))
                self._note(table, number)
            elif assignment := _ASSIGNMENT.match(line):
                self._note(table + _parts(assignment[1]), number)

    def _note(self, path: tuple[str, ...], number: int) -> None:
        for length in range(1, len(path) + 1):
            self._lines.setdefault(path[:length], number)

    def of(self, field: str) -> int:
        """The line of a dotted path, or of the nearest table round it, or 0."""
        path = tuple(field.split("."))
        while path and path not in self._lines:
            path = path[:-1]
        return self._lines.get(path, 0)


def _parts(key: str) -> tuple[str, ...]:
    return tuple(part.strip("\"'") for part in re.findall(_PART, key))
