"""Has users' packs read in worker processes, shared so that nobody can take them all."""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass
from functools import partial
from typing import Annotated, TypeVar

from fastapi import Depends, Request

from arbitro.server.http.dependencies import Caller
from arbitro.server.http.errors import HttpError
from arbitro.workers.errors import TaskCrashedError, TimeLimitError, WorkerDiedError
from arbitro.workers.pool import Pool

T = TypeVar("T")
V = TypeVar("V")

WORKERS = 3
NICENESS = 10
"""Moves, both people's and bots', come first."""


class _Queues:
    """For each client, `at_once` go ahead, and the rest wait, up to `most` in all."""

    def __init__(self, at_once: int, most: int) -> None:
        self._at_once = at_once
        self._most = most
        self._present: Counter[str] = Counter()
        self._semaphores: dict[str, asyncio.Semaphore] = {}

    @asynccontextmanager
    async def turn(self, client: str) -> AsyncIterator[None]:
        if self._present[client] >= self._most:
            raise HttpError(429, "too-many-requests", seconds=1)
        self._present[client] += 1
        try:
            async with self._semaphores.setdefault(client, asyncio.Semaphore(self._at_once)):
                yield
        finally:
            self._present[client] -= 1
            if not self._present[client]:
                del self._present[client], self._semaphores[client]


class PackWorkers:
    """A browser uses one worker at a time. An address, which a club may share, uses all but one."""

    def __init__(self, seconds: float) -> None:
        self._seconds = seconds
        self._pool = Pool(WORKERS, NICENESS)
        self._browsers = _Queues(at_once=1, most=8)
        self._addresses = _Queues(at_once=WORKERS - 1, most=48)

    @asynccontextmanager
    async def turn(self, address: str, browser: str = "") -> AsyncIterator[None]:
        async with self._browsers.turn(f"{address} {browser}"), self._addresses.turn(address):
            yield

    async def run_in_turn(self, task: Callable[[], T]) -> T:
        try:
            return await self._pool.run(task, self._seconds)
        except (TimeLimitError, TaskCrashedError) as error:
            raise HttpError(422, "packs-too-heavy", seconds=self._seconds) from error
        except WorkerDiedError as error:
            raise HttpError(503, error.code) from error

    async def run(self, task: Callable[[], T], address: str, browser: str = "") -> T:
        async with self.turn(address, browser):
            return await self.run_in_turn(task)

    async def close(self) -> None:
        await asyncio.to_thread(self._pool.close)


@dataclass(frozen=True)
class ClientWorkers:
    """The workers, as one client may use them."""

    workers: PackWorkers
    address: str
    browser: str

    async def run(self, task: Callable[[], T]) -> T:
        """The task and its result must pickle, and both cross the event loop: keep them flat."""
        return await self.workers.run(task, self.address, self.browser)

    async def run_on(self, fetch: Callable[[], Awaitable[V]], task: Callable[[V], T]) -> T:
        """For a task whose input is large: it is fetched only once the client's turn has come."""
        async with self.workers.turn(self.address, self.browser):
            return await self.workers.run_in_turn(partial(task, await fetch()))


async def _client_workers(request: Request, address: Caller) -> ClientWorkers:
    return ClientWorkers(request.app.state.pack_workers, address, request.headers.get("cookie", ""))


ThePackWorkers = Annotated[ClientWorkers, Depends(_client_workers)]
