"""One line of a deck list: a card, how many copies, and perhaps a remark."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import islice

from arbitro.core.authoring.names import Names, UnreadableError
from arbitro.core.authoring.problems import quoted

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

BRACKETS = r"\([^()]*\)|\[[^\[\]]*\]|\{[^{}]*\}"
# Brackets, then perhaps a number in the set and a mark such as *F*; or any words after a dash.
_REMARK = re.compile(
    rf"(?=((?:(?:{BRACKETS})(?: ?#?\d{{1,4}}[a-z]?)? ?| ?\*\w\*)+$| [-–—] .+$))|(?=({BRACKETS}))"
)
_LONGEST_REMARK = 200
_MOST_REMARKS = 6
_ANOTHER_COUNT = re.compile(rf"(?<!\w)[x×] ?\d|\d ?(?:{_TIMES})(?!\w)|^\W*\d\W*$", re.IGNORECASE)


@dataclass(frozen=True)
class CardLine:
    card: str
    copies: int
    counted: bool
    """False if the line is a bare name, which stands for one copy."""
    remark: str = ""
    """What else the line says, such as the card's set."""


def bare(line: str) -> str:
    """Without its bullet or its number in a list, and without empty cells round it."""
    return _BULLET.sub("", " ".join(line.split()).strip(_EDGES)).strip(_EDGES)


def names_and_counts(line: str) -> Iterator[tuple[str, str]]:
    """Each way to take a line as a name and a count, the likeliest first."""
    for form in _FORMS if len(line) <= LONGEST_LINE else ():
        if found := form.fullmatch(line):
            yield found["name"].strip(_EDGES), found["count"]


def read_line(line: str, cards: Names) -> CardLine:
    line = bare(line)
    if found := find_card(line, cards):
        return found
    raise unknown_card(line, cards)


def unknown_card(line: str, cards: Names) -> UnreadableError:
    """Quotes the part of the line that was meant for a name."""
    meant = next(_without_remarks(line, cards), (line, ""))[0]
    ways = list(names_and_counts(meant))
    names = [name for name, _ in _counted_first(meant, ways) or ways]
    return cards.unknown(min(names, key=len, default=meant))


def find_card(line: str, cards: Names) -> CardLine | None:
    """None if the line names no card. A bad count, or a name of several cards, is an error."""
    if found := _plain(line, cards):
        return found
    for rest, remark in _without_remarks(line, cards):
        # In `Jab (KUM) 2`, the number may be a count or the card's number in its set.
        if (found := _plain(rest, cards)) and (found.counted or not re.search(r"\d", remark)):
            return replace(found, remark=remark)
    return None


def _counted_first(line: str, ways: list[tuple[str, str]]) -> list[tuple[str, str]]:
    return [(name, count) for name, count in ways if line.startswith(count)]


def _plain(line: str, cards: Names) -> CardLine | None:
    ways = list(names_and_counts(line))
    # A name may end in a number, but one that begins a line is a count if it can be.
    for name, count in (*_counted_first(line, ways), (line, "1"), *ways):
        if cards.matches(name):
            if not re.fullmatch(r"\d+(?:[.,]0{1,2})?", count):
                raise UnreadableError("workshop-bad-copies", value=quoted(count))
            return CardLine(cards.find(name), int(re.split("[.,]", count)[0]), bool(ways))
    return None


def _without_remarks(line: str, cards: Names) -> Iterator[tuple[str, str]]:
    """Each way to take a remark out of a line, as the rest and the remark."""
    if len(line) > LONGEST_LINE + _LONGEST_REMARK:
        return
    for found in islice(_REMARK.finditer(line), _MOST_REMARKS):
        start, end = found.span(1 if found[1] else 2)
        remark = line[start:end].strip(" -–—")
        if not _ANOTHER_COUNT.search(remark) and not _counts_a_card(remark, cards):
            yield bare(f"{line[:start]} {line[end:]}"), remark


def _counts_a_card(remark: str, cards: Names) -> bool:
    """In `2 Jab - 2 Cross`, the second card is no remark."""
    parts = re.split(r"[,;()\[\]{}]| [-–—] |(?<= )(?=\d)", remark)[:_MOST_REMARKS]
    return any(cards.matches(name) for part in parts for name, _ in names_and_counts(bare(part)))
