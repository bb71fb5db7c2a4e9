"""Who is listed, who has blocked whom, and who may see a player's page."""

import time

import sqlalchemy as sa

from arbitro.server.database.statements import count, insert
from arbitro.server.events.tables import entrants
from arbitro.server.http.errors import HttpError
from arbitro.server.matches.tables import seats
from arbitro.server.players.tables import players
from arbitro.server.rivals.models import Person
from arbitro.server.rivals.tables import blocks, challenges, listed, results

Id = str | sa.ColumnElement[str]


def no_such_player() -> HttpError:
    """The same answer for a wrong id and for one who keeps to himself."""
    return HttpError(404, "no-such-player")


def is_listed(player: Id) -> sa.Exists:
    return sa.exists().where(listed.c.player_id == player)


def has_blocked(player: Id, other: Id) -> sa.Exists:
    # Two players who merge may leave one who has blocked himself.
    apart = blocks.c.player_id != blocks.c.blocked_id
    return sa.exists().where(blocks.c.player_id == player, blocks.c.blocked_id == other, apart)


def either_blocks(one: Id, other: Id) -> sa.ColumnElement[bool]:
    return has_blocked(one, other) | has_blocked(other, one)


def holds(connection: sa.Connection, condition: sa.ColumnElement[bool]) -> bool:
    return bool(connection.scalar(sa.select(condition)))


def _share(column: sa.Column[str], one: str, other: str) -> sa.Exists:
    """Whether the two have rows in that column's table with the same value in it."""
    table, second = column.table, column.table.alias()
    same = column == second.c[column.name]
    return sa.exists().where(same, table.c.player_id == one, second.c.player_id == other)


def find(connection: sa.Connection, player_id: str, viewer: str) -> Person:
    """A player who is listed, or whom the viewer has come across."""
    offers = sa.exists().where(
        challenges.c.player_id == player_id,
        challenges.c.rival_id.is_(None) | (challenges.c.rival_id == viewer),
        challenges.c.expires > time.time(),
    )
    known = sa.or_(
        players.c.id == viewer,
        is_listed(player_id),
        has_blocked(viewer, player_id),
        offers,
        sa.exists().where(results.c.player_id == viewer, results.c.rival_id == player_id),
        _share(seats.c.match_id, viewer, player_id),
        _share(entrants.c.event_id, viewer, player_id),
    )
    name = connection.scalar(sa.select(players.c.name).where(players.c.id == player_id, known))
    if name is None:
        raise no_such_player()
    return Person(id=player_id, name=name)


def set_listed(connection: sa.Connection, player_id: str, on: bool) -> None:
    if on:
        row = insert(connection, listed).values(player_id=player_id)
        connection.execute(row.on_conflict_do_nothing())
    else:
        connection.execute(sa.delete(listed).where(listed.c.player_id == player_id))


def set_block(connection: sa.Connection, player_id: str, other: str, on: bool, most: int) -> None:
    find(connection, other, player_id)
    his = blocks.c.player_id == player_id
    if not on:
        connection.execute(sa.delete(blocks).where(his, blocks.c.blocked_id == other))
        return
    if other == player_id:
        raise HttpError(409, "that-is-you")
    row = insert(connection, blocks).values(player_id=player_id, blocked_id=other)
    connection.execute(row.on_conflict_do_nothing())
    if count(connection, blocks, his) > most:
        raise HttpError(409, "too-many-blocks", limit=most)


def read_blocks(connection: sa.Connection, player_id: str) -> list[Person]:
    query = sa.select(players.c.id, players.c.name).where(has_blocked(player_id, players.c.id))
    rows = connection.execute(query.order_by(players.c.name))
    return [Person(id=row.id, name=row.name) for row in rows]
