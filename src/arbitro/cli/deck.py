"""`arbitro deck export` and `arbitro deck check`."""

import sys
from collections.abc import Iterable
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from arbitro.cli.console import (
    JsonFlag,
    PackOption,
    content_of,
    language,
    show,
    show_json,
    warn,
    words,
)
from arbitro.workshop.decks import deck_text, find_side, read_deck
from arbitro.workshop.files import LARGEST_SHEET, read_bytes
from arbitro.workshop.problems import Problem


def tell(notes: Iterable[Problem]) -> None:
    for note in notes:
        warn(words("workshop-note", note=note.message(language())))


def show_file(text: str) -> None:
    """Redirected, it is UTF-8 whatever the console's encoding, so that no letter is lost."""
    if sys.stdout.isatty() or not hasattr(sys.stdout, "buffer"):
        show(text.rstrip("\n"))
    else:
        sys.stdout.flush()
        sys.stdout.buffer.write(text.encode())


def export(
    fighter: Annotated[str, typer.Argument(metavar="FIGHTER_ID", help="workshop-arg-fighter")],
    pack: PackOption = None,
) -> None:
    content, _ = content_of("kumite", pack)
    deck = content.data["fighters"][find_side(content, fighter)]["deck"]
    show_file(deck_text(content, deck, language()))


def check(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="workshop-arg-deck")],
    pack: PackOption = None,
    as_json: JsonFlag = False,
) -> None:
    content, _ = content_of("kumite", pack)
    piped = str(file) == "-"
    data = sys.stdin.buffer.read(LARGEST_SHEET + 1) if piped else read_bytes(file, LARGEST_SHEET)
    deck = read_deck(content, data, str(file))
    tell(deck.notes)
    if as_json:
        cards = dict(sorted(deck.cards.items()))
        show_json({"cards": cards, "notes": [asdict(note) for note in deck.notes]})
        return
    show(deck_text(content, deck.cards, language()))
    show(words("workshop-deck-is-legal", count=sum(deck.cards.values()), different=len(deck.cards)))


COMMANDS = {"export": export, "check": check}
