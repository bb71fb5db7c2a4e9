"""A worker's task: play some consecutive matches, and give back only their totals."""

import gc
import time
import traceback
from collections.abc import Callable
from dataclasses import dataclass

from arbitro.core.errors import ArbitroError
from arbitro.core.rules import Content, Setup
from arbitro.games import find_game
from arbitro.lab.analysis.results import Results
from arbitro.lab.analysis.totals import differences
from arbitro.lab.plan import Plan, code_hash
from arbitro.lab.playing import bots
from arbitro.lab.playing.match import Outcome, play
from arbitro.lab.playing.watchdog import StoppedError, watching

_OBJECTS_A_COLLECTION = 50_000


class FaultError(ArbitroError):
    """The engine, or a bot that ships, failed. No figure from such a run could be trusted."""


@dataclass
class Batch:
    results: Results
    records: dict[str, str]
    """By file name. They travel with the batch, since a worker may be on another machine."""
    code: str
    """The hash of the code that played it."""


def play_batch(plan: Plan, numbers: range, stopping: Callable[[], bool] = lambda: False) -> Batch:
    """Raises `StoppedError` at the next decision once `stopping` is true."""
    contents, pool = plan.contents(), plan.pool()
    factories = [bots.factory(find_game(plan.game), name, plan.bot_folder) for name in plan.bots]
    results, records = Results.empty(plan), {}
    # A match makes many objects and few cycles, so the usual collections find nothing.
    gc.set_threshold(_OBJECTS_A_COLLECTION)
    began = time.perf_counter()
    with watching(stopping) as watchdog:

        def played(number: int, content: Content, sides: tuple[str, str]) -> Outcome:
            options = find_game(plan.game).options_for_bots(content.built, plan.options)
            try:
                return play(plan, number, Setup(content, sides, options), factories, watchdog)
            except StoppedError:
                raise
            except Exception as error:
                raise _fault(plan, number, sides) from error

        for number in numbers:
            sides = plan.sides(number, pool)
            outcomes: list[Outcome] = []
            for content, totals in zip(contents, results.totals, strict=True):
                outcome = played(number, content, sides)
                totals.add(outcome)
                outcomes.append(outcome)
                if outcome.record is not None:
                    mark = f"{outcome.digest:064x}"[:8]
                    records[f"{plan.game}-{number:06}-{mark}.json"] = outcome.record
            if len(outcomes) == 2:
                results.pairs.counts.update(differences(*outcomes))
                if further := plan.new_side_match(number, pool):
                    results.newcomers.add(played(number, contents[-1], further))
    results.done = [(numbers.start, numbers.stop)]
    results.seconds = time.perf_counter() - began
    return Batch(results, records, code_hash(plan.game))


def _fault(plan: Plan, number: int, sides: tuple[str, str]) -> FaultError:
    # As text, since a number in a message gets its thousands marked, and these are to be typed.
    where = {"number": str(number), "seed": str(plan.seed), "sides": list(sides)}
    return FaultError("lab-fault", **where, trace=traceback.format_exc().rstrip())
