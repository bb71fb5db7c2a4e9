"""The bot for a first match."""

from typing import Final

from arbitro.core.action import Action
from arbitro.core.flow import Prompt
from arbitro.core.rng import Rng
from arbitro.core.state import State
from arbitro.games.kumite.bots.judgement import KumiteJudge, as_bout
from arbitro.games.kumite.bots.ranking import Ranking
from arbitro.games.kumite.bots.style import Style
from arbitro.games.kumite.rules import actions
from arbitro.games.kumite.rules.offers import basic_of
from arbitro.games.kumite.rules.vocabulary import Basic, PromptKind

_UNKNOWN_TO_A_NOVICE: Final = [Basic.GUARD, Basic.MOMENTUM, Basic.STRUGGLE, Basic.DROP]


class Novice(KumiteJudge):
    """Rushes in, ignores the edge, spends every AP, hoards dead cards and forgets to defend."""

    def __init__(self) -> None:
        super().__init__(Style(caution=0.0, closeness=3.0, defence=0.0, edge=0.0, ring_out=0.0))

    def policy(self, state: State, prompt: Prompt, rng: Rng) -> Action:
        kind = prompt.kind
        if kind in (PromptKind.MAT, PromptKind.DECK, PromptKind.GIVE_WAY):
            return rng.choice(prompt.options())
        if kind == PromptKind.MULLIGAN or (kind == PromptKind.DEFEND and rng.below(2) == 0):
            return prompt.default()
        if kind == PromptKind.DISCARD and rng.below(5) > 0:
            return prompt.default()
        ranking, blurred = self.rank(as_bout(state), prompt), Ranking()
        for index, action in enumerate(ranking.actions):
            if basic_of(action) not in _UNKNOWN_TO_A_NOVICE:
                # Any card that can be played looks much like any other.
                plays_card = action.is_a(actions.PlayCard) or action.is_a(actions.Defend)
                whim = 1.5 * rng.random() if plays_card else 0.0
                blurred.offer(action, ranking.scores[index] + whim)
        return blurred.best()
