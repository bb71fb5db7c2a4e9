"""Reads and changes events for the routes, and keeps what many phones ask for at once."""

import asyncio
import secrets
from collections.abc import Awaitable, Callable
from functools import partial
from typing import TypeVar

import sqlalchemy as sa
from cachetools import LRUCache

from arbitro.bots import LADDER, make_bot
from arbitro.core.authoring.problems import Problem
from arbitro.core.errors import ArbitroError
from arbitro.games import find_game
from arbitro.server.database.statements import transact
from arbitro.server.events import board, importing, online, roster, rounds, store, views
from arbitro.server.events.access import Viewer
from arbitro.server.events.event import Event, Settings
from arbitro.server.events.requests import NewEntrants, NewEvent
from arbitro.server.http.errors import HttpError
from arbitro.server.limits import Throttle
from arbitro.server.matches import heavy
from arbitro.server.matches.contents import Edition
from arbitro.server.matches.hub import Hub
from arbitro.server.matches.live_match import new_id
from arbitro.server.matches.tokens import new_token
from arbitro.server.packs.workers import ClientWorkers

T = TypeVar("T")

_ATTEMPTS = 4
_SMALL_FIELD = 32
"""Pairing this many takes less time than starting a worker."""


def _side_names(edition: Edition, language: str) -> dict[str, str]:
    entries = edition.content.data[edition.game.side_section]
    return {side: entry["name"][language] for side, entry in entries.items()}


class Events:
    def __init__(self, hub: Hub) -> None:
        self._hub = hub
        hourly, each_minute = hub.limits.new_events_per_hour, hub.limits.event_changes_per_minute
        self._new = Throttle(hourly / 3600, hourly)
        self.changes = Throttle(each_minute / 60, each_minute)
        # By id and revision, so that nothing here is ever stale.
        self._events: LRUCache[tuple[str, int], Event] = LRUCache(32)
        self._boards: LRUCache[tuple[str, int, int, str], str] = LRUCache(8 << 20, len)
        self._drawing = asyncio.Lock()

    async def create(self, wish: NewEvent, organiser: str, workers: ClientWorkers) -> str:
        hub, game = self._hub, find_game(wish.game)
        if wish.rated and wish.pack is not None:
            raise ArbitroError("rated-needs-house-content")
        self._new.spend(workers.address)
        edition, pack = await heavy.content_of_match(hub, workers, game.id, wish.pack)
        settings = Settings(**wish.model_dump(exclude={"pack", "language"}), pack=pack)
        content = None if wish.pack is None else edition.hash
        event = Event(new_id(), organiser, content, new_token(), settings)
        if wish.format == "ladder":
            levels = roster.usual_ladder([n for n in LADDER if n == "random" or n in game.bots()])
            roster.add_bots(event, levels, _side_names(edition, wish.language), wish.language)
        await transact(hub.database, store.add, event, edition.stored, hub.limits.events_per_player)
        return event.id

    async def read(self, viewer: Viewer) -> Event:
        """It is shared, and must not be changed."""
        event = self._events.get((viewer.event_id, viewer.revision))
        if event is None:
            event = await self._hub.database.read(store.read, viewer.event_id)
            self._events[event.id, event.revision] = event
        return event

    async def view(self, viewer: Viewer, wanted: int | None, language: str) -> views.EventView:
        # One at a time, so that a room that asks together waits for one drawing.
        async with self._drawing:
            event = await self.read(viewer)
            shown = views.shown_round(event, wanted)
            key = event.id, event.revision, shown, language
            if (drawn := self._boards.get(key)) is None:
                drawn = await asyncio.to_thread(board.render, event, shown, language)
                self._boards[key] = drawn
        return await asyncio.to_thread(views.view, event, viewer, shown, drawn)

    async def change(self, viewer: Viewer, work: Callable[[sa.Connection, Event], object]) -> None:
        def changed(connection: sa.Connection) -> list[str]:
            with store.changing(connection, viewer.event_id) as event:
                work(connection, event)
            return list(event.matches)

        # A match that was waiting may have been erased.
        await self._hub.refresh(await transact(self._hub.database, changed))

    async def _change_a_copy(
        self, viewer: Viewer, work: Callable[[Event], Awaitable[tuple[Event, T]]]
    ) -> T:
        """For slow work, which holds no lock. If the event changes meanwhile, it is done again."""
        database = self._hub.database
        for _ in range(_ATTEMPTS):
            event, more = await work(await database.read(store.read, viewer.event_id))
            if await transact(database, store.replace, event):
                return more
        raise HttpError(409, "event-keeps-changing")

    async def pair(self, viewer: Viewer, number: int, workers: ClientWorkers) -> None:
        async def work(event: Event) -> tuple[Event, bool]:
            run = asyncio.to_thread if len(event.entrants) <= _SMALL_FIELD else workers.run
            return await run(partial(rounds.pair, event, number, secrets.randbits(60)))

        await self._change_a_copy(viewer, work)

    async def import_file(
        self, viewer: Viewer, data: bytes, file: str, workers: ClientWorkers
    ) -> list[Problem]:
        """Gives notes on what was assumed about the file."""
        self._hub.heavy_bytes.spend(workers.address, len(data))
        return await self._change_a_copy(
            viewer, lambda event: workers.run(partial(importing.with_file, event, data, file))
        )

    async def add_entrants(self, viewer: Viewer, new: NewEntrants) -> None:
        edition = await online.edition_of(self._hub, await self.read(viewer))
        for level in set(new.bots):
            make_bot(find_game(edition.game.id), level, 0)

        def work(connection: sa.Connection, event: Event) -> None:
            for name in new.names:
                roster.add(event, name)
            roster.add_bots(event, new.bots, _side_names(edition, new.language), new.language)

        await self.change(viewer, work)
