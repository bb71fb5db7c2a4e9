"""Takkure's evaluator."""

import math

from arbitro.core.abilities.prompts import AbilityPrompt
from arbitro.core.action import Action
from arbitro.core.basics import HOME
from arbitro.core.errors import RefusedActionError
from arbitro.core.evaluator import EVEN, Evaluator
from arbitro.core.flow import Prompt
from arbitro.core.rng import Rng
from arbitro.core.state import State
from arbitro.games.takkure.bots.candidates import worth_to
from arbitro.games.takkure.bots.judgement import Coach
from arbitro.games.takkure.bots.situation import situation_of
from arbitro.games.takkure.rules.state import TakkureState
from arbitro.games.takkure.rules.vocabulary import Phase


class TakkureEvaluator(Evaluator):
    def __init__(self) -> None:
        self.coach = Coach(0)

    def can_score(self, state: State) -> bool:
        assert isinstance(state, TakkureState)
        return state.phase is Phase.FIRST_ACTION and not state.owed

    def score(self, state: State) -> int:
        assert isinstance(state, TakkureState)
        lead = state.teams[0].score - state.teams[1].score
        ahead = 0.25 * lead + worth_to(HOME, situation_of(state, HOME, Rng(0)))
        return EVEN + round(EVEN * ahead / math.sqrt(1.0 + ahead * ahead))

    def answer(self, state: State, prompt: Prompt, rng: Rng) -> Action:
        if isinstance(prompt, AbilityPrompt):
            return prompt.best()
        try:
            return prompt.accept(self.coach.policy(state.seen_by(prompt.seat), prompt, rng))
        except RefusedActionError:
            return prompt.default()
