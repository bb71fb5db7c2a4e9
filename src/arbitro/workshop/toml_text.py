"""Writing changes into a pack's TOML, and finding the line that a value came from."""

import re
from contextlib import suppress
from typing import Any

from arbitro.core.basics import Json
from arbitro.core.toml_files import TomlError, parse_toml

_LONGEST_INLINE_TABLE = 4

_PART = r"""(?:[\w-]+|"[^"\n]*"|'[^'\n]*')"""
_KEY = rf"{_PART}(?:\s*\.\s*{_PART})*"
_HEADER = re.compile(rf"\s*(\[\[?)\s*({_KEY})\s*\]")
_ASSIGNMENT = re.compile(rf"\s*({_KEY})\s*=")


class Lines:
    """Where each table and key of a valid TOML text begins, which no TOML library tells."""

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


def written(document: Json, earlier: str = "") -> str:
    """The document as TOML, with the comments and layout of its `earlier` text where they fit."""
    import tomlkit
    from tomlkit.exceptions import TOMLKitError

    before = parse_toml(earlier)
    # An empty section is written only if its owner wrote it.
    document = without_nulls({k: v for k, v in document.items() if v != {} or before.get(k) == {}})
    if before == document:
        return earlier
    # tomlkit can misplace a new table among dotted keys, so each way is read back to be sure.
    for inline in (False, True) if earlier else ():
        with suppress(TOMLKitError, TomlError):
            edited = tomlkit.parse(earlier.removeprefix("\ufeff"))
            _update(edited, before, document, inline)
            if parse_toml(text := edited.as_string()) == document:
                return text
    return tomlkit.dumps({key: _item(value, depth=0) for key, value in document.items()})


def without_nulls(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: without_nulls(each) for key, each in value.items() if each is not None}
    return [without_nulls(each) for each in value] if isinstance(value, list) else value


def _update(table: Any, before: Json, after: Json, inline: bool, depth: int = 0) -> None:
    """Touches only what differs."""
    from tomlkit.items import InlineTable

    for key in before.keys() - after.keys():
        del table[key]
    for key, value in after.items():
        old = before.get(key)
        if old == value:
            continue
        if isinstance(old, dict) and isinstance(value, dict):
            _update(table[key], old, value, inline, depth + 1)
        elif inline or isinstance(table, InlineTable):
            table[key] = _inline(value)
        else:
            table[key] = _item(value, depth)


def _item(value: Any, depth: int) -> Any:
    """As house content is written: a table for each entry, and a line for each of its fields."""
    import tomlkit

    is_field = depth > 1
    if not isinstance(value, dict) or (is_field and len(value) <= _LONGEST_INLINE_TABLE):
        item = _inline(value)
        is_long = isinstance(value, list) and len(value) > 1 and isinstance(value[0], dict)
        return item.multiline(True) if is_long else item
    table = tomlkit.table()
    for key, each in value.items():
        table[key] = _item(each, depth + 1)
    return table


def _inline(value: Any) -> Any:
    import tomlkit

    if isinstance(value, dict):
        table = tomlkit.inline_table()
        table.update({key: _inline(each) for key, each in value.items()})
        return table
    if isinstance(value, list):
        array = tomlkit.array()
        array.extend(map(_inline, value))
        return array
    return tomlkit.item(value)
