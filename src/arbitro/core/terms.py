"""The base of the games' vocabularies."""

from enum import StrEnum


class Term(StrEnum):
    """A word of the rules. Its value is the name that content, events and stored states use.

    Compiled, `is`, `in (A, B)` and `match` cost what comparing integers does, and a lookup in a
    dict about twice what a list's does. `.value` and `.name` are slow: a member is a string.
    """

    def __init_subclass__(cls) -> None:
        # Otherwise it would describe the term in the JSON Schema of packs.
        if cls.__doc__ == "mypyc filler docstring":
            cls.__doc__ = None

    def __repr__(self) -> str:
        return repr(str(self))
