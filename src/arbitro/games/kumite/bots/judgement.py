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
from arbitro.games.kumite.bots.outlook import outlook
from arbitro.games.kumite.bots.ranking import Ranking
from arbitro.games.kumite.bots.style import Style
from arbitro.games.kumite.bots.turn import rank_turn
from arbitro.games.kumite.rules.hidden_cards import CardPickPrompt
from arbitro.games.kumite.rules.state import Bout
from arbitro.games.kumite.rules.vocabulary import PromptKind

_PROMPT_KINDS: Final = {str(kind): kind for kind in PromptKind}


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

    def shortlist(self, state: State, prompt: Prompt, rng: Rng) -> list[Plan]:
        bout = as_bout(state)
        if prompt.kind == PromptKind.GIVE_WAY:
            return [[option] for option in prompt.options()]
        if prompt.kind == PromptKind.TURN:
            ranking = rank_turn(bout, bout.fighter(prompt.seat), self.style, True)
            return ranking.leaders(self.width, self.within)
        return self.rank(bout, prompt).leaders(self.width // 2, self.within)

    def value(self, state: State, seat: int) -> float:
        return outlook(as_bout(state), seat, self.style)

    def far_enough(self, start: State, now: State) -> bool:
        return as_bout(now).round >= as_bout(start).round + self.horizon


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
