"""An event in memory: who is in it, its pairings and their results."""

import time
from collections import Counter
from dataclasses import dataclass, field
from typing import Literal

from arbitro.club.history import History, in_order
from arbitro.club.results import Entry, Result
from arbitro.core.errors import IllegalActionError
from arbitro.server.events.requests import EventRules, MatchResult
from arbitro.server.http.errors import HttpError

MOST_CORRECTIONS = 2_000

Source = Literal["online", "ruling", "players", "bots", "organiser", "file", "walkover"]
"""How a result came. `ruling` is a drawn knock-out match, decided by its game's house ruling."""
Cause = Literal["organiser", "file", "bracket"]


class Settings(EventRules):
    """It is stored, so a new field needs a default."""

    pack: str | None = None
    """Its name."""
    open: bool = True
    ended: bool = False


@dataclass
class Entrant:
    number: int
    name: str
    seed: int
    spells: list[int]
    """The rounds in which he joined, dropped, joined again, and so on."""
    player_id: str | None = None
    bot: str | None = None
    side: str | None = None

    @property
    def active(self) -> bool:
        return len(self.spells) % 2 == 1

    def set_spells(self, rounds: list[int], last: int) -> None:
        """None after the last round. Dropping and coming back in one round is as if he stayed."""
        self.spells = []
        for number in (min(number, last) for number in rounds):
            if not self.active and self.spells[-1:] == [number]:
                self.spells.pop()
            else:
                self.spells.append(number)


@dataclass
class Pairing:
    number: int
    round: int
    home: int
    away: int | None
    """None for a bye."""
    result: MatchResult | Literal["bye"] | None = None
    source: Source | None = None
    home_says: MatchResult | None = None
    away_says: MatchResult | None = None
    match_id: str | None = None
    due: float | None = None

    @property
    def seats(self) -> tuple[int, ...]:
        return (self.home,) if self.away is None else (self.home, self.away)


@dataclass
class Correction:
    number: int
    at: float
    round: int
    home: str
    away: str
    before: str
    after: str | None
    cause: Cause


