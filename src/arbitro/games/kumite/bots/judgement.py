"""Kumite's judgement: the standard bot's policy, and what the expert searches with."""

import math

from arbitro.bots.judge import Judge
from arbitro.core.action import Action
from arbitro.core.basics import NOBODY
from arbitro.core.flow import Prompt
from arbitro.core.rng import Rng
from arbitro.core.state import State
from arbitro.games.kumite.bots import worth
from arbitro.games.kumite.bots.answers import (
    choose_mat,
    has_an_opener,
    rank_defences,
    rank_discards,
)
from arbitro.games.kumite.bots.planner import Ranking, Style
from arbitro.games.kumite.bots.turn import rank_turn
from arbitro.games.kumite.rules import actions
from arbitro.games.kumite.rules.state import Bout, Fighter


def as_bout(state: State) -> Bout:
    assert isinstance(state, Bout)
    return state


class KumiteJudge(Judge):
    """`horizon` is how many rounds a rollout sees the end of."""

    def __init__(self, style: Style, horizon: int = 1, width: int = 4, within: float = 1.5) -> None:
        self.style = style
        self.horizon = horizon
        self.width = width
        self.within = within

    def rank(self, bout: Bout, prompt: Prompt) -> Ranking:
        fighter, kind = bout.fighter(prompt.seat), prompt.kind
        if kind == "turn":
            return rank_turn(bout, fighter, self.style)
        if kind == "defend":
            return rank_defences(bout, fighter)
        if kind == "discard":
            return rank_discards(bout, fighter)
        ranking = Ranking()
        if kind == "mat":
            ranking.offer(choose_mat(bout, fighter, prompt.options()), 0.0)
        elif kind == "mulligan" and not has_an_opener(bout, fighter):
            ranking.offer(actions.MULLIGAN, 0.0)
        else:
            # The defaults face the rival, and give way where there is more room.
            ranking.offer(prompt.default(), 0.0)
        return ranking

    def policy(self, state: State, prompt: Prompt, rng: Rng) -> Action:
        return self.rank(as_bout(state), prompt).best()

    def shortlist(self, state: State, prompt: Prompt, rng: Rng) -> list[Action]:
        if prompt.kind == "give-way":
            return prompt.options()
        ranking = self.rank(as_bout(state), prompt)
        return ranking.leaders(1 if prompt.kind == "discard" else self.width, self.within)

    def value(self, state: State, seat: int) -> float:
        bout = as_bout(state)
        fighter, rival = bout.fighter(seat), bout.fighter(1 - seat)
        lead = _strength(bout, fighter) - _strength(bout, rival)
        total = fighter.stamina + rival.stamina
        rounds_left = bout.rules.rounds - bout.round + 1
        on_stamina = _odds(0.35 * lead / math.sqrt(total + 4.0))
        on_damage = _odds((fighter.dealt - rival.dealt) / (3.0 * math.sqrt(rounds_left)))
        # The bell decides a match that has more Stamina left than time to take it.
        bell = max(0.0, 1.0 - 4.0 * rounds_left / total)
        return on_stamina + bell * (on_damage - on_stamina)

    def far_enough(self, start: State, now: State, prompt: Prompt, decisions: int) -> bool:
        return as_bout(now).round >= as_bout(start).round + self.horizon


def _odds(lead: float) -> float:
    return 0.5 + 0.5 * lead / math.sqrt(1.0 + lead * lead)


def _strength(bout: Bout, fighter: Fighter) -> float:
    """His Stamina, give or take his state. The weights are fitted to the standard bot's matches."""
    rival, size = bout.rival(fighter), bout.rules.mat_size
    dx, dy = rival.x - fighter.x, rival.y - fighter.y
    total = fighter.stamina + worth.marks_worth(fighter.marks)
    total += 1.4 * worth.facing_worth(fighter.facing, dx, dy)
    total -= worth.BLINDNESS if fighter.blind_until else 0.0
    total -= 1.8 * worth.FALL if fighter.down else 0.0
    if bout.holder == NOBODY:
        behind = worth.room_behind(size, fighter.x, fighter.y, -dx, -dy)
        total -= 0.75 * worth.injury_reaches(behind) * worth.edge_worth(bout, fighter)
    elif bout.holder == fighter.seat:
        total += 3.5 * worth.HOLD
    return total
