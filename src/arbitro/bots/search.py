"""The expert: Monte Carlo search over imagined hands, by sequential halving.

Every plan on the shortlist is played out in the same imagined worlds with the same dice, so
that luck mostly cancels between them. After each stage the worse half is dropped.
"""

import math

from arbitro.bots.judge import Judge, Plan, SeenPrompt
from arbitro.core.action import Action
from arbitro.core.basics import NOBODY
from arbitro.core.bot import Bot
from arbitro.core.chance import SeededChance
from arbitro.core.errors import RefusedActionError
from arbitro.core.position import Position
from arbitro.core.rng import Rng
from arbitro.core.view import View


def follow(position: Position, plan: Plan, seat: int) -> int:
    """Play a plan until an ability interrupts it or makes the rest illegal, and say how far."""
    for done, action in enumerate(plan):
        prompt = position.prompt
        if prompt is None or prompt.seat != seat:
            return done
        try:
            accepted = prompt.accept(action)
        except RefusedActionError:
            return done
        position.send(accepted)
    return len(plan)


class SearchBot(Bot):
    """The budget is a number of rollouts for each decision, never a time, so that runs repeat.

    It leaves the policy's choice only for a plan that leads by `caution` standard errors:
    on a small budget the best-looking of several plans is often just the luckiest.
    """

    def __init__(self, judge: Judge, rollouts: int, caution: float = 0.7) -> None:
        super().__init__()
        self.judge = judge
        self.rollouts = rollouts
        self.caution = caution

    def choose(self, view: View) -> Action:
        plans = self.judge.shortlist(view.state, SeenPrompt(view), self.rng)
        usual = plans[0][0]
        results: list[list[float]] = [[] for _ in plans]
        challengers = list(range(1, len(plans)))
        stages = len(challengers).bit_length()
        for _ in range(stages):
            # Only the first action is taken, so there is no need to settle what follows it.
            if all(plans[index][0] is usual for index in challengers):
                return usual
            for _ in range(max(1, self.rollouts // (stages * (len(challengers) + 1)))):
                world = view.imagine(self.rng)
                luck = Rng(self.rng.below(1 << 30))
                for index in [0, *challengers]:
                    results[index].append(
                        self._play_out(view, world.copy(), plans[index], luck.copy())
                    )
            challengers.sort(key=lambda index: -math.fsum(results[index]))
            challengers = challengers[: max(1, len(challengers) // 2)]
        if challengers and self._leads(results[challengers[0]], results[0]):
            return plans[challengers[0]][0]
        return usual

    def dice(self, luck: Rng) -> SeededChance:
        """The chance of one rollout. A game may know better how to keep rival rollouts paired."""
        return SeededChance(luck)

    def _play_out(self, view: View, position: Position, plan: Plan, luck: Rng) -> float:
        judge, state, chance = self.judge, position.state, self.dice(luck)
        follow(position, plan, view.seat)
        while (prompt := position.run(chance)) is not None:
            if judge.far_enough(view.state, state):
                return judge.value(state, view.seat)
            position.send(prompt.accept(judge.policy(state, prompt, self.rng)))
        if state.winner == NOBODY:
            return 0.5
        return 1.0 if state.winner == view.seat else 0.0

    def _leads(self, challenger: list[float], holder: list[float]) -> bool:
        gains = [challenger[index] - holder[index] for index in range(len(challenger))]
        count = len(gains)
        mean = math.fsum(gains) / count
        variance = math.fsum([(gain - mean) * (gain - mean) for gain in gains]) / max(1, count - 1)
        return mean > self.caution * math.sqrt(variance / count)
