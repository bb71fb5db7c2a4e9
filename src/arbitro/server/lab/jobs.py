"""The page's simulations. They queue, and run one at a time in a process of low priority."""

import hashlib
import json
import logging
import os
import secrets
import shutil
import subprocess
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from arbitro.core.basics import Json
from arbitro.core.errors import ArbitroError
from arbitro.lab.errand import POLL_SECONDS, Folder
from arbitro.lab.plan import Plan
from arbitro.server.http.errors import HttpError

log = logging.getLogger("arbitro.server")

MOST_MATCHES = 20_000
MOST_WAITING = 12
MOST_PER_CALLER = 3
MOST_KEPT = 100
KEPT_DAYS = 30
TURN_SECONDS = 600
"""How long a job may play before it stops and gives the next a turn. It can then go on."""
GRACE_SECONDS = 300
NICENESS = 10
"""On a busy core, a job gets about a tenth of the time."""
SILENT_SECONDS = 15
"""Without a heartbeat for this long, a job's server is taken to have died."""

ACTIVE = ("queued", "running", "reporting")


@dataclass(frozen=True)
class _Ticket:
    folder: Folder
    caller: str


class Jobs:
    def __init__(self, root: Path) -> None:
        self._root = root
        self._lock = threading.Lock()
        self._queue: list[_Ticket] = []
        self._thread: threading.Thread | None = None
        self._closing = threading.Event()

    def create(self, plan: Plan, caller: str) -> str:
        """The job's id. It is the only key to the job, so only its hash is stored."""
        job_id = secrets.token_urlsafe(24)
        folder = self._folder(job_id)
        with self._lock, _storing():
            self._admit(caller)
            self._make_room()
            folder.path.mkdir(parents=True)
            folder.plan.write_text(json.dumps(plan.to_json()), encoding="utf-8")
            facts = {"game": plan.game, "matches": plan.matches, "done": 0, "seconds": 0}
            self._enqueue(folder, caller, {**facts, "reported": 0})
        return job_id

    def status(self, job_id: str) -> Json:
        folder = self._folder(job_id)
        # Before the status, so that a job that ends just now is not taken for an abandoned one.
        tended = _is_tended(folder)
        try:
            status = folder.status()
        except (OSError, ValueError) as error:
            raise HttpError(404, "lab-job-unknown") from error
        if status["state"] in ACTIVE and not tended:
            status["state"] = "stopped"
        return status

    def result(self, job_id: str, language: str, kind: str) -> bytes:
        self.status(job_id)
        try:
            return self._folder(job_id).result(language, kind).read_bytes()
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
            doomed = folder.path.rename(folder.path.with_suffix(".deleted"))
        shutil.rmtree(doomed, ignore_errors=True)

    def close(self) -> None:
        self._closing.set()
        if (thread := self._thread) is not None:
            thread.join()

    def _folder(self, job_id: str) -> Folder:
        return Folder(self._root / hashlib.sha256(job_id.encode()).hexdigest()[:40])

    def _admit(self, caller: str) -> None:
        waiting = [ticket for ticket in self._queue if _is_active(ticket.folder)]
        if sum(ticket.caller == caller for ticket in waiting) >= MOST_PER_CALLER:
            raise HttpError(429, "lab-too-many-jobs", limit=MOST_PER_CALLER, seconds=10)
        if len(waiting) >= MOST_WAITING:
            raise HttpError(503, "lab-queue-full", seconds=60)

    def _make_room(self) -> None:
        with suppress(FileNotFoundError):
            ages = {path: time.time() - path.stat().st_mtime for path in self._root.iterdir()}
            for rank, path in enumerate(sorted(ages, key=ages.__getitem__), 1):
                old = rank >= MOST_KEPT or ages[path] > KEPT_DAYS * 24 * 3600
                if old and not _is_tended(Folder(path)):
                    shutil.rmtree(path, ignore_errors=True)

    def _enqueue(self, folder: Folder, caller: str, status: Json) -> None:
        folder.stop.unlink(missing_ok=True)
        folder.heartbeat.touch()
        folder.set_status({**status, "state": "queued", "problem": None})
        self._queue.append(_Ticket(folder, caller))
        if self._thread is None:
            self._thread = threading.Thread(target=self._serve, name="lab", daemon=True)
            self._thread.start()

    def _serve(self) -> None:
        while True:
            self._tend(keep=0)
            with self._lock:
                if not self._queue:
                    self._thread = None
                    return
                folder = self._queue[0].folder
            try:
                crashed = self._supervise(folder)
            except OSError:
                log.exception("a simulation could not be started")
                crashed = True
            with self._lock:
                del self._queue[0]
                if all(ticket.folder != folder for ticket in self._queue):
                    _settle(folder, crashed)

    def _tend(self, keep: int) -> None:
        """Show that queued jobs are not abandoned, and drop the unwanted, but for the first few."""
        with self._lock:
            for index, ticket in reversed(list(enumerate(self._queue))):
                folder = ticket.folder
                if index >= keep and (self._is_gone(folder) or folder.stop.exists()):
                    del self._queue[index]
                    _settle(folder, crashed=False)
                else:
                    with suppress(OSError):
                        folder.heartbeat.touch()

    def _is_gone(self, folder: Folder) -> bool:
        return self._closing.is_set() or not folder.path.exists()

    def _supervise(self, folder: Folder) -> bool:
        """Run a job to its end, and say whether it crashed."""
        # -P, or a stray file in the server's folder could stand in for one of our modules.
        command = [sys.executable, "-P", "-m", "arbitro.lab.errand", str(folder.path)]
        command.append(str(TURN_SECONDS))
        deadline = time.monotonic() + TURN_SECONDS + GRACE_SECONDS
        with _humble_process(command) as process:
            while process.poll() is None:
                self._tend(keep=1)
                if self._is_gone(folder) or time.monotonic() > deadline:
                    process.kill()
                    return not self._is_gone(folder)
                self._closing.wait(POLL_SECONDS)
        return process.returncode != 0


def _humble_process(command: list[str]) -> "subprocess.Popen[bytes]":
    if sys.platform == "win32":
        flags = subprocess.BELOW_NORMAL_PRIORITY_CLASS | subprocess.CREATE_NEW_PROCESS_GROUP
        return subprocess.Popen(command, stdin=subprocess.PIPE, creationflags=flags)
    # Its own group spares it the terminal's Ctrl-C. Its own session would undo the niceness.
    process = subprocess.Popen(command, stdin=subprocess.PIPE, process_group=0)
    with suppress(OSError):
        os.setpriority(os.PRIO_PROCESS, process.pid, os.nice(0) + NICENESS)
    return process


def _is_tended(folder: Folder) -> bool:
    try:
        return time.time() - folder.heartbeat.stat().st_mtime < SILENT_SECONDS
    except OSError:
        return False


def _is_active(folder: Folder) -> bool:
    try:
        return folder.status()["state"] in ACTIVE
    except (OSError, ValueError):
        return False


def _settle(folder: Folder, crashed: bool) -> None:
    with suppress(OSError, ValueError):
        if _is_active(folder):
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
