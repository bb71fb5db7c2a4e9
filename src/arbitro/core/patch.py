"""Changes between two boards, so that a record plays back without running any rule.

A change is `[path, value]`: set the value at that path of keys and indexes.
"""

from typing import Any

from arbitro.core.basics import Json


def changes(before: Json, after: Json) -> list[Any]:
    """Parts of `after` are swapped for their equals in `before`.

    A live match keeps its latest board, and what is new in that has to pass the garbage collector.
    """
    found: list[Any] = []
    _compare(before, after, [], found)
    return found


def _compare(before: object, after: object, path: list[Any], found: list[Any]) -> None:
    if isinstance(before, dict) and isinstance(after, dict) and before.keys() == after.keys():
        for key, value in after.items():
            old = before[key]
            if old is value:
                continue
            if old == value:
                after[key] = old
            else:
                _compare(old, value, [*path, key], found)
    elif isinstance(before, list) and isinstance(after, list) and len(before) == len(after):
        for index in range(len(after)):
            if before[index] == after[index]:
                after[index] = before[index]
            else:
                _compare(before[index], after[index], [*path, index], found)
    else:
        found.append([path, after])


def patched(board: Json, patch: list[Any]) -> Json:
    """A new board. It shares what did not change with the old one, which is left as it was."""
    for path, value in patch:
        board = _with(board, path, value)
    return board


def _with(node: Any, path: list[Any], value: object) -> Any:
    if not path:
        return value
    copy = node.copy()
    copy[path[0]] = _with(node[path[0]], path[1:], value)
    return copy
