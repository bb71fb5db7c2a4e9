"""Reading and writing xlsx. A workbook is a zip of XML, so its unpacked size is limited too."""

import io
import re
import unicodedata
import warnings
import zipfile
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import date, datetime
from typing import Any

from arbitro.core.authoring.cells import Cell
from arbitro.core.authoring.problems import refusal
from arbitro.core.errors import ArbitroError
from arbitro.workshop.files import KILOBYTE
from arbitro.workshop.sheets.grid import MOST_ROWS, Grid, Row

LARGEST_UNPACKED = 8192 * KILOBYTE
MOST_SHEETS = 20
_MOST_PARTS = 500
_MOST_CELLS = 2_500_000
"""Empty cells and rows count: LibreOffice often writes a sheet's last possible row."""

_MERGE = re.compile(rb'mergeCell ref="([A-Z]{1,2})(\d{1,7}):[A-Z]{1,3}(\d{1,7})"')
_UNCALCULATED = re.compile(
    rb'<c r="([A-Z]{1,2})(\d{1,7})"(?![^>]{0,80}t="str")[^>]{0,80}>'
    rb"<f[^<]{0,8200}(?:</f>)?(?:<v ?/>|<v></v>)?</c>"
)
_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")


def is_workbook(data: bytes) -> bool:
    """Old Excel files count, so that they are refused by name."""
    return data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0"))


def read_workbook(data: bytes, file: str) -> list[Grid]:
    # Imported late, since it takes longer to load than most commands take to run.
    from openpyxl.reader.excel import ExcelReader

    try:
        _check_archive(data, file)
        with warnings.catch_warnings(action="ignore"):
            excel = ExcelReader(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)
            excel.read()
            sheets = excel.wb.worksheets
            if len(sheets) > MOST_SHEETS:
                raise refusal("workshop-too-many-sheets", file, limit=MOST_SHEETS)
            # A read-only sheet tells of neither merged cells nor formulas, so its XML is needed.
            parts = {sheet.name: part.target for sheet, part in excel.parser.find_sheets()}
            reader = _Reader()
            return [
                reader.grid(
                    sheet, excel.archive.read(parts[sheet.title]), f"{file} [{sheet.title}]"
                )
                for sheet in sheets
            ]
    except ArbitroError:
        raise
    except Exception as error:  # A damaged workbook fails in openpyxl in every possible way.
        raise refusal("workshop-not-xlsx", file) from error


def _check_archive(data: bytes, file: str) -> None:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        parts = archive.infolist()
        # zipfile never unpacks more of a part than the size that it declares.
        if len(parts) > _MOST_PARTS or sum(part.file_size for part in parts) > LARGEST_UNPACKED:
            raise refusal(
                "workshop-unpacks-too-large", file, kilobytes=LARGEST_UNPACKED // KILOBYTE
            )
        for part in parts:
            with archive.open(part) as stream:
                if b"<!ENTITY" in stream.read(part.file_size).replace(b"\0", b""):
                    raise refusal("workshop-not-xlsx", file)


class _Reader:
    """Counts work over all the sheets, which may share one part of the archive."""

    def __init__(self) -> None:
        self.cells = 0
        self.bytes = 0

    def grid(self, sheet: Any, xml: bytes, file: str) -> Grid:
        self.bytes += len(xml)
        sheet.reset_dimensions()
        rows: dict[int, list[Cell]] = {}
        for line, raw in enumerate(sheet.iter_rows(), 1):
            self.cells += len(raw) + 1
            if len(rows) > MOST_ROWS or self.cells > _MOST_CELLS or self.bytes > LARGEST_UNPACKED:
                raise refusal("workshop-too-many-rows", file, limit=MOST_ROWS)
            if raw and any(cell.value is not None for cell in raw):
                rows[line] = [_cell(cell) for cell in raw]
        for letters, line_text in _UNCALCULATED.findall(xml)[:MOST_ROWS]:
            _put(rows.setdefault(int(line_text), []), letters, Cell("=…", broken=True))
        _fill_merged(rows, xml)
        kept = [Row(line, rows[line]) for line in sorted(rows) if any(c.text for c in rows[line])]
        return Grid(file, kept, sheet.title, hidden=sheet.sheet_state != "visible")


_EMPTY = Cell()


def _cell(cell: Any) -> Cell:
    value = cell.value
    if value is None:
        return _EMPTY
    if isinstance(value, date):
        day = value.date() if isinstance(value, datetime) else value
        return Cell(day.isoformat(), day, cell.number_format)
    text = unicodedata.normalize("NFC", str(value)).replace("_x000D_", "").strip()
    return Cell(text, broken=cell.data_type == "e")


def _index(letters: bytes) -> int:
    return sum((letter - 64) * 26**place for place, letter in enumerate(reversed(letters))) - 1


def _put(cells: list[Cell], letters: bytes, cell: Cell) -> None:
    column = _index(letters)
    cells += [_EMPTY] * (column + 1 - len(cells))
    cells[column] = cell


def _fill_merged(rows: dict[int, list[Cell]], xml: bytes) -> None:
    """A cell merged down several rows, such as a team's name, belongs to them all."""
    for letters, first, last in _MERGE.findall(xml)[:500]:
        top = rows.get(int(first), [])[_index(letters) :]
        for line in range(int(first) + 1, min(int(last), int(first) + 500) + 1):
            if top and line in rows:
                _put(rows[line], letters, top[0])


@dataclass
class Page:
    """One sheet to write. `choices` gives some columns, by index, a drop-down list."""

    title: str
    rows: Sequence[Sequence[str | int]]
    choices: dict[int, list[str]] = field(default_factory=dict)


def write_workbook(pages: Sequence[Page]) -> bytes:
    from openpyxl import Workbook

    book: Any = Workbook()
    book.remove(book.active)
    for page in pages:
        _write_page(book.create_sheet(page.title), page)
    stream = io.BytesIO()
    book.save(stream)
    return stream.getvalue()


def _write_page(sheet: Any, page: Page) -> None:
    from openpyxl.styles import Font
    from openpyxl.utils import get_column_letter
    from openpyxl.worksheet.datavalidation import DataValidation

    for column, values in enumerate(zip(*page.rows, strict=True), 1):
        letter = get_column_letter(column)
        dimensions = sheet.column_dimensions[letter]
        dimensions.width = min(60, max(len(str(value)) for value in values) + 3)
        if not any(isinstance(value, int) for value in values[1:]):
            dimensions.number_format = "@"  # So that a 6/3 typed in a new row stays text.
        for line, value in enumerate(values, 1):
            _write_cell(sheet.cell(line, column), value)
        sheet.cell(1, column).font = Font(bold=True)
        if choices := page.choices.get(column - 1):
            rule = DataValidation(type="list", formula1='"' + ",".join(choices) + '"')
            rule.add(f"{letter}2:{letter}{MOST_ROWS}")
            sheet.add_data_validation(rule)
    sheet.freeze_panes = "B2"


def _write_cell(cell: Any, value: str | int) -> None:
    if isinstance(value, int):
        cell.value = value
    elif value:
        cell.value = _NOT_IN_XML.sub("\ufffd", value)
        cell.data_type = "s"  # Never a formula or an error, whatever it begins with.
        cell.number_format = "@"
        cell.quotePrefix = value[0] in "=+-@"
