"""The page's simulations. They queue, and run one at a time in workers of low priority."""

import hashlib
import logging
import secrets
import shutil
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from arbitro.core.basics import Json
from arbitro.core.errors import ArbitroError
from arbitro.lab.plan import Plan
from arbitro.server.http.errors import HttpError
from arbitro.server.lab.folder import ACTIVE, JobFolder
from arbitro.server.lab.turn import Turn

log = logging.getLogger("arbitro.server")

MOST_MATCHES = 20_000
MOST_WAITING = 12
MOST_PER_CALLER = 3
MOST_KEPT = 100
KEPT_DAYS = 30

_OUTDATED = ArbitroError("lab-job-outdated").to_json()


@dataclass(frozen=True)
class _Queued:
    folder: JobFolder
    caller: str


class Jobs:
    def __init__(self, root: Path) -> None:
        self._root = root
        self._lock = threading.Lock()
        self._queue: list[_Queued] = []
        self._thread: threading.Thread | None = None
        self._closing = threading.Event()

    def create(self, plan: Plan, caller: str) -> str:
        """The job's id. It is the only key to the job, so only its hash is stored."""
        job_id = secrets.token_urlsafe(24)
        folder = self._folder(job_id)
        with self._lock, _storing():
            self._admit(caller)
            self._make_room()
            folder.create(plan)
            facts = {"game": plan.game, "matches": plan.matches, "done": 0, "seconds": 0}
            self._enqueue(folder, caller, {**facts, "reported": 0})
        return job_id

    def status(self, job_id: str) -> Json:
        folder = self._folder(job_id)
        # Before the status, so that a job that ends just now is not taken for an abandoned one.
        attended = folder.has_heartbeat()
        try:
            status = folder.status()
        except (OSError, ValueError) as error:
            raise HttpError(404, "lab-job-unknown") from error
        if status["state"] in ACTIVE and not attended:
            status["state"] = "stopped"
        resumable = status["state"] in ("stopped", "failed")
        if outdated := folder.outdated_results() if resumable else None:
            status |= {"done": outdated.matches, "seconds": outdated.seconds}
            status["problem"] = status["problem"] if status["state"] == "failed" else _OUTDATED
        return {**status, "outdated": outdated is not None}

    def repeat(self, job_id: str, caller: str) -> str:
        """A new job with the same plan."""
        self.status(job_id)
        with _storing():
            plan = self._folder(job_id).plan()
        plan.check()
        return self.create(plan, caller)

    def result(self, job_id: str, language: str, kind: str) -> bytes:
        self.status(job_id)
        try:
            return self._folder(job_id).report(language, kind).read_bytes()
        except OSError as error:
            raise HttpError(409, "lab-job-no-results") from error

    def stop(self, job_id: str) -> None:
        if self.status(job_id)["state"] in ACTIVE:
            with _storing():
                self._folder(job_id).stop.touch()

    def resume(self, job_id: str, caller: str) -> None:
        with self._lock, _storing():
            status = self.status(job_id)
            if status["state"] in ("stopped", "failed"):
                self._admit(caller)
                self._enqueue(self._folder(job_id), caller, status)

    def delete(self, job_id: str) -> None:
        self.status(job_id)
        folder = self._folder(job_id)
        with _storing():
            # A running job writes as we delete. Once moved, it is out of reach.
            moved = folder.path.rename(folder.path.with_suffix(".deleted"))
        shutil.rmtree(moved, ignore_errors=True)

    def close(self) -> None:
        self._closing.set()
        if (thread := self._thread) is not None:
            thread.join()

    def _folder(self, job_id: str) -> JobFolder:
        return JobFolder(self._root / hashlib.sha256(job_id.encode()).hexdigest()[:40])

    def _admit(self, caller: str) -> None:
        waiting = [entry for entry in self._queue if entry.folder.is_active()]
        if sum(entry.caller == caller for entry in waiting) >= MOST_PER_CALLER:
            raise HttpError(429, "lab-too-many-jobs", limit=MOST_PER_CALLER, seconds=10)
        if len(waiting) >= MOST_WAITING:
            raise HttpError(503, "lab-queue-full", seconds=60)

    def _make_room(self) -> None:
        with suppress(FileNotFoundError):
            ages = {path: time.time() - path.stat().st_mtime for path in self._root.iterdir()}
            for rank, path in enumerate(sorted(ages, key=ages.__getitem__), 1):
                old = rank >= MOST_KEPT or ages[path] > KEPT_DAYS * 24 * 3600
                if old and not JobFolder(path).has_heartbeat():
                    shutil.rmtree(path, ignore_errors=True)

    def _enqueue(self, folder: JobFolder, caller: str, status: Json) -> None:
        folder.stop.unlink(missing_ok=True)
        folder.heartbeat.touch()
        folder.set_status({**status, "state": "queued", "problem": None})
        self._queue.append(_Queued(folder, caller))
        if self._thread is None:
            self._thread = threading.Thread(target=self._serve, name="lab", daemon=True)
            self._thread.start()

    def _serve(self) -> None:
        while True:
            self._check_queue(keep=0)
            with self._lock:
                if not self._queue:
                    self._thread = None
                    return
                folder = self._queue[0].folder
            crashed = False
            try:
                Turn(folder, partial(self._is_abandoned, folder)).take()
            except Exception:
                if crashed := not self._is_gone(folder):
                    log.exception("a simulation failed")
            with self._lock:
                del self._queue[0]
                if all(entry.folder != folder for entry in self._queue):
                    _mark_ended(folder, crashed)

    def _check_queue(self, keep: int) -> None:
        """Show that queued jobs are not abandoned, and drop the unwanted, but for the first few."""
        with self._lock:
            for index, entry in reversed(list(enumerate(self._queue))):
                folder = entry.folder
                if index >= keep and (self._is_gone(folder) or folder.stop.exists()):
                    del self._queue[index]
                    _mark_ended(folder, crashed=False)
                else:
                    with suppress(OSError):
                        folder.heartbeat.touch()

    def _is_gone(self, folder: JobFolder) -> bool:
        return self._closing.is_set() or not folder.path.exists()

    def _is_abandoned(self, running: JobFolder) -> bool:
        self._check_queue(keep=1)
        return self._is_gone(running)


def _mark_ended(folder: JobFolder, crashed: bool) -> None:
    with suppress(OSError, ValueError):
        if folder.is_active():
            problem = ArbitroError("lab-job-crashed").to_json() if crashed else None
            folder.update(state="failed" if crashed else "stopped", problem=problem)
        folder.heartbeat.unlink(missing_ok=True)


@contextmanager
def _storing() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        log.error("a simulation could not be stored: %s", error)
        raise HttpError(503, "lab-job-not-stored", seconds=60) from error
