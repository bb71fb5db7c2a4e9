"""`arbitro review`."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, Any

import typer

from arbitro.cli.console import JsonFlag, language, rich_console, show, show_json, words
from arbitro.cli.replay import read_record
from arbitro.core.basics import HOME, SEAT_NAMES
from arbitro.core.language import Glossary
from arbitro.review.analysis import review_of
from arbitro.review.explaining import points
from arbitro.review.models import Moment, Review
from arbitro.review.timeline import Timeline

_GRAPH_WIDTH = 64
_GRAPH_ROWS = (0.9, 0.7, 0.5, 0.3, 0.1)
_FOR_THE_PAGE: dict[str, Any] = {"puzzle": True, "played": {"picture"}, "better": {"picture"}}


def review(
    file: Annotated[Path, typer.Argument(metavar="RECORD", help="cli-arg-record")],
    as_json: JsonFlag = False,
) -> None:
    timeline = Timeline(read_record(file))
    with _progress() as tell:
        found = review_of(timeline, tell)
    if as_json:
        show_json(found.model_dump(exclude={"moments": {"__all__": _FOR_THE_PAGE}}))
    else:
        _show(found, timeline.setup.glossary(language()))


@contextmanager
def _progress() -> Iterator[Callable[[float], object]]:
    if not sys.stderr.isatty():
        yield lambda done: None
        return
    from rich.progress import Progress

    with Progress(console=rich_console(stderr=True), transient=True) as bar:
        task = bar.add_task(words("review-working"), total=1)
        yield lambda done: bar.update(task, completed=done)


def _show(found: Review, glossary: Glossary) -> None:
    names = [glossary["seat"][str(seat)] for seat in range(2)]
    show(f"{found.verdict[language()]}\n")
    for name, summary in zip(names, found.summaries, strict=True):
        show(f"{name}: {summary[language()]}")
    show(f"{words('review-points')}\n\n{words('cli-review-graph', seat=names[HOME])}")
    _show_graph([found.start, *found.chance])
    swings = [swing for swing in found.swings if swing.text]
    if swings:
        show(f"\n{words('review-swings')}")
    for swing in swings:
        change, name = points(abs(swing.change)), names[swing.change < 0]
        lead = words("review-swing", points=change, name=name, cause=swing.cause)
        show(f"  {lead} {(swing.text or {})[language()]}")
    show(f"\n{words('review-moments' if found.moments else 'review-no-moments')}")
    for moment in found.moments:
        _show_moment(moment, names[SEAT_NAMES.index(moment.seat)])


def _show_graph(chances: list[float]) -> None:
    width = min(_GRAPH_WIDTH, len(chances))
    shown = [chances[(column + 1) * len(chances) // width - 1] for column in range(width)]
    rows = [min(_GRAPH_ROWS, key=lambda level: abs(level - chance)) for chance in shown]
    for level in _GRAPH_ROWS:
        line = "".join("*" if row == level else "-" if level == 0.5 else " " for row in rows)
        show(f"{points(level):>4}% |{line}".rstrip())


def _show_moment(moment: Moment, name: str) -> None:
    show(f"\n  {name} · {moment.heading[language()]}")
    for label, choice in (("review-played", moment.played), ("review-better", moment.better)):
        chance = words("cli-review-percent", percent=points(choice.chance))
        show(f"    {words(label, chance=chance)}: {choice.text[language()]}")
    show(f"    {moment.reason[language()]}")
