"""`arbitro player`: what a host can do for his players."""

import asyncio
import os
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import asdict
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from arbitro.cli.console import JsonFlag, rich_console, show, show_json, table, words
from arbitro.cli.qr import show_qr_code
from arbitro.core.errors import ArbitroError
from arbitro.server.addresses import PORT, own_address

if TYPE_CHECKING:
    from arbitro.server.database.connection import Database

DatabaseOption = Annotated[str | None, typer.Option("--db", metavar="URL", help="serve-flag-db")]


@contextmanager
def _opened(given: str | None) -> Iterator["Database"]:
    from arbitro.server.database.address import parse_address
    from arbitro.server.database.connection import Database
    from arbitro.server.limits import Limits

    url = given or os.environ.get("ARBITRO_DB")
    address = parse_address(url)
    if address.drivername == "sqlite" and not Path(str(address.database)).is_file():
        raise ArbitroError("player-no-database", name=str(address.database))
    with closing(Database.open(url, Limits.from_environment())) as database:
        yield database


def list_players(db: DatabaseOption = None, as_json: JsonFlag = False) -> None:
    from arbitro.server.players import directory

    with _opened(db) as database:
        entries = asyncio.run(database.read(directory.list_players))
    if as_json:
        show_json({"players": [asdict(entry) for entry in entries]})
        return
    columns = ("id", "name", "username", "seen", "matches")
    rows = [
        [e.id, e.name, e.username or "", f"{datetime.fromtimestamp(e.seen):%F %R}", str(e.matches)]
        for e in entries
    ]
    rich_console().print(table([words("player-column", name=name) for name in columns], rows, 4))


def recover(
    who: Annotated[str | None, typer.Argument(metavar="PLAYER", help="player-arg-who")] = None,
    address: Annotated[str, typer.Option(metavar="URL", help="player-flag-address")] = own_address(
        "127.0.0.1", PORT
    ),
    db: DatabaseOption = None,
    as_json: JsonFlag = False,
) -> None:
    from arbitro.server.database.statements import transact
    from arbitro.server.players import directory, links
    from arbitro.server.players.models import LinkKind

    if not address.lower().startswith(("http://", "https://")):
        raise ArbitroError("player-bad-address", value=address)
    kind: LinkKind = "owner" if who is None else "recovery"
    with _opened(db) as database:
        entry = None if who is None else asyncio.run(database.read(directory.find_player, who))
        player_id = entry.id if entry else None
        code = asyncio.run(transact(database, links.make, kind, player_id))
    link = address.partition("#")[0].rstrip("/") + links.fragment(code)
    if as_json:
        show_json({"player": player_id, "link": link, "seconds": links.SECONDS[kind]})
    elif entry is None:
        show(f"{words('serve-owner-link')}\n{link}")
    else:
        name, days = entry.name or entry.id, links.SECONDS[kind] // 86_400
        show(f"{words('player-recovery-link', name=name, days=days)}\n{link}")
        show_qr_code(link)


def remove(
    who: Annotated[str, typer.Argument(metavar="PLAYER", help="player-arg-removed")],
    yes: Annotated[bool, typer.Option("--yes", help="player-flag-yes")] = False,
    db: DatabaseOption = None,
    as_json: JsonFlag = False,
) -> None:
    from arbitro.server.limits import Limits
    from arbitro.server.players import directory, leaving

    with _opened(db) as database:
        entry = asyncio.run(database.read(directory.find_player, who))
        name = entry.name or entry.id
        if not yes:
            raise ArbitroError("player-remove-unconfirmed", name=name, matches=entry.matches)
        asyncio.run(leaving.remove(database, Limits.from_environment(), entry.id))
    if as_json:
        show_json({"removed": entry.id})
    else:
        show(words("player-removed", name=name))


COMMANDS = {"list": list_players, "recover": recover, "remove": remove}
