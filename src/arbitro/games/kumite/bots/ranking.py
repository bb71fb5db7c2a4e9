"""Scored choices: single actions for a policy, and whole plans for a search."""

from mypy_extensions import mypyc_attr

from arbitro.bots.judge import Plan
from arbitro.core.action import Action


@mypyc_attr(acyclic=True, free_list_len=1)
class Ranking:
    """Actions, each with the best score of any plan that begins with it.

    Only a `thorough` one is told of the plans themselves, which takes time.
    """

    __slots__ = ("actions", "plans", "scores", "thorough")

    def __init__(self, thorough: bool = False) -> None:
        self.thorough = thorough
        self.plans: list[tuple[float, Plan]] = []
        self.actions: list[Action] = []
        self.scores: list[float] = []

    def offer(self, action: Action, score: float) -> None:
        for index in range(len(self.actions)):
            if self.actions[index] is action:
                if score > self.scores[index]:
                    self.scores[index] = score
                return
        self.actions.append(action)
        self.scores.append(score)

    def best(self) -> Action:
        top = 0
        for index in range(1, len(self.scores)):
            if self.scores[index] > self.scores[top]:
                top = index
        return self.actions[top]

    def leaders(self, count: int, within: float) -> list[tuple[float, Plan]]:
        """The best few actions alone, and then the best few longer plans."""
        least = max(self.scores) - within
        alone = [(self.scores[index], [action]) for index, action in enumerate(self.actions)]
        return _best(alone, (count + 1) // 2, least) + _best(self.plans, count // 2, least)


def _best(scored: list[tuple[float, Plan]], count: int, least: float) -> list[tuple[float, Plan]]:
    return [pair for pair in sorted(scored, key=lambda pair: -pair[0])[:count] if pair[0] >= least]
