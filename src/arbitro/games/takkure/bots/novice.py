"""The coach below `standard`."""

from typing import Final

from arbitro.core.rng import Rng
from arbitro.games.takkure.bots.candidates import WORST, Candidate
from arbitro.games.takkure.bots.defending import defend
from arbitro.games.takkure.bots.judgement import Coach
from arbitro.games.takkure.bots.situation import Situation
from arbitro.games.takkure.rules.state import TakkureState

_MISJUDGEMENT: Final = 0.22


class Novice(Coach):
    """Misjudges close choices, often forgets its cards, and sends too few men at the ball."""

    def pick(self, situation: Situation, candidates: list[Candidate], rng: Rng) -> Candidate:
        best, most = candidates[0], WORST
        for candidate in candidates:
            guess = candidate.worth + _MISJUDGEMENT * rng.random()
            if candidate.kind == "play" or candidate.kind == "end":
                guess -= _MISJUDGEMENT / 2.0
            if guess > most:
                best, most = candidate, guess
        return best

    def remembers(self, rng: Rng) -> bool:
        return rng.below(3) == 0

    def organise(self, state: TakkureState, situation: Situation, rng: Rng) -> Situation:
        defended = defend(situation, 1 + rng.below(3) // 2, rng.random() - 0.3)
        if situation.theirs and rng.below(2) == 0:
            return defended.with_theirs(rng.choice(situation.theirs))
        return defended
