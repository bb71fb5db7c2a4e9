"""How much a player's packs take. Nothing is ever evicted: a write that goes over is refused."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

import sqlalchemy as sa

from arbitro.server.http.errors import HttpError
from arbitro.server.limits import Limits, Throttle
from arbitro.server.packs.tables import pack_drafts, pack_revisions, packs, pictures
from arbitro.server.players.tables import players

ROW_BYTES = 4096
"""Counted for each row besides its data, which bounds the rows that each write adds up."""


@dataclass(frozen=True)
class Quota:
    """What a request may store. Players are free to make, so its address has a quota too."""

    limits: Limits
    growth: Throttle
    address: str


def total_size(connection: sa.Connection, table: sa.Table, *where: sa.ColumnElement[bool]) -> int:
    query = sa.select(sa.func.sum(table.c.size)).where(*where)
    return int(connection.execute(query).scalar() or 0)


def used_bytes(connection: sa.Connection, player_id: str) -> int:
    his = sa.select(packs.c.key).where(packs.c.player_id == player_id)
    return total_size(connection, pictures, pictures.c.player_id == player_id) + sum(
        total_size(connection, table, table.c.pack_key.in_(his))
        for table in (pack_revisions, pack_drafts)
    )


def lock_player(connection: sa.Connection, player_id: str) -> None:
    """One player's writes take turns, also between processes."""
    query = sa.select(players.c.id).where(players.c.id == player_id)
    if connection.execute(query.with_for_update(key_share=True)).first() is None:
        raise HttpError(404, "packs-not-found")


@contextmanager
def within_quota(connection: sa.Connection, player_id: str, quota: Quota) -> Iterator[None]:
    """The refusal rolls the write back. One that takes no more room is always allowed."""
    lock_player(connection, player_id)
    before = used_bytes(connection, player_id)
    yield
    after, most = used_bytes(connection, player_id), quota.limits.pack_bytes_per_player
    if after > max(before, most):
        raise HttpError(409, "packs-no-room", megabytes=round(most / (1 << 20), 1))
    if after > before:
        quota.growth.spend(quota.address, after - before)
