"""Telling abilities what befalls a player."""

from arbitro.core.abilities.running import fire, listens
from arbitro.core.abilities.tree import Ability
from arbitro.core.abilities.words import Word
from arbitro.core.flow import Flow
from arbitro.games.takkure.abilities.occasion import Occasion
from arbitro.games.takkure.rules.state import Player, TakkureState
from arbitro.games.takkure.rules.teams.tokens import tokens_of
from arbitro.games.takkure.rules.vocabulary import NONE


def occasion(player: Player, name: str = "", rival: Player | None = None) -> Occasion:
    return Occasion(name, player.index, player.at, NONE if rival is None else rival.index)


def announce(
    state: TakkureState, trigger: Word, player: Player, name: str = "", rival: Player | None = None
) -> Flow[bool]:
    """True if an ability prevents it. On a hot path, ask `listens` first."""
    if not listens(state, trigger):
        return False
    return (yield from fire(state, trigger, player.index, occasion(player, name, rival)))


def token_price(ability: Ability) -> int:
    for cost in ability.costs:
        if cost.word.name == "spend_tokens":
            return cost.amount
    return 0


def may_afford(state: TakkureState, player: Player, trigger: Word, apart: bool = False) -> bool:
    """False if he certainly has nothing on offer. Most offers cost tokens, and this is quick."""
    for grant in state.ledger.grants:
        node = grant.ability.trigger
        if node is not None and node.word is trigger:
            return True
    borne = state.ledger.borne.get(trigger.name_apart if apart else trigger.name)
    if borne is not None:
        for each in borne:
            his = each.piece == player.index or not each.node.mine
            if his and token_price(each.ability) <= tokens_of(state, state.players[each.piece]):
                return True
    return False
