"""One worker process, as its parent sees it."""

import multiprocessing
import os
import pickle
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError
from contextlib import contextmanager
from multiprocessing import resource_tracker
from typing import Any

from arbitro.workers import child
from arbitro.workers.errors import TaskCrashedError, TimeLimitError, WorkerDiedError
from arbitro.workers.priority import Priority

POLL_SECONDS = 0.1
FROZEN_SECONDS = 120
"""With ten times a task's limit added, the wait after which its worker is taken to be frozen."""

_DIED = "lab-worker-died"
# `multiprocessing` collects every ended child whenever it starts one, and takes no lock to do so.
_processes = threading.Lock()


class Worker:
    """One thread at a time may use it, but any thread may `kill` it."""

    def __init__(self, niceness: int) -> None:
        context = multiprocessing.get_context("spawn")
        self._pipe, theirs = context.Pipe()
        self._process = context.Process(target=child.serve, args=(theirs, niceness))
        with theirs, _processes, _safe_path(), _interrupts_blocked():
            self._process.start()
        assert self._process.pid is not None
        self._priority = Priority(self._process.pid, may_be_lowered=niceness > 0)

    def run(
        self, request: bytes, seconds: float | None, cancelled: Callable[[], bool]
    ) -> tuple[Any, Exception | None]:
        """The task's result and its exception. If this raises, the worker has been stopped."""
        started = False
        try:
            self._priority.begin_task()
            self._pipe.send_bytes(request)
            while (answer := self._receive(seconds, started, cancelled)) == child.STARTED:
                started = True
            outcome: tuple[Any, Exception | None] = pickle.loads(answer)
            return outcome
        except (EOFError, OSError) as error:
            status = self.stop()
            raise (_cause_of_death(status) if started else WorkerDiedError(_DIED)) from error
        except BaseException:
            self.stop()
            raise

    def _receive(
        self, seconds: float | None, started: bool, cancelled: Callable[[], bool]
    ) -> bytes:
        # Polls are counted, not the clock, so that time spent suspended adds nothing.
        waited = 0.0
        while not self._pipe.poll(POLL_SECONDS):
            waited += POLL_SECONDS
            self._priority.give_way()
            if cancelled():
                raise CancelledError
            if self._priority.is_starved():
                raise WorkerDiedError(_DIED)
            if seconds is None:
                continue
            # Windows has no timer of processor time.
            if sys.platform == "win32" and started and waited > seconds:
                raise TimeLimitError
            if waited > FROZEN_SECONDS + 10 * seconds:
                raise WorkerDiedError(_DIED)
        return self._pipe.recv_bytes()

    def is_usable(self) -> bool:
        with _processes:
            return self._process.is_alive() and not self._priority.is_too_low()

    def kill(self) -> None:
        with _processes:
            self._process.kill()

    def stop(self) -> int:
        """End the process, and give its exit status."""
        with _processes:
            self._process.kill()
            self._process.join()
        self._pipe.close()
        return self._process.exitcode or 0


def _cause_of_death(status: int) -> Exception:
    if sys.platform == "win32":
        access_violation, stack_overflow, aborted = 0xC0000005, 0xC00000FD, 0xC0000409
        crashed = status in (access_violation, stack_overflow, aborted)
    elif status == -signal.SIGPROF:
        return TimeLimitError()
    else:
        faults = (signal.SIGSEGV, signal.SIGABRT, signal.SIGILL, signal.SIGFPE)
        crashed = -status in faults
    return TaskCrashedError(_DIED) if crashed else WorkerDiedError(_DIED)


@contextmanager
def _safe_path() -> Iterator[None]:
    """Without it, a stray `signal.py` in the current folder would run in each new process."""
    if os.environ.get("PYTHONSAFEPATH"):
        yield
        return
    os.environ["PYTHONSAFEPATH"] = "1"
    try:
        yield
    finally:
        del os.environ["PYTHONSAFEPATH"]


@contextmanager
def _interrupts_blocked() -> Iterator[None]:
    """A new process inherits this, so Ctrl-C cannot make it print a traceback as it starts."""
    if sys.platform == "win32":
        yield
        return
    # Starting the tracker unblocks the signal, so that comes first.
    resource_tracker.ensure_running()
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)
