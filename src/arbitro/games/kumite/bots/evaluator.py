"""Kumite's evaluator."""

from arbitro.core.action import Action
from arbitro.core.basics import HOME
from arbitro.core.evaluator import WIN, Evaluator
from arbitro.core.flow import Prompt
from arbitro.core.rng import Rng
from arbitro.core.state import State
from arbitro.games.kumite.bots.judgement import KumiteJudge, as_bout
from arbitro.games.kumite.bots.style import Style
from arbitro.games.kumite.bots.weights import STYLE
from arbitro.games.kumite.rules.vocabulary import Phase


class KumiteEvaluator(Evaluator):
    def __init__(self) -> None:
        self.judge = KumiteJudge(Style(**STYLE))

    def can_score(self, state: State) -> bool:
        bout = as_bout(state)
        return bout.phase is Phase.DISCARD and not (bout.home.to_draw or bout.away.to_draw)

    def score(self, state: State) -> int:
        return round(WIN * self.judge.value(state, HOME))

    def answer(self, state: State, prompt: Prompt, rng: Rng) -> Action:
        return self.judge.policy(state, prompt, rng)
