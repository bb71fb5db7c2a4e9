"""A spreadsheet as rows of cells, whichever kind of file held it, and CSV itself."""

import csv
import io
import re
from collections.abc import Callable
from dataclasses import dataclass

from arbitro.core.authoring.cells import Cell
from arbitro.core.authoring.problems import refusal
from arbitro.core.spreadsheets import unescaped

MOST_ROWS = 5000
HEADER_WITHIN = 30
"""How many filled rows may come before the header."""


@dataclass(frozen=True)
class Row:
    line: int
    cells: list[Cell]

    @property
    def texts(self) -> list[str]:
        return [cell.text for cell in self.cells]


@dataclass(frozen=True)
class Grid:
    """Empty rows are not kept. `file` names a workbook's sheet too."""

    file: str
    rows: list[Row]
    title: str = ""
    hidden: bool = False


def read_csv(text: str, file: str, score: Callable[[list[str]], int]) -> Grid:
    """The separator is the one under which some early line scores best as a header."""
    start = [line[:4000] for line in text.split("\n") if line.strip(' ,;\t|"')][:HEADER_WITHIN]

    def merit(separator: str) -> int:
        split = (csv.reader([line], delimiter=separator, skipinitialspace=True) for line in start)
        return max((score(next(cells)) for cells in split), default=0)

    separator = max(",;\t|", key=merit)
    if not merit(separator):
        return Grid(file, [])
    # A space after a closing quote is harmless. Anything else there means a quote was not closed.
    text = re.sub(f'" +(?={re.escape(separator)}|$)', '"', text, flags=re.MULTILINE)
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=True)
    rows: list[Row] = []
    line = 1
    try:
        for texts in reader:
            if any(each.strip() for each in texts):
                rows.append(Row(line, [_cell(each) for each in texts]))
            if len(rows) > MOST_ROWS:
                raise refusal("workshop-too-many-rows", file, line, limit=MOST_ROWS)
            line = reader.line_num + 1
    except csv.Error as error:
        raise refusal("workshop-open-quote", file, line) from error
    return Grid(file, rows)


_EMPTY = Cell()


def _cell(text: str) -> Cell:
    return Cell(unescaped(text).strip()) if text else _EMPTY
