"""All that a run has found so far."""

from dataclasses import dataclass, field

from arbitro.core.basics import Json
from arbitro.lab.analysis.totals import Totals
from arbitro.lab.plan import Plan


@dataclass
class Results:
    """The matches finished so far. `done` lists their numbers, as (start, stop) spans in order."""

    totals: list[Totals]
    """One for each version."""
    pairs: Totals = field(default_factory=Totals)
    """With two versions, the differences between them."""
    done: list[tuple[int, int]] = field(default_factory=list)
    seconds: float = 0.0
    outdated: bool = False
    """Another version of Árbitro played them, so no match may be added to them."""
    newcomers: Totals = field(default_factory=Totals)
    """With two versions, the further matches of the sides that only the later one has."""

    @staticmethod
    def empty(plan: Plan) -> "Results":
        return Results([Totals() for _ in plan.versions])

    @property
    def matches(self) -> int:
        return sum(stop - start for start, stop in self.done)

    def joined(self, other: "Results", seconds: float) -> "Results":
        done: list[tuple[int, int]] = []
        for start, stop in sorted(self.done + other.done):
            assert not done or done[-1][1] <= start, "a match would be counted twice"
            if done and done[-1][1] == start:
                start = done.pop()[0]
            done.append((start, stop))
        totals = [ours + theirs for ours, theirs in zip(self.totals, other.totals, strict=True)]
        newcomers = self.newcomers + other.newcomers
        return Results(totals, self.pairs + other.pairs, done, seconds, newcomers=newcomers)

    def missing(self, numbers: range) -> list[range]:
        starts = [numbers.start, *(stop for _, stop in self.done)]
        stops = [*(start for start, _ in self.done), numbers.stop]
        return [span for span in map(range, starts, stops) if span]

    def to_json(self) -> Json:
        return {
            "totals": [totals.to_json() for totals in self.totals],
            "pairs": self.pairs.to_json(),
            "done": self.done,
            "seconds": self.seconds,
            "newcomers": self.newcomers.to_json(),
        }

    @staticmethod
    def from_json(data: Json) -> "Results":
        return Results(
            [Totals.from_json(totals) for totals in data["totals"]],
            Totals.from_json(data["pairs"]),
            [(int(start), int(stop)) for start, stop in data["done"]],
            float(data["seconds"]),
            newcomers=Totals.from_json(data["newcomers"]) if "newcomers" in data else Totals(),
        )
