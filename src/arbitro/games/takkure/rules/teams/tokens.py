"""Team tokens, and the boosts that they buy (T12, T13)."""

from arbitro.core.action import Action
from arbitro.core.errors import IllegalActionError
from arbitro.games.takkure.abilities import table
from arbitro.games.takkure.rules import events
from arbitro.games.takkure.rules.state import Player, TakkureState
from arbitro.games.takkure.rules.teams.skills import amount_of
from arbitro.games.takkure.rules.vocabulary import Tokens, TokenUse


def tokens_of(state: TakkureState, player: Player) -> int:
    """Those that he may spend."""
    team = state.teams[player.seat]
    if not player.stats.has_skills or team.club.tokens is Tokens.NONE:
        return 0
    return player.tokens if team.club.tokens is Tokens.OWN else team.pool


def _change(state: TakkureState, player: Player, count: int) -> str:
    """It gives the rule to cite."""
    team = state.teams[player.seat]
    if team.club.tokens is Tokens.OWN:
        player.tokens += count
        return "T12"
    team.pool += count
    return "T13"


def gain_tokens(state: TakkureState, player: Player, count: int) -> None:
    rule = _change(state, player, count)
    if count > 0:
        state.emit(events.TokenGained, rule, player=player.id, count=count)
    else:
        state.emit(events.TokensLost, rule, player=player.id, count=-count)


def pay_tokens(state: TakkureState, player: Player, count: int) -> None:
    state.emit(events.TokensPaid, _change(state, player, -count), player=player.id, count=count)


def pay_boost(state: TakkureState, player: Player, count: int) -> None:
    rule = _change(state, player, -count)
    state.emit(events.TokenSpent, rule, player=player.id, count=count, use=TokenUse.BOOST)


def most_boost(state: TakkureState, player: Player) -> int:
    tokens = tokens_of(state, player)
    return min(tokens, amount_of(state, player, table.BOOST)) if tokens else 0


def read_boost(state: TakkureState, player: Player, action: Action, value: object) -> int:
    if value is None:
        return 0
    if not isinstance(value, int) or isinstance(value, bool) or value < 0:
        raise action.malformed("boost")
    if value > most_boost(state, player):
        raise IllegalActionError("takkure-boost-too-big", "T13", most=most_boost(state, player))
    return value
