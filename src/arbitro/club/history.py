"""An event so far: its rows, checked against each other. Their order never matters."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import groupby

from arbitro.club.names import likely_name, name_key
from arbitro.club.results import Entry, Result
from arbitro.core.authoring.problems import Problem, Report, refusal

MOST_PLAYERS = 512

_WITHIN_A_ROUND = {Result.JOIN: 0, Result.DROP: 2}


@dataclass(frozen=True)
class History:
    entries: list[Entry]
    """By round, with every name spelt as its player first joined."""
    rounds: int
    """The last round that has a match or a bye."""
    players: list[str]
    """All who have joined by the next round."""
    active: frozenset[str]
    """Those who play in the next round."""
    notes: list[Problem]

    @property
    def unfinished(self) -> list[Entry]:
        return [entry for entry in self.entries if entry.result is None]


def check_history(entries: Iterable[Entry]) -> History:
    """Raises `ProblemsError` with each row that names a stranger or contradicts another row."""
    report = Report()
    rows = _with_joined_names(in_order(entries), report)
    report.refuse_if_any()
    last = _last_round(rows, report)
    register = _Register(report)
    active: frozenset[str] = frozenset()
    for number, group in groupby(rows, key=lambda row: row.round):
        these = list(group)
        resting = register.play_round(these)
        if number == last and last and resting:
            params = {"round": last, "names": sorted(resting)}
            report.note(Problem("club-sat-out", params, these[0].file))
        if number <= last + 1:
            active = frozenset(register.joined)
        else:
            for row in these:
                report.note(_problem("club-later-round", row, name=row.home, next=last + 1))
    report.refuse_if_any()
    players = list(dict.fromkeys(row.home for row in _joins(rows) if row.round <= last + 1))
    return History(rows, last, players, active, report.notes)


def in_order(entries: Iterable[Entry]) -> list[Entry]:
    return sorted(entries, key=lambda row: (row.round, _stage(row), name_key(row.home)))


def _stage(row: Entry) -> int:
    """A player may join and play, or play and drop, in one round."""
    return _WITHIN_A_ROUND.get(row.result, 1) if row.result else 1


def _joins(rows: list[Entry]) -> list[Entry]:
    return [row for row in rows if row.result is Result.JOIN]


def _drops(rows: list[Entry]) -> list[Entry]:
    return [row for row in rows if row.result is Result.DROP]


def _plays(rows: list[Entry]) -> list[Entry]:
    return [row for row in rows if row.result not in (Result.JOIN, Result.DROP)]


def _problem(code: str, row: Entry, suggestion: str = "", **params: object) -> Problem:
    return Problem(code, {"round": row.round, **params}, row.file, row.line, suggestion=suggestion)


def _with_joined_names(rows: list[Entry], report: Report) -> list[Entry]:
    names: dict[str, str] = {}
    for row in _joins(rows):
        names.setdefault(name_key(row.home), row.home)
        if len(names) > MOST_PLAYERS:
            raise refusal("club-too-many-players", row.file, row.line, limit=MOST_PLAYERS)
    if not names:
        raise refusal("club-nobody-joins", rows[0].file if rows else "")

    def spelling(name: str, row: Entry) -> str:
        known = names.get(name_key(name))
        if known is None:
            report.add(_problem("club-never-joined", row, likely_name(name, names), name=name))
        return known or name

    return [
        replace(row, home=spelling(row.home, row), away=row.away and spelling(row.away, row))
        for row in rows
    ]


def _last_round(rows: list[Entry], report: Report) -> int:
    last = 0
    for row in _plays(rows):
        if row.round == 0:
            report.add(_problem("club-plays-in-round-zero", row))
        elif row.round > last + 1:
            report.add(_problem("club-round-skipped", row, missing=last + 1))
        last = row.round
    return last


class _Register:
    """Who is in the event, round by round, with the row that last let him in or out."""

    def __init__(self, report: Report) -> None:
        self.report = report
        self.joined: dict[str, Entry] = {}
        self.dropped: dict[str, Entry] = {}

    def play_round(self, rows: list[Entry]) -> set[str]:
        """Returns those who were in the event throughout the round, and have no row in it."""
        before = set(self.joined)
        # One who was in already, and both drops and joins in this round, has come back.
        back = before & {row.home for row in _joins(rows)} & {row.home for row in _drops(rows)}
        for row in _drops(rows):
            if row.home in back:
                self._drop(row)
        for row in _joins(rows):
            self._join(row)
        seen: dict[str, Entry] = {}
        for row in _plays(rows):
            self._play(row, seen)
        for row in _drops(rows):
            if row.home not in back:
                self._drop(row)
        return (before & self.joined.keys()) - seen.keys() - back

    def _join(self, row: Entry) -> None:
        first = self.joined.setdefault(row.home, row)
        if first is not row:
            self.report.add(_problem("club-joins-twice", row, name=row.home, other=str(first.line)))

    def _drop(self, row: Entry) -> None:
        if self._is_in(row.home, row):
            del self.joined[row.home]
            self.dropped[row.home] = row

    def _play(self, row: Entry, seen: dict[str, Entry]) -> None:
        if row.home == row.away:
            self.report.add(_problem("club-own-rival", row, name=row.home))
            return
        for name in row.players:
            first = seen.setdefault(name, row)
            if self._is_in(name, row) and first is not row:
                earlier, later = sorted((first, row), key=lambda each: each.line)
                self.report.add(
                    _problem("club-plays-twice", later, name=name, other=str(earlier.line))
                )

    def _is_in(self, name: str, row: Entry) -> bool:
        if name in self.joined:
            return True
        if drop := self.dropped.get(name):
            self.report.add(
                _problem("club-has-dropped", row, name=name, left=drop.round, other=str(drop.line))
            )
        else:
            self.report.add(_problem("club-joins-later", row, name=name))
        return False
