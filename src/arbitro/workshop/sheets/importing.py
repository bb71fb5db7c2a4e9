"""Adding spreadsheets' rows to a pack: all of them, or none."""

import copy
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace

from arbitro.core.basics import Json
from arbitro.core.language import LANGUAGES
from arbitro.games import find_game
from arbitro.workshop.links import LINKS
from arbitro.workshop.names import UnreadableError, new_id, term
from arbitro.workshop.packs import ALL, Pack, build_pack
from arbitro.workshop.problems import Problem, ProblemsError, Report, folded, quoted
from arbitro.workshop.sheets.columns import Context, Reference
from arbitro.workshop.sheets.grid import Cell, Row
from arbitro.workshop.sheets.headers import Sheet, read_sheets
from arbitro.workshop.sheets.numbers import DateOrder, mangled

_LINE_UP = 4
"""A team named on this many rows of a roster is a new team, and on fewer a slip."""
_MOST_NEW_TEAMS = 64
_LONGEST_CELL = 3000
_NOTHING = ("-", "–", "—", "n/a")
_ABOUT_ONE_CELL = ("workshop-invalid", "workshop-bad-pattern", "workshop-bad-id")


@dataclass(frozen=True)
class Imported:
    pack: Pack
    entries: dict[str, list[str]]
    """The ids that were read, by section."""
    notes: list[Problem]


def import_sheets(
    pack: Pack,
    files: Sequence[tuple[str, bytes]],
    language: str = "en",
    dates: DateOrder | None = None,
    without_house: bool = False,
) -> Imported:
    """A row with the id or name of an existing entry changes the columns that it has."""
    importer = _Importer(pack, language)
    sheets = [
        s for name, data in files for s in read_sheets(pack.game, data, name, importer.report)
    ]
    # A section is read after those that it names.
    naming = {link.section for link in LINKS[pack.game]}
    for sheet in sorted(sheets, key=lambda each: each.layout.section in naming):
        importer.read(sheet, dates)
    if without_house:
        left_out = dict.fromkeys((sheet.layout.section for sheet in sheets if sheet.rows), ALL)
        importer.document["without"] = {**pack.document.get("without", {}), **left_out}
    return importer.finish(files[0][0])


