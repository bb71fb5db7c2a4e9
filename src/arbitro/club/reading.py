"""A results file, CSV or xlsx, as organisers save it."""

import re
import unicodedata
from dataclasses import dataclass, replace

from arbitro.club.history import History, check_history
from arbitro.club.names import LONGEST_NAME, name_key, tidy
from arbitro.club.results import COLUMNS, HEADINGS, MATCH_RESULTS, RESULT_WORDS, Entry, Result
from arbitro.core.authoring.problems import Problem, Report, folded, nearest, quoted, refusal
from arbitro.core.errors import ContentError
from arbitro.workshop.files import KILOBYTE, check_size, text_of
from arbitro.workshop.sheets.grid import HEADER_WITHIN, Grid, Row, read_csv
from arbitro.workshop.sheets.workbook import is_workbook, read_workbook

LARGEST_RESULTS = 1024 * KILOBYTE

_HEADINGS = {
    folded(word).replace(" ", ""): (column, language)
    for language, columns in HEADINGS.items()
    for column, words in columns.items()
    for word in words
}
_RESULTS = {
    folded(word): result
    for results in RESULT_WORDS.values()
    for result, words in results.items()
    for word in words
}
_ROUND = re.compile(
    r"(?:round|ronda|jornada|[rj])?\.? ?'?0*(\d{1,3})(?:[.,]0{1,2}|\.?[ªº°]?)", re.IGNORECASE
)
_NOTHING = ("-", "–", "—")


@dataclass(frozen=True)
class Header:
    line: int
    columns: dict[str, int]
    width: int
    language: str


def read_results(data: bytes, file: str) -> History:
    """Raises `ProblemsError`, with the line of each fault."""
    entries, notes = read_entries(data, file)
    history = check_history(entries)
    return replace(history, notes=notes + history.notes)


def read_entries(data: bytes, file: str) -> tuple[list[Entry], list[Problem]]:
    """The rows in the file's order, not yet checked against each other, and notes on them."""
    report = Report()
    entries = []
    for grid, header in find_tables(data, file):
        for row in grid.rows:
            if row.line > header.line:
                entries += _read_row(row, header, grid.file, report)
            elif row.line < header.line and _is_entry(row, header):
                report.add(Problem("club-above-header", {}, grid.file, row.line))
    report.refuse_if_any()
    if not entries:
        raise refusal("club-nobody-joins", file)
    return entries, report.notes


def find_tables(data: bytes, file: str) -> list[tuple[Grid, Header]]:
    """A workbook may spread its results over several sheets, and have others besides."""
    check_size(len(data), LARGEST_RESULTS, file)
    if is_workbook(data):
        grids = [grid for grid in read_workbook(data, file) if not grid.hidden]
    else:
        grids = [read_csv(text_of(data, file), file, _likeness_to_header)]
    tables = [(grid, header) for grid in grids if (header := _find_header(grid))]
    if not tables:
        raise refusal("club-no-header", file)
    return tables


def _heading(text: str) -> tuple[str, str] | None:
    return _HEADINGS.get(folded(text[:LONGEST_NAME]).replace(" ", ""))


def _likeness_to_header(texts: list[str]) -> int:
    return len({found[0] for text in texts if text and (found := _heading(text))})


def _find_header(grid: Grid) -> Header | None:
    best = max(grid.rows[:HEADER_WITHIN], key=lambda r: _likeness_to_header(r.texts), default=None)
    if best is None or _likeness_to_header(best.texts) < len(COLUMNS) - 1:
        return None
    columns: dict[str, int] = {}
    languages = set()
    for index, text in enumerate(best.texts):
        if found := _heading(text):
            if columns.setdefault(found[0], index) != index:
                first = best.texts[columns[found[0]]]
                raise refusal(
                    "club-column-twice", grid.file, best.line, one=quoted(first), other=quoted(text)
                )
            languages.add(found[1])
    for column in COLUMNS:
        if column not in columns:
            raise refusal("club-missing-column", grid.file, best.line, column=column)
    return Header(best.line, columns, len(best.cells), min(languages))


def _texts(row: Row, header: Header) -> list[str]:
    indexes = [header.columns[column] for column in COLUMNS]
    texts = [tidy(row.cells[index].text) if index < len(row.cells) else "" for index in indexes]
    return ["" if text in _NOTHING else text for text in texts]


def _is_entry(row: Row, header: Header) -> bool:
    number, home, _, result = _texts(row, header)
    return bool(_ROUND.fullmatch(number) and home and folded(result) in _RESULTS)


def _read_row(row: Row, header: Header, file: str, report: Report) -> list[Entry]:
    number, home, away, result = texts = _texts(row, header)
    if not number.isdigit() and _likeness_to_header(texts) == len(COLUMNS):
        return []
    try:
        indexes = header.columns.values()
        if any(row.cells[index].broken for index in indexes if index < len(row.cells)):
            raise ContentError("club-broken-cell")
        if home or away or result:
            return [replace(_entry(number, home, away, result), file=file, line=row.line)]
        _skip_remark(row, file, report)
    except ContentError as error:
        report.add_error(error, file, row.line)
    return []


def _skip_remark(row: Row, file: str, report: Report) -> None:
    """A subtitle or a footnote is passed over, but not a result that was typed into one cell."""
    text = tidy(" ".join(row.texts))
    if _ROUND.fullmatch(text):
        return
    if re.match(r"\d{1,3}[,;| ]", text):
        raise ContentError("club-one-cell", value=quoted(text))
    report.note(Problem("club-row-skipped", {"value": quoted(text)}, file, row.line))


def _entry(number: str, home: str, away: str, word: str) -> Entry:
    found = _ROUND.fullmatch(number)
    if not found:
        raise ContentError("club-bad-round" if number else "club-no-round", value=quoted(number))
    if not name_key(home):
        raise ContentError("club-no-home")
    for name in (home, away):
        if len(name) > LONGEST_NAME:
            raise ContentError("club-long-name", value=quoted(name), limit=LONGEST_NAME)
        if any(unicodedata.category(letter) == "Cc" for letter in name):
            raise ContentError("club-control-in-name")
    result = _result(word, home, away)
    if result is Result.BYE and _RESULTS.get(folded(away)) is Result.BYE:
        away = ""
    is_match = result is None or result in MATCH_RESULTS
    if is_match and not away:
        raise ContentError("club-no-away", name=home)
    if away and not is_match:
        raise ContentError("club-needless-away", value=quoted(word), name=away)
    return Entry(int(found[1]), home, away, result)


def _result(word: str, home: str, away: str) -> Result | None:
    if not word:
        return None
    if result := _RESULTS.get(folded(word)):
        return result
    if away and name_key(word) in (name_key(home), name_key(away)):
        return Result.HOME if name_key(word) == name_key(home) else Result.AWAY
    written = [words[0] for results in RESULT_WORDS.values() for words in results.values()]
    suggestion = nearest(word, [*written, home, away] if away else written, likeness=0.7)
    raise ContentError("club-bad-result", value=quoted(word), suggestion=suggestion)