@dataclass
class Event:
    id: str
    organiser: str | None
    content: str | None
    secret: str = field(repr=False)
    settings: Settings
    revision: int = 0
    last_number: int = 0
    entrants: dict[int, Entrant] = field(default_factory=dict)
    pairings: dict[int, Pairing] = field(default_factory=dict)
    corrections: dict[int, Correction] = field(default_factory=dict)
    matches: dict[str, str] = field(default_factory=dict)
    """The status of each unfinished match of a pairing that has no result."""

    @property
    def round(self) -> int:
        """The latest that has been paired."""
        return max((pairing.round for pairing in self.pairings.values()), default=0)

    @property
    def seeded(self) -> list[Entrant]:
        return sorted(self.entrants.values(), key=lambda entrant: entrant.seed)

    @property
    def pending(self) -> list[Pairing]:
        return [pairing for pairing in self.pairings.values() if pairing.result is None]

    def new_number(self) -> int:
        """Never used again, so that a stale page cannot change the wrong thing."""
        self.last_number += 1
        return self.last_number

    def entrant(self, number: int) -> Entrant:
        if number not in self.entrants:
            raise HttpError(404, "no-such-entrant")
        return self.entrants[number]

    def pairing(self, number: int) -> Pairing:
        """One that is not a bye."""
        if number not in self.pairings or self.pairings[number].away is None:
            raise HttpError(404, "no-such-pairing")
        return self.pairings[number]

    def rivals(self, pairing: Pairing) -> list[Entrant]:
        return [self.entrants[number] for number in pairing.seats]

    def tables(self) -> dict[int, int]:
        """Each pairing's table in its round. A bye has none."""
        used: Counter[int] = Counter()
        tables = {}
        for pairing in filter(lambda pairing: pairing.away, self.pairings.values()):
            used[pairing.round] += 1
            tables[pairing.number] = used[pairing.round]
        return tables

    def is_being_played(self, pairing: Pairing) -> bool:
        return self.matches.get(pairing.match_id or "") == "playing"

    def check_running(self) -> None:
        if self.settings.ended:
            raise IllegalActionError("event-has-ended")

    # As the rows of a results file

    def entry(self, pairing: Pairing) -> Entry:
        home, away = self.entrants[pairing.home], self.entrants.get(pairing.away or 0)
        result = Result(pairing.result) if pairing.result else None
        return Entry(pairing.round, home.name, away.name if away else "", result)

    def entries(self) -> list[Entry]:
        """The joins are in order of seeding, so that a knock-out's file gives its bracket."""
        rows = [
            Entry(number, entrant.name, result=Result.DROP if index % 2 else Result.JOIN)
            for entrant in self.seeded
            for index, number in enumerate(entrant.spells)
        ]
        rows = [*map(self.entry, self.pairings.values()), *rows]
        return sorted(rows, key=lambda row: row.round)

    def history(self) -> History:
        names = [entrant.name for entrant in self.seeded]
        active = frozenset(entrant.name for entrant in self.seeded if entrant.active)
        return History(in_order(self.entries()), self.round, names, active, [])

    # Pairings and results

    def add_pairings(self, entries: list[Entry], source: Source | None = None) -> None:
        numbers = {entrant.name: entrant.number for entrant in self.entrants.values()}
        for entry in entries:
            away = numbers.get(entry.away)
            pairing = Pairing(self.new_number(), entry.round, numbers[entry.home], away)
            self.pairings[pairing.number] = pairing
            if away is None:
                pairing.result = "bye"
            else:
                self._decide(pairing, match_result(entry.result), source)

    def remove_pairing(self, pairing: Pairing) -> None:
        self._record(pairing, None, "bracket")
        del self.pairings[pairing.number]

    def set_result(self, pairing: Pairing, result: MatchResult | None, source: Source) -> None:
        """A change to a result that it already had goes on record."""
        if result == "draw" and self.settings.format == "knock-out":
            raise IllegalActionError("event-needs-winner")
        if result != pairing.result:
            self._record(pairing, result, "file" if source == "file" else "organiser")
        if result != pairing.result or result is None:
            self._decide(pairing, result, source)

    def report(self, pairing: Pairing, seat: int, result: MatchResult | None) -> None:
        """A player's word. It counts once his rival says the same."""
        self.check_running()
        if pairing.result is not None:
            if result == pairing.result:
                return
            raise IllegalActionError("event-result-settled")
        if any(rival.bot for rival in self.rivals(pairing)):
            raise IllegalActionError("event-bots-play-online")
        if result == "draw" and self.settings.format == "knock-out":
            raise IllegalActionError("event-needs-winner")
        if seat == 0:
            pairing.home_says = result
        else:
            pairing.away_says = result
        if result is not None and pairing.home_says == pairing.away_says:
            self._decide(pairing, result, "players")

    def _decide(self, pairing: Pairing, result: MatchResult | None, source: Source | None) -> None:
        pairing.result, pairing.source = result, source if result else None
        pairing.home_says = pairing.away_says = None
        between_bots = all(rival.bot for rival in self.rivals(pairing))
        pairing.due = 0 if between_bots and result is None else None

    def _record(self, pairing: Pairing, after: MatchResult | None, cause: Cause) -> None:
        if pairing.result is None or pairing.result == "bye":
            return
        if len(self.corrections) >= MOST_CORRECTIONS:
            raise IllegalActionError("event-too-many-corrections", limit=MOST_CORRECTIONS)
        entry, number = self.entry(pairing), self.new_number()
        self.corrections[number] = Correction(
            number, time.time(), pairing.round, entry.home, entry.away, pairing.result, after, cause
        )


def match_result(result: Result | None) -> MatchResult | None:
    words: dict[Result | None, MatchResult] = {
        Result.HOME: "home",
        Result.AWAY: "away",
        Result.DRAW: "draw",
    }
    return words.get(result)
