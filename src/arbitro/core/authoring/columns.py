"""The kinds of column. Each reads a cell into an entry's fields, and writes them back."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any

from arbitro.core.authoring import cells
from arbitro.core.authoring.cells import Cell
from arbitro.core.authoring.names import Names, UnreadableError
from arbitro.core.authoring.phrases import Slot, read_phrase
from arbitro.core.authoring.problems import folded, quoted
from arbitro.core.authoring.terms import TermGroup, term
from arbitro.core.basics import Json

_MOST_ITEMS = 8
_YES = ("yes", "y", "si", "s", "true", "verdadero", "1", "x")
_NO = ("no", "n", "false", "falso", "0")


@dataclass
class Context:
    """The content that cells refer to, and what is known of the file."""

    data: Json
    language: str = "en"
    dates: cells.DateOrder | None = None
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

    longest = 3000

    def __init__(self, key: str, *aliases: str) -> None:
        self.key = key
        self.aliases = aliases
        self.fields: tuple[str, ...] = (key,)
        self.written = True
        self.is_former = False

    def unwritten(self) -> "Column":
        """Another way to give what some other column holds."""
        self.written = False
        return self

    def former(self) -> "Column":
        """One that an earlier release wrote. The layout's `convert` takes its field away."""
        self.is_former = True
        return self.unwritten()

    def read(self, cell: Cell, context: Context) -> Json:
        return {self.fields[0]: self.parse(cell, context)}

    def parse(self, cell: Cell, context: Context) -> Any:
        if cell.day:
            raise UnreadableError("workshop-is-date", value=cell.text)
        return cell.text

    def write(self, entry: Json, context: Context) -> str | int:
        value = entry.get(self.fields[0])
        return "" if value is None else self.spell(value, context)

    def spell(self, value: Any, context: Context) -> str | int:
        return value if isinstance(value, int) else str(value)

    def show(self, entry: Json, context: Context) -> str:
        """For a person to read, and not to be read back."""
        return str(self.write(entry, context))

    def vocabulary(self) -> list[TermGroup]:
        """The terms that its cells are made of, by group."""
        return []

    def guide(self, language: str) -> list[list[str]]:
        """A row for each word that its cells may hold, for the workbook's last sheet."""
        return [[word] for group in self.vocabulary() for word in group.words(language)]


class Whole(Column):
    def parse(self, cell: Cell, context: Context) -> Any:
        return cells.whole_number(super().parse(cell, context))


class Switch(Column):
    def parse(self, cell: Cell, context: Context) -> Any:
        word = folded(cell.text)
        if word not in (*_YES, *_NO):
            raise UnreadableError("workshop-not-switch", value=quoted(cell.text))
        return word in _YES

    def spell(self, value: Any, context: Context) -> str | int:
        return term("workshop", context.language, "switch", "yes" if value else "no")


class Pair(Column):
    def __init__(self, key: str, fields: tuple[str, str], *aliases: str, unit: str = "") -> None:
        super().__init__(key, *aliases)
        self.fields = fields
        self.unit = unit

    def read(self, cell: Cell, context: Context) -> Json:
        if date := cells.accidental_date(cell):
            pair = cells.recovered_pair(cell, date, context.dates)
            meant = f"{pair[0]}/{pair[1]}"
            context.remarks.append(("workshop-date-recovered", {"value": cell.text, "as": meant}))
        else:
            pair = cells.typed_pair(cell.text)
        return dict(zip(self.fields, pair, strict=True))

    def write(self, entry: Json, context: Context) -> str | int:
        # A CSV file cannot mark a cell as text, so there it must not look like a date.
        joint = "|" if context.csv and not self.unit else "/"
        return joint.join(f"{entry[name]}{self.unit}" for name in self.fields)


class Numbers(Column):
    def parse(self, cell: Cell, context: Context) -> Any:
        if cell.day:
            raise UnreadableError("workshop-is-date", value=cell.text)
        return cells.number_list(cell)

    def spell(self, value: Any, context: Context) -> str | int:
        return " ".join(map(str, value))


def split_cell(text: str, separators: str, most: int) -> list[str]:
    parts = [part.strip() for part in re.split(f"[{separators}|\n]", text) if part.strip()]
    if len(parts) > most:
        raise UnreadableError("workshop-invalid", problem="many", limit=most)
    return parts


def _listed(text: str, find: Callable[[str], str], names: Names) -> list[str]:
    """Names may themselves hold a slash or an "and", so those separate only as a last resort."""
    found = []
    for part in [text] if names.matches(text) else split_cell(text, ",;", _MOST_ITEMS):
        pieces = [part] if names.matches(part) else re.split(r"[/+]| y | and ", part, maxsplit=5)
        if not all(names.matches(piece) for piece in pieces):
            pieces = [part]
        found += [find(piece.strip()) for piece in pieces if piece.strip()]
    return found


class Choice(Column):
    """One term of a group, or several."""

    def __init__(self, key: str, group: TermGroup, *aliases: str, many: bool = False) -> None:
        super().__init__(key, *aliases)
        self.group, self.many = group, many

    def parse(self, cell: Cell, context: Context) -> Any:
        names = self.group.names

        def find(text: str) -> str:
            if names.matches(text):
                return names.find(text)
            raise UnreadableError(
                "workshop-not-a-choice",
                value=quoted(text),
                choices=self.group.words(context.language),
                suggestion=names.nearest(text),
            )

        return _listed(cell.text, find, names) if self.many else find(cell.text)

    def spell(self, value: Any, context: Context) -> str | int:
        values = value if self.many else [value]
        return ", ".join(self.group.word(context.language, each) for each in values)

    def vocabulary(self) -> list[TermGroup]:
        return [self.group]


@dataclass(frozen=True)
class NewEntry:
    """An unknown name on at least `rows` rows is a new entry, and on fewer it is a slip."""

    rows: int
    fields: Json
    note: str
    """The message that tells of it."""


class Reference(Column):
    """The name of an entry of another section, or of several. `nobody` are words for none."""

    def __init__(
        self,
        key: str,
        section: str,
        *aliases: str,
        many: bool = False,
        nobody: Sequence[str] = (),
        new_entry: NewEntry | None = None,
    ) -> None:
        super().__init__(key, *aliases)
        self.section, self.many, self.nobody, self.new_entry = section, many, nobody, new_entry

    def read(self, cell: Cell, context: Context) -> Json:
        if folded(cell.text) in self.nobody and not context.names(self.section).matches(cell.text):
            return {}
        return super().read(cell, context)

    def parse(self, cell: Cell, context: Context) -> Any:
        names = context.names(self.section)
        return _listed(cell.text, names.find, names) if self.many else names.find(cell.text)

    def spell(self, value: Any, context: Context) -> str | int:
        values = value if self.many else [value]
        return ", ".join(context.spelling(self.section, each) for each in values)


class Phrases(Column):
    """Effects or steps as the first release wrote them. They are only ever read."""

    def __init__(self, key: str, slots: Sequence[Slot], *aliases: str) -> None:
        super().__init__(key, *aliases)
        self.slots = slots

    def parse(self, cell: Cell, context: Context) -> Any:
        return [read_phrase(self.slots, part) for part in split_cell(cell.text, ";", _MOST_ITEMS)]

    def vocabulary(self) -> list[TermGroup]:
        return list({slot.group.name: slot.group for slot in self.slots if slot.group}.values())
