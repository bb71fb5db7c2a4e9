"""Shows at the terminal how a run is getting on."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache

from arbitro.cli.console import language, rich_console, warn, words
from arbitro.lab.analysis.results import Results
from arbitro.lab.reports.wording import Wording
from arbitro.lab.runs.run import Run

QUIET_SECONDS = 10
"""Between lines of progress, where there is no terminal to draw a bar on."""


@contextmanager
def showing_progress(run: Run) -> Iterator[Callable[[Results], None]]:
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
