"""Where matches are opened, changed and watched.

The database is the truth, and memory only a cache of it. A match has a lock, held from reading
until its change is stored, so nobody is shown a move or a die that could still be lost.
"""

import asyncio
import logging
import re
import time
from collections import OrderedDict
from collections.abc import AsyncIterator, Awaitable, Callable, Coroutine
from contextlib import asynccontextmanager, suppress
from functools import partial
from typing import Any, Protocol, TypeVar
from weakref import WeakValueDictionary

import sqlalchemy as sa

from arbitro.core.basics import Json
from arbitro.core.errors import ArbitroError
from arbitro.core.stored_view import StoredView
from arbitro.server.database import notices
from arbitro.server.database.connection import ConflictError, Database
from arbitro.server.http.errors import HttpError
from arbitro.server.limits import Limits, Throttle
from arbitro.server.matches import clocks, commands, snapshots, store
from arbitro.server.matches.changes import Changes
from arbitro.server.matches.contents import Edition
from arbitro.server.matches.editions import Editions
from arbitro.server.matches.live_match import LiveMatch
from arbitro.server.matches.requests import Command
from arbitro.server.matches.row import MatchRow
from arbitro.server.matches.tokens import Access, hashed
from arbitro.server.matches.uptime import Uptime
from arbitro.server.matches.watchers import Watchers

T = TypeVar("T")

log = logging.getLogger("arbitro.server")

_CACHED = 1_500
_ATTEMPTS = 5
_MATCH_ID = re.compile(r"[0-9a-f]{16}")
_CATCH_UP_SECONDS = 5


def no_such_match() -> HttpError:
    """The same answer for a wrong id and a wrong token, so that neither can be probed."""
    return HttpError(404, "no-such-match")


class EndListener(Protocol):
    def __call__(self, connection: sa.Connection, row: MatchRow) -> None: ...


