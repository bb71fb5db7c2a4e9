"""Which of a seat's plans is better, by what it may know, and whether that is more than noise."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from functools import partial
from statistics import fmean

from arbitro.bots.search import follow
from arbitro.core.action import Action
from arbitro.core.basics import HOME
from arbitro.core.errors import RefusedActionError
from arbitro.core.reviewer import Plan, Reviewer
from arbitro.core.rng import Rng, derive_seed
from arbitro.core.view import View
from arbitro.review.playouts import Dice, Playout

_HEAD_START = 0.15
"""Added to the total of a group's first plan. In few play-outs another is often just luckier."""

_SETTLED = 3
"""A plan that rolls nothing, and gets the same score from so many guesses, needs no more."""

Sample = list[float]
"""One play-out: the seat's score. If measured, its score at the end and the figures follow."""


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
        self._without_dice: dict[tuple[Action, ...], list[float]] = {}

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
        dice = Dice(derive_seed(self._rng.random()), count)
        scores = [self._without_dice.setdefault(tuple(plan), []) for plan in plans]
        samples: list[list[Sample]] = [[] for _ in plans]
        for number in range(count):
            world = self.view.imagine(self._rng)
            for plan, seen, own in zip(plans, scores, samples, strict=True):
                is_settled = len(seen) >= _SETTLED and min(seen) == max(seen)
                if is_settled and not measured:
                    own.append([seen[0]])
                    continue
                playout = Playout(self.reviewer, world.copy(), dice, number)
                follow(playout.position, plan, self.view.seat)
                own.append([seen[0] if is_settled else self._score(playout, seen)])
                if measured:
                    own[-1] += self._measure(playout)
        return samples

    def _own(self, score: float) -> float:
        return score if self.view.seat == HOME else 1 - score

    def _score(self, playout: Playout, seen: list[float]) -> float:
        playout.play_until(partial(self.reviewer.far_enough, self.view.state))
        score = self._own(playout.score())
        if len(seen) < _SETTLED:
            # Once dice have come into it, the plan is never taken as settled.
            seen += [0.0, 1.0] if playout.has_rolled else [score]
        return score

    def _measure(self, playout: Playout) -> list[float]:
        start = self.view.state
        playout.play_until(partial(self.reviewer.can_measure, start))
        figures = self.reviewer.measure(start, playout.position.state, self.view.seat)
        return [self._own(playout.score()), *figures]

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
