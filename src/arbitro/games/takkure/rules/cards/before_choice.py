"""Cards and abilities that a coach may use before his main choice, in the same prompt."""

from arbitro.core.action import Action
from arbitro.core.flow import Flow
from arbitro.games.takkure.rules import actions
from arbitro.games.takkure.rules.aftermath import aftermath, at_ease
from arbitro.games.takkure.rules.arguments import player_named, read_player
from arbitro.games.takkure.rules.cards.individual import (
    card_refusal,
    cards_for,
    declare,
    held_card,
    helps,
    moment_of,
    resolve_card,
)
from arbitro.games.takkure.rules.state import Player, TakkureState
from arbitro.games.takkure.rules.teams.at_will import (
    accept_at_will,
    at_will_options,
    is_at_will,
    use_at_will,
)
from arbitro.games.takkure.rules.vocabulary import Moment


def is_card_or_token(action: Action) -> bool:
    return action.is_a(actions.Card) or is_at_will(action)


def card_and_token_options(
    state: TakkureState, seat: int, moment: Moment, players: list[Player]
) -> list[Action]:
    """What is used at will, and each card for this moment on the first of the players it helps."""
    options = at_will_options(state, seat)
    for card in cards_for(state, state.teams[seat].hand, moment):
        for player in players:
            if helps(state, player, card):
                options.append(Action.of(actions.Card, card=card.id, player=player.id))
                break
    return options


def read_card_or_token(state: TakkureState, seat: int, moment: Moment, action: Action) -> Action:
    if not action.is_a(actions.Card):
        return accept_at_will(state, seat, action)
    card = held_card(state, seat, action.text("card"), moment)
    player = read_player(state, seat, action, action.args.get("player"))
    if not helps(state, player, card):
        raise card_refusal(state, player, card)
    return Action.of(actions.Card, card=card.id, player=player.id)


def use_card_or_token(state: TakkureState, seat: int, action: Action) -> Flow[None]:
    if action.is_a(actions.Card):
        played = action.read(actions.Card)
        card, player = state.rules.cards[played["card"]], player_named(state, played["player"])
        declare(state, player, card)
        yield from at_ease(state, resolve_card(state, player, card, moment_of(player, player.at)))
    else:
        yield from at_ease(state, use_at_will(state, seat, action))
    yield from aftermath(state)
