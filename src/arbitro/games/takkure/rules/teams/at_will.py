"""Abilities that a coach uses before his main choice.

The three commonest have actions of their own: `token` to get up or to turn fatigue inactive for one
token (T12), and `recall` to take a card back for five (T13). Any other is an `ability-use`.
"""

from typing import Any, Final

from arbitro.core.abilities.events import AbilityUse
from arbitro.core.abilities.prompts import use_action
from arbitro.core.abilities.reading import Use
from arbitro.core.abilities.running import offers, take
from arbitro.core.abilities.tree import Ability
from arbitro.core.action import Action
from arbitro.core.errors import IllegalActionError
from arbitro.core.flow import Flow
from arbitro.games.takkure.abilities import table
from arbitro.games.takkure.abilities.occasion import PLAIN
from arbitro.games.takkure.rules import actions
from arbitro.games.takkure.rules.arguments import read_player
from arbitro.games.takkure.rules.cards.piles import recallable
from arbitro.games.takkure.rules.moments import may_afford
from arbitro.games.takkure.rules.state import TakkureState
from arbitro.games.takkure.rules.teams.tokens import tokens_of
from arbitro.games.takkure.rules.vocabulary import TokenUse

RECALL_COST: Final = 5
_PRICES: Final = {"rise": 1, "refresh": 1, "take_back": RECALL_COST}

Offer = tuple[Action, Use[Any]]


def _usual(ability: Ability) -> str:
    """The name of its one effect, if it is among the three with an action of their own."""
    if len(ability.costs) != 1 or len(ability.effects) != 1:
        return ""
    cost, effect = ability.costs[0], ability.effects[0]
    priced = cost.word.name == "spend_tokens" and cost.amount == _PRICES.get(effect.word.name)
    plain = effect.amount == 1 and (effect.who is None or effect.mine)
    return effect.word.name if priced and plain else ""


def at_will(state: TakkureState, seat: int) -> list[Offer]:
    found: list[Offer] = []
    least = state.rules.cheapest_at_will
    for player in state.players:
        ready = player.seat == seat and player.on_pitch
        if ready and tokens_of(state, player) >= least and may_afford(state, player, table.AT_WILL):
            for use in offers(state, table.AT_WILL, player.index, PLAIN):
                _add(found, state, use)
    return found


def _add(found: list[Offer], state: TakkureState, use: Use[Any]) -> None:
    ability = use.ability
    anybody = ability.entry.shared and ability.key not in state.rules.personal
    for _, other in found:
        if other.ability is ability and (anybody or other.piece == use.piece):
            return
    usual = _usual(ability)
    if usual == "take_back":
        offered = [Action.of(actions.Recall, card=card) for card in recallable(use)]
    elif usual:
        player = state.players[use.piece].id
        offered = [Action.of(actions.Token, player=player, use=TokenUse(usual))]
    else:
        offered = [use_action(use)]
    taken = [action for action, _ in found]
    found.extend([(action, use) for action in offered if action not in taken])


def at_will_options(state: TakkureState, seat: int) -> list[Action]:
    return [action for action, _ in at_will(state, seat)]


def is_at_will(action: Action) -> bool:
    return action.is_a(actions.Token) or action.is_a(actions.Recall) or action.is_a(AbilityUse)


def accept_at_will(state: TakkureState, seat: int, action: Action) -> Action:
    if action.is_a(actions.Token):
        player = read_player(state, seat, action, action.args.get("player"))
        if action.text("use") not in (TokenUse.RISE, TokenUse.REFRESH):
            raise action.malformed("use")
        action = Action.of(actions.Token, player=player.id, use=TokenUse(action.text("use")))
    elif action.is_a(actions.Recall):
        action = Action.of(actions.Recall, card=action.text("card"))
    for option in at_will_options(state, seat):
        if option == action:
            return option
    raise _refusal(state, seat, action)


def _refusal(state: TakkureState, seat: int, action: Action) -> IllegalActionError:
    if action.is_a(actions.Recall):
        if max([0] + [tokens_of(state, player) for player in state.side(seat)]) < RECALL_COST:
            return IllegalActionError("takkure-too-few-tokens", "T13", count=RECALL_COST)
        if action["card"] not in state.teams[seat].discards:
            return IllegalActionError("takkure-not-discarded", "T13")
    elif action.is_a(actions.Token):
        player, rising = read_player(state, seat, action, action["player"]), action["use"] == "rise"
        if tokens_of(state, player) == 0:
            return IllegalActionError("takkure-too-few-tokens", "T12", count=1)
        if not rising and player.fatigue == 0:
            return IllegalActionError("takkure-not-tired", "T12", player=player.id)
        if rising and player.down == 0:
            return IllegalActionError("takkure-not-down", "T12", player=player.id)
        if rising and player.index == state.holder:
            return IllegalActionError("takkure-carrier-stays-down", "T12", player=player.id)
    return IllegalActionError("action-not-on-offer", table.RULE, action=action.kind)


def use_at_will(state: TakkureState, seat: int, action: Action) -> Flow[None]:
    use = next(use for option, use in at_will(state, seat) if option == action)
    if action.is_a(actions.Recall):
        use.picks = {"card": action["card"]}
    return take(use)
