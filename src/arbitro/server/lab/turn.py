"""One turn of a job: workers of low priority play its matches, and then draw its reports."""

import json
import logging
import threading
import time
from concurrent.futures import wait
from contextlib import suppress
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from arbitro.core.basics import Json
from arbitro.core.errors import ArbitroError
from arbitro.core.language import LANGUAGES
from arbitro.lab.analysis.results import Results
from arbitro.lab.plan import Plan, code_hash
from arbitro.lab.playing.batch import FaultError
from arbitro.lab.runs import storage
from arbitro.lab.runs.executors import WAIT_SECONDS, InPool
from arbitro.lab.runs.run import Run
from arbitro.server.lab.store import PLAN, RUN, report_name
from arbitro.workers.errors import WorkerDiedError
from arbitro.workers.pool import Pool, available_cores

log = logging.getLogger("arbitro.server")

TURN_SECONDS = 600
"""How long a job may play before it stops and gives the next a turn. It can then go on."""
REPORT_SECONDS = 300
PROGRESS_SECONDS = 0.5
NICENESS = 10
"""On a busy core, a job gets about a tenth of the time."""


class Turn:
    """`take` runs in a thread. The queue stores its `progress`, and may set its events."""

    def __init__(self, stored: dict[str, bytes], reported: int) -> None:
        self.stopping = threading.Event()
        """Play no more, and report on what there is."""
        self.abandoned = threading.Event()
        """End at once, with no report."""
        self.progress: tuple[Json, dict[str, bytes]] = ({"state": "running"}, {})
        """The job's columns and files. It is replaced, and never changed in place."""
        self._stored = stored
        self._reported = reported
        self._deadline = time.monotonic() + TURN_SECONDS
        self._next_progress = 0.0

    def take(self) -> None:
        try:
            with TemporaryDirectory(prefix="arbitro-lab-") as folder:
                self._play_and_report(Path(folder, RUN))
        except FaultError as fault:
            # The traceback is for the server's log, and not for whoever is at the page.
            log.error("%s", fault)
            fault.params.pop("trace")
            self._fail(ArbitroError("lab-job-fault", **fault.params))
        except WorkerDiedError:
            self._fail(ArbitroError("lab-job-crashed"))
        except ArbitroError as error:
            self._fail(error)
        except Exception:
            log.exception("a simulation failed")
            self._fail(ArbitroError("lab-job-crashed"))

    def _note(self, written: dict[str, bytes] | None = None, **changes: object) -> None:
        facts, files = self.progress
        self.progress = (facts | changes, files | (written or {}))

    def _fail(self, problem: ArbitroError) -> None:
        self._note(state="failed", problem=problem.to_json())

    def _play_and_report(self, file: Path) -> None:
        plan = Plan.from_json(json.loads(self._stored[PLAN]))
        if RUN in self._stored:
            file.write_bytes(self._stored[RUN])
        saved = storage.load(file, plan.game)
        # Matches played under other rules are reported on, and never added to.
        results = saved.results if saved and saved.results.outdated else self._play(plan, file)
        complete = results.matches == plan.matches
        late = not complete and self._is_late()
        self._note(state="reporting", done=results.matches, seconds=results.seconds)
        if results.matches not in (0, self._reported) and not self.abandoned.is_set():
            self._report(plan, results)
        if complete and not self.abandoned.is_set():
            self._note(state="finished")
        else:
            problem = ArbitroError("lab-job-out-of-time").to_json() if late else None
            self._note(state="stopped", problem=problem)

    def _play(self, plan: Plan, file: Path) -> Results:
        run = Run(plan, file)

        def now_and_then(results: Results) -> None:
            if time.monotonic() > self._next_progress:
                self._next_progress = time.monotonic() + PROGRESS_SECONDS
                self._note_run(run)

        try:
            # One core is left to the matches that people are playing.
            with Pool(max(1, min(available_cores() - 1, plan.matches)), NICENESS) as pool:
                run.play(InPool(plan, pool), now_and_then, self._must_stop)
        finally:
            self._note_run(run)
        return run.results

    def _note_run(self, run: Run) -> None:
        self._note(done=run.results.matches, seconds=run.results.seconds)
        with suppress(FileNotFoundError):
            self._note({RUN: run.file.read_bytes()}, code=code_hash(run.plan.game))

    def _is_late(self) -> bool:
        return time.monotonic() > self._deadline

    def _must_stop(self) -> bool:
        return self.abandoned.is_set() or self.stopping.is_set() or self._is_late()

    def _report(self, plan: Plan, results: Results) -> None:
        with Pool(1, NICENESS) as pool:
            drawing = pool.submit(partial(_reports, plan, results), REPORT_SECONDS)
            while not wait([drawing], WAIT_SECONDS).done:
                if self.abandoned.is_set():
                    return
            self._note(drawing.result(), reported=results.matches)


def _reports(plan: Plan, results: Results) -> dict[str, bytes]:
    # Late, so that the server itself never loads matplotlib.
    from arbitro.lab.reports.html import report
    from arbitro.lab.reports.spreadsheet import spreadsheet
    from arbitro.lab.reports.wording import Wording

    drawn = {}
    for language in LANGUAGES:
        say = Wording(plan, language)
        drawn[report_name(language, "html")] = report(say, results).encode()
        drawn[report_name(language, "csv")] = spreadsheet(say, results)
    return drawn
