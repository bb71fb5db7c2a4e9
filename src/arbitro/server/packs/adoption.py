"""Taking in the packs and drafts that the first release kept in the browser.

Nothing is checked, since a pack that no longer loads is still its owner's work.
"""

import hashlib
import json
import time
from dataclasses import dataclass

import sqlalchemy as sa

from arbitro.core.content import plain
from arbitro.server.packs import store
from arbitro.server.packs.bodies import parsed
from arbitro.server.packs.drafts import MOST_DRAFT_BYTES, write_drafts
from arbitro.server.packs.models import BrowserPack, DraftWrite, KeptPack, PackChanges
from arbitro.server.packs.quota import Quota, lock_player
from arbitro.workshop.files import LARGEST_PACK, check_size
from arbitro.workshop.old_drafts import upgraded_drafts
from arbitro.workshop.packs import LONGEST_NAME


@dataclass(frozen=True)
class Adopted:
    revision: store.NewRevision
    digest: str
    updated: float
    drafts: list[DraftWrite]


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:32]


def read(body: bytes) -> Adopted:
    """For a worker process."""
    given = parsed(BrowserPack, body)
    name = plain(given.name)[:LONGEST_NAME]
    check_size(len(given.text.encode()), 2 * LARGEST_PACK, name)
    check_size(len(json.dumps(given.drafts)), MOST_DRAFT_BYTES // 8, name)
    upgraded = upgraded_drafts(given.game, given.text, given.drafts)
    drafts = [
        DraftWrite(id=_digest(f"{key}{edits}"), serial=1, key=key, format=version, edits=edits)
        for key, (version, edits) in upgraded.items()
    ]
    revision = store.NewRevision.of(given.game, name, given.text, PackChanges())
    return Adopted(revision, _digest(given.text), min(given.updated / 1000, time.time()), drafts)


def adopt(
    connection: sa.Connection, player_id: str, pack_id: str, given: Adopted, quota: Quota
) -> KeptPack:
    """If an old page has changed the pack since it was first adopted, both are kept."""
    lock_player(connection, player_id)
    if known := store.find_pack(connection, player_id, pack_id):
        first = store.find_text(connection, known, 1)
        if first is None or _digest(first) != given.digest:
            pack_id = _digest(pack_id + given.digest)
    pack = store.add_pack(connection, player_id, pack_id, given.revision, quota, given.updated)
    write_drafts(connection, pack, given.drafts, quota)
    return store.kept(pack)
