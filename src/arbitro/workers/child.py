"""What runs inside a worker process."""

import gc
import multiprocessing
import os
import pickle
import signal
import sys
import threading
import traceback
from contextlib import suppress
from multiprocessing.connection import Connection

STARTED = b""
"""Sent before a task's answer, once its imports and its preparation are over."""

_BELOW_NORMAL_PRIORITY_CLASS = 0x4000


def serve(pipe: Connection, niceness: int) -> None:
    """Run tasks until the parent ends. Standard input is never read."""
    # Ctrl-C reaches every process of the terminal, and only the parent should answer it.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # A user's bot may print, and standard output may be carrying JSON.
    sys.stdout = sys.stderr
    _lower_priority(niceness)
    # Tasks build large trees and keep them. The usual collections would add a third to their time.
    gc.set_threshold(10_000)
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    with suppress(EOFError, OSError):
        while True:
            pipe.send_bytes(_answer(pipe, pipe.recv_bytes()))


def _answer(pipe: Connection, request: bytes) -> bytes:
    """The task's result and its exception, one of which is None."""
    try:
        task, prepare, seconds = pickle.loads(request)
        if prepare is not None:
            prepare()
        pipe.send_bytes(STARTED)
        _limit_processor_time(seconds or 0)
        return pickle.dumps((task(), None))
    except Exception as error:
        trace = traceback.format_exc()
        error.add_note(f"In the worker process:\n{trace}")
        try:
            return pickle.dumps((None, error))
        except Exception:
            return pickle.dumps((None, RuntimeError(trace)))
    finally:
        _limit_processor_time(0)


def _limit_processor_time(seconds: float) -> None:
    """The signal has no handler, so it ends the process even inside compiled code."""
    if sys.platform != "win32":
        signal.setitimer(signal.ITIMER_PROF, seconds)


def _lower_priority(niceness: int) -> None:
    if sys.platform != "win32":
        os.nice(niceness)
    elif niceness:
        import ctypes

        this_process = ctypes.c_void_p(-1)
        ctypes.windll.kernel32.SetPriorityClass(this_process, _BELOW_NORMAL_PRIORITY_CLASS)


def _exit_with_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent is not None
    parent.join()
    os._exit(1)
