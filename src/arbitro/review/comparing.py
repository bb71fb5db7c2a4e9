"""Which of a seat's plans is better, by what it may know, and whether that is more than noise."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from functools import partial
from statistics import fmean

from arbitro.bots.search import follow
from arbitro.core.basics import HOME
from arbitro.core.errors import RefusedActionError
from arbitro.core.reviewer import Plan, Reviewer
from arbitro.core.rng import Rng, derive_seed
from arbitro.core.view import View
from arbitro.review.playouts import Dice, Playout

_HEAD_START = 0.15
"""Added to the total of a group's first plan. In few play-outs another is often just luckier."""

Sample = list[float]
"""One play-out: the seat's score, and then the game's figures."""


@dataclass(frozen=True)
class Gap:
    """Two means from the same guesses and dice, and the standard error of their difference."""

    first: float
    second: float
    error: float

    @property
    def lead(self) -> float:
        return self.first - self.second

    def reversed(self) -> "Gap":
        return Gap(self.second, self.first, self.error)

    @staticmethod
    def between(first: list[Sample], second: list[Sample], column: int = 0) -> "Gap":
        ours, theirs = ([sample[column] for sample in each] for each in (first, second))
        leads = [one - other for one, other in zip(ours, theirs, strict=True)]
        mean, count = fmean(leads), len(leads)
        variance = math.fsum((lead - mean) ** 2 for lead in leads) / (count - 1)
        return Gap(fmean(ours), fmean(theirs), math.sqrt(variance / count))


class Trials:
    """Plays a seat's plans out. It has only the seat's view, and guesses the hidden cards."""

    def __init__(self, reviewer: Reviewer, view: View, seed: int) -> None:
        self.reviewer = reviewer
        self.view = view
        self._rng = Rng(seed)

    def plans(self, more: Iterable[Plan] = ()) -> list[Plan]:
        """The game's own and these, each once, and each beginning with a legal action."""
        prompt = self.view.own_prompt()
        found: list[Plan] = []
        for first, *rest in (*self.reviewer.plans(self.view, self._rng), *more):
            try:
                plan = [prompt.accept(first), *rest]
            except RefusedActionError:
                continue
            if plan not in found:
                found.append(plan)
        return found or [[prompt.default()]]

    def run(self, plans: list[Plan], count: int, measured: bool = False) -> list[list[Sample]]:
        """For each plan, play-outs that share their guesses and dice with the others'."""
        reviewer, view = self.reviewer, self.view
        dice = Dice(derive_seed(self._rng.random()), count)
        samples: list[list[Sample]] = [[] for _ in plans]
        for number in range(count):
            world = view.imagine(self._rng)
            for plan, own in zip(plans, samples, strict=True):
                position = world.copy()
                follow(position, plan, view.seat)
                playout = Playout(reviewer, position, dice, number)
                playout.play_until(partial(reviewer.far_enough, view.state))
                score = playout.score()
                own.append([score if view.seat == HOME else 1 - score])
                if measured:
                    playout.play_until(partial(reviewer.can_measure, view.state))
                    own[-1] += reviewer.measure(view.state, position.state, view.seat)
        return samples

    def best_of(self, groups: list[list[Plan]], playouts: int) -> list[tuple[Plan, float]]:
        """Each group's best plan and its mean, by dropping the worse half at each stage.

        The mean of a winner is flattering, so a verdict must come from a new `run`.
        """
        totals = [[(0.0, plan) for plan in group] for group in groups]
        firsts = [group[0] for group in groups]
        stages, played = max(1, (max(map(len, groups)) - 1).bit_length()), 0
        for _ in range(stages):
            plans = [plan for group in totals for _, plan in group]
            count = max(3, playouts // (stages * len(plans)))
            scores = (math.fsum(each[0] for each in own) for own in self.run(plans, count))
            played += count
            for group in totals:
                group[:] = [(total + next(scores), plan) for total, plan in group]
                group.sort(key=lambda entry: -entry[0] - _HEAD_START * (entry[1] in firsts))
                del group[(len(group) + 1) // 2 :]
        return [(group[0][1], group[0][0] / played) for group in totals]

    def gap(self, first: Plan, second: Plan, count: int) -> Gap:
        ours, theirs = self.run([first, second], count)
        return Gap.between(ours, theirs)
