"""Hands out a plan's matches, adds up what comes back, and keeps it safe from interruption."""

import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from arbitro.core.errors import ArbitroError
from arbitro.lab.analysis.results import Results
from arbitro.lab.plan import Plan, code_hash
from arbitro.lab.playing.batch import Batch
from arbitro.lab.playing.watchdog import StoppedError
from arbitro.lab.runs import storage
from arbitro.lab.runs.executors import Executor

BATCH_SECONDS = 0.4
SAVE_SECONDS = 1.0


class Run:
    """It starts from what `file` holds, if that is a part of the same plan with the same code."""

    def __init__(self, plan: Plan, file: Path) -> None:
        self.plan = plan
        self.file = file
        self._fingerprint = plan.fingerprint()
        # Every match can be played again from its seed, so a damaged file costs only time.
        saved = storage.load(file, plan.game)
        if saved is not None and saved.fingerprint == self._fingerprint:
            self.results = saved.results
        else:
            self.results = Results.empty(plan)
        self.unsaved: OSError | None = None
        """Why progress could not be kept. That is no reason to stop playing."""

    @property
    def complete(self) -> bool:
        return self.results.matches == self.plan.matches

    def play(
        self,
        executor: Executor,
        on_progress: Callable[[Results], object],
        stopping: Callable[[], bool] = lambda: False,
    ) -> None:
        """Play all that is left. However this ends, `results` holds whole batches, and is saved."""
        todo = self.results.missing(self.plan.numbers)
        saved_at = began = time.perf_counter()
        earlier = self.results.seconds
        size, pending = 1, 0
        try:
            while (todo or pending) and not stopping():
                capacity = executor.capacity()
                while todo and pending < capacity:
                    executor.submit(_take(todo, size, capacity))
                    pending += 1
                for batch in executor.collect():
                    pending -= 1
                    size = _next_size(batch.results)
                    self._add(batch, earlier + time.perf_counter() - began)
                if not capacity:
                    began = time.perf_counter()
                if time.perf_counter() - saved_at > SAVE_SECONDS:
                    self._save()
                    saved_at = time.perf_counter()
                on_progress(self.results)
        except StoppedError:
            pass
        finally:
            self._save()

    def forget(self) -> None:
        with suppress(OSError):
            self.file.unlink(missing_ok=True)

    def _add(self, batch: Batch, seconds: float) -> None:
        # Árbitro may have been upgraded between our start and a worker's.
        if batch.code != code_hash(self.plan.game):
            raise ArbitroError("lab-code-changed")
        for name, text in batch.records.items():
            storage.write_whole(Path(self.plan.records or "", name), text.encode())
        self.results = self.results.joined(batch.results, seconds)

    def _save(self) -> None:
        if not self.results.matches:
            return
        try:
            storage.save(self.file, storage.SavedRun(self.plan, self._fingerprint, self.results))
            self.unsaved = None
        except OSError as error:
            self.unsaved = error


def _take(todo: list[range], size: int, capacity: int) -> range:
    """Batches shrink towards the end, so that the workers finish together."""
    size = max(1, min(size, sum(map(len, todo)) // capacity))
    numbers, todo[0] = todo[0][:size], todo[0][size:]
    if not todo[0]:
        del todo[0]
    return numbers


def _next_size(last: Results) -> int:
    fitting = int(BATCH_SECONDS * last.matches / max(last.seconds, 1e-6))
    return max(1, min(fitting, 4 * last.matches))
