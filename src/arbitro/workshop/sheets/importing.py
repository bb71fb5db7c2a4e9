"""Adding spreadsheets' rows to a pack: all of them, or none."""

import copy
from collections import ChainMap, Counter
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from arbitro.core.abilities.sections import FIELD, ability_sections
from arbitro.core.authoring.cells import Cell, DateOrder, accidental_date
from arbitro.core.authoring.columns import Context, Reference
from arbitro.core.authoring.layouts import Layout
from arbitro.core.authoring.links import Link
from arbitro.core.authoring.names import UnreadableError, new_id
from arbitro.core.authoring.problems import Problem, ProblemsError, Report, folded, quoted
from arbitro.core.authoring.schema import schema_at
from arbitro.core.basics import Json
from arbitro.core.language import LANGUAGES
from arbitro.workshop.differences import Difference, differences
from arbitro.workshop.overlay import ALL
from arbitro.workshop.packs import Pack
from arbitro.workshop.sheets.grid import Row
from arbitro.workshop.sheets.headers import Sheet, read_sheets

_NOTHING = ("-", "–", "—", "n/a")
_ABOUT_ONE_CELL = ("workshop-invalid", "workshop-bad-id")


@dataclass(frozen=True)
class Imported:
    pack: Pack
    entries: dict[str, list[str]]
    """The ids that were read, by section."""
    notes: list[Problem]
    changes: list[Difference]
    """What is now unlike the pack as it was."""


def import_sheets(
    pack: Pack,
    files: Sequence[tuple[str, bytes]],
    language: str = "en",
    dates: DateOrder | None = None,
    without_house: bool = False,
) -> Imported:
    """A row with the id or name of an existing entry changes the columns that it has."""
    importer = _Importer(pack, language)
    known, links = list(pack.workshop.layouts.values()), pack.workshop.links
    sheets = [
        sheet
        for name, data in files
        for sheet in read_sheets(known, data, name, language, importer.report)
    ]
    # Abilities may name entries of the other sections, which must be read first.
    able = ability_sections(pack.content.game.schema)
    sheets.sort(key=lambda each: (_depth(each.layout.section, links), each.layout.section in able))
    for sheet in sheets:
        importer.read(sheet, dates)
    if without_house:
        sections = [sheet.layout.section for sheet in sheets if sheet.rows]
        sections += [
            each.section for each in links if each.alternative_to and each.target in sections
        ]
        left_out = dict.fromkeys(sections, ALL)
        importer.document["without"] = {**pack.document.get("without", {}), **left_out}
    return importer.finish(files[0][0])


