"""Taking in the packs and drafts that the first release kept in the browser.

Nothing is checked, since a pack that no longer loads is still its owner's work.
"""

import hashlib
import json
import time
from contextlib import suppress
from dataclasses import dataclass

import sqlalchemy as sa

from arbitro.core.basics import Json
from arbitro.core.content import plain
from arbitro.core.errors import ArbitroError
from arbitro.games import find_game
from arbitro.server.limits import Limits
from arbitro.server.packs import store
from arbitro.server.packs.bodies import parsed
from arbitro.server.packs.drafts import MOST_DRAFT_BYTES, write_drafts
from arbitro.server.packs.models import BrowserPack, DraftWrite, KeptPack, PackChanges
from arbitro.server.packs.quota import lock_player
from arbitro.workshop.files import LARGEST_PACK, check_size
from arbitro.workshop.houses import editions_folder
from arbitro.workshop.packs import LONGEST_NAME, parse_pack


@dataclass(frozen=True)
class Adopted:
    revision: store.NewRevision
    digest: str
    updated: float
    drafts: list[DraftWrite]


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:32]


def _entry(sections: list[Json], key: str) -> Json:
    """What a draft's fields were laid over. `cards/+jab` is a new copy of `jab`."""
    kind, _, name = key.partition("/")
    entry: Json = {}
    for each in sections:
        given = each.get(kind, {}).get(name.removeprefix("+"), {})
        entry = given if "name" in given else {**entry, **given}
    return entry


def _upgraded(given: BrowserPack) -> dict[str, tuple[int, Json]]:
    """Each draft in today's format, or as it is if it cannot be upgraded."""
    drafts = {key: (1, edits) for key, edits in given.drafts.items()}
    with suppress(ArbitroError):
        game = find_game(given.game)
        formats = game.content_format
        house = json.loads((editions_folder(game) / "1.json").read_bytes())
        sections = [house, parse_pack(given.text)]
        for key, edits in given.drafts.items():
            kind = key.partition("/")[0]
            with suppress(ArbitroError, AttributeError, TypeError):
                saved = _entry(sections, key)
                edited = {k: v for k, v in {**saved, **edits}.items() if v is not None}
                old, new = (formats.upgraded({kind: {"x": e}})[kind]["x"] for e in (saved, edited))
                fields = [k for k in old | new if old.get(k) != new.get(k) or k in edits]
                drafts[key] = formats.version, {field: new.get(field) for field in fields}
    return drafts


def read(body: bytes) -> Adopted:
    """For a worker process."""
    given = parsed(BrowserPack, body)
    name = plain(given.name)[:LONGEST_NAME]
    check_size(len(given.text.encode()), 2 * LARGEST_PACK, name)
    check_size(len(json.dumps(given.drafts)), MOST_DRAFT_BYTES // 8, name)
    drafts = [
        DraftWrite(id=_digest(f"{key}{edits}"), serial=1, key=key, format=version, edits=edits)
        for key, (version, edits) in _upgraded(given).items()
    ]
    revision = store.NewRevision.of(given.game, name, given.text, PackChanges())
    return Adopted(revision, _digest(given.text), min(given.updated / 1000, time.time()), drafts)


def adopt(
    connection: sa.Connection, player_id: str, pack_id: str, given: Adopted, limits: Limits
) -> KeptPack:
    """If an old page has changed the pack since it was first adopted, both are kept."""
    lock_player(connection, player_id)
    if known := store.find_pack(connection, player_id, pack_id):
        first = store.find_text(connection, known, 1)
        if first is None or _digest(first) != given.digest:
            pack_id = _digest(pack_id + given.digest)
    pack = store.add_pack(connection, player_id, pack_id, given.revision, limits, given.updated)
    write_drafts(connection, pack, given.drafts, limits)
    return store.kept(pack)
