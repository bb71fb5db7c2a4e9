"""JSON that every later step can handle: shallow, finite, and in valid Unicode."""

import math
from typing import Any

import orjson
import pydantic_core

from arbitro.server.http.errors import HttpError
from arbitro.server.limits import NESTING


def parse(text: bytes | str) -> Any:
    try:
        data = pydantic_core.from_json(text, allow_inf_nan=False)
    except ValueError as error:
        if "recursion" in str(error):
            raise HttpError(422, "request-too-deep", limit=NESTING) from error
        raise HttpError(400, "request-not-json") from error
    check(data)
    return data


def dumps(data: object) -> str:
    """Models too. Pydantic takes several times as long over their parts that have no type."""
    return orjson.dumps(data, default=vars, option=orjson.OPT_NON_STR_KEYS).decode()


def _fits(value: object) -> bool:
    if isinstance(value, str):
        return value.isascii() or not any("\ud800" <= letter <= "\udfff" for letter in value)
    if isinstance(value, int):
        return abs(value) < 1 << 64
    return not isinstance(value, float) or math.isfinite(value)


def check(data: object) -> None:
    level = [data]
    for _ in range(NESTING + 1):
        inner: list[object] = []
        for value in level:
            if isinstance(value, dict):
                inner += value
                inner += value.values()
            elif isinstance(value, list | tuple):
                inner += value
            elif not _fits(value):
                raise HttpError(422, "request-bad-value")
        if not inner:
            return
        level = inner
    raise HttpError(422, "request-too-deep", limit=NESTING)
