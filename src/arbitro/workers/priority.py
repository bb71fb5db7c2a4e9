"""While this process is busy, its workers of low priority get only the idle cores. Linux only.

Niceness alone lets a worker keep a core while two busy processes share another. But a machine may
have no idle time at all, so a worker that gets none is replaced by one that is only nice.
"""

import os
import sys
import time
from contextlib import suppress
from pathlib import Path

_BUSY_SECONDS, _BUSY_SHARE = 3.0, 0.35
_STARVED_SECONDS, _STARVED_SHARE = 10.0, 0.02
_RESPITE_SECONDS = 600.0


def _processor_seconds(pid: int) -> float:
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


class Usage:
    """The share of a core that a process had over the last whole stretch of so many seconds."""

    def __init__(self, pid: int, seconds: float) -> None:
        self._pid = pid
        self._seconds = seconds
        self._began: tuple[float, float] | None = None
        self._share: float | None = None

    def share(self) -> float | None:
        now = time.monotonic()
        if self._began is None or now - self._began[0] >= self._seconds:
            with suppress(OSError):
                used = _processor_seconds(self._pid)
                if self._began is not None:
                    self._share = (used - self._began[1]) / (now - self._began[0])
                self._began = now, used
        return self._share


class Parent:
    def __init__(self) -> None:
        self._usage = Usage(os.getpid(), _BUSY_SECONDS)
        self._usage.share()
        self.respite_ends = 0.0

    def comes_first(self) -> bool:
        return time.monotonic() >= self.respite_ends and (self._usage.share() or 0) > _BUSY_SHARE


PARENT = Parent()


class Priority:
    """That of one worker. Only root could raise it again, so then the worker is replaced."""

    def __init__(self, pid: int, may_be_lowered: bool) -> None:
        self._pid = pid
        self._may_be_lowered = may_be_lowered
        self._lowered = False
        self._usage = Usage(pid, _STARVED_SECONDS)

    def begin_task(self) -> None:
        self._usage = Usage(self._pid, _STARVED_SECONDS)
        self.give_way()

    def give_way(self) -> None:
        due = self._may_be_lowered and not self._lowered and PARENT.comes_first()
        if sys.platform == "linux" and due:
            # A sandbox may forbid it.
            with suppress(OSError):
                os.sched_setscheduler(self._pid, os.SCHED_IDLE, os.sched_param(0))
                self._lowered = True

    def is_starved(self) -> bool:
        """If so, no worker is lowered for a while."""
        share = self._usage.share() if self._lowered else None
        if share is None or share >= _STARVED_SHARE:
            return False
        PARENT.respite_ends = time.monotonic() + _RESPITE_SECONDS
        return True

    def is_too_low(self) -> bool:
        return self._lowered and not PARENT.comes_first()
