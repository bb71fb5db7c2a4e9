"""A deck list's file as numbered lines, whether it is text, CSV or a workbook."""

import re

from arbitro.core.authoring.cells import whole_number
from arbitro.core.authoring.deck_sections import marks_aside, mentions_aside
from arbitro.core.authoring.names import UnreadableError
from arbitro.core.authoring.problems import Problem, Report, folded, quoted
from arbitro.workshop.files import LARGEST_DECK, LARGEST_SHEET, check_size, text_of
from arbitro.workshop.sheets.grid import HEADER_WITHIN, Grid, read_csv
from arbitro.workshop.sheets.workbook import is_workbook, read_workbook

# Not a spreadsheet's error value, such as #N/A or #¡REF!.
_COMMENT = re.compile(r"#(?!N/[AD]\b|[¡¿]?[A-Z/0]+[!?])")
_COUNT_HEADERS = ("copies", "count", "quantity", "qty", "amount", "number", "n", "no", "x", "num")
_COUNT_HEADERS_ES = ("copias", "cantidad", "cant", "numero", "unidades", "uds")
_NAME_HEADERS = ("name", "card", "card name", "technique", "nombre", "carta", "tecnica", "cards")


def _header(texts: list[str]) -> tuple[int, int] | None:
    """The columns of the count and the name, if this row names them."""
    words = [folded(text[:40]) for text in texts[:50]]
    counts = [i for i, word in enumerate(words) if word in _COUNT_HEADERS + _COUNT_HEADERS_ES]
    names = [i for i, word in enumerate(words) if word in _NAME_HEADERS]
    return (counts[-1], names[0]) if counts and names else None


def numbered_lines(data: bytes, file: str, report: Report) -> list[tuple[int, str]]:
    if is_workbook(data):
        check_size(len(data), LARGEST_SHEET, file)
        grids = [grid for grid in read_workbook(data, file) if grid.rows]
        grids.sort(key=_unlikeliness)
        for other in grids[1:]:
            report.note(Problem("workshop-other-sheet", file=other.file))
        return _table_lines(grids[0], report) if grids else []
    check_size(len(data), LARGEST_DECK, file)
    text = text_of(data, file)
    grid = read_csv(text, file, lambda texts: _header(texts) is not None)
    if grid.rows:
        return _table_lines(grid, report)
    return [(number, line) for number, line in enumerate(text.split("\n"), 1) if line.strip()]


def _unlikeliness(grid: Grid) -> tuple[bool, bool, bool]:
    """Sorts first the sheet that holds the deck."""
    has_header = any(_header(row.texts) for row in grid.rows[:9])
    return grid.hidden, mentions_aside(grid.title), not has_header


def _table_lines(grid: Grid, report: Report) -> list[tuple[int, str]]:
    """Under a header, two columns are read. Any other can only set a row aside."""
    start = next((i for i, r in enumerate(grid.rows[:HEADER_WITHIN]) if _header(r.texts)), None)
    columns = None if start is None else _header(grid.rows[start].texts)
    if start is None or columns is None:
        return [(row.line, "\t".join(filter(None, row.texts))) for row in grid.rows]
    header = grid.rows[start]
    for index, text in enumerate(header.texts):
        if text and index not in columns:
            report.note(
                Problem("workshop-ignored-column", {}, grid.file, header.line, quoted(text))
            )
    lines = [(row.line, " ".join(filter(None, row.texts))) for row in grid.rows[:start]]
    for row in grid.rows[start + 1 :]:
        count, name = (row.texts[index] if index < len(row.cells) else "" for index in columns)
        filled = "\t".join(filter(None, row.texts))
        if _header(row.texts) or not filled.strip("-:\t"):
            continue
        others = [text for index, text in enumerate(row.texts) if index not in columns]
        if name and any(map(marks_aside, others)):
            params = {"value": quoted(f"{count} {name}")}
            report.note(Problem("workshop-card-set-aside", params, grid.file, row.line))
            continue
        try:
            if count and name and not _COMMENT.match(filled):
                # Cells past the header are a name with a comma in it, or a slip: never dropped.
                rest = " ".join(filter(None, [name, *row.texts[len(header.cells) :]]))
                filled = f"{whole_number(count)}\t{rest}"
            lines.append((row.line, filled))
        except UnreadableError as error:
            report.add_error(error, grid.file, row.line, quoted(header.texts[columns[0]]))
    return lines
