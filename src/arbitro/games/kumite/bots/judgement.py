"""Kumite's judgement: the standard bot's policy, and what the expert searches with."""

from typing import Final, assert_never

from arbitro.bots.judge import Judge, Plan
from arbitro.core.action import Action
from arbitro.core.flow import Prompt
from arbitro.core.rng import Rng
from arbitro.core.state import State
from arbitro.games.kumite.bots.defences import rank_defences
from arbitro.games.kumite.bots.hands import rank_discards, rank_exchanges
from arbitro.games.kumite.bots.opening import choose_deck, choose_mat
from arbitro.games.kumite.bots.outlook import outlook
from arbitro.games.kumite.bots.ranking import Ranking
from arbitro.games.kumite.bots.style import Style
from arbitro.games.kumite.bots.turn import rank_turn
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
        fighter, kind, ranking = bout.fighter(prompt.seat), _PROMPT_KINDS[prompt.kind], Ranking()
        match kind:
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
            case PromptKind.FACE | PromptKind.GIVE_WAY:
                # The defaults face the rival, and give way where there is more room.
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