class _Importer:
    def __init__(self, pack: Pack, language: str) -> None:
        self.pack = pack
        self.document = copy.deepcopy(pack.document)
        self.context = Context({key: dict(v) for key, v in pack.content.data.items()}, language)
        self.report = Report()
        self.places: dict[tuple[str, str], tuple[Sheet, Row]] = {}
        self.new_ids: dict[tuple[str, str, str | None], str] = {}

    def read(self, sheet: Sheet, dates: DateOrder | None) -> None:
        section = sheet.layout.section
        if not sheet.heading("name") and not sheet.heading("id"):
            self._missing_column(sheet, "name")
            return
        dated = (
            mangled(cell) for row in sheet.rows for cell in row.cells if cell.text[:1].isdigit()
        )
        spanish = any(date and date.spanish for date in dated)
        self.context.dates = dates or ("day-first" if spanish else None)
        if section == "players":
            self._add_new_teams(sheet)
        for row in sheet.rows:
            self._read_row(sheet, row)
        self.context.changed(section)

    def _keep(self, section: str, entry_id: str, entry: Json) -> None:
        self.context.data[section][entry_id] = entry
        self.document.setdefault(section, {})[entry_id] = entry

    def _add_new_teams(self, sheet: Sheet) -> None:
        index = next((i for i, column in sheet.columns.items() if column.key == "team"), -1)
        named = [(row, _cell(row, index).text) for row in sheet.rows if index >= 0]
        counts = dict(Counter(folded(name) for _, name in named).most_common(_MOST_NEW_TEAMS))
        for row, name in named:
            is_new = folded(name) and not self.context.names("teams").matches(name)
            if is_new and counts.get(folded(name), 0) >= _LINE_UP:
                team = new_id(name, self._taken("teams"))
                self._keep(
                    "teams", team, {"name": dict.fromkeys(LANGUAGES, name), "ability": "none"}
                )
                self.context.changed("teams")
                self.places["teams", team] = sheet, row
                self._note("workshop-new-team", {"value": quoted(name)}, sheet, row, "team")

    def _taken(self, section: str) -> set[str]:
        """A match names individual and collective cards alike, so they share their ids."""
        sections = ("cards", "plays") if section in ("cards", "plays") else (section,)
        known = (self.context.data, find_game(self.pack.game).house.data)
        return set().union(*(data.get(each, ()) for data in known for each in sections))

    def _note(self, code: str, params: Json, sheet: Sheet, row: Row, field: str) -> None:
        self.report.note(Problem(code, params, sheet.file, row.line, sheet.heading(field)))

    def _values(self, sheet: Sheet, row: Row) -> Json:
        values: Json = {}
        for index, column in sheet.columns.items():
            cell, heading = _cell(row, index), quoted(sheet.header.cells[index].text)
            is_text = "." in column.key
            if not cell.text or (cell.text.casefold() in _NOTHING and not is_text):
                continue
            try:
                if cell.broken:
                    raise UnreadableError("workshop-broken-cell", value=quoted(cell.text))
                if len(cell.text) > _LONGEST_CELL:
                    raise UnreadableError("workshop-invalid", problem="long", limit=_LONGEST_CELL)
                values |= column.read(cell, self.context)
            except UnreadableError as error:
                if isinstance(column, Reference) and column.key == "team" and _is_basic(cell):
                    continue
                self.report.add_error(error, sheet.file, row.line, heading)
            while self.context.remarks:
                code, params = self.context.remarks.pop()
                self.report.note(Problem(code, params, sheet.file, row.line, heading))
        return values

    def _read_row(self, sheet: Sheet, row: Row) -> None:
        section, values = sheet.layout.section, self._values(sheet, row)
        names = {k: " ".join(name.split()) for k, name in _worded(values, "name").items()}
        entry_id = str(values.pop("id", "")).lower() or self._id_for(section, names, values)
        if not entry_id:
            self.report.add(
                Problem("workshop-no-name", {}, sheet.file, row.line, sheet.heading("name"))
            )
            return
        if (section, entry_id) in self.places:
            first = {"line": str(self.places[section, entry_id][1].line)}
            heading = sheet.heading("id") or sheet.heading("name")
            self.report.add(Problem("workshop-row-twice", first, sheet.file, row.line, heading))
            return
        old = self.context.data[section].get(entry_id, {})
        given = {field for column in sheet.columns.values() for field in column.fields}
        entry = {key: value for key, value in old.items() if key not in given}
        entry["name"] = _named(old.get("name", {}), names)
        if {"blurb.en", "blurb.es"} & given:
            kept = {k: v for k, v in old.get("blurb", {}).items() if f"blurb.{k}" not in given}
            entry["blurb"] = kept | _worded(values, "blurb")
        entry |= values
        if section == "fighters" and "deck" not in entry:
            entry["deck"] = self._lent_deck(entry, sheet, row)
        self._keep(section, entry_id, entry)
        self.places[section, entry_id] = sheet, row

    def _id_for(self, section: str, names: dict[str, str], values: Json) -> str:
        """The entry of that name, in that team if a team is given, or else a new one."""
        entries = self.context.data[section]
        known = [
            each for name in names.values() for each in self.context.names(section).matches(name)
        ]
        for entry_id in known:
            if "team" not in values or entries[entry_id].get("team") == values["team"]:
                return entry_id
        if not names:
            return ""
        name = names.get("en") or names["es"]
        key = section, folded(name) or name, values.get("team")
        return self.new_ids.setdefault(key, new_id(name, self._taken(section)))

    def _lent_deck(self, entry: Json, sheet: Sheet, row: Row) -> Json:
        """A fighter needs a deck, so he borrows that of whoever shares most of his arts."""
        arts = set(entry.get("arts", []))
        fighters = self.pack.content.data["fighters"].values()
        lender = max(fighters, key=lambda each: len(arts & set(each["arts"])))
        params = {"value": lender["name"][self.context.language]}
        if not any(problem.line == row.line for problem in self.report.problems):
            self._note("workshop-lent-deck", params, sheet, row, "deck")
        return dict(lender["deck"])

    def _missing_column(self, sheet: Sheet, field: str) -> None:
        keys = [column.key for column in sheet.layout.own if field in column.fields]
        heading = term(self.context.language, "column", keys[0] if keys else field)
        problem = Problem("workshop-missing-column", {}, sheet.file, sheet.header.line, heading)
        if problem not in self.report.problems:
            self.report.add(problem)

    def finish(self, file: str) -> Imported:
        if not self.places and not self.report.problems:
            self.report.add(Problem("workshop-no-rows", file=file))
        try:
            pack = build_pack(self.document)
        except ProblemsError as error:
            # After an unread cell, any complaint about the whole may be only its echo.
            unread = bool(self.report.problems)
            for problem in error.problems:
                if not unread or problem.code in _ABOUT_ONE_CELL:
                    self._place(problem, file)
            self.report.refuse_if_any()
            raise
        self.report.refuse_if_any()
        entries: dict[str, list[str]] = {}
        for section, entry_id in self.places:
            entries.setdefault(section, []).append(entry_id)
        return Imported(pack, entries, self.report.notes + pack.notes(self.context.language))

    def _place(self, problem: Problem, file: str) -> None:
        """Move a problem from the pack's field to the cell that filled it."""
        section, entry_id, field, *inner = [*problem.field.split("."), "", ""]
        if (section, entry_id) not in self.places:
            self.report.add(replace(problem, file=file))
            return
        sheet, row = self.places[section, entry_id]
        heading = sheet.heading("id" if problem.code == "workshop-bad-id" else field)
        if field and not heading and problem.params.get("problem") == "missing":
            self._missing_column(sheet, field)
            return
        place = sheet.file, row.line, heading or sheet.heading("name")
        if not any((p.file, p.line, p.field) == place for p in self.report.problems):
            part = term(self.context.language, "column", inner[1]) if any(inner[1:2]) else ""
            within = f"{place[2]} ({part})" if part else place[2]
            self.report.add(replace(problem, file=place[0], line=place[1], field=within))


def _cell(row: Row, index: int) -> Cell:
    return row.cells[index] if index < len(row.cells) else Cell()


def _is_basic(cell: Cell) -> bool:
    return folded(cell.text) in ("basic", "basica", "basico", "all", "todos")


def _worded(values: Json, field: str) -> dict[str, str]:
    """Takes a text's columns out of a row's values, by language."""
    return {k: values.pop(f"{field}.{k}") for k in LANGUAGES if f"{field}.{k}" in values}


def _named(old: dict[str, str], given: dict[str, str]) -> dict[str, str]:
    """One name serves for both languages, unless it is just how the entry was found."""
    if len(given) == len(LANGUAGES):
        return given
    name = next(iter(given.values()), "")
    if old and (not given or folded(name) in map(folded, old.values())):
        return old
    return dict.fromkeys(LANGUAGES, name)
