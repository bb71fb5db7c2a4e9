"""Kumite's judgement: the standard bot's policy, and what the expert searches with."""

from arbitro.bots.judge import Judge, Plan
from arbitro.core.action import Action
from arbitro.core.flow import Prompt
from arbitro.core.rng import Rng
from arbitro.core.state import State
from arbitro.games.kumite.bots.answers import (
    choose_mat,
    has_an_opener,
    rank_defences,
    rank_discards,
)
from arbitro.games.kumite.bots.outlook import outlook
from arbitro.games.kumite.bots.ranking import Ranking
from arbitro.games.kumite.bots.style import Style
from arbitro.games.kumite.bots.turn import rank_turn
from arbitro.games.kumite.rules import offers
from arbitro.games.kumite.rules.state import Bout


def as_bout(state: State) -> Bout:
    assert isinstance(state, Bout)
    return state


class KumiteJudge(Judge):
    """`horizon` is how many rounds a rollout sees the end of."""

    def __init__(
        self, style: Style, horizon: int = 1, width: int = 14, within: float = 2.5
    ) -> None:
        self.style = style
        self.horizon = horizon
        self.width = width
        self.within = within

    def rank(self, bout: Bout, prompt: Prompt) -> Ranking:
        fighter, kind = bout.fighter(prompt.seat), prompt.kind
        if kind == "turn":
            return rank_turn(bout, fighter, self.style, False)
        if kind == "defend":
            return rank_defences(bout, fighter, self.style)
        if kind == "discard":
            return rank_discards(bout, fighter, self.style)
        ranking = Ranking()
        if kind == "mat":
            ranking.offer(choose_mat(bout, fighter, prompt.options()), 0.0)
        elif kind == "mulligan" and not has_an_opener(bout, fighter):
            ranking.offer(offers.MULLIGAN, 0.0)
        else:
            # The defaults face the rival, and give way where there is more room.
            ranking.offer(prompt.default(), 0.0)
        return ranking

    def policy(self, state: State, prompt: Prompt, rng: Rng) -> Action:
        return self.rank(as_bout(state), prompt).best()

    def shortlist(self, state: State, prompt: Prompt, rng: Rng) -> list[Plan]:
        bout = as_bout(state)
        if prompt.kind == "give-way":
            return [[option] for option in prompt.options()]
        if prompt.kind == "turn":
            ranking = rank_turn(bout, bout.fighter(prompt.seat), self.style, True)
            return ranking.leaders(self.width, self.within)
        return self.rank(bout, prompt).leaders(self.width // 2, self.within)

    def value(self, state: State, seat: int) -> float:
        return outlook(as_bout(state), seat, self.style)

    def far_enough(self, start: State, now: State) -> bool:
        return as_bout(now).round >= as_bout(start).round + self.horizon