def _depth(section: str, links: Sequence[Link]) -> int:
    """Puts a section after those that it names."""
    others = [link for link in links if link.section != section]
    return max((1 + _depth(k.target, others) for k in links if k.section == section), default=0)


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
            accidental_date(cell)
            for row in sheet.rows
            for cell in row.cells
            if cell.text[:1].isdigit()
        )
        spanish = any(date and date.spanish for date in dated)
        self.context.dates = dates or ("day-first" if spanish else None)
        for index, column in sheet.columns.items():
            if isinstance(column, Reference):
                self._add_named_entries(sheet, index, column)
        for row in sheet.rows:
            self._read_row(sheet, row)
        self.context.changed(section)

    def _keep(self, section: str, entry_id: str, entry: Json, sheet: Sheet, row: Row) -> None:
        own = self.document.setdefault(section, {})
        own[entry_id] = self.context.data[section][entry_id] = entry
        self.places[section, entry_id] = sheet, row
        most = schema_at(self.pack.content.game.schema, [section]).get("maxProperties")
        if most and len(own) > most:
            params = {"section": sheet.layout.terms.word(self.context.language, "section", section)}
            self.report.add(
                Problem("workshop-section-full", {**params, "limit": most}, sheet.file, row.line)
            )
            self.report.refuse_if_any()

    def _add_named_entries(self, sheet: Sheet, index: int, column: Reference) -> None:
        """Such as the team that a roster names."""
        if (new := column.new_entry) is None:
            return
        section = column.section
        named = [(row, _cell(row, index).text) for row in sheet.rows]
        counts = Counter(folded(name) for _, name in named)
        for row, name in named:
            is_new = folded(name) and not self.context.names(section).matches(name)
            if is_new and counts[folded(name)] >= new.rows:
                entry = {"name": dict.fromkeys(LANGUAGES, name), **new.fields}
                self._keep(section, self._new_id(section, name), entry, sheet, row)
                self.context.changed(section)
                self._note(new.note, {"value": quoted(name)}, sheet, row, column.key)

    def _new_id(self, section: str, name: str) -> str:
        known = (self.context.data, self.pack.house.content.data)
        sections = self.pack.workshop.id_sections(section)
        return new_id(name, ChainMap(*(data[each] for data in known for each in sections)))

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
                if len(cell.text) > column.longest:
                    raise UnreadableError("workshop-invalid", problem="long", limit=column.longest)
                values |= column.read(cell, self.context)
            except UnreadableError as error:
                self.report.add_error(error, sheet.file, row.line, heading)
            self._pass_on_remarks(sheet, row, heading)
        return values

    def _pass_on_remarks(self, sheet: Sheet, row: Row, heading: str) -> None:
        for code, params in self.context.remarks:
            self.report.note(Problem(code, params, sheet.file, row.line, heading))
        self.context.remarks.clear()

    def _read_row(self, sheet: Sheet, row: Row) -> None:
        section, values = sheet.layout.section, self._values(sheet, row)
        names = {k: " ".join(name.split()) for k, name in _worded(values, "name").items()}
        entry_id = str(values.pop("id", "")).lower() or self._id_for(sheet.layout, names, values)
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
        if sheet.layout.convert:
            sheet.layout.convert(entry, given)
        if sheet.layout.complete:
            sheet.layout.complete(entry, self.pack.content.data, self.context)
            self._pass_on_remarks(sheet, row, "")
        self._keep(section, entry_id, entry, sheet, row)

    def _id_for(self, layout: Layout, names: dict[str, str], values: Json) -> str:
        """The entry of that name, such as the player of that team, or else a new one."""
        section, owner = layout.section, values.get(layout.within)
        for name in names.values():
            for entry_id in self.context.names(section).matches(name):
                if owner in (None, self.context.data[section][entry_id].get(layout.within)):
                    return entry_id
        if not names:
            return ""
        name = names.get("en") or names["es"]
        return self.new_ids.setdefault(
            (section, folded(name) or name, owner), self._new_id(section, name)
        )

    def _column_word(self, key: str) -> str:
        return self.pack.workshop.terms.word(self.context.language, "column", key)

    def _missing_column(self, sheet: Sheet, field: str) -> None:
        keys = [column.key for column in sheet.layout.own if field in column.fields]
        heading = self._column_word(keys[0] if keys else field)
        problem = Problem("workshop-missing-column", {}, sheet.file, sheet.header.line, heading)
        if problem not in self.report.problems:
            self.report.add(problem)

    def finish(self, file: str) -> Imported:
        if not self.places and not self.report.problems:
            self.report.add(Problem("workshop-no-rows", file=file))
        try:
            pack = self.pack.edited(self.document)
        except ProblemsError as error:
            # After an unread cell, any complaint about the whole may be only its echo.
            unread = bool(self.report.problems)
            about_one_cell = (*_ABOUT_ONE_CELL, *self.pack.workshop.pattern_messages.values())
            for problem in error.problems:
                if not unread or problem.code in about_one_cell:
                    self._place(problem, file)
            self.report.refuse_if_any()
            raise
        self.report.refuse_if_any()
        entries: dict[str, list[str]] = {}
        for section, entry_id in self.places:
            entries.setdefault(section, []).append(entry_id)
        pack, language = self._without_idle_rows(pack), self.context.language
        changes = differences(self.pack.content, pack.content, language)
        return Imported(pack, entries, self.report.notes + pack.notes(language), changes)

    def _without_idle_rows(self, pack: Pack) -> Pack:
        """A row that changes nothing must not tie a house entry to today's values."""
        document, before = copy.deepcopy(pack.document), self.pack.document
        for section, entry_id in self.places:
            now, was = (each.content.data[section].get(entry_id) for each in (pack, self.pack))
            if now != was or document.get("without", {}).get(section) == ALL:
                continue
            if entry_id in before.get(section, {}):
                document[section][entry_id] = before[section][entry_id]
            else:
                del document[section][entry_id]
        with suppress(ProblemsError):
            if (leaner := self.pack.edited(document)).content.data == pack.content.data:
                return leaner
        return pack

    def _place(self, problem: Problem, file: str) -> None:
        """Move a problem from the pack's field to the cell that filled it."""
        section, entry_id, field, *inner = [*problem.field.split("."), "", ""]
        if (section, entry_id) not in self.places:
            self.report.add(replace(problem, file=file))
            return
        sheet, row = self.places[section, entry_id]
        heading = sheet.heading("id" if problem.code == "workshop-bad-id" else field)
        if field == FIELD:
            former = [column.key for column in sheet.columns.values() if column.is_former]
            heading, inner = heading or sheet.heading(former[-1] if former else FIELD), []
        if field and not heading and problem.params.get("problem") == "missing":
            self._missing_column(sheet, field)
            return
        place = sheet.file, row.line, heading or sheet.heading("name")
        if not any((p.file, p.line, p.field) == place for p in self.report.problems):
            part = self._column_word(inner[1]) if any(inner[1:2]) else ""
            within = f"{place[2]} ({part})" if part else place[2]
            self.report.add(replace(problem, file=place[0], line=place[1], field=within))


def _cell(row: Row, index: int) -> Cell:
    return row.cells[index] if index < len(row.cells) else Cell()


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
