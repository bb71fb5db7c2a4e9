"""An effect or a step as a short phrase, such as `On success: Push 2 if Rival down`."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property

from arbitro.core.authoring.names import UnreadableError
from arbitro.core.authoring.problems import folded, nearest, quoted
from arbitro.core.authoring.terms import TermGroup
from arbitro.core.basics import Json

_FILLERS = frozenset(("if", "si", "and", "y", "e", "on", "en", "to", "a", "al", "when", "in"))
_LONGEST_PHRASE = 200
_NUMBER = re.compile(r"((?:\+|(?<!\w)-)?\d{1,4}(?:[.,]\d+)?)")


@dataclass(frozen=True)
class Slot:
    """One field of the phrase: a term of `group`, or a number if there is no group."""

    field: str
    group: TermGroup | None = None
    many: bool = False
    signed: bool = False
    needed: Callable[[Json], bool] = lambda _: False
    """Whether a phrase with these other parts must have it."""

    @cached_property
    def wordings(self) -> dict[str, list[tuple[list[str], str]]]:
        """Each value's words, by the first of them."""
        found: dict[str, list[tuple[list[str], str]]] = {}
        for value, spellings in self.group.spellings.items() if self.group else ():
            for spelling in (value, *spellings):
                words = folded(spelling).split()
                found.setdefault(words[0], []).append((words, value))
        return found


def read_phrase(slots: Sequence[Slot], text: str) -> Json:
    """The parts may come in any order. Where a term fits two slots, the earlier takes it."""
    if len(text) > _LONGEST_PHRASE:
        raise UnreadableError("workshop-invalid", problem="long", limit=_LONGEST_PHRASE)
    item: Json = {}
    for index, piece in enumerate(_NUMBER.split(re.sub("[−–]", "-", text))):
        if index % 2:
            _take_number(slots, item, piece, text)
            continue
        words = folded(piece).split()
        while words:
            words = _take_term(slots, item, words, text)
    if any(slot.needed(item) for slot in slots if slot.field not in item):
        raise UnreadableError("workshop-half-phrase", value=quoted(text))
    return item


def _take_number(slots: Sequence[Slot], item: Json, piece: str, text: str) -> None:
    free = [slot for slot in slots if not slot.group and slot.field not in item]
    numeric = sum(not slot.group for slot in slots)
    fitting = [slot for slot in free if numeric == 1 or slot.signed == (piece[0] in "+-")]
    if not fitting or not re.fullmatch(r"[+-]?\d+(?:[.,]0+)?", piece):
        raise UnreadableError("workshop-bad-phrase", value=quoted(text), part=quoted(piece))
    item[fitting[0].field] = int(re.split("[.,]", piece)[0])


def _take_term(slots: Sequence[Slot], item: Json, words: list[str], text: str) -> list[str]:
    free = [slot for slot in slots if slot.many or slot.field not in item]
    fits = [
        (len(wording), slot, value)
        for slot in free
        for wording, value in slot.wordings.get(words[0], ())
        if words[: len(wording)] == wording
    ]
    if fits:
        length, slot, value = max(fits, key=lambda fit: fit[0])
        item[slot.field] = [*item.get(slot.field, []), value] if slot.many else value
        return words[length:]
    if words[0] in _FILLERS:
        return words[1:]
    groups = [slot.group for slot in free if slot.group]
    known = [name for group in groups for names in group.spellings.values() for name in names]
    guesses = (nearest(" ".join(words[:length]), known, 0.7) for length in (3, 2, 1))
    raise UnreadableError(
        "workshop-bad-phrase",
        value=quoted(text),
        part=quoted(words[0]),
        suggestion=next(filter(None, guesses), ""),
    )
