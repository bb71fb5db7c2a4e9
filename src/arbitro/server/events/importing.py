"""Adds a results file to an event. It runs in a worker, and never takes anything away."""

from dataclasses import replace

from arbitro.club.history import History, check_history, in_order
from arbitro.club.names import name_key
from arbitro.club.reading import read_entries
from arbitro.club.results import Entry, Result
from arbitro.core.authoring.problems import Problem, ProblemsError, Report
from arbitro.core.errors import IllegalActionError
from arbitro.server.events import roster, rounds
from arbitro.server.events.event import Event, match_result

_MEMBERSHIP = (Result.JOIN, Result.DROP)


def with_file(event: Event, data: bytes, file: str) -> tuple[Event, list[Problem]]:
    """Raises `ProblemsError`, with the line of each row that cannot be right."""
    event.check_running()
    rows, notes = read_entries(data, file)
    report, history = Report(), _checked(event, rows)
    for row in history.entries:
        if row.file and row.round > history.rounds + 1:
            _fault(report, "event-row-too-late", row)
    report.refuse_if_any()

    # Now with each name spelt as it joined.
    given = [row for row in history.entries if row.file]
    sheets = list(dict.fromkeys(row.file for row in rows))
    given.sort(key=lambda row: (sheets.index(row.file), row.line))
    _enter(event, given, history.entries, history.rounds, report)
    report.refuse_if_any()
    _count(event, [row for row in given if row.result not in _MEMBERSHIP], report)
    report.refuse_if_any()
    if len(event.pairings) > rounds.MOST_PAIRINGS:
        raise IllegalActionError("event-too-long")
    # In the other formats, it is usual for some to sit a round out.
    return event, notes + (history.notes if event.settings.format == "swiss" else [])


def _fault(report: Report, code: str, row: Entry, **params: object) -> None:
    report.add(Problem(code, {"round": row.round, **params}, row.file, row.line))


def _key(row: Entry) -> tuple[int, frozenset[str], Result | None]:
    kind = row.result if row.result in _MEMBERSHIP else None
    return row.round, frozenset(map(name_key, row.players)), kind


def _checked(event: Event, rows: list[Entry]) -> History:
    """The file's rows, with those of the event that the file does not repeat."""
    first: dict[str, Entry] = {}
    for row in in_order(rows):
        if row.result is Result.JOIN:
            first.setdefault(name_key(row.home), row)
    respelt = {}
    for entrant in event.seeded:
        if (join := first.get(name_key(entrant.name))) is not None:
            # He keeps his spelling, and the earlier of the two rounds.
            entrant.spells[0] = min(entrant.spells[0], join.round)
            respelt[id(join)] = replace(join, home=entrant.name, round=entrant.spells[0])
    rows = [respelt.get(id(row), row) for row in rows]
    repeated = set(map(_key, rows))
    try:
        return check_history([own for own in event.entries() if _key(own) not in repeated] + rows)
    except ProblemsError as error:
        # The event's own rows have no line to point to.
        raise ProblemsError(
            replace(each, code="event-row-clashes") if each.params.get("other") == "0" else each
            for each in error.problems
        ) from None


def _enter(event: Event, given: list[Entry], every: list[Entry], last: int, report: Report) -> None:
    by_name = {entrant.name: entrant for entrant in event.seeded}
    for row in given:
        if row.result is Result.JOIN and row.home not in by_name:
            try:
                by_name[row.home] = roster.add(event, row.home)
            except IllegalActionError as error:
                _fault(report, error.code, row, **error.params)
    spells: dict[str, list[int]] = {name: [] for name in by_name}
    for row in every:
        if row.result in _MEMBERSHIP and row.home in spells:
            spells[row.home].append(row.round)
    for name, numbers in spells.items():
        by_name[name].set_spells(numbers, last)


def _count(event: Event, rows: list[Entry], report: Report) -> None:
    kind = event.settings.format
    pairings = {_key(event.entry(pairing)): pairing for pairing in event.pairings.values()}
    for row in sorted(rows, key=lambda row: row.round):
        pairing = pairings.get(_key(row))
        if row.result is Result.DRAW and kind == "knock-out":
            _fault(report, "event-needs-winner", row)
        elif pairing is None and kind == "ladder":
            _fault(report, "event-row-not-paired", row)
        elif pairing is None:
            event.add_pairings([row], "file")
        elif result := match_result(row.result):
            if result != "draw" and event.entry(pairing).home != row.home:
                result = "away" if result == "home" else "home"
            event.set_result(pairing, result, "file")
    if kind == "knock-out" and event.pairings:
        _check_bracket(event, rows, report)


def _check_bracket(event: Event, rows: list[Entry], report: Report) -> None:
    belong = {_key(tie.entry) for tied in rounds.ties(event) for tie in tied if tie.entry}
    for row in rows:
        if _key(row) not in belong:
            _fault(report, "event-row-not-paired", row)
