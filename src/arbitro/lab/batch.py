"""A worker's task: play some consecutive matches, and give back only their totals."""

import time
import traceback
from dataclasses import dataclass, field

from arbitro.core.basics import Json
from arbitro.core.errors import ArbitroError
from arbitro.core.rules import Setup
from arbitro.games import find_game
from arbitro.lab import entrants
from arbitro.lab.match import Outcome, play
from arbitro.lab.plan import Plan
from arbitro.lab.totals import Totals, differences
from arbitro.lab.watchdog import watching


class FaultError(ArbitroError):
    """The engine, or a bot that ships, failed. No figure from such a run could be trusted."""


@dataclass
class Results:
    """The matches finished so far. `done` lists their numbers, as (start, stop) spans in order."""

    totals: list[Totals]
    """One for each version."""
    pairs: Totals = field(default_factory=Totals)
    """With two versions, the differences between them."""
    done: list[tuple[int, int]] = field(default_factory=list)
    seconds: float = 0.0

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
        return Results(totals, self.pairs + other.pairs, done, seconds)

    def missing(self, numbers: range) -> list[range]:
        starts = [numbers.start, *(stop for _, stop in self.done)]
        stops = [*(start for start, _ in self.done), numbers.stop]
        return [span for span in map(range, starts, stops) if span]

    def to_json(self) -> Json:
        totals = [totals.to_json() for totals in self.totals]
        pairs = self.pairs.to_json()
        return {"totals": totals, "pairs": pairs, "done": self.done, "seconds": self.seconds}

    @staticmethod
    def from_json(data: Json) -> "Results":
        return Results(
            [Totals.from_json(totals) for totals in data["totals"]],
            Totals.from_json(data["pairs"]),
            [(int(start), int(stop)) for start, stop in data["done"]],
            float(data["seconds"]),
        )


@dataclass
class Batch:
    results: Results
    records: dict[str, str]
    """By file name. They travel with the batch, since a worker may be on another machine."""


def play_batch(plan: Plan, numbers: range) -> Batch:
    contents, pool = plan.contents(), plan.pool()
    makers = [entrants.maker(find_game(plan.game), name, plan.bot_folder) for name in plan.bots]
    results, records = Results.empty(plan), {}
    began = time.perf_counter()
    with watching() as watchdog:
        for number in numbers:
            sides = plan.sides(number, pool)
            outcomes: list[Outcome] = []
            for content, totals in zip(contents, results.totals, strict=True):
                try:
                    setup = Setup(content, sides, plan.options)
                    outcome = play(plan, number, setup, makers, watchdog)
                except Exception as error:
                    raise _fault(plan, number, sides) from error
                totals.add(outcome)
                outcomes.append(outcome)
                if outcome.record is not None:
                    mark = f"{outcome.digest:064x}"[:8]
                    records[f"{plan.game}-{number:06}-{mark}.json"] = outcome.record
            if len(outcomes) == 2:
                results.pairs.counts.update(differences(*outcomes))
    results.done = [(numbers.start, numbers.stop)]
    results.seconds = time.perf_counter() - began
    return Batch(results, records)


def _fault(plan: Plan, number: int, sides: tuple[str, str]) -> FaultError:
    # As text, since a number in a message gets its thousands marked, and these are to be typed.
    where = {"number": str(number), "seed": str(plan.seed), "sides": list(sides)}
    return FaultError("lab-fault", **where, trace=traceback.format_exc().rstrip())
