"""Queries of packs and their revisions. Each names the owner, and finds nobody else's pack."""

import secrets
import time
import zlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

import sqlalchemy as sa

from arbitro.server.database.statements import count
from arbitro.server.http.errors import HttpError
from arbitro.server.limits import Limits
from arbitro.server.matches.tokens import new_token
from arbitro.server.packs import pictures
from arbitro.server.packs.models import KeptPack, PackChanges, PackList, PackRevision
from arbitro.server.packs.quota import ROW_BYTES, Quota, lock_player, used_bytes, within_quota
from arbitro.server.packs.tables import pack_drafts, pack_pictures, pack_revisions, packs
from arbitro.workshop.pictures import hashes_in

PackRow = sa.Row[Any]
WithPictures = tuple[str, dict[str, bytes]]
"""A pack's text, and the pictures that it names."""


@dataclass(frozen=True)
class NewRevision:
    """All that a write needs, made ready by a worker process."""

    game: str
    name: str
    data: bytes
    size: int
    changes: str
    hashes: Sequence[str]
    picture_files: Mapping[str, bytes] = field(default_factory=dict)

    @staticmethod
    def of(game: str, name: str, text: str, changes: PackChanges) -> "NewRevision":
        data, listed = text.encode(), changes.model_dump_json()
        size = len(data) + len(listed) + ROW_BYTES
        return NewRevision(game, name, zlib.compress(data), size, listed, hashes_in(text))


def kept(pack: PackRow) -> KeptPack:
    return KeptPack.model_validate(pack, from_attributes=True)


def list_packs(connection: sa.Connection, player_id: str, limits: Limits) -> PackList:
    query = sa.select(packs).where(packs.c.player_id == player_id).order_by(packs.c.updated.desc())
    return PackList(
        packs=[kept(row) for row in connection.execute(query)],
        used_bytes=used_bytes(connection, player_id),
        most_bytes=limits.pack_bytes_per_player,
        unused_picture_bytes=pictures.unused_bytes(connection, player_id),
    )


def find_pack(connection: sa.Connection, player_id: str, pack_id: str) -> PackRow | None:
    query = sa.select(packs).where(packs.c.player_id == player_id, packs.c.id == pack_id)
    return connection.execute(query).first()


def own_pack(connection: sa.Connection, player_id: str, pack_id: str) -> PackRow:
    if (pack := find_pack(connection, player_id, pack_id)) is None:
        raise HttpError(404, "packs-not-found")
    return pack


def shared_pack(connection: sa.Connection, code: str) -> PackRow:
    pack = connection.execute(sa.select(packs).where(packs.c.share_code == code)).first()
    if pack is None:
        raise HttpError(404, "packs-link-dead")
    return pack


def find_text(connection: sa.Connection, pack: PackRow, number: int) -> str | None:
    query = sa.select(pack_revisions.c.data).where(
        pack_revisions.c.pack_key == pack.key, pack_revisions.c.number == number
    )
    data = connection.execute(query).scalar()
    return None if data is None else zlib.decompress(data).decode()


def read_text(connection: sa.Connection, pack: PackRow, number: int | None = None) -> str:
    if (text := find_text(connection, pack, number or pack.revision)) is None:
        raise HttpError(404, "packs-no-revision")
    return text


def read_with_pictures(
    connection: sa.Connection, pack: PackRow, number: int | None = None
) -> WithPictures:
    text = read_text(connection, pack, number)
    return text, pictures.read_pictures(connection, pack.player_id, hashes_in(text))


def list_revisions(connection: sa.Connection, pack: PackRow, before: int) -> list[PackRevision]:
    number, saved, changes = pack_revisions.c["number", "saved", "changes"]
    query = sa.select(number, saved, changes).where(pack_revisions.c.pack_key == pack.key)
    rows = connection.execute(query.where(number < before).order_by(number.desc()).limit(50))
    return [
        PackRevision(number=n, saved=at, changes=PackChanges.model_validate_json(listed))
        for n, at, listed in rows
    ]


def was_saved(connection: sa.Connection, pack: PackRow, request_key: str) -> bool:
    same = pack_revisions.c.request_key == request_key
    return count(connection, pack_revisions, pack_revisions.c.pack_key == pack.key, same) > 0


def _insert_revision(
    connection: sa.Connection, pack: PackRow, request_key: str, new: NewRevision
) -> None:
    row = {"pack_key": pack.key, "number": pack.revision, "saved": pack.updated}
    row |= {"request_key": request_key, "size": new.size, "changes": new.changes, "data": new.data}
    connection.execute(sa.insert(pack_revisions), row)
    pictures.add_pictures(connection, pack.player_id, new.picture_files)
    pictures.use_pictures(connection, pack.player_id, pack.key, new.hashes)


def add_pack(
    connection: sa.Connection,
    player_id: str,
    pack_id: str,
    new: NewRevision,
    quota: Quota,
    updated: float | None = None,
) -> PackRow:
    """If he has one with this id, the request was resent, and nothing changes."""
    with within_quota(connection, player_id, quota):
        if found := find_pack(connection, player_id, pack_id):
            return found
        most = quota.limits.packs_per_player
        if count(connection, packs, packs.c.player_id == player_id) >= most:
            raise HttpError(409, "packs-too-many", limit=most)
        row = {"key": secrets.token_hex(16), "player_id": player_id, "id": pack_id, "revision": 1}
        row |= {"game": new.game, "name": new.name, "updated": updated or time.time()}
        connection.execute(sa.insert(packs), row)
        pack = own_pack(connection, player_id, pack_id)
        _insert_revision(connection, pack, "", new)
        return pack


def add_revision(
    connection: sa.Connection, read: PackRow, request_key: str, new: NewRevision, quota: Quota
) -> bool:
    """False, and nothing changes, if the pack is no longer as it was `read`."""
    with within_quota(connection, read.player_id, quota):
        unchanged = (packs.c.key == read.key) & (packs.c.revision == read.revision)
        values = {"revision": read.revision + 1, "name": new.name, "updated": time.time()}
        if not connection.execute(sa.update(packs).where(unchanged), values).rowcount:
            return False
        pack = own_pack(connection, read.player_id, read.id)
        _insert_revision(connection, pack, request_key, new)
        return True


def delete_pack(connection: sa.Connection, pack: PackRow) -> None:
    lock_player(connection, pack.player_id)
    connection.execute(sa.delete(packs).where(packs.c.key == pack.key))


def delete_earlier_revisions(connection: sa.Connection, read: PackRow) -> None:
    lock_player(connection, read.player_id)
    pack = own_pack(connection, read.player_id, read.id)
    earlier = pack_revisions.c.number < pack.revision
    connection.execute(
        sa.delete(pack_revisions).where(pack_revisions.c.pack_key == pack.key, earlier)
    )
    connection.execute(sa.delete(pack_pictures).where(pack_pictures.c.pack_key == pack.key))
    drafts = sa.select(pack_drafts.c.data).where(pack_drafts.c.pack_key == pack.key)
    for text in (read_text(connection, pack), *connection.execute(drafts).scalars()):
        pictures.use_pictures(connection, pack.player_id, pack.key, hashes_in(text))


def set_shared(connection: sa.Connection, pack: PackRow, shared: bool) -> KeptPack:
    """Sharing again keeps the link. Once it is stopped, that link never works again."""
    code = sa.func.coalesce(packs.c.share_code, new_token()) if shared else None
    connection.execute(sa.update(packs).where(packs.c.key == pack.key).values(share_code=code))
    return kept(own_pack(connection, pack.player_id, pack.id))
