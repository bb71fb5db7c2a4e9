"""Content as spreadsheets, and the templates to fill in."""

from collections.abc import Sequence
from typing import Literal

from arbitro.core.authoring.columns import Choice, Context
from arbitro.core.authoring.layouts import Layout, flat_entry
from arbitro.core.errors import ArbitroError
from arbitro.core.language import say
from arbitro.core.spreadsheets import write_csv
from arbitro.workshop.packs import Pack
from arbitro.workshop.sheets.workbook import Page, write_workbook

FileKind = Literal["csv", "xlsx"]


def export_sheets(
    pack: Pack, section: str | None, kind: FileKind, language: str, template: bool = False
) -> bytes:
    """One section, or for xlsx all. A template has a few rows as examples, and no ids."""
    known = pack.workshop.layouts
    if section is None and kind == "csv":
        raise ArbitroError("workshop-csv-needs-sheet", choices=list(known))
    if section is not None and section not in known:
        raise ArbitroError("workshop-unknown-sheet", name=section, choices=list(known))
    chosen = [layout for name, layout in known.items() if section in (None, name)]
    context = Context(pack.content.data, language, csv=kind == "csv")
    pages = [_page(layout, context, template) for layout in chosen]
    if kind == "csv":
        return write_csv(pages[0].rows, language)
    return write_workbook([*pages, _guide(chosen, language)])


def _page(layout: Layout, context: Context, template: bool) -> Page:
    language = context.language
    order = -1 if language == "es" else 1
    names, blurbs = layout.names[::order], layout.blurbs[::order]
    ids = [] if template else [layout.columns[-1]]
    columns = [names[0], *(c for c in layout.own if c.written), names[1], *blurbs, *ids]
    entries = list(context.data[layout.section].items())
    if template:
        # An example's other name would be left behind when its first is typed over.
        columns = [c for c in columns if c not in (names[1], *blurbs[1:])]
        entries = entries[: layout.examples]
    rows: list[Sequence[str | int]] = [[layout.heading(column, language) for column in columns]]
    for entry_id, entry in entries:
        flat = flat_entry(entry_id, entry)
        rows.append([column.write(flat, context) for column in columns])
    choices = {
        index: column.group.words(language)
        for index, column in enumerate(columns)
        if isinstance(column, Choice) and not column.many
    }
    return Page(layout.title(language), rows, choices)


def _guide(chosen: list[Layout], language: str) -> Page:
    """Every term that a cell may hold."""
    rows: list[Sequence[str | int]] = [say(language, "workshop-guide-header").split("|")]
    sheets: dict[tuple[str, ...], list[str]] = {}
    for layout in chosen:
        for column in layout.own:
            for row in column.guide(language) if column.written else ():
                key = (layout.heading(column, language), *row)
                sheets.setdefault(key, []).append(layout.title(language))
    rows += [[", ".join(titles), *row] for row, titles in sheets.items()]
    padded = [[*row, *[""] * (len(rows[0]) - len(row))] for row in rows]
    return Page(say(language, "workshop-guide-title"), [*padded])
