"""Notices code that spins without ever reaching the next decision."""

import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager

PATIENCE = 60.0
"""Seconds of processor time, so that neither a busy machine nor a debugger counts."""


class StallError(Exception):
    """A match that does not move on, or does not end."""


class Watchdog:
    """Whoever is watched adds to `steps`."""

    def __init__(self) -> None:
        self.steps = 0
        self._seen = -1

    def look(self, *_: object) -> None:
        if self.steps == self._seen:
            self._seen = -1
            raise StallError(f"no decision after {PATIENCE:g} seconds of computing")
        self._seen = self.steps


@contextmanager
def watching() -> Iterator[Watchdog]:
    """It needs a timer signal, so it sleeps on Windows and in a Dask worker's threads."""
    watchdog = Watchdog()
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
