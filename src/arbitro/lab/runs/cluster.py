"""Plays the batches on a Dask cluster, whose scheduler gives a lost worker's share to another."""

import logging
import pickle
from collections.abc import Iterator
from concurrent.futures import CancelledError
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

from arbitro.core.basics import Json
from arbitro.core.errors import ArbitroError
from arbitro.lab.plan import Plan, code_hash
from arbitro.lab.playing.batch import Batch, play_batch
from arbitro.lab.runs.executors import WAIT_SECONDS

CONNECT_SECONDS = 10


class InCluster:
    def __init__(self, dask: Any, client: Any, plan: Plan, address: str) -> None:
        self._dask = dask
        self._client = client
        self._plan = plan
        self._address = address
        self._futures: list[Any] = []

    def capacity(self) -> int:
        # Asked each time, since workers come and go. With none, one batch waits for the first.
        with self._reachable():
            return max(1, 2 * sum(self._client.nthreads().values()))

    def submit(self, numbers: range) -> None:
        # Dask is given only bytes and a standard function. If it had to unpickle anything of
        # ours, a scheduler or a worker without Árbitro would fail before any task could say why.
        call = _Call((code_hash(self._plan.game), self._plan.to_json(), numbers))
        with self._reachable():
            future = self._client.submit(pickle.loads, pickle.dumps(call), pure=False)
        self._futures.append(future)

    def collect(self) -> list[Batch]:
        with self._reachable():
            try:
                done = self._dask.wait(
                    self._futures, WAIT_SECONDS, return_when="FIRST_COMPLETED"
                ).done
            except TimeoutError:
                return []
            self._futures = [future for future in self._futures if future not in done]
            answers = [_answer(future) for future in done]
        batches = []
        for answer in answers:
            if isinstance(answer, ArbitroError):
                raise answer
            batches.append(answer)
        return batches

    @contextmanager
    def _reachable(self) -> Iterator[None]:
        try:
            yield
        except self._dask.KilledWorker as error:
            raise ArbitroError("lab-worker-died") from error
        except Exception as error:
            if self._client.status == "running" and not isinstance(error, OSError | CancelledError):
                raise
            raise ArbitroError("lab-cluster-lost", address=self._address) from error


@contextmanager
def connect(plan: Plan, address: str) -> Iterator[InCluster]:
    try:
        import distributed
    except ImportError as error:
        raise ArbitroError("lab-cluster-needs-dask") from error
    dask: Any = distributed
    with _logging_off():
        try:
            client = dask.Client(address, timeout=CONNECT_SECONDS)
        except (OSError, ValueError, TypeError, RuntimeError) as error:
            raise ArbitroError("lab-cluster-unreachable", address=address) from error
        try:
            yield InCluster(dask, client, plan, address)
        finally:
            client.close()


@contextmanager
def _logging_off() -> Iterator[None]:
    """Dask and Tornado log a traceback for each thing that we go on to explain in words."""
    before = logging.root.manager.disable
    logging.disable(logging.ERROR)
    try:
        yield
    finally:
        logging.disable(before)


@dataclass(frozen=True)
class _Call:
    """Unpickling it calls `_play_there`."""

    arguments: tuple[str, Json, range]

    def __reduce__(self) -> tuple[object, ...]:
        return _play_there, self.arguments


def _play_there(code: str, plan: Json, numbers: range) -> bytes | None:
    """The batch or its error, pickled; or None if this worker has another version."""
    try:
        if code_hash(plan["game"]) != code:
            return None
        return pickle.dumps(play_batch(Plan.from_json(plan), numbers))
    except ArbitroError as error:
        return pickle.dumps(error)


def _answer(future: Any) -> Batch | ArbitroError:
    try:
        answer = future.result()
    except (ImportError, AttributeError, TypeError):
        # The worker lacks `_play_there`, or has one that takes other arguments.
        answer = None
    if answer is None:
        return ArbitroError("lab-cluster-other-version")
    outcome: Batch | ArbitroError = pickle.loads(answer)
    return outcome
