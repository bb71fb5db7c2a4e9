"""Sets the interpreter up for many matches at once, none of which should wait."""

import gc
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress

_WORK_SECONDS = 0.001
_PAUSE_SECONDS = 0.009
_BUSY_SECONDS = 0.0001


def _allow_many_sockets() -> None:
    """Each is an open file, and the usual allowance is 1,024 or less."""
    if sys.platform != "win32":
        import resource

        allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        with suppress(ValueError, OSError):
            wanted = 10_240 if most == resource.RLIM_INFINITY else most
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(allowed, wanted), most))


def _other_threads_time() -> float:
    return time.process_time() - time.thread_time()


@contextmanager
def with_pauses() -> Iterator[None]:
    """For long work in a thread, which would otherwise take half of a busy event loop's time."""
    resumed, others, before = time.perf_counter(), _other_threads_time(), sys.gettrace()

    def on_call(*_: object) -> None:
        nonlocal resumed, others
        if time.perf_counter() - resumed > _WORK_SECONDS:
            last, others = others, _other_threads_time()
            if others - last > _BUSY_SECONDS:
                time.sleep(_PAUSE_SECONDS)
            resumed = time.perf_counter()

    sys.settrace(on_call)
    try:
        yield
    finally:
        sys.settrace(before)


def tune_process() -> None:
    # The database's threads need the interpreter only briefly, but often.
    sys.setswitchinterval(0.0005)
    gc.freeze()
    # The counts are of objects made less objects freed, which under a steady load hardly rise. With
    # higher ones, nearly all that the matches hold is young, and collecting it stalls them all.
    # A full collection always does, so it is made rare.
    gc.set_threshold(250, 1, 30_000)
    _allow_many_sockets()
