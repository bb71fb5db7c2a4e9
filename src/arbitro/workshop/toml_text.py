"""Reading and writing a pack's TOML, and finding the line that a value came from."""

import re
import tomllib

import tomli_w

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


def dumps(document: Json) -> str:
    """As the house content is written: a table for each entry, and a line for each field."""
    lines = [_pair(key, value) for key, value in document.items() if not isinstance(value, dict)]
    for section, entries in document.items():
        if not isinstance(entries, dict) or not entries:
            continue
        if section in ("without", "rules"):
            lines += _table(section, entries)
            continue
        for entry_id, entry in entries.items():
            fields = {key: value for key, value in entry.items() if key != "deck"}
            lines += _table(f"{section}.{entry_id}", fields)
            if "deck" in entry:
                lines += _table(f"{section}.{entry_id}.deck", entry["deck"])
    return "\n".join(lines) + "\n"


def _table(name: str, fields: Json) -> list[str]:
    return ["", f"[{name}]", *(_pair(k, v) for k, v in fields.items() if v is not None)]


def _pair(key: str, value: object) -> str:
    if isinstance(value, list) and len(value) > 1 and isinstance(value[0], dict):
        return f"{key} = [\n" + "".join(f"    {_inline(each)},\n" for each in value) + "]"
    return f"{key} = {_inline(value)}"


def _inline(value: object) -> str:
    if isinstance(value, dict):
        pairs = [f"{key} = {_inline(each)}" for key, each in value.items() if each is not None]
        return "{ " + ", ".join(pairs) + " }"
    if isinstance(value, list):
        return "[" + ", ".join(map(_inline, value)) + "]"
    return tomli_w.dumps({"v": value}).removeprefix("v = ").rstrip("\n")
