"""`arbitro backup`."""

import os
from pathlib import Path
from typing import Annotated

import typer

from arbitro.cli.console import JsonFlag, show, show_json, words


def backup(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="backup-arg-file")],
    db: Annotated[str | None, typer.Option(metavar="URL", help="backup-flag-db")] = None,
    as_json: JsonFlag = False,
) -> None:
    from arbitro.server.database.backup import back_up

    matches = back_up(db or os.environ.get("ARBITRO_DB"), file)
    if as_json:
        show_json({"file": str(file), "matches": matches})
    else:
        show(words("backup-done", name=str(file), count=matches))
