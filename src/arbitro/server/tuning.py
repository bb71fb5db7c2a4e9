"""Sets the interpreter up for many matches at once, none of which should wait."""

import gc
import sys
from contextlib import suppress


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
    # A full collection stalls every match, so it is made rare.
    gc.set_threshold(20_000, 4, 250)
    _allow_many_sockets()
