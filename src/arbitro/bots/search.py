"""Monte Carlo search over imagined hands, by sequential halving.

Every candidate plan is played out in the same imagined worlds with the same dice, so that luck
mostly cancels between them, and the evaluator scores where it leads. After each stage the worse
half is dropped, and so is any plan as soon as it is clearly no better than the leader.
"""

import math
from typing import Final

from arbitro.bots.judge import Judge, Plan
from arbitro.core.action import Action
from arbitro.core.bot import Bot
from arbitro.core.chance import SeededChance
from arbitro.core.errors import RefusedActionError
from arbitro.core.evaluator import Evaluator, for_seat
from arbitro.core.position import Position
from arbitro.core.rng import Rng
from arbitro.core.view import View

_MOST_STEPS: Final = 80
"""Of one rollout, since some packs allow turns of a hundred actions."""
_EFFORT_A_ROLLOUT: Final = 60
"""Several times the usual, so that it cuts the budget short only in such packs."""
_TRUST: Final = 0.1
_TRUST_IN_WORLDS: Final = 3.0
"""A hunch counts for a share of each world, and for so many whole worlds besides."""
_LEAST_WORLDS: Final = 8
_STANDARD_ERRORS: Final = 2.0
_SURPRISE: Final = 500
"""A gap that two plans might show in some world, though they have been alike so far."""
_NEGLIGIBLE: Final = 25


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


class Candidate:
    """A plan, what the judge thinks of it at a glance, and its score in each world so far."""

    __slots__ = ("hunch", "plan", "scores")

    def __init__(self, hunch: int, plan: Plan) -> None:
        self.hunch = hunch
        self.plan = plan
        self.scores: list[int] = []

    def worth(self) -> float:
        """In few worlds the best-looking plan is often just the luckiest, so the hunch counts."""
        worlds = max(1, len(self.scores))
        return sum(self.scores) / worlds + self.hunch * (_TRUST + _TRUST_IN_WORLDS / worlds)

    def may_beat(self, leader: "Candidate") -> bool:
        """Whether more worlds could yet show it to be better by enough to matter."""
        worlds, total, squares = len(self.scores), 0, 0
        for index in range(worlds):
            gap = self.scores[index] - leader.scores[index]
            total += gap
            squares += gap * gap
        error = math.sqrt(squares - total * total / worlds + _SURPRISE * _SURPRISE) / worlds
        return self.worth() + _STANDARD_ERRORS * error > leader.worth() + _NEGLIGIBLE


def _ranked(candidates: list[Candidate]) -> list[Candidate]:
    return sorted(candidates, key=lambda candidate: -candidate.worth())


def _undecided(candidates: list[Candidate]) -> bool:
    """Only the first action is taken, so there is no need to settle what follows it."""
    return any(other.plan[0] != candidates[0].plan[0] for other in candidates)


class SearchBot(Bot):
    """The budget is the most rollouts for one decision, so that seeded matches repeat."""

    def __init__(self, judge: Judge, evaluator: Evaluator, rollouts: int) -> None:
        super().__init__()
        self.judge = judge
        self.evaluator = evaluator
        self.rollouts = rollouts
        self._effort_left = 0

    def choose(self, view: View) -> Action:
        # Only a prompt in an imagined match holds the ability that it may ask about.
        start = view.imagine(self.rng)
        assert start.prompt is not None
        hunches = self.judge.hunches(start.state, start.prompt, self.rng)
        alive = [Candidate(hunch, plan) for hunch, plan in hunches]
        places, stages = len(alive), (len(alive) - 1).bit_length()
        spent, self._effort_left = 0, self.rollouts * _EFFORT_A_ROLLOUT
        while _undecided(alive) and self._try_in_a_world(view, alive):
            alive, spent = _ranked(alive), spent + places
            if spent * stages >= self.rollouts:
                places, spent = (places + 1) // 2, 0
                alive = alive[:places]
            if len(alive[0].scores) >= _LEAST_WORLDS:
                alive = alive[:1] + [other for other in alive[1:] if other.may_beat(alive[0])]
        return alive[0].plan[0]

    def dice(self, luck: Rng) -> SeededChance:
        """The chance of one world. A game may know better how to keep its rollouts paired."""
        return SeededChance(luck)

    def _try_in_a_world(self, view: View, candidates: list[Candidate]) -> bool:
        """False if time or effort ran out. The world then counts for none of them."""
        world, dice = view.imagine(self.rng), self.dice(Rng(self.rng.below(1 << 30)))
        scores: list[int] = []
        for candidate in candidates:
            position, chance = world.copy(), dice.copy()
            follow(position, candidate.plan, view.seat)
            for _ in range(_MOST_STEPS):
                self._effort_left -= self.judge.effort(position.state)
                if self._effort_left < 0 or self.time_is_up():
                    return False
                if position.state.over or self.judge.far_enough(view.state, position.state):
                    break
                self.evaluator.advance(position, chance, self.rng)
            scores.append(for_seat(self.evaluator.play_on(position, chance, self.rng), view.seat))
        for index, candidate in enumerate(candidates):
            candidate.scores.append(scores[index])
        return True
