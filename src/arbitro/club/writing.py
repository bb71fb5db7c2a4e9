"""Results as a new file, or as more rows of the organiser's own."""

import csv
import io
from collections.abc import Iterable

from arbitro.club.reading import find_tables
from arbitro.club.results import COLUMNS, HEADINGS, RESULT_WORDS, Entry
from arbitro.core.authoring.problems import refusal
from arbitro.core.language import say
from arbitro.core.spreadsheets import write_csv
from arbitro.core.text import decode
from arbitro.workshop.sheets.workbook import Page, is_workbook, write_workbook


def results_csv(entries: Iterable[Entry], language: str) -> bytes:
    return write_csv(_table(entries, language), language)


def results_workbook(entries: Iterable[Entry], language: str) -> bytes:
    choices = {COLUMNS.index("result"): [words[0] for words in RESULT_WORDS[language].values()]}
    return write_workbook([Page(say(language, "club-sheet"), _table(entries, language), choices)])


def with_entries(data: bytes, file: str, entries: Iterable[Entry]) -> bytes:
    """A CSV file with more rows, in its own columns, separator and language."""
    if is_workbook(data):
        raise refusal("club-append-to-workbook", file)
    [(_, header)] = find_tables(data, file)
    rows = []
    for entry in entries:
        row: list[str | int] = [""] * header.width
        for column, value in zip(COLUMNS, _cells(entry, header.language), strict=True):
            row[header.columns[column]] = value
        rows.append(row)

    text = decode(data)
    separator = max(",;\t|", key=text.split("\n")[header.line - 1].count)
    stream = io.StringIO(newline="\r\n" if b"\r" in data else "\n")
    stream.write(text.removesuffix("\n") + "\n")
    # By way of `write_csv`, which keeps names from being taken for formulas.
    escaped = csv.reader(io.StringIO(write_csv(rows, "en").decode("utf-8-sig")))
    csv.writer(stream, delimiter=separator, lineterminator="\n").writerows(escaped)
    plain = stream.getvalue().encode()
    # A file that was not plain UTF-8 came from a spreadsheet, which needs the byte-order mark.
    return plain if plain.startswith(data) else stream.getvalue().encode("utf-8-sig")


def _table(entries: Iterable[Entry], language: str) -> list[list[str | int]]:
    headings: list[str | int] = [HEADINGS[language][column][0] for column in COLUMNS]
    return [headings, *(_cells(entry, language) for entry in entries)]


def _cells(entry: Entry, language: str) -> list[str | int]:
    result = RESULT_WORDS[language][entry.result][0] if entry.result else ""
    return [entry.round, entry.home, entry.away, result]
