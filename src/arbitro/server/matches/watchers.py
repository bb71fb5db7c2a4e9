"""The open sockets of each match, and waking them when it may have changed."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager

from arbitro.server.http.errors import HttpError
from arbitro.server.limits import Limits
from arbitro.server.matches.tokens import Access


class Watchers:
    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        self._of_match: dict[str, dict[asyncio.Event, Access]] = {}
        self._announced: dict[str, int] = {}

    @property
    def match_ids(self) -> list[str]:
        return list(self._of_match)

    @contextmanager
    def watching(self, access: Access) -> Iterator[asyncio.Event]:
        """An event that is set whenever the match may have changed."""
        others = self._of_match.get(access.match_id, {}).values()
        limit = self._limits.sockets_per_seat if access.seats else self._limits.spectators
        if sum(other.seats == access.seats for other in others) >= limit:
            raise HttpError(429, "too-many-connections", limit=limit)
        changed = asyncio.Event()
        watchers = self._of_match.setdefault(access.match_id, {})
        watchers[changed] = access
        try:
            yield changed
        finally:
            del watchers[changed]
            if not watchers:
                del self._of_match[access.match_id]
                self._announced.pop(access.match_id, None)

    def wake(self, match_id: str) -> None:
        for changed in self._of_match.get(match_id, ()):
            changed.set()

    def announce(self, match_id: str, revision: int) -> None:
        """Another process has stored this revision."""
        if match_id in self._of_match:
            self._announced[match_id] = self.at_least(match_id, revision)
            self.wake(match_id)

    def at_least(self, match_id: str, revision: int) -> int:
        """This revision, or a later one that has been announced."""
        return max(revision, self._announced.get(match_id, 0))
