from contextlib import suppress

import psutil

from tests.support.server import wait_until


def wait_for_pid(mark):
    return int(wait_until(lambda: mark.exists() and mark.read_text().split())[0])


def is_gone(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def workers_of(pid=None):
    found = set()
    for child in psutil.Process(pid).children():
        with suppress(psutil.NoSuchProcess):
            if "spawn_main" in " ".join(child.cmdline()):
                found.add(child)
    return found
