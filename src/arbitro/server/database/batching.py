"""One trip to the database for many callers, so that a busy server spends less on each."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from typing import Generic, TypeVar

T = TypeVar("T")
R = TypeVar("R")

# Only when callers overlap, so that a lone player never waits.
_GATHER_SECONDS = 0.01


class Batches(Generic[T, R]):
    """All that arrives during one `run` shares the next, which gives a result for each item."""

    def __init__(self, run: Callable[[list[T]], Awaitable[Sequence[R]]]) -> None:
        self._run = run
        self._queue: list[tuple[T, asyncio.Future[R]]] = []
        self._running: asyncio.Task[None] | None = None

    async def submit(self, item: T) -> R:
        done: asyncio.Future[R] = asyncio.get_running_loop().create_future()
        self._queue.append((item, done))
        if self._running is None or self._running.done():
            self._running = asyncio.create_task(self._empty_queue())
        return await done

    async def _empty_queue(self) -> None:
        while self._queue:
            batch, self._queue = self._queue, []
            await self._settle(batch)
            if self._queue or len(batch) > 1:
                await asyncio.sleep(_GATHER_SECONDS)

    async def _settle(self, batch: list[tuple[T, asyncio.Future[R]]]) -> None:
        try:
            results = await self._run([item for item, _ in batch])
        except Exception as error:
            for _, done in batch:
                if not done.cancelled():
                    done.set_exception(error)
        else:
            for (_, done), result in zip(batch, results, strict=True):
                if not done.cancelled():
                    done.set_result(result)
