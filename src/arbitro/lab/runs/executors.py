"""Where a run's batches are played: in this process, or in a pool of workers."""

from collections import deque
from collections.abc import Callable
from concurrent.futures import FIRST_COMPLETED, Future, wait
from functools import partial
from typing import Protocol

from arbitro.lab.plan import Plan
from arbitro.lab.playing.batch import Batch, play_batch
from arbitro.workers.pool import Pool

WAIT_SECONDS = 0.2


class Executor(Protocol):
    def capacity(self) -> int:
        """How many batches it should have in hand, to keep every worker busy."""

    def submit(self, numbers: range) -> None: ...

    def collect(self) -> list[Batch]:
        """The batches that have finished. It waits a moment for one, and may give none."""


class InProcess:
    def __init__(self, plan: Plan, stopping: Callable[[], bool] = lambda: False) -> None:
        self._plan = plan
        self._stopping = stopping
        self._waiting: deque[range] = deque()

    def capacity(self) -> int:
        return 1

    def submit(self, numbers: range) -> None:
        self._waiting.append(numbers)

    def collect(self) -> list[Batch]:
        return [play_batch(self._plan, self._waiting.popleft(), self._stopping)]


class InPool:
    """It has no capacity until its workers have loaded the game, so that start-up is not timed."""

    def __init__(self, plan: Plan, pool: Pool) -> None:
        self._plan = plan
        self._pool = pool
        self._starting = [pool.submit(plan.check) for _ in range(pool.size)]
        self._futures: set[Future[Batch]] = set()

    def capacity(self) -> int:
        # A batch waits for each worker, which is then never idle while we add up its last.
        return 0 if self._starting else 2 * self._pool.size

    def submit(self, numbers: range) -> None:
        self._futures.add(self._pool.submit(partial(play_batch, self._plan, numbers)))

    def collect(self) -> list[Batch]:
        if self._starting:
            ready, starting = wait(self._starting, WAIT_SECONDS)
            self._starting = list(starting)
            for check in ready:
                check.result()
            return []
        done, self._futures = wait(self._futures, WAIT_SECONDS, FIRST_COMPLETED)
        return [future.result() for future in done]
