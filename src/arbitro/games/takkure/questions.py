"""Takkure's standing answers, and what its plans may take for granted."""

from arbitro.core.action import Action
from arbitro.core.flow import Input, Prompt, Request
from arbitro.core.questions import ANSWER_WITH_CARD, Note, Prospects, Questions, StandingAnswer
from arbitro.core.view import View
from arbitro.games.takkure.presentation.odds import odds_of, unopposed_wins
from arbitro.games.takkure.rules import actions
from arbitro.games.takkure.rules.activation.free_move import Push
from arbitro.games.takkure.rules.activation.orders import Defence
from arbitro.games.takkure.rules.activation.second_choice import SecondAction
from arbitro.games.takkure.rules.cards.before_choice import is_card_or_token
from arbitro.games.takkure.rules.dice.branches import TooManyWaysError
from arbitro.games.takkure.rules.dice.requests import TestRoll
from arbitro.games.takkure.rules.dice.rerolls import Reroll
from arbitro.games.takkure.rules.kickoff.formations import SetUp, available
from arbitro.games.takkure.rules.vocabulary import TESTS, PromptKind, SecondKind, TestKind

_PLANNED = (
    PromptKind.SET_UP_KICKERS,
    PromptKind.KICK_OFF_MOVES,
    PromptKind.PLACE_BALL,
    PromptKind.CATCH,
    PromptKind.SECOND_ACTION,
    PromptKind.PLAY_STEP,
)


def _default_at(kind: PromptKind) -> StandingAnswer:
    return lambda prompt: prompt.default() if prompt.kind == kind else None


def _keep_winning_roll(prompt: Prompt) -> Action | None:
    winning = isinstance(prompt, Reroll) and prompt.test.rank > prompt.to_beat
    return prompt.default() if winning else None


def _second_prospects(prompt: SecondAction, action: Action) -> Prospects:
    kinds = [kind for kind in SecondKind if not prompt.obstacle(kind)]
    receivers = {option["receiver"] for option in prompt.options() if option.is_a(actions.Pass)}
    options = [prompt.params(), prompt.player.at, prompt.limit(), kinds, sorted(receivers)]
    if action.kind in TESTS:
        odds = odds_of(prompt.state, prompt.player, action)
        return Prospects(options, None if odds is None else odds["outcomes"])
    try:
        wins = unopposed_wins(prompt.state)
    except TooManyWaysError:
        return Prospects(options, None)
    return Prospects(options, {player: str(chance) for player, chance in wins.items()})


class TakkureQuestions(Questions):
    card_prompts = (ANSWER_WITH_CARD, PromptKind.RESPOND, PromptKind.REROLL)
    offered_again = (PromptKind.SET_UP, PromptKind.SET_UP_KICKERS)

    def __init__(self) -> None:
        self.standing_answers = {
            "never-boost": _default_at(PromptKind.BOOST),
            "keep-winning-rolls": _keep_winning_roll,
            "always-catch": _default_at(PromptKind.CATCH),
            "always-receive": _default_at(PromptKind.CHOOSE_KICKER),
            "never-respond": _default_at(PromptKind.RESPOND),
        }

    def assumed(self, request: Request) -> Input | None:
        """The defence does nothing, and a kick succeeds."""
        if isinstance(request, Defence):
            return Action.of(actions.Orders, orders=[])
        if isinstance(request, Push):
            return request.default()
        if isinstance(request, TestRoll) and request.kind == TestKind.KICK:
            return [1] * request.count
        return super().assumed(request)

    def may_follow(self, first: Prompt, action: Action, then: Prompt) -> bool:
        return then.kind in _PLANNED or (is_card_or_token(action) and then.kind == first.kind)

    def prospects(self, view: View, action: Action) -> Prospects:
        prompt = view.own_prompt()
        if isinstance(prompt, SecondAction):
            return _second_prospects(prompt, action)
        return super().prospects(view, action)

    def adapted(self, prompt: Prompt, last: Action) -> Action:
        """Without those who have since left the match."""
        assert isinstance(prompt, SetUp)
        names = [player.id for player in available(prompt.state, prompt.seat)]
        places = last.read(actions.SetUp)["places"]
        return Action.of(actions.SetUp, places={n: at for n, at in places.items() if n in names})

    def why_forced(self, prompt: Prompt) -> Note | None:
        if isinstance(prompt, SecondAction):
            player = prompt.player
            params = {"player": player.id, "why": "down" if player.down else "other"}
            return Note(code="takkure-skipped-second-action", rule=prompt.rule, params=params)
        if isinstance(prompt, Reroll):
            return Note(code="takkure-skipped-reroll", rule="T38", params=prompt.params())
        return super().why_forced(prompt)
