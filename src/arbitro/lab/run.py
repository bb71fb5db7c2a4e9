"""Hands out a plan's matches, adds up what comes back, and keeps it safe from interruption."""

import json
import os
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from arbitro.lab.batch import Batch, Results
from arbitro.lab.crew import Crew
from arbitro.lab.plan import Plan

FORMAT = "arbitro-run"
VERSION = 1
BATCH_SECONDS = 0.4
SAVE_SECONDS = 1.0


def write_whole(path: Path, data: bytes) -> None:
    """Being killed leaves the old file or the new one, never half of either."""
    draft = path.with_name(f".{path.name}.{os.getpid()}.part")
    try:
        draft.write_bytes(data)
        draft.replace(path)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from error
    finally:
        with suppress(OSError):
            draft.unlink(missing_ok=True)


class Run:
    """It starts from what `file` holds, if that is a part of the same plan with the same code."""

    def __init__(self, plan: Plan, file: Path) -> None:
        self.plan = plan
        self.file = file
        self._fingerprint = plan.fingerprint()
        self.results = self._saved() or Results.empty(plan)
        self.unsaved: OSError | None = None
        """Why progress could not be kept. That is no reason to stop playing."""

    @property
    def complete(self) -> bool:
        return self.results.matches == self.plan.matches

    def play(self, crew: Crew, tell: Callable[[Results], None]) -> None:
        """Play all that is left. However this ends, `results` holds whole batches, and is saved."""
        todo = self.results.missing(self.plan.numbers)
        saved_at = time.perf_counter()
        began = saved_at - self.results.seconds
        size, out = 1, 0
        try:
            while todo or out:
                room = crew.room()
                while todo and out < room:
                    crew.submit(_take(todo, size, room))
                    out += 1
                for batch in crew.collect():
                    out -= 1
                    size = _next_size(batch.results)
                    self._write_records(batch)
                    self.results = self.results.joined(batch.results, time.perf_counter() - began)
                if time.perf_counter() - saved_at > SAVE_SECONDS:
                    self._save()
                    saved_at = time.perf_counter()
                tell(self.results)
        finally:
            self._save()

    def forget(self) -> None:
        with suppress(OSError):
            self.file.unlink(missing_ok=True)

    def _write_records(self, batch: Batch) -> None:
        for name, text in batch.records.items():
            write_whole(Path(self.plan.records or "", name), text.encode())

    def _save(self) -> None:
        if not self.results.matches:
            return
        head = {"format": FORMAT, "version": VERSION, "fingerprint": self._fingerprint}
        try:
            self.file.parent.mkdir(parents=True, exist_ok=True)
            write_whole(self.file, json.dumps({**head, **self.results.to_json()}).encode())
            self.unsaved = None
        except OSError as error:
            self.unsaved = error

    def _saved(self) -> Results | None:
        try:
            data = json.loads(self.file.read_bytes())
            if (data["version"], data["fingerprint"]) == (VERSION, self._fingerprint):
                return Results.from_json(data)
        except (OSError, ValueError, LookupError, TypeError):
            # Every match can be played again from its seed, so a damaged file costs only time.
            pass
        return None


def _take(todo: list[range], size: int, workers: int) -> range:
    """Batches shrink towards the end, so that the workers finish together."""
    size = max(1, min(size, sum(map(len, todo)) // workers))
    numbers, todo[0] = todo[0][:size], todo[0][size:]
    if not todo[0]:
        del todo[0]
    return numbers


def _next_size(last: Results) -> int:
    fitting = int(BATCH_SECONDS * last.matches / max(last.seconds, 1e-6))
    return max(1, min(fitting, 4 * last.matches))
