"""Cards and team tokens that a coach may use before his main choice, in the same prompt."""

from arbitro.core.action import Action
from arbitro.core.errors import IllegalActionError
from arbitro.core.flow import Flow, Prompt
from arbitro.games.takkure.rules import actions
from arbitro.games.takkure.rules.arguments import player_named, read_player
from arbitro.games.takkure.rules.cards.individual import cards_for, declare, held_card, helps
from arbitro.games.takkure.rules.dice.rolling import resolve_card
from arbitro.games.takkure.rules.injury.harm import check_fatigue
from arbitro.games.takkure.rules.state import Player, TakkureState
from arbitro.games.takkure.rules.teams.tokens import accept_token, token_options, use_token
from arbitro.games.takkure.rules.vocabulary import Moment


class OpenPrompt(Prompt):
    """A prompt that takes coordinates, so that its options are only some of the legal actions."""

    __slots__ = ("state",)

    def __init__(self, state: TakkureState, seat: int, kind: str, rule: str) -> None:
        super().__init__(seat, kind, rule)
        self.state = state

    def forced(self) -> Action | None:
        return None

    def read(self, action: Action) -> Action:
        raise NotImplementedError

    def not_on_offer(self, action: Action) -> IllegalActionError:
        return IllegalActionError("action-not-on-offer", self.rule, action=action.kind[:60])

    def accept(self, action: Action) -> Action:
        if self._options is not None:
            for option in self._options:
                if option is action:
                    return action
        return self.read(action)


def is_card_or_token(action: Action) -> bool:
    return action.is_a(actions.Card) or action.is_a(actions.Token) or action.is_a(actions.Recall)


def card_and_token_options(
    state: TakkureState, seat: int, moment: Moment, players: list[Player]
) -> list[Action]:
    """The team's tokens, and each card for this moment on the first of the players it helps."""
    options = token_options(state, seat)
    for card in cards_for(state, state.teams[seat].hand, moment):
        for player in players:
            if helps(state, player, card):
                options.append(Action.of(actions.Card, card=card.id, player=player.id))
                break
    return options


def read_card_or_token(state: TakkureState, seat: int, moment: Moment, action: Action) -> Action:
    if not action.is_a(actions.Card):
        return accept_token(state, seat, action)
    card = held_card(state, seat, action.text("card"), moment)
    player = read_player(state, seat, action, action.args.get("player"))
    if not helps(state, player, card):
        raise IllegalActionError("takkure-card-useless", "T38", card=card.id, player=player.id)
    return Action.of(actions.Card, card=card.id, player=player.id)


def use_card_or_token(state: TakkureState, seat: int, action: Action) -> Flow[None]:
    if not action.is_a(actions.Card):
        use_token(state, seat, action)
        return
    played = action.read(actions.Card)
    card, player = state.rules.cards[played["card"]], player_named(state, played["player"])
    declare(state, player, card)
    yield from resolve_card(state, player, card, player.at)
    yield from check_fatigue(state)
