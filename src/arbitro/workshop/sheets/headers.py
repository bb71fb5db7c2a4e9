"""Finding a sheet's header row, and with it the kind of entries that the sheet holds."""

from dataclasses import dataclass

from arbitro.core.authoring.columns import Column
from arbitro.core.authoring.layouts import WIDEST_HEADER, Layout
from arbitro.core.authoring.problems import Problem, Report, folded, nearest, quoted
from arbitro.core.language import LANGUAGES, say
from arbitro.workshop.files import LARGEST_SHEET, check_size, text_of
from arbitro.workshop.sheets.grid import HEADER_WITHIN, Grid, Row, read_csv
from arbitro.workshop.sheets.workbook import is_workbook, read_workbook

_TOTALS = ("total", "totals", "totales", "subtotal", "sum", "suma", "average", "media", "promedio")


@dataclass(frozen=True)
class Sheet:
    file: str
    layout: Layout
    header: Row
    columns: dict[int, Column]
    rows: list[Row]

    def heading(self, field: str) -> str:
        """The user's own header for an entry's field, if he has one."""
        for index, column in self.columns.items():
            if field in column.fields or column.key.startswith(f"{field}."):
                return quoted(self.header.cells[index].text)
        return ""


def read_sheets(
    known: list[Layout], data: bytes, file: str, language: str, report: Report
) -> list[Sheet]:
    check_size(len(data), LARGEST_SHEET, file)
    if is_workbook(data):
        guides = [say(each, "workshop-guide-title") for each in LANGUAGES]
        grids = [g for g in read_workbook(data, file) if g.rows and g.title not in guides]
    else:
        text = text_of(data, file)
        grids = [read_csv(text, file, lambda texts: max(each.score(texts) for each in known))]
    sheets = []
    for grid in grids:
        if grid.hidden:
            report.note(Problem("workshop-hidden-sheet", file=grid.file))
        elif sheet := _sheet(grid, known, report):
            sheets.append(sheet)
        else:
            report.note(Problem("workshop-other-sheet", file=grid.file))
    if not sheets:
        layout = known[0]
        columns = [layout.heading(column, language) for column in layout.own[:3]]
        report.add(Problem("workshop-no-header", {"columns": columns}, file))
    return sheets


def _sheet(grid: Grid, known: list[Layout], report: Report) -> Sheet | None:
    def merit(candidate: tuple[int, Layout]) -> tuple[int, bool]:
        index, layout = candidate
        titled = any(folded(layout.title(each)) in folded(grid.file) for each in LANGUAGES)
        return layout.score(grid.rows[index].texts), titled

    candidates = [(i, layout) for i in range(len(grid.rows[:HEADER_WITHIN])) for layout in known]
    best = max(candidates, key=merit, default=None)
    if best is None or not merit(best)[0]:
        return None
    index, layout = best
    header = grid.rows[index]
    for row in grid.rows[:index]:
        text = quoted(" ".join(filter(None, row.texts)))
        report.note(Problem("workshop-title-row", {"value": text}, grid.file, row.line))
    rows = [row for row in grid.rows[index + 1 :] if not _is_aside(row, header, grid.file, report)]
    return Sheet(grid.file, layout, header, _columns(grid.file, layout, header, rows, report), rows)


def _is_aside(row: Row, header: Row, file: str, report: Report) -> bool:
    """A comment, a row of totals, a repeated header, or the lines round a Markdown table."""
    filled = [text for text in row.texts if text]
    repeats = filled == [cell.text for cell in header.cells[:WIDEST_HEADER] if cell.text]
    is_comment = len(filled) == 1 and filled[0].startswith("#")
    is_total = folded(filled[0]) in _TOTALS and not any(map(str.isalpha, "".join(filled[1:])))
    if is_comment or is_total:
        report.note(Problem("workshop-skipped-row", {"value": quoted(filled[0])}, file, row.line))
        return True
    return repeats or not "".join(filled).strip("-:` ")


def _columns(
    file: str, layout: Layout, header: Row, rows: list[Row], report: Report
) -> dict[int, Column]:
    texts = header.texts[:WIDEST_HEADER]
    named = {index: layout.column(text) for index, text in enumerate(texts) if text}
    present = {field for column in named.values() if column for field in column.fields}
    absent = [name for name, column in layout.headers.items() if not present & set(column.fields)]
    columns: dict[int, Column] = {}
    for index, column in named.items():
        heading = quoted(header.cells[index].text)
        if column is None and (meant := nearest(heading, absent, 0.75)):
            report.add(Problem("workshop-unknown-column", {}, file, header.line, heading, meant))
        elif column is None:
            report.note(Problem("workshop-ignored-column", {}, file, header.line, heading))
        elif any(set(column.fields) & set(other.fields) for other in columns.values()):
            report.add(Problem("workshop-column-twice", {}, file, header.line, heading))
        else:
            columns[index] = column
    _report_unheaded(file, set(named), rows, report)
    return columns


def _report_unheaded(file: str, headed: set[int], rows: list[Row], report: Report) -> None:
    """Cells past the last header usually mean that a comma has shifted the row."""
    last, told = max(headed), set()
    for row in rows:
        for index, cell in enumerate(row.cells):
            if not cell.text or index in headed or index in told:
                continue
            params = {"value": quoted(cell.text)}
            if index > last:
                report.add(Problem("workshop-extra-cell", params, file, row.line))
                break
            told.add(index)
            report.note(Problem("workshop-unheaded-column", params, file, row.line))
