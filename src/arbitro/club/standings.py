"""Points, tie-breaks and places."""

from collections import Counter
from dataclasses import dataclass, field
from decimal import Decimal
from hashlib import sha256

from arbitro.club.history import History
from arbitro.club.names import name_key
from arbitro.club.results import MATCH_RESULTS, Entry, Result


@dataclass(frozen=True)
class Scoring:
    """Points, with two decimals at most. A bye is worth a win unless it has a value of its own."""

    win: Decimal = Decimal(3)
    draw: Decimal = Decimal(1)
    loss: Decimal = Decimal(0)
    bye: Decimal | None = None


@dataclass
class Standing:
    name: str
    active: bool
    place: int = 0
    """Shared by those whom no tie-break separates."""
    points: Decimal = Decimal(0)
    buchholz: Decimal = Decimal(0)
    """The points of every rival met."""
    sonneborn_berger: Decimal = Decimal(0)
    """The points of the rivals beaten, and half of those of the rivals drawn with."""
    wins: int = 0
    draws: int = 0
    losses: int = 0
    byes: int = 0
    side_balance: int = 0
    """Matches at home, less matches away."""
    last_side: int = 0
    """1 for home, -1 for away, and 0 before his first match."""
    rivals: Counter[str] = field(default_factory=Counter)

    @property
    def merit(self) -> tuple[Decimal, Decimal, Decimal, int]:
        return self.points, self.buchholz, self.sonneborn_berger, self.wins


def standings(history: History, scoring: Scoring) -> list[Standing]:
    """The best first. Players who share a place are listed by lot."""
    players = {name: Standing(name, name in history.active) for name in history.players}
    matches = [entry for entry in history.entries if entry.result in MATCH_RESULTS]
    for entry in history.entries:
        if entry.result is Result.BYE:
            players[entry.home].byes += 1
    for match in matches:
        _count(match, players[match.home], players[match.away])
    bye = scoring.win if scoring.bye is None else scoring.bye
    for each in players.values():
        each.points = each.wins * scoring.win + each.draws * scoring.draw
        each.points += each.losses * scoring.loss + each.byes * bye
    for match in matches:
        _add_tie_breaks(match, players[match.home], players[match.away])

    lots = _lots(history)
    ranked = sorted(players.values(), key=lambda each: (each.merit, lots[each.name]), reverse=True)
    places: dict[object, int] = {}
    for place, each in enumerate(ranked, 1):
        each.place = places.setdefault(each.merit, place)
    return ranked


def _count(match: Entry, home: Standing, away: Standing) -> None:
    for player, rival, side, win in ((home, away, 1, Result.HOME), (away, home, -1, Result.AWAY)):
        player.rivals[rival.name] += 1
        player.side_balance += side
        player.last_side = side
        if match.result is win:
            player.wins += 1
        elif match.result is Result.DRAW:
            player.draws += 1
        else:
            player.losses += 1


def _add_tie_breaks(match: Entry, home: Standing, away: Standing) -> None:
    for player, rival, win in ((home, away, Result.HOME), (away, home, Result.AWAY)):
        player.buchholz += rival.points
        if match.result is win:
            player.sonneborn_berger += rival.points
        elif match.result is Result.DRAW:
            player.sonneborn_berger += rival.points / 2


def _lots(history: History) -> dict[str, bytes]:
    """Drawn from the starting list: they last all event, and no name is last in every event."""
    seed = "\n".join(name_key(entry.home) for entry in history.entries if entry.round == 0)
    return {name: sha256(f"{seed}\n{name_key(name)}".encode()).digest() for name in history.players}
