"""The content in memory, bounded by its size. It is built in threads, never on the event loop."""

import asyncio
from collections.abc import Callable
from weakref import WeakValueDictionary

from cachetools import LRUCache

from arbitro.server.database.connection import Database
from arbitro.server.matches import contents, store
from arbitro.server.matches.contents import Edition
from arbitro.server.tuning import with_pauses

# Longer texts are built one at a time, since each takes turns with the event loop for a while.
_QUICK_TEXT = 128 << 10


def _build(game_id: str, stored: str) -> Edition | None:
    with with_pauses():
        edition = contents.from_text(game_id, stored)
        if edition is not None:
            edition.prepare()
    return edition


class _Cache(LRUCache[str, Edition]):
    def __init__(self, size: int, dropped: Callable[[Edition], None]) -> None:
        # One that is larger than the whole cache is still kept, alone.
        super().__init__(size, lambda edition: min(edition.memory, size))
        self._dropped = dropped

    def popitem(self) -> tuple[str, Edition]:
        digest, edition = super().popitem()
        self._dropped(edition)
        return digest, edition


class Editions:
    """`dropped` is told of each that leaves, so that whoever holds it lets go too."""

    def __init__(self, database: Database, size: int, dropped: Callable[[Edition], None]) -> None:
        self._database = database
        self._cache = _Cache(size, dropped)
        self._building: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self._slow = asyncio.Lock()

    def touch(self, edition: Edition | None) -> None:
        """Count it as the most recently used."""
        if edition is not None and edition is not contents.house(edition.game.id):
            self._cache.setdefault(edition.hash, edition)

    async def get(self, game_id: str, digest: str, stored: str | None = None) -> Edition | None:
        """None if this release cannot play it. Unless its text is given, it is in the database."""
        if digest == contents.house(game_id).hash:
            return contents.house(game_id)
        async with self._building.setdefault(digest, asyncio.Lock()):
            if digest in self._cache:
                return self._cache[digest]
            text = stored or await self._database.read(store.read_content, digest)
            async with self._slow if len(text) > _QUICK_TEXT else asyncio.Lock():
                edition = await asyncio.to_thread(_build, game_id, text)
            self.touch(edition)
            return edition
