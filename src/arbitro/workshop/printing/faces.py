"""What every printed card has: a band with its name, a body of text that fits, and a credit."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from html import escape

_POINT = 25.4 / 72
_LEADING = 1.2
_TEXT_WIDTH = 54.0
_BELOW_BAND = 61.5
"""Millimetres left for the picture and the text. Like the rest, it follows `print.css`."""

Paragraph = tuple[str, str]
"""A lead in bold, and the text after it."""


@dataclass(frozen=True)
class Face:
    """`picture` is HTML, `picture_height` millimetres tall. All the rest is plain text."""

    section: str
    id: str
    name: str
    kind: str
    colour: str
    paragraphs: Sequence[Paragraph]
    badge: str = ""
    picture: str = ""
    picture_height: float = 0

    def html(self, credit: str) -> str:
        name_size = _fitting([self.name], 40 if self.badge else 50, 9.5, 13)
        texts = [f"{lead} {text}".strip() for lead, text in self.paragraphs]
        is_sparse = not self.picture and len(texts) < 4 and sum(map(len, texts)) < 180
        room = _BELOW_BAND - self.picture_height
        size = _fitting(texts, _TEXT_WIDTH, room, 12 if is_sparse else 9.75)
        body = "".join(
            f"<p>{f'<b>{escape(lead)}</b> ' if lead else ''}{escape(text)}</p>"
            for lead, text in self.paragraphs
        )
        badge = f'<b class="badge">{escape(self.badge)}</b>' if self.badge else ""
        return (
            f'<article style="--colour:{escape(self.colour)}">'
            f'<header><h2 style="font-size:{name_size}pt">{escape(self.name)}</h2>{badge}</header>'
            f"<h3>{escape(self.kind)}</h3>"
            f'<div class="picture" style="height:{self.picture_height}mm">{self.picture}</div>'
            f'<div class="text" style="font-size:{size}pt">{body}</div>'
            f"<footer>{escape(credit)}</footer></article>"
        )


def figures(pairs: Sequence[tuple[str, object]], columns: int) -> str:
    """Attributes in boxes, in rows of 10 mm."""
    boxes = "".join(
        f"<div><dt>{escape(name)}</dt><dd>{escape(str(value))}</dd></div>" for name, value in pairs
    )
    return f'<dl style="--columns:{columns}">{boxes}</dl>'


def _fitting(texts: Sequence[str], width: float, height: float, largest: float) -> float:
    """The largest type that fits, in points. The pages run no script, so it is an estimate."""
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
