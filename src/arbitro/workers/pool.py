"""A queue of tasks, and the worker processes that run them.

The standard library's `ProcessPoolExecutor` cannot stop a task that has begun, and breaks as a
whole when one process dies. Here each process has a pipe of its own, and can be killed alone.
"""

import atexit
import os
import pickle
import sys
import threading
from collections.abc import Callable
from concurrent.futures import CancelledError, Future, ThreadPoolExecutor
from typing import Any, Self, TypeVar

from arbitro.workers.errors import TaskCrashedError, WorkerDiedError
from arbitro.workers.worker import Worker

T = TypeVar("T")

ATTEMPTS = 3


def available_cores() -> int:
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


class Pool:
    """Up to `size` processes, each started when first needed. None outlives this process.

    Tasks start in the order given, so work that must not wait for other work needs its own pool.
    """

    def __init__(self, size: int, niceness: int = 0) -> None:
        self.size = size
        self._niceness = niceness
        self._threads = ThreadPoolExecutor(size, "worker")
        self._lock = threading.Lock()
        self._idle: list[Worker] = []
        self._busy: set[Worker] = set()
        self._closed = False
        atexit.register(self.close)

    def submit(
        self,
        task: Callable[[], T],
        seconds: float | None = None,
        prepare: Callable[[], object] | None = None,
    ) -> Future[T]:
        """Run `task` in a worker. Cancelling the future stops it, even after it has begun.

        The task must pickle, as a `functools.partial` of a module's function does. It must be safe
        to repeat, since it is tried again if its worker is killed. `seconds` limits its processor
        time. `prepare` runs first in the same worker, outside that limit. The future may raise
        the task's own exception, or one of those in `errors`.
        """
        future: Future[T] = Future()
        self._threads.submit(self._settle, future, pickle.dumps((task, prepare, seconds)), seconds)
        return future

    async def run(
        self,
        task: Callable[[], T],
        seconds: float | None = None,
        prepare: Callable[[], object] | None = None,
    ) -> T:
        """`submit`, for asyncio."""
        import asyncio

        return await asyncio.wrap_future(self.submit(task, seconds, prepare))

    def close(self) -> None:
        """Cancel every task, and end every process."""
        with self._lock:
            self._closed = True
            for worker in self._busy:
                worker.kill()
        self._threads.shutdown()
        while self._idle:
            self._idle.pop().stop()
        atexit.unregister(self.close)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _settle(self, future: Future[Any], request: bytes, seconds: float | None) -> None:
        """The future stays pending to the end, since one that is running cannot be cancelled."""
        try:
            result, error = self._run_with_retries(future, request, seconds)
        except Exception as failure:
            result, error = None, failure
        if self._closed:
            future.cancel()
        if not future.set_running_or_notify_cancel():
            return
        if error is None:
            future.set_result(result)
        else:
            future.set_exception(error)

    def _run_with_retries(
        self, future: Future[Any], request: bytes, seconds: float | None
    ) -> tuple[Any, Exception | None]:
        for _ in range(ATTEMPTS - 1):
            try:
                return self._attempt(future, request, seconds)
            except TaskCrashedError:
                raise
            except WorkerDiedError:
                continue
        return self._attempt(future, request, seconds)

    def _attempt(
        self, future: Future[Any], request: bytes, seconds: float | None
    ) -> tuple[Any, Exception | None]:
        with self._lock:
            if self._closed or future.cancelled():
                raise CancelledError
            worker = self._take_worker()
            self._busy.add(worker)
        try:
            outcome = worker.run(request, seconds, future.cancelled)
        finally:
            with self._lock:
                self._busy.remove(worker)
        self._idle.append(worker)
        return outcome

    def _take_worker(self) -> Worker:
        # The last one used comes first, since it has the most loaded.
        while self._idle:
            worker = self._idle.pop()
            if worker.is_usable():
                return worker
            worker.stop()
        return Worker(self._niceness)
