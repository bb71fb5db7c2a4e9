"""What a run remembers of its matches: whole-number counts, which add up in any order.

That is why memory stays flat, and why workers, batches and interruptions cannot change a result.
"""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field

from arbitro.core.basics import AWAY, HOME, NOBODY, Json
from arbitro.lab.playing.match import Outcome

Key = tuple[str | int, ...]
"""The first item says what is counted, and the last is the value that was seen."""

GRID = (32, 20)
"""The cells of a heat map, across and down."""
FORFEITS_KEPT = 20


def points(outcome: Outcome, seat: int) -> int:
    """In halves, to stay whole: 2 for a win and 1 for a draw."""
    return 1 if outcome.winner == NOBODY else 2 * (outcome.winner == seat)


@dataclass
class Totals:
    counts: Counter[Key] = field(default_factory=Counter)
    decisions: int = 0
    digest: int = 0
    """The sum of the matches' hashes, each of which covers its match's number."""
    forfeits: list[Json] = field(default_factory=list)
    """Only the earliest few."""

    def add(self, outcome: Outcome) -> None:
        self.counts["matchup", *outcome.sides, points(outcome, HOME)] += 1
        self.counts.update(("named", *entry) for entry in enumerate(outcome.tally.counts))
        self.decisions += outcome.decisions
        self.digest = (self.digest + outcome.digest) % (1 << 256)
        if outcome.forfeit is None:
            self.counts.update(_play(outcome))
        else:
            # Cut short, it would skew every figure but the result.
            self.counts["forfeit", outcome.forfeit["seat"]] += 1
            self.forfeits = [*self.forfeits, outcome.forfeit][:FORFEITS_KEPT]

    def __add__(self, other: "Totals") -> "Totals":
        counts = self.counts.copy()
        counts.update(other.counts)
        forfeits = sorted(self.forfeits + other.forfeits, key=lambda forfeit: forfeit["match"])
        digest = (self.digest + other.digest) % (1 << 256)
        return Totals(counts, self.decisions + other.decisions, digest, forfeits[:FORFEITS_KEPT])

    def to_json(self) -> Json:
        return {
            "counts": [[*key, count] for key, count in self.counts.items()],
            "decisions": self.decisions,
            "digest": f"{self.digest:064x}",
            "forfeits": self.forfeits,
        }

    @staticmethod
    def from_json(data: Json) -> "Totals":
        counts = Counter({tuple(row[:-1]): int(row[-1]) for row in data["counts"]})
        return Totals(counts, int(data["decisions"]), int(data["digest"], 16), data["forfeits"])


def _play(outcome: Outcome) -> Iterator[Key]:
    tally = outcome.tally
    first = points(outcome, tally.first)
    if tally.first != NOBODY:
        yield "first", first
    yield "length", outcome.decisions
    for name, count in tally.counts.items():
        yield "count", name, count
    for fact, value in tally.facts.items():
        yield "fact", fact, value, first
        for name, count in tally.counts.items():
            yield "fact-count", fact, value, name, count
        if outcome.sides[HOME] != outcome.sides[AWAY]:
            for seat, side in enumerate(outcome.sides):
                yield "fact-side", fact, value, side, points(outcome, seat)
    for seat in (HOME, AWAY):
        played = set(tally.played[seat])
        for card in played.union(tally.held[seat]):
            yield "card", card, "played" if card in played else "unplayed", points(outcome, seat)
    for ability, times in outcome.abilities.items():
        yield "ability", ability, times
    for name, spots in tally.spots.items():
        for x, y in spots:
            yield "spot", name, _cell(x, GRID[0]), _cell(y, GRID[1])


def _cell(fraction: float, cells: int) -> int:
    return max(0, min(cells - 1, int(fraction * cells)))


def differences(before: Outcome, after: Outcome) -> Iterator[Key]:
    """How each measure moved in one pair of matches with the same seed."""
    yield "changed", int((before.digest, before.tally) != (after.digest, after.tally))
    yield "home", points(after, HOME) - points(before, HOME)
    if before.sides[HOME] != before.sides[AWAY]:
        for seat, side in enumerate(before.sides):
            yield "side", side, points(after, seat) - points(before, seat)
    if before.forfeit is not None or after.forfeit is not None:
        return
    if NOBODY not in (before.tally.first, after.tally.first):
        yield "first", points(after, after.tally.first) - points(before, before.tally.first)
    yield "draws", (after.winner == NOBODY) - (before.winner == NOBODY)
    for name in {**before.tally.counts, **after.tally.counts}:
        yield "count", name, after.tally.counts.get(name, 0) - before.tally.counts.get(name, 0)
