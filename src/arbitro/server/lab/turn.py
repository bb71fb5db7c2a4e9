"""One turn of a job: workers of low priority play its matches, and then draw its reports."""

import logging
import time
from collections.abc import Callable
from concurrent.futures import wait
from functools import partial

from arbitro.core.errors import ArbitroError
from arbitro.core.language import LANGUAGES
from arbitro.lab.analysis.results import Results
from arbitro.lab.plan import Plan
from arbitro.lab.playing.batch import FaultError
from arbitro.lab.runs.executors import WAIT_SECONDS, InPool
from arbitro.lab.runs.run import Run
from arbitro.server.lab.folder import JobFolder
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
    """It calls `abandoned` several times a second, and ends with no report once that is true."""

    def __init__(self, folder: JobFolder, abandoned: Callable[[], bool]) -> None:
        self._folder = folder
        self._abandoned = abandoned
        self._deadline = time.monotonic() + TURN_SECONDS
        self._next_progress = 0.0

    def take(self) -> None:
        try:
            self._play_and_report()
        except FaultError as fault:
            # The traceback is for the server's log, and not for whoever is at the page.
            log.error("%s", fault)
            fault.params.pop("trace")
            self._fail(ArbitroError("lab-job-fault", **fault.params))
        except WorkerDiedError:
            self._fail(ArbitroError("lab-job-crashed"))
        except ArbitroError as error:
            self._fail(error)

    def _fail(self, problem: ArbitroError) -> None:
        self._folder.update(state="failed", problem=problem.to_json())

    def _play_and_report(self) -> None:
        folder, plan = self._folder, self._folder.plan()
        # Matches played under other rules are reported on, and never added to.
        results = folder.outdated_results() or self._play(plan)
        if self._abandoned():
            folder.update(done=results.matches, seconds=results.seconds)
            return
        complete = results.matches == plan.matches
        late = not complete and self._is_late()
        folder.update(state="reporting", done=results.matches, seconds=results.seconds)
        if results.matches and results.matches != folder.status()["reported"]:
            self._report(plan, results)
        if not self._abandoned():
            problem = ArbitroError("lab-job-out-of-time").to_json() if late else None
            folder.update(state="finished" if complete else "stopped", problem=problem)

    def _play(self, plan: Plan) -> Results:
        run = Run(plan, self._folder.run)
        self._folder.update(state="running", done=run.results.matches, seconds=run.results.seconds)
        # One core is left to the matches that people are playing.
        with Pool(max(1, min(available_cores() - 1, plan.matches)), NICENESS) as pool:
            run.play(InPool(plan, pool), self._note_progress, self._must_stop)
        return run.results

    def _is_late(self) -> bool:
        return time.monotonic() > self._deadline

    def _must_stop(self) -> bool:
        return self._abandoned() or self._folder.stop.exists() or self._is_late()

    def _note_progress(self, results: Results) -> None:
        if time.monotonic() > self._next_progress:
            self._next_progress = time.monotonic() + PROGRESS_SECONDS
            self._folder.update(done=results.matches, seconds=results.seconds)

    def _report(self, plan: Plan, results: Results) -> None:
        name = f"results-{results.matches}"
        with Pool(1, NICENESS) as pool:
            task = partial(_write_reports, self._folder, name, plan, results)
            writing = pool.submit(task, REPORT_SECONDS)
            while not wait([writing], WAIT_SECONDS).done:
                if self._abandoned():
                    return
            writing.result()
        self._folder.update(reported=results.matches, reports=name)
        self._folder.discard_earlier_reports()


def _write_reports(folder: JobFolder, name: str, plan: Plan, results: Results) -> None:
    # Late, so that the server itself never loads matplotlib.
    from arbitro.lab.reports.html import report
    from arbitro.lab.reports.spreadsheet import spreadsheet
    from arbitro.lab.reports.wording import Wording

    for language in LANGUAGES:
        say = Wording(plan, language)
        folder.report(language, "html", name).write_bytes(report(say, results).encode())
        folder.report(language, "csv", name).write_bytes(spreadsheet(say, results))
