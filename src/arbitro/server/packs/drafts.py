"""Queries of drafts: the work in a pack's editors that is not saved yet, and may not be valid."""

import time

import sqlalchemy as sa

from arbitro.server.database.statements import insert
from arbitro.server.http.errors import HttpError
from arbitro.server.limits import Limits
from arbitro.server.packs import pictures
from arbitro.server.packs.models import DraftWrite
from arbitro.server.packs.quota import ROW_BYTES, total_size, within_quota
from arbitro.server.packs.store import PackRow, own_pack
from arbitro.server.packs.tables import pack_drafts
from arbitro.workshop.pictures import hashes_in

LARGEST_DRAFT = 64 << 10
MOST_DRAFT_BYTES = 4 << 20
"""Of one pack's drafts together, since they are all sent when it is opened."""


def read_drafts(connection: sa.Connection, pack: PackRow) -> str:
    """A JSON list, from the oldest to the latest."""
    query = sa.select(pack_drafts.c.data).where(pack_drafts.c.pack_key == pack.key)
    return f"[{','.join(connection.execute(query.order_by(pack_drafts.c.updated)).scalars())}]"


def write_drafts(
    connection: sa.Connection, read: PackRow, drafts: list[DraftWrite], limits: Limits
) -> None:
    with within_quota(connection, read.player_id, limits):
        pack = own_pack(connection, read.player_id, read.id)
        for draft in drafts:
            _write(connection, pack, draft)
        size = total_size(connection, pack_drafts, pack_drafts.c.pack_key == pack.key)
        if size > MOST_DRAFT_BYTES:
            raise HttpError(409, "packs-too-many-drafts")


def _write(connection: sa.Connection, pack: PackRow, draft: DraftWrite) -> None:
    def delete(draft_id: str, serial: int) -> None:
        """Unless another editor has written to it since."""
        which = (pack_drafts.c.id == draft_id) & (pack_drafts.c.serial <= serial)
        connection.execute(sa.delete(pack_drafts).where(pack_drafts.c.pack_key == pack.key, which))

    if draft.replaces:
        delete(*draft.replaces)
    delete(draft.id, draft.serial)
    if draft.edits:
        data = draft.model_dump_json(exclude={"replaces"})
        row = {"pack_key": pack.key, "id": draft.id, "serial": draft.serial, "data": data}
        row |= {"updated": time.time(), "size": len(data.encode()) + ROW_BYTES}
        connection.execute(insert(connection, pack_drafts).on_conflict_do_nothing(), row)
        pictures.use_pictures(connection, pack.player_id, pack.key, hashes_in(data))
