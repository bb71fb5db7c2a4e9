"""Queries of table matches. A finish reaches histories and events in the same transaction."""

import json
import secrets
import time
from typing import Any

import sqlalchemy as sa

from arbitro.core.basics import NOBODY, SEAT_NAMES, Json
from arbitro.server.companion.tables import table_matches, table_players
from arbitro.server.database.connection import ConflictError
from arbitro.server.database.statements import count, insert
from arbitro.server.events import at_table
from arbitro.server.http.errors import HttpError
from arbitro.server.matches import store as match_store
from arbitro.server.rivals import history

Row = sa.Row[Any]

_LISTED = [column for column in table_matches.c if column.name != "data"]
_NAMES = ("home_name", "away_name")


def _of(player_id: str, *columns: Any) -> sa.Select[Any]:
    joined = table_matches.join(table_players)
    return sa.select(*columns).select_from(joined).where(table_players.c.player_id == player_id)


def _find(connection: sa.Connection, query: sa.Select[Any], table_id: str) -> Row:
    row = connection.execute(query.where(table_matches.c.id == table_id)).first()
    if row is None:
        raise HttpError(404, "companion-no-match")
    return row


def read(connection: sa.Connection, table_id: str, player_id: str) -> Row:
    return _find(connection, _of(player_id, table_matches), table_id)


def read_revision(connection: sa.Connection, table_id: str, player_id: str) -> int:
    return int(_find(connection, _of(player_id, table_matches.c.revision), table_id).revision)


def list_matches(connection: sa.Connection, player_id: str) -> list[Row]:
    query = _of(player_id, *_LISTED).order_by(table_matches.c.updated.desc())
    return list(connection.execute(query))


def _check_room(connection: sa.Connection, player_id: str, most: int) -> None:
    if count(connection, table_players, table_players.c.player_id == player_id) >= most:
        raise HttpError(409, "companion-too-many", most=most)


def _keepers(connection: sa.Connection, table_id: str) -> dict[str, int | None]:
    """Each player's seat."""
    query = sa.select(table_players).where(table_players.c.table_id == table_id)
    return {row.player_id: row.seat for row in connection.execute(query)}


def _lock(connection: sa.Connection, *where: sa.ColumnElement[bool]) -> Row | None:
    return connection.execute(sa.select(*_LISTED).where(*where).with_for_update()).first()


def _seat(connection: sa.Connection, row: Row, player_id: str, seat: int | None, most: int) -> None:
    _check_room(connection, player_id, most)
    connection.execute(
        table_players.insert().values(table_id=row.id, player_id=player_id, seat=seat)
    )
    _write_history(connection, row)


def add(
    connection: sa.Connection, columns: Json, text: str, player_id: str, seat: int | None, most: int
) -> str:
    """A pairing has one table match, which is given to whoever opens it second."""
    match_store.add_content(connection, columns["content"], text)
    fresh = {"revision": 0, "updated": time.time(), "reported": False, **columns}
    connection.execute(insert(connection, table_matches).values(fresh).on_conflict_do_nothing())
    where = [table_matches.c.id == columns["id"]]
    if "event_id" in columns:
        where = [table_matches.c[name] == columns[name] for name in ("event_id", "pairing")]
    row = _lock(connection, *where)
    assert row is not None
    if player_id not in _keepers(connection, row.id):
        _seat(connection, row, player_id, seat, most)
    return str(row.id)


def join(connection: sa.Connection, table_id: str, code: str, player_id: str, most: int) -> None:
    row = _lock(connection, table_matches.c.id == table_id)
    if row is None or not secrets.compare_digest(code, row.code):
        raise HttpError(404, "companion-no-match")
    keepers = _keepers(connection, table_id)
    if player_id not in keepers:
        free = [seat for seat in range(2) if seat not in keepers.values()]
        if not free:
            raise HttpError(409, "companion-full")
        _seat(connection, row, player_id, free[0], most)


def save(
    connection: sa.Connection, before: Row, columns: Json, player_id: str, first_to_score: int
) -> None:
    mine = (table_matches.c.id == before.id) & (table_matches.c.revision == before.revision)
    changed = {**columns, "revision": before.revision + 1, "updated": time.time()}
    if not connection.execute(sa.update(table_matches).where(mine).values(changed)).rowcount:
        raise ConflictError
    if columns["result"] == before.result:
        return
    this = table_matches.c.id == before.id
    row = _lock(connection, this)
    assert row is not None
    history.remove(connection, row.id)
    _write_history(connection, row)
    reported = False
    if row.event_id is not None and row.result is not None:
        pairing = row.event_id, row.pairing
        reported = at_table.report(connection, *pairing, player_id, _winner(row), first_to_score)
    connection.execute(sa.update(table_matches).where(this).values(reported=reported))


def _winner(row: Row) -> int:
    return SEAT_NAMES.index(row.result) if row.result in SEAT_NAMES else NOBODY


def _write_history(connection: sa.Connection, row: Row) -> None:
    keepers = _keepers(connection, row.id) if row.result is not None else {}
    seated = {seat: player_id for player_id, seat in keepers.items() if seat is not None}
    for seat, player_id in seated.items():
        history.add(
            connection,
            player_id,
            row.id,
            game=row.game,
            venue="table",
            seat=seat,
            winner=_winner(row),
            sides=(row.sides[0], row.sides[1]),
            rival_name=getattr(row, _NAMES[1 - seat]),
            rival_id=seated.get(1 - seat),
            at=row.updated,
        )


def leave(connection: sa.Connection, table_id: str, player_id: str) -> None:
    """His name goes with him, and the match goes with its last player."""
    row = _lock(connection, table_matches.c.id == table_id)
    keepers = _keepers(connection, table_id)
    if row is None or player_id not in keepers:
        raise HttpError(404, "companion-no-match")
    seat, this = keepers.pop(player_id), table_matches.c.id == table_id
    his = (table_players.c.table_id == table_id) & (table_players.c.player_id == player_id)
    connection.execute(sa.delete(table_players).where(his))
    history.remove(connection, table_id)
    if not keepers:
        connection.execute(sa.delete(table_matches).where(this))
        match_store.erase_content(connection, row.content)
        return
    nameless = {} if seat is None else {_NAMES[seat]: ""}
    connection.execute(
        sa.update(table_matches).where(this).values(revision=row.revision + 1, **nameless)
    )
    _write_history(connection, _lock(connection, this) or row)


def leave_all(connection: sa.Connection, player_id: str) -> None:
    for row in sorted(list_matches(connection, player_id), key=lambda row: row.id):
        leave(connection, row.id, player_id)


def export(connection: sa.Connection, table_id: str, player_id: str) -> Json:
    row = read(connection, table_id, player_id)
    return {
        "format": "arbitro-table-match",
        **{name: getattr(row, name) for name in ("game", "pack", "sides", "result", "updated")},
        "names": [row.home_name, row.away_name],
        **json.loads(row.data),
        "content": json.loads(match_store.read_content(connection, row.content)),
    }
