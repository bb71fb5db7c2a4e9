"""A coach as a bot: it also answers what abilities ask, with no code for any card."""

from arbitro.bots.judge import PolicyBot
from arbitro.core.abilities.advice import is_ability
from arbitro.core.abilities.prompts import AbilityPrompt, RespondPrompt
from arbitro.core.abilities.state import Moment
from arbitro.core.abilities.tree import Entry
from arbitro.core.action import Action
from arbitro.core.errors import RefusedActionError
from arbitro.core.rng import Rng
from arbitro.core.view import View
from arbitro.games.takkure.bots.aids import try_card
from arbitro.games.takkure.bots.candidates import worth_to
from arbitro.games.takkure.bots.places import best_spot
from arbitro.games.takkure.bots.second_actions import best_second
from arbitro.games.takkure.bots.situation import situation_of
from arbitro.games.takkure.rules.activation.spots import Spot
from arbitro.games.takkure.rules.state import TakkureState
from arbitro.games.takkure.rules.vocabulary import PromptKind


class CoachBot(PolicyBot):
    def choose(self, view: View) -> Action:
        if is_ability(view.prompt) or view.prompt == PromptKind.SPOT:
            return _answer(view, self.rng)
        action, state = super().choose(view), view.state
        assert isinstance(state, TakkureState)
        if not state.rules.may_forbid:
            return action
        # A coach's imagined pitch does not know of every ban.
        try:
            return view.own_prompt().accept(action)
        except RefusedActionError:
            return view.actions[0]


def _answer(view: View, rng: Rng) -> Action:
    prompt = view.own_prompt()
    if isinstance(prompt, Spot):
        return best_spot(prompt)
    if isinstance(prompt, RespondPrompt):
        return _respond(prompt, rng)
    return prompt.best() if isinstance(prompt, AbilityPrompt) else prompt.default()


def _respond(prompt: RespondPrompt, rng: Rng) -> Action:
    best, most = 0, 0.0
    for index, (piece, card) in enumerate(prompt.plays, 1):
        gain = _instead(prompt, piece, card, rng) if _costs_action(card) else prompt.worth(index)
        if gain > most and not card.settled:
            best, most = index, gain
    return prompt.options()[best]


def _costs_action(card: Entry) -> bool:
    costs = [] if card.requirement is None else card.requirement.costs
    return any(cost.word.name == "give_up_action" for cost in costs)


def _instead(prompt: RespondPrompt, piece: int, card: Entry, rng: Rng) -> float:
    """What a card gains over the best second action, whose place it takes."""
    state, seat = prompt.state, prompt.seat
    assert isinstance(state, TakkureState)
    moment = Moment(prompt.moment.subject, prompt.moment.about)
    aid = try_card(state, state.players[piece], state.rules.cards[card.id], moment)
    situation = situation_of(state, seat, rng)
    after = worth_to(seat, situation.as_in(aid.after))
    return aid.net_gain(after - best_second(situation, 1).worth)
