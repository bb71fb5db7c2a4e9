"""`arbitro event`: a Swiss event's pairings and standings, from its results file."""

import re
from dataclasses import asdict
from decimal import Decimal
from pathlib import Path
from typing import Annotated

import typer

from arbitro.cli.console import (
    JsonFlag,
    language,
    rich_console,
    show,
    show_json,
    table,
    warn,
    words,
)
from arbitro.cli.usage import UsageError
from arbitro.club.history import History
from arbitro.club.reading import LARGEST_RESULTS, read_results
from arbitro.club.results import Entry
from arbitro.club.standings import Scoring, Standing, standings
from arbitro.club.swiss import Pairing, pair_round
from arbitro.club.writing import results_csv, results_workbook, with_entries
from arbitro.core.authoring.problems import refusal
from arbitro.core.basics import Json
from arbitro.workshop.files import read_bytes, replace_file

Results = Annotated[Path, typer.Argument(metavar="FILE", help="club-arg-results")]
Win = Annotated[str, typer.Option(metavar="N", help="club-flag-win")]
Draw = Annotated[str, typer.Option(metavar="N", help="club-flag-draw")]
Loss = Annotated[str, typer.Option(metavar="N", help="club-flag-loss")]
Bye = Annotated[str | None, typer.Option(metavar="N", help="club-flag-bye")]

_FIGURES = ("points", "buchholz", "sonneborn_berger", "wins", "draws", "losses", "byes")


def pair(
    file: Results,
    append: Annotated[bool, typer.Option("--append", help="club-flag-append")] = False,
    output: Annotated[
        Path | None, typer.Option("--output", "-o", metavar="FILE", help="club-flag-output")
    ] = None,
    win: Win = "3",
    draw: Draw = "1",
    loss: Loss = "0",
    bye: Bye = None,
    as_json: JsonFlag = False,
) -> None:
    scoring = _scoring(win, draw, loss, bye)
    if append and output:
        raise UsageError("club-append-or-output")
    data = read_bytes(file, LARGEST_RESULTS)
    history = _history(data, file)
    pairing = pair_round(history, scoring)
    if append:
        _save(file, with_entries(data, str(file), pairing.entries))
    if output:
        _write_copy(output, history.entries + pairing.entries)
    if as_json:
        document = {key: getattr(pairing, key) for key in ("round", "pairs", "bye", "rematches")}
        show_json(document | _standings_json(pairing.standings, history))
        return
    if history.rounds:
        _show_standings(pairing.standings, history)
        show()
    _show_pairing(pairing)
    show()
    if append or output:
        show(words("club-written", round=pairing.round, file=str(output or file)))
    else:
        show(words("club-how-to-write"))


def show_standings(
    file: Results,
    win: Win = "3",
    draw: Draw = "1",
    loss: Loss = "0",
    bye: Bye = None,
    as_json: JsonFlag = False,
) -> None:
    scoring = _scoring(win, draw, loss, bye)
    history = _history(read_bytes(file, LARGEST_RESULTS), file)
    ranked = standings(history, scoring)
    if as_json:
        document = {"round": history.rounds, "unfinished": len(history.unfinished)}
        show_json(document | _standings_json(ranked, history))
    else:
        _show_standings(ranked, history)


def _scoring(win: str, draw: str, loss: str, bye: str | None) -> Scoring:
    scoring = Scoring(
        _points("--win", win),
        _points("--draw", draw),
        _points("--loss", loss),
        None if bye is None else _points("--bye", bye),
    )
    if scoring.win < scoring.draw or scoring.win <= scoring.loss:
        raise UsageError("club-points-order")
    return scoring


def _points(flag: str, text: str) -> Decimal:
    if not re.fullmatch(r"\d{1,3}([.,]\d\d?)?|[.,]\d\d?", text):
        raise UsageError("club-bad-points", flag=flag)
    return Decimal(text.replace(",", "."))


def _history(data: bytes, file: Path) -> History:
    history = read_results(data, str(file))
    for note in history.notes:
        warn(note.message(language()))
    return history


def _write_copy(path: Path, entries: list[Entry]) -> None:
    """Never over another file, which may hold results or notes that the copy lacks."""
    if path.is_file():
        raise refusal("club-output-exists", str(path))
    write = results_workbook if path.suffix.lower() == ".xlsx" else results_csv
    _save(path, write(entries, language()))


def _save(path: Path, data: bytes) -> None:
    # The new round may take the file past its limits, and then it could not be read again.
    read_results(data, str(path))
    replace_file(path, data)


def _number(value: Decimal | int) -> int | float:
    return int(value) if value == int(value) else float(value)


def _standings_json(ranked: list[Standing], history: History) -> Json:
    rows = [
        {"name": each.name, "place": each.place, "active": each.active}
        | {figure: _number(getattr(each, figure)) for figure in _FIGURES}
        for each in ranked
    ]
    return {"standings": rows, "notes": [asdict(note) for note in history.notes]}


def _figure(value: Decimal | int) -> str:
    from babel.numbers import format_decimal

    return format_decimal(value, "0.###", language())


def _show_standings(ranked: list[Standing], history: History) -> None:
    show(words("club-standings", round=history.rounds, unfinished=len(history.unfinished)))
    headings = [words("club-heading", column=name) for name in ("place", "player", *_FIGURES)]
    rows = [
        [
            str(each.place),
            each.name if each.active else words("club-dropped-name", name=each.name),
            *(_figure(getattr(each, figure)) for figure in _FIGURES),
        ]
        for each in ranked
    ]
    rich_console().print(table(headings, rows, text_columns=2))
    show(words("club-tie-breaks"))


def _show_pairing(pairing: Pairing) -> None:
    points = {each.name: _figure(each.points) for each in pairing.standings}
    show(words("club-round", round=pairing.round))
    headings = [words("club-heading", column=name) for name in ("table", "home", "away", "points")]
    rows = [
        [str(number), home, away, f"{points[home]} – {points[away]}"]
        for number, (home, away) in enumerate(pairing.pairs, 1)
    ]
    rich_console().print(table(headings, rows, text_columns=3))
    if pairing.bye:
        show(words("club-bye", name=pairing.bye))
    for home, away in pairing.rematches:
        show(words("club-rematch", home=home, away=away))


COMMANDS = {"pair": pair, "standings": show_standings}
