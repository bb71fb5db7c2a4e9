"""Cuts a match short when it spins without reaching a decision, or when asked to."""

import signal
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager

PATIENCE = 60.0
"""Seconds of processor time, so that neither a busy machine nor a debugger counts."""


class StallError(Exception):
    """A match that does not move on, or does not end."""


class StoppedError(Exception):
    """The run was asked to stop, so the match is dropped."""


class Watchdog:
    def __init__(self, stopping: Callable[[], bool]) -> None:
        self._stopping = stopping
        self._steps = 0
        self._seen = -1

    def step(self) -> None:
        """Call this after each decision."""
        self._steps += 1
        if self._stopping():
            raise StoppedError

    def look(self, *_: object) -> None:
        if self._steps == self._seen:
            self._seen = -1
            raise StallError(f"no decision after {PATIENCE:g} seconds of computing")
        self._seen = self._steps


@contextmanager
def watching(stopping: Callable[[], bool]) -> Iterator[Watchdog]:
    """Noticing a stall needs a timer signal, which Windows and Dask's threads lack."""
    watchdog = Watchdog(stopping)
    if sys.platform == "win32" or threading.current_thread() is not threading.main_thread():
        yield watchdog
        return
    previous = signal.signal(signal.SIGVTALRM, watchdog.look)
    signal.setitimer(signal.ITIMER_VIRTUAL, PATIENCE, PATIENCE)
    try:
        yield watchdog
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        signal.signal(signal.SIGVTALRM, previous)
