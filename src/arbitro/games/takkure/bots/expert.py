"""The bots above `standard`. They keep its way with cards, and choose the rest by a search."""

from typing import Final

from arbitro.core.action import Action
from arbitro.core.bot import Bot
from arbitro.core.rng import Rng
from arbitro.core.view import View
from arbitro.games.takkure.bots.answers import CoachBot
from arbitro.games.takkure.bots.appraisal import Appraiser
from arbitro.games.takkure.bots.candidates import Candidate
from arbitro.games.takkure.bots.closing_down import close_down, dawdling
from arbitro.games.takkure.bots.evaluator import TakkureEvaluator
from arbitro.games.takkure.bots.judgement import Coach
from arbitro.games.takkure.bots.leaves import Leaves
from arbitro.games.takkure.bots.play_outs import best_by_play_outs, best_plays
from arbitro.games.takkure.bots.search import Budget, Search
from arbitro.games.takkure.bots.set_plays import CastPlay
from arbitro.games.takkure.bots.situation import LOOSE, Situation
from arbitro.games.takkure.rules.state import TakkureState
from arbitro.games.takkure.rules.vocabulary import PromptKind

_PLAYED_OUT: Final = (
    PromptKind.LINE_UP,
    PromptKind.SET_UP_KICKERS,
    PromptKind.SET_UP,
    PromptKind.TEMPLATE,
    PromptKind.KICK_OFF_MOVES,
    PromptKind.PLACE_BALL,
    PromptKind.CATCH,
)
_PLAYS_GUESSED: Final = 3


class ExpertBot(Bot):
    def __init__(self, budget: Budget) -> None:
        super().__init__()
        self.budget = budget
        self.evaluator = TakkureEvaluator()

    def choose(self, view: View) -> Action:
        if view.prompt in _PLAYED_OUT:
            return best_by_play_outs(self, self.evaluator, view, self.budget.samples)
        bot = CoachBot(_Expert(self))
        bot.rng = self.rng
        action = bot.choose(view)
        if view.prompt == PromptKind.PLAYS or view.prompt == PromptKind.HALF_TIME:
            plays = best_plays(self, self.evaluator, view, action, self.budget.samples)
            return Action(action.kind, **{**action.args, "plays": plays})
        return action


class _Expert(Coach):
    def __init__(self, bot: ExpertBot) -> None:
        super().__init__()
        self.bot = bot
        self.run_width = bot.budget.width

    def _search(self, state: TakkureState, situation: Situation) -> Search:
        bot = self.bot
        appraiser = Appraiser(bot.evaluator.network, Leaves(state, situation))
        return Search(appraiser, situation, bot.budget, bot.time_is_up)

    def settle(self, state: TakkureState, situation: Situation, usual: Candidate) -> Candidate:
        return usual if self.bot.time_is_up() else self._search(state, situation).first_action()

    def pick_second(
        self, state: TakkureState, situation: Situation, candidates: list[Candidate], rng: Rng
    ) -> Candidate:
        if len(candidates) == 1:
            return candidates[0]
        return self._search(state, situation).best_of(candidates)

    def organise(self, state: TakkureState, situation: Situation, rng: Rng) -> Situation:
        if dawdling(situation):
            return close_down(situation)
        return self._search(state, situation).defence(_face_down(state, situation, rng))


def _face_down(state: TakkureState, situation: Situation, rng: Rng) -> list[CastPlay]:
    """A sample of the plays that a face-down card may be, going by the partners named (T39)."""
    partners = [state.players[index] for index in state.partners]
    if not state.play or situation.active == LOOSE or not all(one.on_pitch for one in partners):
        return []
    team = state.teams[state.attacker]
    roles = [situation.active] + [situation.piece_of(one).slot for one in partners]
    plays = [state.rules.plays[name] for name in team.club.plays if name not in team.used]
    plays = [play for play in plays if play.partners == len(partners)]
    return [CastPlay(rng.take(plays), roles, 0) for _ in range(min(_PLAYS_GUESSED, len(plays)))]
