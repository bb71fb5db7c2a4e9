"""What every command needs in order to speak to its user."""

import json
import re
import sys
from contextvars import ContextVar
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from arbitro.core.language import say, system_language

if TYPE_CHECKING:
    from rich.console import Console
    from rich.table import Table

    from arbitro.core.rules import Content

GameArgument = Annotated[str, typer.Argument(metavar="GAME", help="cli-arg-game")]
JsonFlag = Annotated[bool, typer.Option("--json", help="cli-flag-json")]
PackOption = Annotated[Path | None, typer.Option("--pack", metavar="FILE", help="cli-flag-pack")]

chosen_language: ContextVar[str | None] = ContextVar("chosen_language", default=None)

_CONTROLS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def language() -> str:
    """That of `--lang`, or else the environment's."""
    return chosen_language.get() or system_language()


def words(code: str, /, **params: Any) -> str:
    return say(language(), code, params)


def printable(text: str) -> str:
    """Names come from users' files, and must not be able to drive the terminal."""
    return _CONTROLS.sub("\ufffd", text)


def show(text: str = "") -> None:
    print(printable(text))


def warn(text: str) -> None:
    print(printable(text), file=sys.stderr)


def show_json(document: object) -> None:
    unicode = (sys.stdout.encoding or "").lower().startswith("utf")
    print(json.dumps(document, indent=2, ensure_ascii=not unicode))


def rich_console(stderr: bool = False) -> "Console":
    """Prints text as it is: a card may be called "[red]"."""
    from rich.console import Console

    console = Console(stderr=stderr, markup=False, emoji=False, highlight=False)
    if not console.is_terminal:
        console.width = max(console.width, 120)
    return console


def table(headings: list[str], rows: list[list[str]], text_columns: int = 1) -> "Table":
    """The first columns hold text, and the rest figures."""
    from rich import box
    from rich.table import Table
    from rich.text import Text

    made = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
    for index, heading in enumerate(headings):
        justify: Any = "left" if index < text_columns else "right"
        made.add_column(Text(printable(heading)), justify=justify, overflow="fold")
    for row in rows:
        made.add_row(*(Text(printable(cell)) for cell in row))
    return made


def content_of(game_id: str, pack: Path | None) -> tuple["Content", str]:
    """The content to play with, and the name of its pack, if any."""
    from arbitro.core.errors import ArbitroError
    from arbitro.games import find_game

    game = find_game(game_id)
    if pack is None:
        return game.house, ""
    from arbitro.workshop.packs import read_pack

    loaded = read_pack(pack)
    if loaded.content.game is not game:
        raise ArbitroError(
            "cli-pack-of-other-game", file=str(pack), found=loaded.content.game.id, wanted=game_id
        )
    for note in loaded.notes(language()):
        warn(note.message(language()))
    return loaded.content, loaded.name
