"""Real worker processes."""

import asyncio
import os
import signal
import subprocess
import sys
import threading
import time
from functools import partial

import psutil
import pytest

from arbitro.core.errors import ArbitroError
from arbitro.workers import worker
from arbitro.workers.errors import TaskCrashedError, TimeLimitError, WorkerDiedError
from arbitro.workers.pool import ATTEMPTS, Pool
from tests.support.server import wait_until
from tests.workers import tasks
from tests.workers.support import is_gone, wait_for_pid

posix = pytest.mark.skipif(sys.platform == "win32", reason="POSIX signals")


@pytest.fixture
def pool():
    with Pool(1) as made:
        yield made


@pytest.fixture
def mark(tmp_path):
    """The file in which a task writes its process's id."""
    return tmp_path / "pid"


def test_results_and_errors_come_back_from_one_reused_process(pool):
    pid = pool.submit(os.getpid).result()
    with pytest.raises(ArbitroError) as refused:
        pool.submit(tasks.refuse).result()
    assert refused.value.to_json() == {"code": "unknown-bot", "rule": "", "params": {"name": "x"}}
    assert "in refuse" in refused.value.__notes__[0]
    with pytest.raises(TypeError, match="pickle"):
        pool.submit(threading.Lock).result()
    assert pool.submit(os.getpid).result() == pid != os.getpid()


def test_the_time_limit_stops_a_task_that_never_returns_to_python(pool):
    pid = pool.submit(os.getpid).result()
    with pytest.raises(TimeLimitError):
        pool.submit(partial(sum, range(10**15)), seconds=0.1).result()
    assert not psutil.pid_exists(pid)
    assert pool.submit(partial(abs, -1)).result() == 1


@posix
def test_only_the_tasks_own_computing_counts_against_its_limit(pool):
    waiting = partial(time.sleep, 0.4)
    assert pool.submit(waiting, 0.2, prepare=partial(tasks.compute, 0.3)).result() is None
    assert pool.submit(partial(tasks.compute, 0.3)).result() is None


def test_cancelling_from_asyncio_ends_the_process(pool, mark):
    async def cancel():
        running = asyncio.create_task(pool.run(partial(tasks.hang_once, mark)))
        pid = await asyncio.to_thread(wait_for_pid, mark)
        running.cancel()
        return pid, await pool.run(os.getpid)

    cancelled, later = asyncio.run(cancel())
    assert cancelled != later
    assert not psutil.pid_exists(cancelled)


def test_closing_cancels_what_runs_and_what_waits(pool, mark):
    futures = [pool.submit(partial(tasks.hang_once, mark)) for _ in range(2)]
    pid = wait_for_pid(mark)
    pool.close()
    assert all(future.cancelled() for future in futures)
    assert not psutil.pid_exists(pid)


@posix
@pytest.mark.parametrize("name", ["SIGKILL", "SIGTERM", "SIGSTOP"])
def test_a_task_is_tried_again_when_its_worker_is_killed_or_frozen(pool, mark, monkeypatch, name):
    future = pool.submit(partial(tasks.hang_once, mark), seconds=0.1)
    pid = wait_for_pid(mark)
    with monkeypatch.context() as patch:
        os.kill(pid, getattr(signal, name))
        if name == "SIGSTOP":
            patch.setattr(worker, "FROZEN_SECONDS", 0)
        wait_until(lambda: not psutil.pid_exists(pid))
    assert future.result() == "second try"


@posix
@pytest.mark.parametrize(
    ("name", "error", "tries"),
    [("SIGKILL", WorkerDiedError, ATTEMPTS), ("SIGSEGV", TaskCrashedError, 1)],
)
def test_a_task_that_always_dies_is_given_up(pool, mark, name, error, tries):
    failure = pool.submit(partial(tasks.die, mark, getattr(signal, name))).exception()
    assert (type(failure), len(mark.read_text().split())) == (error, tries)


@posix
def test_a_worker_has_low_priority_and_ignores_ctrl_c():
    with Pool(1, niceness=1) as pool:
        pid = pool.submit(os.getpid).result()
        os.kill(pid, signal.SIGINT)
        assert pool.submit(os.getpid).result() == pid
        assert psutil.Process(pid).nice() == min(19, os.nice(0) + 1)


def test_a_stray_module_in_the_current_folder_is_not_run(pool, tmp_path, monkeypatch):
    (tmp_path / "signal.py").write_text("raise SystemExit(1)")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", [folder for folder in sys.path if folder])
    assert pool.submit(partial(abs, -1)).result() == 1


def test_a_busy_worker_ends_with_its_parent_and_leaves_its_input_unread(mark):
    code = "import sys; from tests.workers.tasks import be_a_parent; be_a_parent(sys.argv[1])"
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", code, mark], text=True, **pipes) as parent:
        try:
            child = psutil.Process(wait_for_pid(mark))
            print("for the parent", file=parent.stdin, flush=True)
            assert parent.stdout.readline() == "for the parent\n"
        finally:
            parent.kill()
    wait_until(lambda: is_gone(child))
