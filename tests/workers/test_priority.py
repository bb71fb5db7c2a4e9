"""Workers give way to a busy server, but never wait for ever."""

import os
import sys
import time
from functools import partial
from types import SimpleNamespace

import pytest

from arbitro.workers import priority
from arbitro.workers.pool import Pool

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="Linux's scheduler")


def policy():
    return os.sched_getscheduler(0)


def stall_if_lowered():
    time.sleep(600 if policy() == os.SCHED_IDLE else 0)
    return policy()


@pytest.fixture
def parent(monkeypatch):
    """Its `share` of a core is whatever the test says."""
    own = SimpleNamespace(share=0)
    monkeypatch.setattr(priority, "PARENT", priority.Parent())
    priority.PARENT._usage = SimpleNamespace(share=lambda: own.share)
    return own


def test_a_nice_worker_gets_only_idle_cores_while_its_parent_is_busy(parent):
    with Pool(1, niceness=1) as nice, Pool(1) as usual:
        for parent.share, expected in ((0.1, policy()), (0.9, os.SCHED_IDLE), (0.1, policy())):
            assert nice.submit(policy).result() == expected
            assert usual.submit(policy).result() == policy()


def test_a_task_that_gets_no_time_is_run_again_by_a_worker_that_is_only_nice(parent, monkeypatch):
    monkeypatch.setattr(priority, "_STARVED_SECONDS", 0.2)
    parent.share = 0.9
    with Pool(1, niceness=1) as pool:
        assert pool.submit(stall_if_lowered).result(60) == policy()


def test_a_share_is_that_of_the_last_whole_stretch(monkeypatch):
    assert priority._processor_seconds(os.getpid()) == pytest.approx(time.process_time(), abs=1)
    now = {}
    monkeypatch.setattr(priority, "time", SimpleNamespace(monotonic=partial(now.get, "wall")))
    monkeypatch.setattr(priority, "_processor_seconds", lambda pid: now["used"])
    usage, shares = priority.Usage(0, 3), []
    for now["wall"], now["used"] in [(0, 0), (1, 1), (4, 3), (5, 3), (8, 3.5)]:
        shares.append(usage.share())
    assert shares == [None, None, 0.75, 0.75, 0.125]
