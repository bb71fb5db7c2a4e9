"""Tasks for the tests. They are apart, so that a worker need not import pytest."""

import faulthandler
import os
import time
from functools import partial
from pathlib import Path

from arbitro.core.errors import ArbitroError
from arbitro.workers.pool import Pool


def refuse():
    raise ArbitroError("unknown-bot", name="x")


def compute(seconds):
    end = time.process_time() + seconds
    while time.process_time() < end:
        pass


def note_pid(mark):
    with mark.open("a") as file:
        print(os.getpid(), file=file)


def hang_once(mark):
    if mark.exists():
        return "second try"
    note_pid(mark)
    return time.sleep(600)


def die(mark, number):
    import resource

    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    faulthandler.disable()
    note_pid(mark)
    os.kill(os.getpid(), number)


def be_a_parent(mark):
    future = Pool(1).submit(partial(hang_once, Path(mark)))
    print(input(), flush=True)
    future.result()
