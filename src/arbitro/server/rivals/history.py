"""The results that players' pages are made from."""

import time

import sqlalchemy as sa

from arbitro.core.basics import NOBODY
from arbitro.server.database.statements import insert
from arbitro.server.matches import commands, seats, store
from arbitro.server.matches.row import MatchRow
from arbitro.server.rivals import ratings
from arbitro.server.rivals.models import Venue
from arbitro.server.rivals.tables import results


def add(
    connection: sa.Connection,
    player_id: str,
    match_id: str,
    *,
    game: str,
    venue: Venue,
    seat: int,
    winner: int,
    sides: tuple[str, str],
    rival_name: str = "",
    rival_id: str | None = None,
    rating_change: float | None = None,
    at: float | None = None,
) -> None:
    """It replaces the player's earlier result in the same match."""
    columns = {
        "game": game,
        "venue": venue,
        "seat": seat,
        "outcome": "drawn" if winner == NOBODY else "won" if winner == seat else "lost",
        "side": sides[seat],
        "rival_side": sides[1 - seat],
        "rival_name": rival_name,
        "rival_id": rival_id,
        "rating_change": rating_change,
        "at": at or time.time(),
    }
    row = insert(connection, results).values(player_id=player_id, match_id=match_id, **columns)
    key = ["player_id", "match_id"]
    connection.execute(row.on_conflict_do_update(index_elements=key, set_=columns))


def remove(connection: sa.Connection, match_id: str) -> None:
    connection.execute(sa.delete(results).where(results.c.match_id == match_id))


def _seated(connection: sa.Connection, row: MatchRow) -> dict[int, str]:
    """Those for whom a match counts: it was whole, it has a result, and he had a rival."""
    whole = row.position is None and not row.played_on
    if row.status != "finished" or row.abandoned or not whole or row.mode == "shared":
        return {}
    seated = seats.read_players(connection, row.id)
    return seated if len(set(seated.values())) == len(seated) else {}


def _add_seat(
    connection: sa.Connection,
    row: MatchRow,
    seated: dict[int, str],
    seat: int,
    rating_change: float | None = None,
) -> None:
    assert row.sides is not None
    rival = row.players[1 - seat]
    add(
        connection,
        seated[seat],
        row.id,
        game=row.game,
        venue="bot" if rival.bot else "online",
        seat=seat,
        winner=row.winner,
        sides=row.sides,
        rival_name=rival.bot or rival.name,
        rival_id=seated.get(1 - seat),
        rating_change=rating_change,
        at=row.updated,
    )


def count_match(connection: sa.Connection, row: MatchRow) -> None:
    """A listener of the hub, so it runs once, in the transaction that stores the match's end."""
    seated = _seated(connection, row)
    changes: dict[int, float] = {}
    # A match that could still be called off says nothing of skill: a player may never have come.
    if row.rated and len(seated) == 2 and row.version > commands.CALL_OFF_DECISIONS + 1:
        changes = ratings.rate(connection, row.game, seated, row.winner)
    for seat in seated:
        _add_seat(connection, row, seated, seat, changes.get(seat))


def adopt(connection: sa.Connection, match_ids: list[str], player_id: str) -> None:
    """Add the matches that ended before their seats were this player's."""
    known = sa.select(results.c.match_id).where(results.c.player_id == player_id)
    new = set(match_ids) - set(connection.scalars(known))
    for row in filter(None, store.read_rows(connection, list(new)).values()):
        seated = _seated(connection, row)
        for seat in (seat for seat, holder in seated.items() if holder == player_id):
            _add_seat(connection, row, seated, seat)
