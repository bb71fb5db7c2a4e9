"""This process's queue of simulations, which run one at a time."""

import asyncio
import secrets
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass

import sqlalchemy as sa

from arbitro.server.database.connection import Database
from arbitro.server.database.statements import transact
from arbitro.server.http.errors import HttpError
from arbitro.server.lab import store
from arbitro.server.lab.turn import PROGRESS_SECONDS, Turn

MOST_WAITING = 12
MOST_PER_CALLER = 3


@dataclass(frozen=True)
class _Entry:
    digest: str
    turn: str
    caller: str
    reported: int


class Queue:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._entries: list[_Entry] = []
        self._lock = asyncio.Lock()
        self._serving: asyncio.Task[None] | None = None
        self._closing = False

    async def add(
        self,
        digest: str,
        caller: str,
        reported: int = 0,
        create: Callable[[sa.Connection], None] = lambda connection: None,
    ) -> None:
        """`create` stores a new job, in the transaction that queues it."""
        entry = _Entry(digest, secrets.token_hex(8), caller, reported)

        def enqueue(connection: sa.Connection) -> bool:
            create(connection)
            return store.enqueue(connection, digest, entry.turn)

        await self._drop_unwanted()
        async with self._lock:
            if sum(other.caller == caller for other in self._entries) >= MOST_PER_CALLER:
                raise HttpError(429, "lab-too-many-jobs", limit=MOST_PER_CALLER, seconds=10)
            if len(self._entries) >= MOST_WAITING:
                raise HttpError(503, "lab-queue-full", seconds=60)
            if await transact(self._database, enqueue):
                self._entries.append(entry)
        if self._serving is None or self._serving.done():
            self._serving = asyncio.create_task(self._serve())

    async def close(self) -> None:
        self._closing = True
        if self._serving is not None:
            await self._serving

    async def _drop_unwanted(self) -> dict[str, bool]:
        """Gives the turns that are left, and whether each has been asked to stop."""
        async with self._lock:
            if not self._entries:
                return {}
            digests, turns = zip(*((e.digest, e.turn) for e in self._entries), strict=True)
            wanted = await transact(self._database, store.beat, digests, turns)
            self._entries = [entry for entry in self._entries if entry.turn in wanted]
            return wanted

    async def _serve(self) -> None:
        while self._entries:
            entry = self._entries[0]
            # If the database is away, the job's heartbeat stops, and it can be resumed later.
            with suppress(HttpError):
                await self._take(entry)
            self._entries = [other for other in self._entries if other is not entry]

    async def _take(self, entry: _Entry) -> None:
        saved = await self._database.read(store.read_files, entry.digest, store.PLAN, store.RUN)
        if self._closing or not saved:
            ended = {"state": "stopped", "turn": None}
            await transact(self._database, store.save, entry.digest, entry.turn, ended, {})
            return
        turn = Turn(dict(saved), entry.reported)
        playing = asyncio.create_task(asyncio.to_thread(turn.take))
        while not playing.done():
            if self._closing:
                turn.abandoned.set()
            with suppress(HttpError):
                await self._save(entry, turn, saved)
                stopping = (await self._drop_unwanted()).get(entry.turn)
                if stopping is not False:
                    (turn.stopping if stopping else turn.abandoned).set()
            await asyncio.wait([playing], timeout=PROGRESS_SECONDS)
        await self._save(entry, turn, saved)

    async def _save(self, entry: _Entry, turn: Turn, saved: dict[str, bytes]) -> None:
        facts, files = turn.progress
        if facts["state"] not in store.ACTIVE:
            facts = facts | {"turn": None}
        changed = {name: data for name, data in files.items() if saved.get(name) != data}
        await transact(self._database, store.save, entry.digest, entry.turn, facts, changed)
        saved |= changed
