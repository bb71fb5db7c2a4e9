"""One line of a deck list: a card, and how many copies."""

import re
from collections.abc import Iterator

from arbitro.workshop.names import Names, UnreadableError
from arbitro.workshop.problems import quoted

LONGEST_LINE = 100

_COUNT = r"(?P<count>-?\d{1,6}(?:[.,]\d+)?)"
_GAP = r"""[\s,;:|"'=–—-]"""
_TIMES = r"(?:[x×✕✖*]|copies|copias?|copy|uds?\.?)"
_FORMS = [
    re.compile(form, re.IGNORECASE)
    for form in (
        rf"{_COUNT}{_GAP}+(?P<name>.+)",
        rf"{_COUNT}\s*{_TIMES}{_GAP}*(?P<name>.+)",
        rf"[(\[]?{_TIMES}?\s*{_COUNT}\s*{_TIMES}?[)\]]?{_GAP}+(?P<name>.+)",
        rf"(?P<name>.+?){_GAP}*[(\[]\s*{_TIMES}?\s*{_COUNT}\s*{_TIMES}?\s*[)\]]",
        rf"(?P<name>.+?)(?:{_GAP}+{_TIMES}|[×✕✖*])\s*{_COUNT}",
        rf"(?P<name>.+?){_GAP}+?{_COUNT}\s*{_TIMES}?",
    )
]
_BULLET = re.compile(
    r"^(?:(?:[•·◦▪▫‣⁃●○■□–—+>\uf0b7]|[*-](?!\d+[,;\t])|\[[ xX]?\]|\d+[.)](?=\s))\s*)+"
)
_EDGES = " \t\xa0,;|\"'"


def bare(line: str) -> str:
    """Without its bullet or its number in a list, and without empty cells round it."""
    return _BULLET.sub("", line.strip(_EDGES)).strip(_EDGES)


def readings(line: str) -> Iterator[tuple[str, str]]:
    """Each way to take a line as a name and a count, the likeliest first."""
    for form in _FORMS if len(line) <= LONGEST_LINE else ():
        if found := form.fullmatch(line):
            yield found["name"].strip(_EDGES), found["count"]


def read_line(line: str, cards: Names) -> tuple[str, int]:
    line = bare(" ".join(line.split()))
    ways = list(readings(line))
    # A name may end in a number, but one that begins a line is a count if it can be.
    counted_first = [way for way in ways if line.startswith(way[1])]
    for name, count in (*counted_first, (line, "1"), *ways):
        if cards.matches(name):
            if not re.fullmatch(r"\d+(?:[.,]0{1,2})?", count):
                raise UnreadableError("workshop-bad-copies", value=quoted(count))
            return cards.find(name), int(re.split("[.,]", count)[0])
    meant = min((name for name, _ in counted_first or ways), key=len, default=line)
    return cards.find(meant), 1
