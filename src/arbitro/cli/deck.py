"""`arbitro deck`: listing, exporting, checking and importing decks."""

import sys
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from arbitro.cli.console import JsonFlag, PackOption, language, show, show_json, words
from arbitro.cli.pack import open_or_create, open_pack, show_file, show_notes, write_pack
from arbitro.games import GAME_IDS, find_workshop
from arbitro.workshop.decks.reading import DeckList, read_deck
from arbitro.workshop.decks.ready import deck_text, decks_of, find_deck, with_deck
from arbitro.workshop.files import LARGEST_SHEET, read_bytes
from arbitro.workshop.packs import Pack

Fighter = Annotated[str, typer.Argument(metavar="FIGHTER_ID", help="workshop-arg-fighter")]
ListFile = Annotated[Path, typer.Argument(metavar="FILE", help="workshop-arg-deck")]


def _game() -> str:
    """These commands name no game, so they serve the first whose players build decks."""
    return next(game for game in GAME_IDS if find_workshop(game).decks)


def _read(pack: Pack, file: Path) -> DeckList:
    piped = str(file) == "-"
    data = sys.stdin.buffer.read(LARGEST_SHEET + 1) if piped else read_bytes(file, LARGEST_SHEET)
    deck = read_deck(pack.content, data, str(file))
    show_notes(deck.notes)
    return deck


def list_decks(pack: PackOption = None, as_json: JsonFlag = False) -> None:
    content = open_pack(_game(), pack).content
    decks = decks_of(content)
    if as_json:
        show_json({"decks": [asdict(deck) for deck in decks]})
        return
    for deck in decks:
        show(f"{'' if deck.first else '  '}{deck.id}: {deck.name[language()]}")


def export(
    fighter: Fighter,
    deck: Annotated[
        str | None, typer.Option(metavar="NAME", help="workshop-flag-which-deck")
    ] = None,
    pack: PackOption = None,
) -> None:
    content = open_pack(_game(), pack).content
    show_file(deck_text(content, find_deck(content, fighter, deck).cards, language()))


def check(file: ListFile, pack: PackOption = None, as_json: JsonFlag = False) -> None:
    opened = open_pack(_game(), pack)
    deck = _read(opened, file)
    if as_json:
        cards = dict(sorted(deck.cards.items()))
        show_json({"cards": cards, "notes": [asdict(note) for note in deck.notes]})
        return
    show(deck_text(opened.content, deck.cards, language()))
    show(words("workshop-deck-is-legal", count=sum(deck.cards.values()), different=len(deck.cards)))


def import_deck(
    fighter: Fighter,
    file: ListFile,
    into: Annotated[
        Path, typer.Option("--into", "-o", metavar="FILE", help="workshop-flag-deck-into")
    ],
    deck: Annotated[
        str | None, typer.Option(metavar="NAME", help="workshop-flag-deck-name")
    ] = None,
) -> None:
    pack = open_or_create(_game(), into)
    write_pack(into, with_deck(pack, fighter, deck, _read(pack, file).cards))


COMMANDS = {"list": list_decks, "export": export, "check": check, "import": import_deck}
