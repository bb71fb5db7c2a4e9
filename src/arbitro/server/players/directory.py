"""Queries for the host, who can see every player from the command line."""

from dataclasses import dataclass

import sqlalchemy as sa

from arbitro.core.errors import ArbitroError
from arbitro.server.matches.tables import seats
from arbitro.server.players.passwords import username_key
from arbitro.server.players.tables import devices, players


@dataclass(frozen=True)
class Entry:
    id: str
    name: str
    username: str | None
    matches: int
    seen: float


def list_players(connection: sa.Connection) -> list[Entry]:
    """The one who came last is first."""
    played = sa.select(sa.func.count(seats.c.match_id.distinct()))
    visited = sa.select(sa.func.max(devices.c.seen)).where(devices.c.player_id == players.c.id)
    seen = sa.func.coalesce(visited.scalar_subquery(), players.c.created).label("seen")
    matches = played.where(seats.c.player_id == players.c.id).scalar_subquery()
    query = sa.select(players.c.id, players.c.name, players.c.username, matches, seen)
    return [Entry(*row) for row in connection.execute(query.order_by(seen.desc()))]


def find_player(connection: sa.Connection, who: str) -> Entry:
    """By id, or by a name that only one player answers to: anybody can take another's name."""
    everybody, key = list_players(connection), username_key(who)
    found = [entry for entry in everybody if entry.id == who] or [
        entry
        for entry in everybody
        if key and key in (username_key(entry.username or ""), username_key(entry.name))
    ]
    if not found:
        raise ArbitroError("player-unknown", name=who)
    if len(found) > 1:
        raise ArbitroError("player-ambiguous", name=who, count=len(found))
    return found[0]
