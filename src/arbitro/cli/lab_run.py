"""Carries out a plan at the terminal: progress, interruption, and the files asked for."""

import errno
import os
import signal
import sys
import tempfile
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stdout
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import typer

from arbitro.cli.console import language, rich_console, show_json, warn, words
from arbitro.cli.frame import INTERRUPTED
from arbitro.core.errors import ArbitroError
from arbitro.lab.batch import Results
from arbitro.lab.crew import available_cores, local_crew
from arbitro.lab.documents import document
from arbitro.lab.plan import Plan
from arbitro.lab.run import Run
from arbitro.lab.shelf import saved_run
from arbitro.lab.wording import Wording

QUIET_SECONDS = 10
"""Between lines of progress, where there is no terminal to draw a bar on."""


@dataclass(frozen=True)
class Outputs:
    report: Path | None
    csv: Path | None
    as_json: bool


def carry_out(
    plan: Plan, workers: int | None, scheduler: str | None, fresh: bool, outputs: Outputs
) -> None:
    # A user's bot may print, and standard output may be carrying JSON.
    with redirect_stdout(sys.stderr):
        plan.check()
        _check_places(plan, outputs)
        run = Run(plan, saved_run(plan))
        if fresh:
            run.forget()
            run.results = Results.empty(plan)
        if run.results.matches:
            warn(words("lab-going-on", done=run.results.matches, planned=plan.matches))
        try:
            _play(run, workers or available_cores(), scheduler)
        except KeyboardInterrupt:
            _say_what_is_kept(run)
        except (ArbitroError, OSError):
            _say_what_is_kept(run)
            raise
    if run.results.matches:
        _deliver(plan, run.results, outputs)
    if not run.complete:
        raise typer.Exit(INTERRUPTED)
    run.forget()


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
    if scheduler is None:
        hiring = local_crew(run.plan, workers)
    else:
        from arbitro.lab.cluster import cluster_crew

        hiring = cluster_crew(run.plan, scheduler)
    with _stopping_gently(), hiring as crew, _progress(run) as advance:
        run.play(crew, advance)


@contextmanager
def _stopping_gently() -> Iterator[None]:
    """Being told to terminate is the same as Ctrl-C."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    previous = signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        yield
    finally:
        signal.signal(signal.SIGTERM, previous)


@contextmanager
def _progress(run: Run) -> Iterator[Callable[[Results], None]]:
    wording = cache(lambda: Wording(run.plan, language()))
    told: list[str] = []

    def tell_forfeits(results: Results) -> None:
        for forfeit in (forfeit for totals in results.totals for forfeit in totals.forfeits):
            if (line := wording().forfeit(forfeit)) not in told:
                told.append(line)
                warn(line)

    with (_bar if sys.stderr.isatty() else _lines)(run) as advance:

        def tell(results: Results) -> None:
            tell_forfeits(results)
            advance(results.matches)

        yield tell


@contextmanager
def _bar(run: Run) -> Iterator[Callable[[int], None]]:
    from rich import progress

    columns = (
        progress.TextColumn("{task.description}"),
        progress.BarColumn(),
        progress.MofNCompleteColumn(),
        progress.TimeRemainingColumn(),
    )
    console = rich_console(stderr=True)
    with progress.Progress(*columns, console=console, transient=True, refresh_per_second=4) as bar:
        task = bar.add_task(
            words("lab-matches"), total=run.plan.matches, completed=run.results.matches
        )
        yield lambda done: bar.update(task, completed=done)


@contextmanager
def _lines(run: Run) -> Iterator[Callable[[int], None]]:
    last = time.monotonic()

    def advance(done: int) -> None:
        nonlocal last
        if time.monotonic() - last > QUIET_SECONDS:
            last = time.monotonic()
            warn(words("lab-progress", done=done, planned=run.plan.matches))

    yield advance


def _say_what_is_kept(run: Run) -> None:
    if run.unsaved is not None:
        warn(words("lab-not-kept", file=str(run.file), detail=run.unsaved.strerror))
    elif run.results.matches and not run.complete:
        warn(words("lab-kept", done=run.results.matches, planned=run.plan.matches))


def _deliver(plan: Plan, results: Results, outputs: Outputs) -> None:
    if outputs.as_json:
        show_json(document(plan, results))
    else:
        from arbitro.cli.lab_summary import show_summary

        show_summary(Wording(plan, language()), results)
    if outputs.csv is not None:
        from arbitro.lab.export import spreadsheet

        outputs.csv.write_bytes(spreadsheet(Wording(plan, language()), results))
        warn(words("lab-written", file=str(outputs.csv)))
    if outputs.report is not None:
        from arbitro.lab.report import report

        outputs.report.write_bytes(report(Wording(plan, language()), results).encode())
        warn(words("lab-written", file=str(outputs.report)))
