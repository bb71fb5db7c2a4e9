"""`arbitro pack`: checking, importing, exporting and printing content."""

import sys
from collections.abc import Iterable
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from arbitro.cli.console import (
    GameArgument,
    JsonFlag,
    PackOption,
    language,
    show,
    show_json,
    warn,
    words,
)
from arbitro.cli.usage import UsageError
from arbitro.core.authoring.cells import DateOrder
from arbitro.core.authoring.problems import Problem
from arbitro.core.toml_files import comments
from arbitro.workshop import packs
from arbitro.workshop.decks.reading import read_deck
from arbitro.workshop.files import LARGEST_SHEET, read_bytes, replace_file
from arbitro.workshop.pack_schema import pack_schema
from arbitro.workshop.printing.pages import print_pages
from arbitro.workshop.sheets.exporting import FileKind, export_sheets
from arbitro.workshop.sheets.importing import import_sheets

Output = Annotated[
    Path, typer.Option("--output", "-o", metavar="FILE", help="workshop-flag-output")
]
Sheet = Annotated[str | None, typer.Option("--sheet", metavar="NAME", help="workshop-flag-sheet")]


def show_notes(notes: Iterable[Problem]) -> None:
    for note in notes:
        warn(words("workshop-note", note=note.message(language())))


def show_file(text: str) -> None:
    """Redirected, it is UTF-8 whatever the console's encoding, so that no letter is lost."""
    if sys.stdout.isatty() or not hasattr(sys.stdout, "buffer"):
        show(text.rstrip("\n"))
    else:
        sys.stdout.flush()
        sys.stdout.buffer.write(text.encode())


def open_pack(game: str, path: Path | None) -> packs.Pack:
    return packs.house_pack(game) if path is None else packs.read_pack(path).of_game(game)


def open_or_create(game: str, path: Path) -> packs.Pack:
    return open_pack(game, path) if path.exists() else _named_after(game, path)


def _named_after(game: str, path: Path) -> packs.Pack:
    return packs.house_pack(game, path.stem[: packs.LONGEST_NAME])


def write_pack(path: Path, pack: packs.Pack) -> None:
    """If any comment of the file would be lost, the file is kept beside the new one."""
    text = packs.pack_text(pack)
    before = path.read_bytes() if path.is_file() else b""
    if comments(pack.source or before.decode(errors="replace")) - comments(text):
        kept = path.with_name(f"{path.name}.bak")
        replace_file(kept, before)
        warn(words("workshop-kept-comments", file=str(kept)))
    _write(path, text.encode())


def _section_title(pack: packs.Pack, section: str) -> str:
    return pack.workshop.terms.word(language(), "section", section)


def _ending(path: Path, *endings: str) -> str:
    if path.suffix.lower() not in endings:
        raise UsageError("workshop-bad-ending", file=str(path), choices=list(endings))
    return path.suffix.lower()


def _sheet_kind(path: Path) -> FileKind:
    return "csv" if _ending(path, ".csv", ".xlsx") == ".csv" else "xlsx"


def _write(path: Path, data: bytes) -> None:
    replace_file(path, data)
    warn(words("workshop-written", file=str(path)))


def check(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="workshop-arg-pack")],
    as_json: JsonFlag = False,
) -> None:
    pack = packs.read_pack(file)
    show_notes(pack.notes(language()))
    if as_json:
        show_json({"name": pack.name, "game": pack.game, "changes": pack.changes()})
        return
    show(words("workshop-pack-is-valid", name=pack.name, game=words(f"{pack.game}-title")))
    for section, ids in pack.changes().items():
        counts = {kind: len(each) for kind, each in ids.items()}
        title = _section_title(pack, section)
        show(words("workshop-section-changes", section=title, **counts))


def schema(game: GameArgument) -> None:
    show_json(pack_schema(game))


def template(game: GameArgument, output: Output, sheet: Sheet = None) -> None:
    kind = _sheet_kind(output)
    _write(output, export_sheets(packs.house_pack(game), sheet, kind, language(), template=True))


def export(
    game: GameArgument, output: Output, sheet: Sheet = None, pack: PackOption = None
) -> None:
    ending = _ending(output, ".csv", ".xlsx", *([".toml"] if sheet is None else []))
    opened = open_pack(game, pack)
    if ending == ".toml":
        write_pack(output, packs.complete_copy(opened))
    else:
        _write(output, export_sheets(opened, sheet, _sheet_kind(output), language()))


def import_files(
    game: GameArgument,
    files: Annotated[list[Path], typer.Argument(metavar="FILE", help="workshop-arg-sheets")],
    into: Annotated[
        Path | None, typer.Option("--into", "-o", metavar="FILE", help="workshop-flag-into")
    ] = None,
    name: Annotated[str | None, typer.Option(metavar="NAME", help="workshop-flag-name")] = None,
    without_house: Annotated[
        bool, typer.Option("--without-house", help="workshop-flag-without-house")
    ] = False,
    dates: Annotated[DateOrder | None, typer.Option(help="workshop-flag-dates")] = None,
    as_json: JsonFlag = False,
) -> None:
    base = open_or_create(game, into) if into else _named_after(game, files[0])
    if name:
        base = base.edited({**base.document, "name": name})
    given = [(str(file), read_bytes(file, LARGEST_SHEET)) for file in files]
    done = import_sheets(base, given, language(), dates, without_house)
    show_notes(done.notes)
    for section, ids in done.entries.items():
        title = _section_title(base, section)
        warn(words("workshop-section-read", section=title, count=len(ids)))
    for change in done.changes:
        kind = words("workshop-change", kind=change.kind)
        warn("; ".join([f"  {kind}: {change.name}", *map(str, change.details)]))
    if not done.changes:
        warn(words("workshop-no-changes"))
    if into is not None:
        write_pack(into, done.pack)
    if as_json:
        data = done.pack.content.data
        entries = {s: {each: data[s][each] for each in ids} for s, ids in done.entries.items()}
        show_json({"entries": entries, "notes": [asdict(note) for note in done.notes]})
    elif into is None:
        show_file(packs.pack_text(done.pack))


def print_cards(
    game: GameArgument,
    output: Output,
    side: Annotated[str | None, typer.Option(metavar="ID", help="workshop-flag-side")] = None,
    deck: Annotated[Path | None, typer.Option(metavar="FILE", help="workshop-flag-deck")] = None,
    own: Annotated[bool, typer.Option("--own", help="workshop-flag-own")] = False,
    pack: PackOption = None,
) -> None:
    _ending(output, ".html", ".htm")
    opened = open_pack(game, pack)
    cards = None
    if deck is not None:
        listed = read_deck(opened.content, read_bytes(deck, LARGEST_SHEET), str(deck), whole=False)
        show_notes(listed.notes)
        cards = listed.cards
    chosen = side and packs.find_side(opened.content, side)
    _write(output, print_pages(opened, language(), chosen, cards, own).encode())


COMMANDS = {
    "check": check,
    "template": template,
    "import": import_files,
    "export": export,
    "print": print_cards,
    "schema": schema,
}
