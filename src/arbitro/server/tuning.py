"""Sets the interpreter up for many matches at once, none of which should wait."""

import gc
import itertools
import sys
import threading
import time
from contextlib import suppress

_YOUNG_COLLECTION_SECONDS = 0.1
_YOUNG_COLLECTIONS_BETWEEN_FULL = 6_000


def _collect_garbage() -> None:
    """By the clock, so that each pause is short.

    Python collects when the number of objects has grown. In a busy server it hardly does, since
    each position replaces another, so the young objects of every match pile up into one long pause.
    """
    for count in itertools.count(1):
        time.sleep(_YOUNG_COLLECTION_SECONDS)
        gc.collect(1 if count % _YOUNG_COLLECTIONS_BETWEEN_FULL else 2)


def _allow_many_sockets() -> None:
    """Each is an open file, and the usual allowance is 1,024 or less."""
    if sys.platform != "win32":
        import resource

        allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        with suppress(ValueError, OSError):
            wanted = 10_240 if most == resource.RLIM_INFINITY else most
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(allowed, wanted), most))


def tune_process() -> None:
    # The database's threads need the interpreter only briefly, but often.
    sys.setswitchinterval(0.0005)
    gc.freeze()
    gc.disable()
    threading.Thread(target=_collect_garbage, name="garbage", daemon=True).start()
    _allow_many_sockets()
