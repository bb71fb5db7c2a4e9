"""Team tokens: earning them, and the uses that are not rerolls or boosts (T12, T13)."""

from typing import Final

from arbitro.core.action import Action
from arbitro.core.errors import IllegalActionError
from arbitro.games.takkure.rules.arguments import read_player
from arbitro.games.takkure.rules.injury.fatigue import turn_inactive
from arbitro.games.takkure.rules.pitch.movement import lift
from arbitro.games.takkure.rules.state import Match, Player
from arbitro.games.takkure.rules.teams.skills import ability_of
from arbitro.games.takkure.rules.vocabulary import GRIT, PACK

MOST_BOOST: Final = 3
REROLL_COST: Final = 3
RECALL_COST: Final = 5


def gain_tokens(state: Match, player: Player, count: int) -> None:
    ability = ability_of(state, player)
    if ability == GRIT:
        player.tokens += count
        state.emit_code("takkure-token-gained", "T12", player=player.id, count=count)
    elif ability == PACK:
        state.teams[player.seat].pool += count
        state.emit_code("takkure-token-gained", "T13", player=player.id, count=count)


def reward(state: Match, player: Player) -> None:
    """T13: a successful try, tackle or charge feeds the pool."""
    if ability_of(state, player) == PACK:
        gain_tokens(state, player, 1)


def spend(state: Match, player: Player, count: int, use: str) -> None:
    if ability_of(state, player) == GRIT:
        player.tokens -= count
        state.emit_code("takkure-token-spent", "T12", player=player.id, count=count, use=use)
    else:
        state.teams[player.seat].pool -= count
        state.emit_code("takkure-token-spent", "T13", player=player.id, count=count, use=use)


def pool_for(state: Match, player: Player) -> int:
    return state.teams[player.seat].pool if ability_of(state, player) == PACK else 0


def most_boost(state: Match, player: Player) -> int:
    return min(MOST_BOOST, pool_for(state, player))


def read_boost(state: Match, player: Player, action: Action, value: object) -> int:
    if value is None:
        return 0
    if not isinstance(value, int) or isinstance(value, bool) or value < 0:
        raise action.malformed("boost")
    if value > most_boost(state, player):
        raise IllegalActionError("takkure-boost-too-big", "T13", most=most_boost(state, player))
    return value


def token_options(state: Match, seat: int) -> list[Action]:
    team = state.teams[seat]
    if team.club.ability == PACK and team.pool >= RECALL_COST:
        return [Action("recall", card=card) for card in team.discards]
    options: list[Action] = []
    if team.club.ability == GRIT:
        for player in state.players:
            if player.seat == seat and player.on and player.tokens > 0 and player.stats.skilled:
                if player.down > 0 and player.index != state.holder:
                    options.append(Action("token", player=player.id, use="rise"))
                if player.fatigue > 0:
                    options.append(Action("token", player=player.id, use="refresh"))
    return options


def accept_token(state: Match, seat: int, action: Action) -> Action:
    team = state.teams[seat]
    if action.kind == "recall":
        card = action.text("card")
        if team.club.ability != PACK or team.pool < RECALL_COST:
            raise IllegalActionError("takkure-too-few-tokens", "T13", count=RECALL_COST)
        if card not in team.discards:
            raise IllegalActionError("takkure-not-discarded", "T13")
        return Action("recall", card=card)
    player = read_player(state, seat, action, action.args.get("player"))
    use = action.text("use")
    if use not in ("rise", "refresh"):
        raise action.malformed("use")
    if ability_of(state, player) != GRIT or player.tokens == 0:
        raise IllegalActionError("takkure-too-few-tokens", "T12", count=1)
    if use == "refresh" and player.fatigue == 0:
        raise IllegalActionError("takkure-not-tired", "T12", player=player.id)
    if use == "rise" and player.down == 0:
        raise IllegalActionError("takkure-not-down", "T12", player=player.id)
    if use == "rise" and player.index == state.holder:
        raise IllegalActionError("takkure-carrier-stays-down", "T12", player=player.id)
    return Action("token", player=player.id, use=use)


def use_token(state: Match, seat: int, action: Action) -> None:
    if action.kind == "recall":
        team = state.teams[seat]
        card = action.text("card")
        team.pool -= RECALL_COST
        team.discards = [other for other in team.discards if other != card]
        team.hand = sorted([*team.hand, card])
        team.recalled = sorted([*team.recalled, card])
        state.emit_code("takkure-card-recalled", "T13", seat=seat, card=card)
        return
    player = read_player(state, seat, action, action["player"])
    spend(state, player, 1, action["use"])
    if action["use"] == "rise":
        lift(state, player, "T12")
    else:
        turn_inactive(state, player, "T12")
