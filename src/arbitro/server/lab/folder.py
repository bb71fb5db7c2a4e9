"""A job's files. Through them, any server process can answer for any job.

Windows cannot replace a file while it is being read, so nothing that a request reads is ever
replaced: the status is a log that grows, and each report has a name of its own.
"""

import json
import os
import time
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from arbitro.core.basics import Json
from arbitro.lab.analysis.results import Results
from arbitro.lab.plan import Plan
from arbitro.lab.runs import storage

VERSION = 2
"""Version 1 has one status, in `status.json`, and one set of reports, named `results`."""
ACTIVE = ("queued", "running", "reporting")
SILENT_SECONDS = 15
"""Without a heartbeat for this long, a job's server is taken to have died."""

_TAIL_BYTES = 1 << 16


@dataclass(frozen=True)
class JobFolder:
    path: Path

    @property
    def run(self) -> Path:
        return self.path / "run.json"

    @property
    def stop(self) -> Path:
        """Its presence asks the job to stop playing, and to report on what it has."""
        return self.path / "stop"

    @property
    def heartbeat(self) -> Path:
        """Touched by the server that has the job queued or running."""
        return self.path / "heartbeat"

    @property
    def _log(self) -> Path:
        return self.path / "status.jsonl"

    def create(self, plan: Plan) -> None:
        self.path.mkdir(parents=True)
        (self.path / "plan.json").write_text(json.dumps(plan.to_json()), encoding="utf-8")

    def plan(self) -> Plan:
        return Plan.from_json(json.loads((self.path / "plan.json").read_bytes()))

    def outdated_results(self) -> Results | None:
        """The matches played, if another version of Árbitro played them."""
        saved = storage.load(self.run, self.status()["game"])
        return saved.results if saved is not None and saved.results.outdated else None

    def status(self) -> Json:
        """The last whole line of the log."""
        with suppress(FileNotFoundError), self._log.open("rb") as log:
            log.seek(max(0, log.seek(0, os.SEEK_END) - _TAIL_BYTES))
            for line in reversed(log.readlines()):
                with suppress(ValueError):
                    return dict(json.loads(line))
        return dict(json.loads((self.path / "status.json").read_bytes()))

    def set_status(self, status: Json) -> None:
        # The line break comes first, to part this line from one that a crash cut short.
        with self._log.open("ab") as log:
            log.write(b"\n" + json.dumps({**status, "version": VERSION}).encode())

    def update(self, **changes: object) -> None:
        self.set_status({**self.status(), **changes})

    def report(self, language: str, kind: str, name: str | None = None) -> Path:
        """Without a `name`, the one that the status announces."""
        return self.path / f"{name or self.status().get('reports', 'results')}.{language}.{kind}"

    def discard_earlier_reports(self) -> None:
        current = self.status().get("reports", "results")
        for file in self.path.glob("results*"):
            if not file.name.startswith(f"{current}."):
                with suppress(OSError):
                    file.unlink()

    def has_heartbeat(self) -> bool:
        try:
            return time.time() - self.heartbeat.stat().st_mtime < SILENT_SECONDS
        except OSError:
            return False

    def is_active(self) -> bool:
        try:
            return self.status()["state"] in ACTIVE
        except (OSError, ValueError):
            return False
