"""Plays the batches on a Dask cluster, whose scheduler gives a lost worker's share to another."""

import logging
from collections.abc import Iterator
from concurrent.futures import CancelledError
from contextlib import contextmanager
from typing import Any

from arbitro.core.errors import ArbitroError
from arbitro.lab.batch import Batch, play_batch
from arbitro.lab.crew import Crew
from arbitro.lab.plan import Plan, code_mark

CONNECT_SECONDS = 10


class Cluster:
    def __init__(self, dask: Any, client: Any, plan: Plan, address: str) -> None:
        self._dask = dask
        self._client = client
        self._plan = plan
        self._address = address
        self._futures: list[Any] = []

    def room(self) -> int:
        # Asked each time, since workers come and go. With none, one batch waits for the first.
        with self._reachable():
            return max(1, 2 * sum(self._client.nthreads().values()))

    def submit(self, numbers: range) -> None:
        mark = code_mark(self._plan.game)
        with self._reachable():
            future = self._client.submit(_play_there, self._plan, numbers, mark, pure=False)
        self._futures.append(future)

    def collect(self) -> list[Batch]:
        with self._reachable():
            try:
                done = self._dask.wait(self._futures, 0.5, return_when="FIRST_COMPLETED").done
            except TimeoutError:
                return []
            self._futures = [future for future in self._futures if future not in done]
            answers = [future.result() for future in done]
        for answer in answers:
            if isinstance(answer, ArbitroError):
                raise answer
        return answers

    @contextmanager
    def _reachable(self) -> Iterator[None]:
        try:
            yield
        except self._dask.KilledWorker as error:
            raise ArbitroError("lab-worker-died") from error
        except ImportError as error:
            raise ArbitroError("lab-cluster-other-version") from error
        except Exception as error:
            if self._client.status == "running" and not isinstance(error, OSError | CancelledError):
                raise
            raise ArbitroError("lab-cluster-lost", address=self._address) from error


@contextmanager
def cluster_crew(plan: Plan, address: str) -> Iterator[Crew]:
    try:
        import distributed
    except ImportError as error:
        raise ArbitroError("lab-cluster-needs-dask") from error
    dask: Any = distributed
    with _hushed():
        try:
            client = dask.Client(address, timeout=CONNECT_SECONDS)
        except (OSError, ValueError, TypeError, RuntimeError) as error:
            raise ArbitroError("lab-cluster-unreachable", address=address) from error
        try:
            yield Cluster(dask, client, plan, address)
        finally:
            client.close()


@contextmanager
def _hushed() -> Iterator[None]:
    """Dask and Tornado log a traceback for each thing that we go on to explain in words."""
    before = logging.root.manager.disable
    logging.disable(logging.ERROR)
    try:
        yield
    finally:
        logging.disable(before)


def _play_there(plan: Plan, numbers: range, mark: str) -> Batch | ArbitroError:
    """An error is returned, not raised, so that Dask does not log a user's mistake as a crash."""
    if code_mark(plan.game) != mark:
        return ArbitroError("lab-cluster-other-version")
    try:
        return play_batch(plan, numbers)
    except ArbitroError as error:
        return error
