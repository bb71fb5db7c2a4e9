"""The largest type in which a card's text fits. The pages run no script, so it is an estimate."""

import math
from collections.abc import Sequence

_POINT = 25.4 / 72
_LEADING = 1.2


def fitting_size(texts: Sequence[str], width: float, height: float, largest: float) -> float:
    """In points, for a box measured in millimetres."""
    size = largest
    while size > 3:
        em = size * _POINT
        lines = sum(_lines(text, width / em) for text in texts)
        if (lines * _LEADING + (len(texts) - 1) * 0.35) * em <= height:
            break
        size -= 0.25
    return size


def _lines(text: str, ems: float) -> int:
    lines, used = 1, 0.0
    for word in text.split():
        length = sum(map(_width, word))
        if used and used + length > ems:
            lines, used = lines + 1, 0.0
        lines += math.ceil(length / ems) - 1
        used += length % ems + 0.28
    return lines


def _width(letter: str) -> float:
    """In ems, a little over Arial's."""
    if letter in "ijlftrI.,:;í()'":
        return 0.33
    if letter in "mwMW@%" or letter > "\u2e7f":
        return 1.0
    return 0.76 if letter.isupper() else 0.57
