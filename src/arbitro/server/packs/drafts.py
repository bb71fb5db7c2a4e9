"""Queries of drafts: the work in a pack's editors that is not saved yet, and may not be valid."""

import time

import sqlalchemy as sa

from arbitro.server.database.statements import insert
from arbitro.server.http.errors import HttpError
from arbitro.server.packs import pictures
from arbitro.server.packs.models import DraftWrite
from arbitro.server.packs.quota import ROW_BYTES, Quota, total_size, within_quota
from arbitro.server.packs.store import PackRow, own_pack
from arbitro.server.packs.tables import pack_drafts
from arbitro.workshop.pictures import hashes_in

LARGEST_DRAFT = 64 << 10
MOST_DRAFT_BYTES = 4 << 20
"""Of one pack's drafts together, since they are all sent when it is opened."""
DELETIONS_KEPT = 100
"""A deleted draft leaves an empty row, so that a late write from another tab cannot revive it."""


def read_drafts(connection: sa.Connection, pack: PackRow) -> str:
    """A JSON list, from the oldest to the latest."""
    query = sa.select(pack_drafts.c.data).where(
        pack_drafts.c.pack_key == pack.key, pack_drafts.c.size > 0
    )
    return f"[{','.join(connection.execute(query.order_by(pack_drafts.c.updated)).scalars())}]"


def write_drafts(
    connection: sa.Connection, read: PackRow, drafts: list[DraftWrite], quota: Quota
) -> None:
    with within_quota(connection, read.player_id, quota):
        pack = own_pack(connection, read.player_id, read.id)
        for draft in drafts:
            _write(connection, pack, draft)
        _forget_old_deletions(connection, pack)
        size = total_size(connection, pack_drafts, pack_drafts.c.pack_key == pack.key)
        if size > MOST_DRAFT_BYTES:
            raise HttpError(409, "packs-too-many-drafts")


def _write(connection: sa.Connection, pack: PackRow, draft: DraftWrite) -> None:
    if draft.replaces:
        _put(connection, pack, *draft.replaces, "")
    data = draft.model_dump_json(exclude={"replaces"}) if draft.edits else ""
    _put(connection, pack, draft.id, draft.serial, data)
    pictures.use_pictures(connection, pack.player_id, pack.key, hashes_in(data))


def _put(connection: sa.Connection, pack: PackRow, draft_id: str, serial: int, data: str) -> None:
    """The higher serial stays. Between equals, a deletion does."""
    older = pack_drafts.c.serial < serial if data else pack_drafts.c.serial <= serial
    which = (pack_drafts.c.pack_key == pack.key) & (pack_drafts.c.id == draft_id)
    connection.execute(sa.delete(pack_drafts).where(which, older))
    row = {"pack_key": pack.key, "id": draft_id, "serial": serial, "data": data}
    row |= {"updated": time.time(), "size": len(data.encode()) + ROW_BYTES if data else 0}
    connection.execute(insert(connection, pack_drafts).on_conflict_do_nothing(), row)


def _forget_old_deletions(connection: sa.Connection, pack: PackRow) -> None:
    deleted = (pack_drafts.c.pack_key == pack.key) & (pack_drafts.c.size == 0)
    latest = sa.select(pack_drafts.c.id).where(deleted).order_by(pack_drafts.c.updated.desc())
    old = pack_drafts.c.id.not_in(latest.limit(DELETIONS_KEPT))
    connection.execute(sa.delete(pack_drafts).where(deleted, old))
