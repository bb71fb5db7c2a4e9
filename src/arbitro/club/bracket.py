"""A knock-out's bracket. It follows from the seeds and the results, and is never stored."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from arbitro.club.results import Entry, Result

NO_ONE = ""
"""In a place that nobody will fill. A place that awaits a result holds None."""


@dataclass(frozen=True)
class Tie:
    round: int
    upper: str | None
    lower: str | None
    winner: str | None
    entry: Entry | None = None
    """The match or the bye that belongs here, whether or not it has been made yet."""


def _places(size: int) -> list[int]:
    """Seeds from the top of the bracket down, so that the best meet last and get the byes."""
    order = [0]
    while len(order) < size:
        order = [each for seed in order for each in (seed, 2 * len(order) - 1 - seed)]
    return order


def bracket(
    seeds: Sequence[str], entries: Sequence[Entry], active: Collection[str]
) -> list[list[Tie]]:
    """Each round's ties. The better seed plays at home, and one who has dropped gives a bye."""
    known = {(entry.round, frozenset(entry.players)): entry for entry in entries}

    def tie(number: int, upper: str | None, lower: str | None) -> Tie:
        if upper is None or lower is None:
            return Tie(number, upper, lower, None)
        both = sorted(filter(None, (upper, lower)), key=seeds.index)
        present = [name for name in both if name in active]
        entry = known.get((number, frozenset(both)))
        if entry is None and len(present) == 2:
            entry = Entry(number, present[0], present[1])
        elif entry is None and present:
            entry = Entry(number, present[0], result=Result.BYE)
        elif entry is None:
            # One of them may have had the bye before he too dropped.
            byes = (known.get((number, frozenset([name]))) for name in both)
            entry = next(filter(None, byes), None)
        if entry is None:
            return Tie(number, upper, lower, NO_ONE)
        winners = {Result.HOME: entry.home, Result.BYE: entry.home, Result.AWAY: entry.away}
        return Tie(number, upper, lower, entry.result and winners[entry.result], entry)

    names: list[str | None] = [
        seeds[seed] if seed < len(seeds) else NO_ONE for seed in _places(len(seeds))
    ]
    rounds: list[list[Tie]] = []
    while len(names) > 1:
        pairs = zip(names[::2], names[1::2], strict=True)
        rounds.append([tie(len(rounds) + 1, upper, lower) for upper, lower in pairs])
        names = [each.winner for each in rounds[-1]]
    return rounds
