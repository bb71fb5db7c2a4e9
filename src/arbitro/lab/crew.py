"""Who plays the batches: this process, or several of its own."""

import multiprocessing
import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from multiprocessing.connection import Connection, wait
from multiprocessing.process import BaseProcess
from typing import Protocol

from arbitro.core.errors import ArbitroError
from arbitro.lab.batch import Batch, play_batch
from arbitro.lab.plan import Plan


class Crew(Protocol):
    def room(self) -> int:
        """How many batches it should have in hand, to keep every worker busy."""

    def submit(self, numbers: range) -> None: ...

    def collect(self) -> list[Batch]:
        """The batches that have finished. It waits a moment for one, and may give none."""


def available_cores() -> int:
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


class Alone:
    def __init__(self, plan: Plan) -> None:
        self._plan = plan
        self._waiting: deque[range] = deque()

    def room(self) -> int:
        return 1

    def submit(self, numbers: range) -> None:
        self._waiting.append(numbers)

    def collect(self) -> list[Batch]:
        return [play_batch(self._plan, self._waiting.popleft())]


class Workers:
    """Processes on pipes. Unlike a pool's, they stop at once when told, or when we are killed."""

    def __init__(self, pipes: list[Connection]) -> None:
        self._idle = list(pipes)
        self._busy: list[Connection] = []
        self._size = len(pipes)

    def room(self) -> int:
        return self._size

    def submit(self, numbers: range) -> None:
        pipe = self._idle.pop()
        self._busy.append(pipe)
        with _alive():
            pipe.send(numbers)

    def collect(self) -> list[Batch]:
        ready = wait(self._busy, timeout=0.5)
        batches = []
        for pipe in [pipe for pipe in self._busy if pipe in ready]:
            answer = _answer(pipe)
            assert isinstance(answer, Batch)
            batches.append(answer)
            self._busy.remove(pipe)
            self._idle.append(pipe)
        return batches


@contextmanager
def local_crew(plan: Plan, workers: int) -> Iterator[Crew]:
    """It yields once every worker is ready, so that start-up is not timed."""
    count = min(workers, plan.matches)
    if count <= 1:
        yield Alone(plan)
        return
    context = multiprocessing.get_context("spawn")
    processes: list[BaseProcess] = []
    pipes: list[Connection] = []
    try:
        with _deaf_to_interrupts():
            for _ in range(count):
                ours, theirs = context.Pipe()
                process = context.Process(target=_work, args=(theirs,))
                process.start()
                theirs.close()
                processes.append(process)
                pipes.append(ours)
        for pipe in pipes:
            with _alive():
                pipe.send(plan)
        for pipe in pipes:
            _answer(pipe)
        yield Workers(pipes)
    finally:
        for started in processes:
            started.kill()
            started.join()
        for pipe in pipes:
            pipe.close()


@contextmanager
def _deaf_to_interrupts() -> Iterator[None]:
    """Workers inherit this. Ctrl-C reaches them all, and only we should answer it."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    previous = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, previous)


@contextmanager
def _alive() -> Iterator[None]:
    try:
        yield
    except (EOFError, OSError) as error:
        raise ArbitroError("lab-worker-died") from error


def _answer(pipe: Connection) -> object:
    with _alive():
        answer = pipe.recv()
    if isinstance(answer, ArbitroError):
        raise answer
    return answer


def _work(pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # A user's bot may print, and standard output may be carrying JSON.
    sys.stdout = sys.stderr
    with suppress(EOFError, ConnectionError):
        plan: Plan = pipe.recv()
        try:
            plan.check()
            pipe.send(None)
            while True:
                pipe.send(play_batch(plan, pipe.recv()))
        except ArbitroError as error:
            pipe.send(error)
