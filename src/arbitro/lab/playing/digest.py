"""A match's fingerprint, by which two runs can be told to have played the same matches."""

import hashlib

import orjson

from arbitro.core.action import Action
from arbitro.core.flow import Input


def _as_json(action: Action) -> orjson.Fragment:
    return orjson.Fragment(action.dumps())


def digest(number: int, sides: tuple[str, str], inputs: list[Input], winner: int) -> int:
    """The hash of these four as compact JSON."""
    text = orjson.dumps([number, sides, inputs, winner], default=_as_json)
    return int.from_bytes(hashlib.sha256(text).digest(), "big")
