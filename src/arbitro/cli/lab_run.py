"""Plays a plan at the terminal: interruption, saved progress, and the files asked for."""

import errno
import os
import signal
import sys
import tempfile
import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, redirect_stdout, suppress
from dataclasses import dataclass, replace
from pathlib import Path

import typer

from arbitro.cli.console import language, show_json, warn, words
from arbitro.cli.frame import INTERRUPTED
from arbitro.cli.lab_progress import showing_progress
from arbitro.core.errors import ArbitroError
from arbitro.lab.analysis.results import Results
from arbitro.lab.plan import Plan
from arbitro.lab.reports.document import document
from arbitro.lab.reports.wording import Wording
from arbitro.lab.runs import storage
from arbitro.lab.runs.executors import Executor, InPool, InProcess
from arbitro.lab.runs.run import Run
from arbitro.workers.pool import Pool, available_cores


@dataclass(frozen=True)
class Outputs:
    report: Path | None
    csv: Path | None
    as_json: bool


def run_plan(
    plan: Plan, workers: int | None, scheduler: str | None, fresh: bool, outputs: Outputs
) -> None:
    plan_checked(plan)
    _check_places(plan, outputs)
    run = play_plan(plan, workers, scheduler, fresh)
    if run.results.matches:
        _deliver(plan, run.results, outputs)
    if not run.complete:
        raise typer.Exit(INTERRUPTED)
    run.forget()


def plan_checked(plan: Plan) -> Plan:
    # A user's bot may print, and standard output may be carrying JSON.
    with redirect_stdout(sys.stderr):
        plan.check()
    return plan


def play_plan(plan: Plan, workers: int | None, scheduler: str | None, fresh: bool) -> Run:
    """Until it is complete or interrupted. Its progress stays saved until the caller forgets it."""
    with redirect_stdout(sys.stderr):
        run = _open(plan, fresh)
        if run.results.matches:
            warn(words("lab-going-on", done=run.results.matches, planned=plan.matches))
        try:
            _play(run, workers or available_cores(), scheduler)
        except KeyboardInterrupt:
            pass
        finally:
            _say_what_is_kept(run)
    return run


def show_saved(game: str, file: Path, outputs: Outputs) -> None:
    """Report on an interrupted run as it stands, without playing."""
    file.open("rb").close()
    saved = storage.load(file, game)
    if saved is None:
        raise ArbitroError("lab-not-a-run", file=str(file))
    _check_places(replace(saved.plan, records=None), outputs)
    _deliver(saved.plan, saved.results, outputs)


def _open(plan: Plan, fresh: bool) -> Run:
    file = storage.file_for(plan)
    if fresh:
        with suppress(OSError):
            file.unlink()
    for kept, results in storage.set_aside_outdated(plan, file).items():
        warn(words("lab-set-aside", done=results.matches, game=plan.game, file=str(kept)))
    return Run(plan, file)


def _check_places(plan: Plan, outputs: Outputs) -> None:
    """Learn now, and not after an hour of matches, that a file cannot be written."""
    places = [(file, file.absolute().parent) for file in (outputs.report, outputs.csv) if file]
    for file, _ in places:
        if file.is_dir():
            raise IsADirectoryError(errno.EISDIR, os.strerror(errno.EISDIR), str(file))
    if plan.records is not None:
        places.append((Path(plan.records), Path(plan.records)))
    for place, folder in places:
        try:
            folder.mkdir(parents=True, exist_ok=True)
            if place.exists() and place != folder:
                place.open("a").close()
            else:
                tempfile.TemporaryFile(dir=folder).close()
        except OSError as error:
            raise OSError(error.errno, error.strerror, str(place)) from error


def _play(run: Run, workers: int, scheduler: str | None) -> None:
    plan, workers = run.plan, min(workers, run.plan.matches)
    with _stop_signals() as stopping, ExitStack() as stack:
        executor: Executor
        if scheduler is not None:
            from arbitro.lab.runs.cluster import connect

            executor = stack.enter_context(connect(plan, scheduler))
        elif workers > 1:
            executor = InPool(plan, stack.enter_context(Pool(workers)))
        else:
            executor = InProcess(plan, stopping)
        run.play(executor, stack.enter_context(showing_progress(run)), stopping)


@contextmanager
def _stop_signals() -> Iterator[Callable[[], bool]]:
    """Gives a test of whether Ctrl-C or SIGTERM has come. Only a second one interrupts.

    An exception raised by a signal in the middle of compiled arithmetic aborts the process.
    """
    asked = threading.Event()

    def ask(*_: object) -> None:
        if asked.is_set():
            raise KeyboardInterrupt
        asked.set()

    with ExitStack() as stack:
        if threading.current_thread() is threading.main_thread():
            for number in (signal.SIGINT, signal.SIGTERM):
                stack.callback(signal.signal, number, signal.signal(number, ask))
        yield asked.is_set


def _say_what_is_kept(run: Run) -> None:
    if run.complete:
        return
    if run.unsaved is not None:
        warn(words("lab-not-kept", file=str(run.file), detail=run.unsaved.strerror))
    elif run.results.matches:
        warn(words("lab-kept", done=run.results.matches, planned=run.plan.matches))


def _deliver(plan: Plan, results: Results, outputs: Outputs) -> None:
    if outputs.as_json:
        show_json(document(plan, results))
    else:
        from arbitro.cli.lab_summary import show_summary

        show_summary(Wording(plan, language()), results)
    if outputs.csv is not None:
        from arbitro.lab.reports.spreadsheet import spreadsheet

        outputs.csv.write_bytes(spreadsheet(Wording(plan, language()), results))
        warn(words("lab-written", file=str(outputs.csv)))
    if outputs.report is not None:
        from arbitro.lab.reports.html import report

        outputs.report.write_bytes(report(Wording(plan, language()), results).encode())
        warn(words("lab-written", file=str(outputs.report)))
