"""The kinds of column. Each reads a cell into an entry's fields, and writes them back."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any

from arbitro.core.basics import Json
from arbitro.games.kumite.rules.piles import DECK_SIZE
from arbitro.workshop.deck_lines import read_line
from arbitro.workshop.names import Names, UnreadableError, spellings, term
from arbitro.workshop.problems import folded, quoted
from arbitro.workshop.sheets import numbers
from arbitro.workshop.sheets.grid import Cell
from arbitro.workshop.sheets.phrases import Slot, read_phrase, write_phrase

_MOST_ITEMS = 8
_YES = ("yes", "y", "si", "s", "true", "verdadero", "1", "x")
_NO = ("no", "n", "false", "falso", "0")


@dataclass
class Context:
    """The content that cells refer to, and what is known of the file."""

    data: Json
    language: str = "en"
    dates: numbers.DateOrder | None = None
    csv: bool = False
    remarks: list[tuple[str, Json]] = field(default_factory=list)
    """What was assumed about the last cell, for the reader to pass on."""
    _names: dict[str, Names] = field(default_factory=dict)

    def names(self, section: str) -> Names:
        if section not in self._names:
            self._names[section] = Names.of(self.data[section])
        return self._names[section]

    def changed(self, section: str) -> None:
        self._names.pop(section, None)

    def spelling(self, section: str, entry_id: str) -> str:
        name = self.data[section][entry_id]["name"][self.language]
        return self.names(section).spelling(entry_id, name)


class Column:
    """Plain text. `key` is its term in the group `column`, and the field that it fills."""

    def __init__(self, key: str, *aliases: str) -> None:
        self.key = key
        self.aliases = aliases
        self.fields: tuple[str, ...] = (key,)
        self.written = True

    def unwritten(self) -> "Column":
        """Another way to give what some other column holds."""
        self.written = False
        return self

    def read(self, cell: Cell, context: Context) -> Json:
        return {self.key: self.parse(cell, context)}

    def parse(self, cell: Cell, context: Context) -> Any:
        if cell.day:
            raise UnreadableError("workshop-is-date", value=cell.text)
        return cell.text

    def write(self, entry: Json, context: Context) -> str | int:
        value = entry.get(self.key)
        return "" if value is None else self.spell(value, context)

    def spell(self, value: Any, context: Context) -> str | int:
        return value if isinstance(value, int) else str(value)

    def vocabulary(self) -> list[tuple[str, Sequence[str]]]:
        """The terms that its cells are made of, by group."""
        return []


class Whole(Column):
    def parse(self, cell: Cell, context: Context) -> Any:
        return numbers.whole_number(super().parse(cell, context))


class Switch(Column):
    def parse(self, cell: Cell, context: Context) -> Any:
        word = folded(cell.text)
        if word not in (*_YES, *_NO):
            raise UnreadableError("workshop-not-switch", value=quoted(cell.text))
        return word in _YES

    def spell(self, value: Any, context: Context) -> str | int:
        return term(context.language, "switch", "yes" if value else "no")


class Pair(Column):
    def __init__(self, key: str, fields: tuple[str, str], *aliases: str, unit: str = "") -> None:
        super().__init__(key, *aliases)
        self.fields = fields
        self.unit = unit

    def read(self, cell: Cell, context: Context) -> Json:
        if date := numbers.mangled(cell):
            pair = numbers.recovered_pair(cell, date, context.dates)
            meant = f"{pair[0]}/{pair[1]}"
            context.remarks.append(("workshop-date-recovered", {"value": cell.text, "as": meant}))
        else:
            pair = numbers.typed_pair(cell.text)
        return dict(zip(self.fields, pair, strict=True))

    def write(self, entry: Json, context: Context) -> str | int:
        # A CSV file cannot mark a cell as text, so there it must not look like a date.
        joint = "|" if context.csv and not self.unit else "/"
        return joint.join(f"{entry[name]}{self.unit}" for name in self.fields)


class Numbers(Column):
    def parse(self, cell: Cell, context: Context) -> Any:
        if cell.day:
            raise UnreadableError("workshop-is-date", value=cell.text)
        return numbers.number_list(cell)

    def spell(self, value: Any, context: Context) -> str | int:
        return " ".join(map(str, value))


class Opportunities(Numbers):
    def parse(self, cell: Cell, context: Context) -> Any:
        date = numbers.mangled(cell)
        if date is None:
            found = super().parse(cell, context)
            return [int(digit) for number in found for digit in str(number)]
        # Their order means nothing, so 1/2 is certain. 1 and 3 may have been the range 1-3.
        found = {date.day, date.month} | ({date.year % 100} & {1, 2, 3})
        if found not in ({1, 2}, {2, 3}, {1, 2, 3}):
            raise UnreadableError("workshop-is-date", value=cell.text)
        meant = self.spell(sorted(found), context)
        context.remarks.append(("workshop-date-recovered", {"value": cell.text, "as": meant}))
        return sorted(found)


class Zone(Column):
    def parse(self, cell: Cell, context: Context) -> Any:
        """Rows may be on separate lines, and colours may be Verde, Amarillo and Rojo."""
        rows = re.sub(r"[^\S\n]", "", cell.text.upper().replace("…", "..."))
        return re.sub(r"[\n|/]+", "/", rows).translate(str.maketrans("VA·", "GY."))


def _parts(text: str, separators: str, most: int) -> list[str]:
    parts = [part.strip() for part in re.split(f"[{separators}|\n]", text) if part.strip()]
    if len(parts) > most:
        raise UnreadableError("workshop-invalid", problem="many", limit=most)
    return parts


def _listed(text: str, find: Callable[[str], str], names: Names) -> list[str]:
    """Names may themselves hold a slash or an "and", so those separate only as a last resort."""
    found = []
    for part in [text] if names.matches(text) else _parts(text, ",;", _MOST_ITEMS):
        pieces = [part] if names.matches(part) else re.split(r"[/+]| y | and ", part, maxsplit=5)
        if not all(names.matches(piece) for piece in pieces):
            pieces = [part]
        found += [find(piece.strip()) for piece in pieces if piece.strip()]
    return found


class Choice(Column):
    """One term of a group, or several."""

    def __init__(
        self, key: str, group: str, values: Sequence[str], *aliases: str, many: bool = False
    ) -> None:
        super().__init__(key, *aliases)
        self.group, self.values, self.many = group, values, many
        self.names = Names({value: spellings(group, value) for value in values})

    def parse(self, cell: Cell, context: Context) -> Any:
        def find(text: str) -> str:
            if self.names.matches(text):
                return self.names.find(text)
            raise UnreadableError(
                "workshop-not-a-choice",
                value=quoted(text),
                choices=[term(context.language, self.group, value) for value in self.values],
                suggestion=self.names.nearest(text),
            )

        return _listed(cell.text, find, self.names) if self.many else find(cell.text)

    def spell(self, value: Any, context: Context) -> str | int:
        values = value if self.many else [value]
        return ", ".join(term(context.language, self.group, each) for each in values)

    def vocabulary(self) -> list[tuple[str, Sequence[str]]]:
        return [(self.group, self.values)]


class Reference(Column):
    """The name of an entry of another section, or of several."""

    def __init__(self, key: str, section: str, *aliases: str, many: bool = False) -> None:
        super().__init__(key, *aliases)
        self.section, self.many = section, many

    def parse(self, cell: Cell, context: Context) -> Any:
        names = context.names(self.section)
        return _listed(cell.text, names.find, names) if self.many else names.find(cell.text)

    def spell(self, value: Any, context: Context) -> str | int:
        values = value if self.many else [value]
        return ", ".join(context.spelling(self.section, each) for each in values)


class Deck(Column):
    """A deck list on one line, or the name of the fighter whose deck it is."""

    def parse(self, cell: Cell, context: Context) -> Any:
        for owner in context.names("fighters").matches(cell.text):
            if deck := context.data["fighters"][owner].get("deck"):
                return dict(deck)
        deck = {}
        for part in _parts(cell.text, ",;", DECK_SIZE):
            card, copies = read_line(part, context.names("cards"))
            deck[card] = deck.get(card, 0) + copies
        return deck

    def spell(self, value: Any, context: Context) -> str | int:
        return "; ".join(f"{n} {context.spelling('cards', card)}" for card, n in value.items() if n)


class Phrases(Column):
    def __init__(self, key: str, slots: Sequence[Slot], *aliases: str) -> None:
        super().__init__(key, *aliases)
        self.slots = slots

    def parse(self, cell: Cell, context: Context) -> Any:
        return [read_phrase(self.slots, part) for part in _parts(cell.text, ";", _MOST_ITEMS)]

    def spell(self, value: Any, context: Context) -> str | int:
        return "; ".join(write_phrase(self.slots, item, context.language) for item in value)

    def vocabulary(self) -> list[tuple[str, Sequence[str]]]:
        return list({slot.group: slot.values for slot in self.slots if slot.group}.items())
