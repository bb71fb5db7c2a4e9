"""Kumite's judgement: the standard bot's policy, and what the expert searches with."""

from typing import Final, assert_never

from arbitro.bots.judge import Judge, Plan, PolicyBot
from arbitro.core.abilities.advice import is_ability
from arbitro.core.abilities.prompts import AbilityPrompt
from arbitro.core.action import Action
from arbitro.core.flow import Prompt
from arbitro.core.rng import Rng
from arbitro.core.state import State
from arbitro.core.view import View
from arbitro.games.kumite.bots.choices import rank_cards_to_lose, rank_options, rank_picks
from arbitro.games.kumite.bots.defences import rank_defences
from arbitro.games.kumite.bots.hands import rank_discards, rank_exchanges
from arbitro.games.kumite.bots.opening import choose_deck, choose_mat
from arbitro.games.kumite.bots.ranking import Ranking
from arbitro.games.kumite.bots.style import Style
from arbitro.games.kumite.bots.turn import rank_turn
from arbitro.games.kumite.rules.hidden_cards import CardPickPrompt
from arbitro.games.kumite.rules.piles import HAND_SIZE
from arbitro.games.kumite.rules.state import Bout
from arbitro.games.kumite.rules.vocabulary import Phase, PromptKind

_PROMPT_KINDS: Final = {str(kind): kind for kind in PromptKind}
_UNRANKED: Final = [PromptKind.MAT, PromptKind.DECK, PromptKind.FACE, PromptKind.GIVE_WAY]
"""The policy names one answer to these, and a search tries the others too."""
_UNRANKED_LOSS: Final = 0.1
_USUAL_EFFORT: Final[int] = HAND_SIZE**4
_WITHIN: Final = 2.5
"""A plan that looks worse than the best by more damage than this is not searched."""
_DAMAGE_WORTH: Final = 400
"""About what a point of damage adds to the evaluator's score in an even bout."""


def as_bout(state: State) -> Bout:
    assert isinstance(state, Bout)
    return state


class KumiteJudge(Judge):
    """`width` is the most plans that it offers a search."""

    def __init__(self, style: Style, width: int = 14) -> None:
        self.style = style
        self.width = width

    def rank(self, bout: Bout, prompt: Prompt) -> Ranking:
        fighter, kind, ranking = (
            bout.fighter(prompt.seat),
            _PROMPT_KINDS.get(prompt.kind),
            Ranking(),
        )
        if isinstance(prompt, AbilityPrompt):
            return rank_options(bout, prompt, self.style)
        if isinstance(prompt, CardPickPrompt):
            return rank_picks(bout, prompt, self.style)
        match kind:
            case PromptKind.GIVE_UP:
                return rank_cards_to_lose(bout, fighter, prompt.options(), self.style)
            case PromptKind.TURN:
                return rank_turn(bout, fighter, self.style, False)
            case PromptKind.DEFEND:
                return rank_defences(bout, fighter, self.style)
            case PromptKind.DISCARD:
                return rank_discards(bout, fighter, self.style)
            case PromptKind.MULLIGAN:
                return rank_exchanges(bout, fighter, self.style)
            case PromptKind.MAT:
                ranking.offer(choose_mat(bout, fighter, prompt.options()), 0.0)
            case PromptKind.DECK:
                ranking.offer(choose_deck(bout, fighter, prompt.options()), 0.0)
            case PromptKind.FACE | PromptKind.GIVE_WAY | None:
                # The defaults face the rival, give way where there is more room, and leave
                # alone what the players settle.
                ranking.offer(prompt.default(), 0.0)
            case _:
                assert_never(kind)
        return ranking

    def policy(self, state: State, prompt: Prompt, rng: Rng) -> Action:
        return self.rank(as_bout(state), prompt).best()

    def hunches(self, state: State, prompt: Prompt, rng: Rng) -> list[tuple[int, Plan]]:
        bout = as_bout(state)
        if prompt.kind == PromptKind.TURN:
            ranking = rank_turn(bout, bout.fighter(prompt.seat), self.style, True)
        else:
            ranking = self.rank(bout, prompt)
        best = max(ranking.scores)
        if prompt.kind in _UNRANKED:
            for option in prompt.options():
                ranking.offer(option, best - _UNRANKED_LOSS)
        leaders = ranking.leaders(self.width, _WITHIN)
        return [(int(_DAMAGE_WORTH * (score - best)), plan) for score, plan in leaders]

    def effort(self, state: State) -> int:
        """For each neutral card in a hand, the planner tries every string of three attacks."""
        bout = as_bout(state)
        cards = max(len(bout.home.hand), len(bout.away.hand))
        return max(1, cards * cards * cards * cards // _USUAL_EFFORT)

    def far_enough(self, start: State, now: State) -> bool:
        before, bout = as_bout(start), as_bout(now)
        if before.phase is Phase.TURN or before.phase is Phase.INITIATIVE:
            return bout.round > before.round
        # The evaluator tells two hands apart better than a round of dice does.
        return bout.phase is Phase.INITIATIVE or bout.round > max(before.round, 1)


def answer_ability(judge: Judge, view: View, rng: Rng) -> Action:
    """Only a prompt in an imagined match holds the ability that it asks about."""
    position = view.imagine(rng)
    assert position.prompt is not None
    return judge.policy(position.state, position.prompt, rng)


class Player(PolicyBot):
    def choose(self, view: View) -> Action:
        if is_ability(view.prompt):
            return answer_ability(self.judge, view, self.rng)
        return super().choose(view)

    def choose_without_view(self, state: State, prompt: Prompt) -> Action | None:
        if is_ability(prompt.kind):
            return None
        return self.judge.policy(state.seen_by(prompt.seat), prompt, self.rng)