class Hub:
    def __init__(self, database: Database, limits: Limits) -> None:
        self.database = database
        self.limits = limits
        hourly = limits.new_matches_per_hour
        self.new_matches = Throttle(hourly / 3600, hourly, "too-many-new-matches")
        heavy = limits.heavy_bytes_per_minute
        self.heavy_bytes = Throttle(heavy / 60, heavy, "too-many-large-files")
        self.editions = Editions(database, limits.content_cache_bytes, self._drop_matches_of)
        self.on_bot_turn: Callable[[str], None] = lambda match_id: None
        self.on_end: list[EndListener] = []
        """Each runs once for a match, in the transaction that stores its end."""
        self.on_turn: list[Callable[[str], None]] = []
        """Each gets a match's id once its start, its end or a change of turn is stored."""
        self._changes = Changes(database)
        self._uptime = Uptime(database)
        self._matches: OrderedDict[str, LiveMatch] = OrderedDict()
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self.watchers = Watchers(limits)
        self._tasks: set[asyncio.Task[Any]] = set()

    @asynccontextmanager
    async def running(self) -> AsyncIterator["Hub"]:
        listener = None
        if self.database.shared:
            listener = notices.Listener(
                self.database.engine,
                self.limits.database_seconds,
                self._heard,
                lambda: self.spawn(self._catch_up()),
            )
            listener.start()
        else:
            self.spawn(self._keep_catching_up())
        try:
            await self._uptime.mark()
            self.spawn(self._uptime.keep_marking())
            yield self
        finally:
            if listener is not None:
                listener.stop()
            for task in self._tasks:
                task.cancel()
            await asyncio.gather(*self._tasks, return_exceptions=True)
            self.database.close()

    def spawn(self, work: Coroutine[Any, Any, None]) -> None:
        """Run something in the background, until it ends or the server does."""

        def ended(task: asyncio.Task[None]) -> None:
            self._tasks.discard(task)
            error = None if task.cancelled() else task.exception()
            if error is not None and not isinstance(error, HttpError):
                log.error("background work failed", exc_info=error)

        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(ended)

    # Opening

    async def look_up(self, match_id: str, digest: str) -> Access | None:
        if not _MATCH_ID.fullmatch(match_id):
            return None
        return await self.database.read(store.read_access, match_id, digest)

    async def admit(self, match_id: str, token: str) -> Access:
        access = await self.look_up(match_id, hashed(token))
        if access is None or access.kind not in ("seat", "spectator"):
            raise no_such_match()
        return access

    @asynccontextmanager
    async def opened(self, match_id: str, revision: int = 0) -> AsyncIterator[LiveMatch]:
        """The match, locked, and at least as new as this revision."""
        async with self._locks.setdefault(match_id, asyncio.Lock()):
            match = self._matches.get(match_id)
            if match is None or match.row.revision < self.watchers.at_least(match_id, revision):
                match = await self._load(match_id, self._matches.pop(match_id, None))
                self.watchers.wake(match_id)
                if match is None:
                    raise no_such_match()
            self.remember(match)
            clocks.skip_outages(match.row, self._uptime.outages())
            yield match

    async def _load(self, match_id: str, behind: LiveMatch | None) -> LiveMatch | None:
        if behind is not None:
            latest = await self._changes.latest(match_id)
            if latest is not None and behind.follow(*latest):
                return behind
        found = await self.database.read(store.read_match, match_id)
        if found is None:
            return None
        row, checkpoint = found
        edition = await self.editions.get(row.game, row.content)
        return await self.database.read(LiveMatch.load, row, checkpoint, edition)

    def _drop_matches_of(self, edition: Edition) -> None:
        for match in [m for m in self._matches.values() if m.row.content == edition.hash]:
            del self._matches[match.row.id]

    def remember(self, match: LiveMatch) -> None:
        self.editions.touch(match.edition)
        self._matches[match.row.id] = match
        self._matches.move_to_end(match.row.id)
        if len(self._matches) > _CACHED:
            self._matches.popitem(last=False)

    def cached(self, match_id: str) -> LiveMatch | None:
        return self._matches.get(match_id)

    def forget(self, match_id: str) -> None:
        self._matches.pop(match_id, None)
        self.watchers.wake(match_id)

    async def snapshot(
        self, access: Access, seat: int | None, cursor: str | None, with_view: bool = False
    ) -> Json:
        viewed = access.viewing(seat)
        async with self.opened(access.match_id, access.revision) as match:
            self.prompt_bot(match)
            snapshot = await snapshots.of_match(
                self.database, self.limits, match, access, viewed, cursor
            )
            if with_view and match.status == "playing" and match.edition is not None:
                snapshot["view"] = StoredView.of(match.playing().view(viewed), match.edition.text)
            return snapshot

    # Changing

    async def change(
        self, match_id: str, revision: int, work: Callable[[LiveMatch], Awaitable[T]]
    ) -> T:
        """Do the work and store it. If another process got there first, do it again on theirs."""
        task = asyncio.create_task(self._attempt(match_id, revision, work))
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        # If the caller's connection drops halfway, the rival must still hear of the move.
        return await asyncio.shield(task)

    async def _attempt(
        self, match_id: str, revision: int, work: Callable[[LiveMatch], Awaitable[T]]
    ) -> T:
        for _ in range(_ATTEMPTS):
            async with self.opened(match_id, revision) as match:
                try:
                    return await self._store(match, work)
                except ConflictError:
                    continue
        raise HttpError(503, "database-locked")

    async def _store(self, match: LiveMatch, work: Callable[[LiveMatch], Awaitable[T]]) -> T:
        row = match.row
        status, to_act, rematch = row.status, row.to_act, row.next_match
        writing = False
        try:
            result = await work(match)
            writing = match.changed
            if row.status == "finished" and status != "finished":
                stored = row.model_copy(update={"revision": row.revision + 1}, deep=True)
                for listener in self.on_end:
                    match.also(partial(listener, row=stored))
            if writing:
                await self._changes.store(match.to_write())
        except BaseException as error:
            if writing or match.changed or not isinstance(error, ArbitroError):
                self.forget(row.id)
            raise
        if writing:
            if row.status != status:
                log.info("match %s is %s after %d inputs", row.id, row.status, row.inputs)
            self.watchers.wake(row.id)
            self.prompt_bot(match)
            if (row.to_act, row.next_match) != (to_act, rematch):
                for tell in self.on_turn:
                    tell(row.next_match or row.id)
        return result

    async def command(
        self, access: Access, seat: int | None, command: Command, caller: str
    ) -> None:
        async def work(match: LiveMatch) -> None:
            acting = access.acting(seat, match.row.to_act)
            await self.confirm(access, match)
            if commands.starts_rematch(match.row, acting, command):
                await self.make_room(caller)
            commands.carry_out(match, access, acting, command, self.limits)

        known = self.cached(access.match_id)
        if known is not None and getattr(command, "version", 0) > known.row.version:
            # The client has heard from another process before we have.
            await self.refresh([access.match_id])
        await self.change(access.match_id, access.revision, work)

    async def confirm(self, access: Access, match: LiveMatch) -> Access:
        """Refuse a token that was revoked after it was let in, or else give its access anew."""
        if match.row.revoked_at <= access.revision:
            return access
        if renewed := await self.look_up(access.match_id, access.hash):
            return renewed
        raise no_such_match()

    def prompt_bot(self, match: LiveMatch) -> None:
        if match.status == "playing" and match.row.bot_to_act:
            self.on_bot_turn(match.row.id)

    # Hearing of other processes

    def _lacks(self, match_id: str, revision: int) -> bool:
        match = self._matches.get(match_id)
        return match is None or match.row.revision < revision

    def _heard(self, match_id: str, revision: int) -> None:
        if self._lacks(match_id, revision):
            self.watchers.announce(match_id, revision)

    async def refresh(self, ids: list[str]) -> None:
        """Drop from memory any of these matches that another process has changed."""
        revisions = await self.database.read(store.read_revisions, ids)
        for match_id in ids:
            revision = revisions.get(match_id, store.ERASED)
            if self._lacks(match_id, revision):
                async with self._locks.setdefault(match_id, asyncio.Lock()):
                    if self._lacks(match_id, revision):
                        self.forget(match_id)

    async def _catch_up(self) -> None:
        await self.refresh(self.watchers.match_ids)

    async def _keep_catching_up(self) -> None:
        """SQLite sends no notices, and the host's commands may end a match from outside."""
        while True:
            await asyncio.sleep(_CATCH_UP_SECONDS)
            with suppress(HttpError):
                await self._catch_up()

    async def make_room(self, caller: str) -> None:
        """Refuse a new match past the limits. One untouched for a month is not counted as open."""
        self.new_matches.spend(caller)
        since = time.time() - 30 * 86_400
        if await self.database.read(store.count_open, since) >= self.limits.open_matches:
            raise HttpError(429, "too-many-matches", limit=self.limits.open_matches)
