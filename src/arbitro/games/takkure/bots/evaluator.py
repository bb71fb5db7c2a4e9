"""Takkure's evaluator. The network scores the start of an activation, and of a kick-off.

Within an activation it looks ahead to the ways in which that may end, with no dice thrown.
"""

from typing import Final

from arbitro.bots.learned import LearnedEvaluator
from arbitro.core.abilities.prompts import AbilityPrompt
from arbitro.core.action import Action
from arbitro.core.errors import RefusedActionError
from arbitro.core.evaluator import WIN, for_seat
from arbitro.core.flow import Prompt
from arbitro.core.rng import Rng
from arbitro.core.state import State
from arbitro.games.takkure.bots.appraisal import Appraiser
from arbitro.games.takkure.bots.clock import after_draw
from arbitro.games.takkure.bots.defending import rested, usual_defences
from arbitro.games.takkure.bots.judgement import Coach
from arbitro.games.takkure.bots.leaves import Leaf, Leaves
from arbitro.games.takkure.bots.replies import replies
from arbitro.games.takkure.bots.set_plays import CastPlay, cast_play
from arbitro.games.takkure.bots.situation import LOOSE, Situation, situation_of
from arbitro.games.takkure.rules.activation.contests import ball_lost
from arbitro.games.takkure.rules.state import TakkureState
from arbitro.games.takkure.rules.vocabulary import Phase, in_play

_RUN_WIDTH: Final = 2


def leaf_of(state: TakkureState, situation: Situation, leaves: Leaves) -> Leaf:
    """At the start of an activation or of a kick-off."""
    if state.phase is not Phase.SET_UP:
        return leaves.beginning(situation)
    seat, teams = state.attacker, state.teams
    ready, rival_ready = teams[seat].time_active, teams[1 - seat].time_active
    clock = after_draw(state, seat, state.level, ready, rival_ready)
    return leaves.kick_off(seat, clock, leaves.lead(seat))


class TakkureEvaluator(LearnedEvaluator):
    def __init__(self) -> None:
        super().__init__("arbitro.games.takkure.bots")
        self.coach = Coach(0)

    def can_score(self, state: State) -> bool:
        assert isinstance(state, TakkureState)
        if state.phase is Phase.SET_UP:
            return state.turn == state.kicker
        if not in_play(state.phase) or state.owed or ball_lost(state):
            return False
        return bool(state.side(state.attacker))

    def side(self, state: State) -> int:
        assert isinstance(state, TakkureState)
        return state.attacker

    def inputs(self, state: State, seat: int) -> list[int]:
        assert isinstance(state, TakkureState)
        situation = situation_of(state, seat, Rng(0))
        return leaf_of(state, situation, Leaves(state, situation)).inputs

    def score(self, state: State) -> int:
        assert isinstance(state, TakkureState)
        seat = state.attacker
        situation = situation_of(state, seat, Rng(0))
        appraiser = Appraiser(self.network, Leaves(state, situation))
        if state.phase is Phase.DEFENCE:
            casts = _laid(state, situation)
            score = min([_reply(appraiser, one, casts) for one in usual_defences(situation)])
        elif state.phase is Phase.SECOND_ACTION:
            score = _reply(appraiser, situation.moved(), _laid(state, situation))
        else:
            score = appraiser.of_leaf(leaf_of(state, situation, appraiser.leaves), seat)
        return for_seat(max(0, min(int(score * WIN + 0.5), WIN)), seat)

    def answer(self, state: State, prompt: Prompt, rng: Rng) -> Action:
        if isinstance(prompt, AbilityPrompt):
            return prompt.best()
        try:
            return prompt.accept(self.coach.policy(state.seen_by(prompt.seat), prompt, rng))
        except RefusedActionError:
            return prompt.default()


def _laid(state: TakkureState, situation: Situation) -> list[CastPlay]:
    laid = state.play and situation.active != LOOSE and situation.active == situation.holder
    return [cast_play(state, situation, 1)] if laid else []


def _reply(appraiser: Appraiser, defended: Situation, casts: list[CastPlay]) -> float:
    candidates = replies(defended, casts, _RUN_WIDTH)
    for candidate in candidates:
        candidate.gains(-rested(defended))
    return appraiser.of_best(candidates)
