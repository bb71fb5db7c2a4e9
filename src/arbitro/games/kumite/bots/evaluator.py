"""Kumite's evaluator. It scores a bout between any two steps, from the first round on."""

from arbitro.bots.learned import LearnedEvaluator
from arbitro.core.action import Action
from arbitro.core.flow import Prompt
from arbitro.core.rng import Rng
from arbitro.core.state import State
from arbitro.games.kumite.bots.card_inputs import Arsenal
from arbitro.games.kumite.bots.inputs import bout_inputs
from arbitro.games.kumite.bots.judgement import KumiteJudge, as_bout
from arbitro.games.kumite.bots.style import KEEN
from arbitro.games.kumite.rules.state import Bout, Fighter
from arbitro.games.kumite.rules.vocabulary import Phase


class KumiteEvaluator(LearnedEvaluator):
    def __init__(self) -> None:
        super().__init__("arbitro.games.kumite.bots")
        self._judge = KumiteJudge(KEEN)
        self._rated: Bout | None = None
        self._arsenals: list[Arsenal] = []

    def can_score(self, state: State) -> bool:
        bout = as_bout(state)
        in_play = bout.round > 0 and bout.phase is not Phase.CROWD
        return in_play and not (_owes_a_card(bout.home) or _owes_a_card(bout.away))

    def side(self, state: State) -> int:
        return as_bout(state).active

    def inputs(self, state: State, seat: int) -> list[int]:
        bout, rated = as_bout(state), self._rated
        if rated is None or not _same_match(bout, rated):
            self._rated, self._arsenals = bout.copy(), [Arsenal(bout, 0), Arsenal(bout, 1)]
        return bout_inputs(bout, seat, self._arsenals, KEEN)

    def answer(self, state: State, prompt: Prompt, rng: Rng) -> Action:
        return self._judge.policy(state, prompt, rng)


def _owes_a_card(fighter: Fighter) -> bool:
    return fighter.to_lose > 0 or len(fighter.to_pick) > 0


def _same_match(bout: Bout, other: Bout) -> bool:
    same = bout.mat is other.mat and bout.without_settled == other.without_settled
    return same and _same_fighter(bout.home, other.home) and _same_fighter(bout.away, other.away)


def _same_fighter(fighter: Fighter, other: Fighter) -> bool:
    same_deck = fighter.deck_list is other.deck_list or fighter.deck_list == other.deck_list
    return same_deck and fighter.profile is other.profile
