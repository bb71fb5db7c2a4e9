"""Queries of pictures. They are their owner's, and outlive his packs, since matches show them."""

from collections.abc import Mapping, Sequence

import sqlalchemy as sa

from arbitro.server.database.statements import insert
from arbitro.server.packs.quota import ROW_BYTES, Quota, lock_player, total_size, within_quota
from arbitro.server.packs.tables import pack_pictures, packs, pictures


def read_picture(connection: sa.Connection, digest: str) -> bytes | None:
    query = sa.select(pictures.c.data).where(pictures.c.hash == digest).limit(1)
    return connection.execute(query).scalar()


def read_pictures(connection: sa.Connection, player_id: str, hashes: list[str]) -> dict[str, bytes]:
    query = sa.select(pictures).where(
        pictures.c.player_id == player_id, pictures.c.hash.in_(hashes)
    )
    return {row.hash: row.data for row in connection.execute(query)}


def add_pictures(connection: sa.Connection, player_id: str, files: Mapping[str, bytes]) -> None:
    for digest, data in files.items():
        row = {"player_id": player_id, "hash": digest, "size": len(data) + ROW_BYTES, "data": data}
        connection.execute(insert(connection, pictures).on_conflict_do_nothing(), row)


def upload(
    connection: sa.Connection, player_id: str, files: Mapping[str, bytes], quota: Quota
) -> None:
    with within_quota(connection, player_id, quota):
        add_pictures(connection, player_id, files)


def use_pictures(
    connection: sa.Connection, player_id: str, pack_key: str, hashes: Sequence[str]
) -> None:
    """Whoever knows a picture's hash may see it, so a copy of a shared pack gets copies of them."""
    known = sa.select(pack_pictures.c.hash).where(pack_pictures.c.pack_key == pack_key)
    new = sa.select(pictures.c.hash).where(
        pictures.c.hash.in_(hashes), pictures.c.hash.not_in(known)
    )
    for digest in connection.execute(new.distinct()).scalars().all() if hashes else ():
        if (data := read_picture(connection, digest)) is not None:
            add_pictures(connection, player_id, {digest: data})
            connection.execute(sa.insert(pack_pictures), {"pack_key": pack_key, "hash": digest})


def _unused(player_id: str) -> sa.ColumnElement[bool]:
    used = sa.select(pack_pictures.c.hash).join(packs).where(packs.c.player_id == player_id)
    return (pictures.c.player_id == player_id) & pictures.c.hash.not_in(used)


def unused_bytes(connection: sa.Connection, player_id: str) -> int:
    return total_size(connection, pictures, _unused(player_id))


def delete_unused(connection: sa.Connection, player_id: str) -> None:
    lock_player(connection, player_id)
    connection.execute(sa.delete(pictures).where(_unused(player_id)))
