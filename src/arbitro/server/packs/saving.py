"""Adding revisions. A worker prepares one, and it is stored only if no other came in between."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

import sqlalchemy as sa

from arbitro.server.database.connection import Database
from arbitro.server.database.statements import transact
from arbitro.server.http.errors import HttpError
from arbitro.server.packs import store, tasks
from arbitro.server.packs.models import KeptPack
from arbitro.server.packs.quota import Quota
from arbitro.server.packs.store import PackRow
from arbitro.server.packs.workers import ClientWorkers

_ATTEMPTS = 4


def _read_state(
    connection: sa.Connection, read: PackRow, base: int, request_key: str
) -> tuple[PackRow, tasks.Latest, str | None, bool]:
    # Read first: a twin of this request that is stored meanwhile then makes our write fail.
    pack = store.own_pack(connection, read.player_id, read.id)
    latest = tasks.Latest(pack.revision, store.read_text(connection, pack))
    saved = store.was_saved(connection, pack, request_key)
    return pack, latest, store.find_text(connection, pack, base), saved


@dataclass(frozen=True)
class Saver:
    database: Database
    workers: ClientWorkers
    quota: Quota

    async def create(
        self, player_id: str, pack_id: str, prepare: Callable[[], store.NewRevision]
    ) -> KeptPack:
        new = await self.workers.run(prepare)
        pack = await transact(self.database, store.add_pack, player_id, pack_id, new, self.quota)
        return store.kept(pack)

    async def save(self, pack: PackRow, base: int, request_key: str, body: bytes) -> str:
        """An `OpenPack` as JSON, once the save is on disk."""
        for _ in range(_ATTEMPTS):
            state = await self.database.read(_read_state, pack, base, request_key)
            pack, latest, base_text, saved = state
            if saved:
                return await self.workers.run(partial(tasks.resent, body, latest))
            new, answer = await self.workers.run(partial(tasks.save, body, latest, base_text))
            if new is None or await self._add(pack, request_key, new):
                return answer
        raise HttpError(503, "packs-busy")

    async def restore(self, pack: PackRow, number: int, base: int, request_key: str) -> None:
        """The revision that it replaces stays in the history, but must be the one that he saw."""
        text = await self.database.read(store.read_text, pack, number)
        if pack.revision == base:
            new = await self.workers.run(partial(tasks.restore, text, number))
            if await self._add(pack, request_key, new):
                return
        if not await self.database.read(store.was_saved, pack, request_key):
            raise HttpError(409, "packs-changed-since")

    async def _add(self, pack: PackRow, request_key: str, new: store.NewRevision) -> bool:
        return await transact(self.database, store.add_revision, pack, request_key, new, self.quota)
