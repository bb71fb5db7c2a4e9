"""Team tokens: earning them, and the uses that are not rerolls or boosts (T12, T13)."""

from typing import Final

from arbitro.core.action import Action
from arbitro.core.errors import IllegalActionError
from arbitro.games.takkure.rules import actions, events
from arbitro.games.takkure.rules.arguments import player_named, read_player
from arbitro.games.takkure.rules.injury.fatigue import turn_inactive
from arbitro.games.takkure.rules.pitch.movement import remove_ground_token
from arbitro.games.takkure.rules.state import Player, TakkureState
from arbitro.games.takkure.rules.teams.skills import ability_of
from arbitro.games.takkure.rules.vocabulary import Ability, TokenUse

MOST_BOOST: Final = 3
REROLL_COST: Final = 3
RECALL_COST: Final = 5


def gain_tokens(state: TakkureState, player: Player, count: int) -> None:
    ability = ability_of(state, player)
    if ability is Ability.GRIT:
        player.tokens += count
        state.emit(events.TokenGained, "T12", player=player.id, count=count)
    elif ability is Ability.PACK:
        state.teams[player.seat].pool += count
        state.emit(events.TokenGained, "T13", player=player.id, count=count)


def earn_pool_token(state: TakkureState, player: Player) -> None:
    """T13: a successful try, tackle or charge feeds the pool."""
    if ability_of(state, player) is Ability.PACK:
        gain_tokens(state, player, 1)


def spend(state: TakkureState, player: Player, count: int, use: TokenUse) -> None:
    if ability_of(state, player) is Ability.GRIT:
        player.tokens -= count
        state.emit(events.TokenSpent, "T12", player=player.id, count=count, use=use)
    else:
        state.teams[player.seat].pool -= count
        state.emit(events.TokenSpent, "T13", player=player.id, count=count, use=use)


def pool_for(state: TakkureState, player: Player) -> int:
    return state.teams[player.seat].pool if ability_of(state, player) is Ability.PACK else 0


def most_boost(state: TakkureState, player: Player) -> int:
    return min(MOST_BOOST, pool_for(state, player))


def read_boost(state: TakkureState, player: Player, action: Action, value: object) -> int:
    if value is None:
        return 0
    if not isinstance(value, int) or isinstance(value, bool) or value < 0:
        raise action.malformed("boost")
    if value > most_boost(state, player):
        raise IllegalActionError("takkure-boost-too-big", "T13", most=most_boost(state, player))
    return value


def token_options(state: TakkureState, seat: int) -> list[Action]:
    team = state.teams[seat]
    if team.club.ability is Ability.PACK and team.pool >= RECALL_COST:
        return [Action.of(actions.Recall, card=card) for card in team.discards]
    options: list[Action] = []
    if team.club.ability is Ability.GRIT:
        for player in state.players:
            if (
                player.seat == seat
                and player.on_pitch
                and player.tokens > 0
                and player.stats.has_skills
            ):
                if player.down > 0 and player.index != state.holder:
                    options.append(Action.of(actions.Token, player=player.id, use=TokenUse.RISE))
                if player.fatigue > 0:
                    options.append(Action.of(actions.Token, player=player.id, use=TokenUse.REFRESH))
    return options


def accept_token(state: TakkureState, seat: int, action: Action) -> Action:
    team = state.teams[seat]
    if action.is_a(actions.Recall):
        card = action.text("card")
        if team.club.ability is not Ability.PACK or team.pool < RECALL_COST:
            raise IllegalActionError("takkure-too-few-tokens", "T13", count=RECALL_COST)
        if card not in team.discards:
            raise IllegalActionError("takkure-not-discarded", "T13")
        return Action.of(actions.Recall, card=card)
    player = read_player(state, seat, action, action.args.get("player"))
    if action.text("use") not in (TokenUse.RISE, TokenUse.REFRESH):
        raise action.malformed("use")
    use = TokenUse(action.text("use"))
    if ability_of(state, player) is not Ability.GRIT or player.tokens == 0:
        raise IllegalActionError("takkure-too-few-tokens", "T12", count=1)
    if use == TokenUse.REFRESH and player.fatigue == 0:
        raise IllegalActionError("takkure-not-tired", "T12", player=player.id)
    if use == TokenUse.RISE and player.down == 0:
        raise IllegalActionError("takkure-not-down", "T12", player=player.id)
    if use == TokenUse.RISE and player.index == state.holder:
        raise IllegalActionError("takkure-carrier-stays-down", "T12", player=player.id)
    return Action.of(actions.Token, player=player.id, use=use)


def use_token(state: TakkureState, seat: int, action: Action) -> None:
    if action.is_a(actions.Recall):
        team = state.teams[seat]
        card = action.read(actions.Recall)["card"]
        team.pool -= RECALL_COST
        team.discards = [other for other in team.discards if other != card]
        team.hand = sorted([*team.hand, card])
        team.recalled = sorted([*team.recalled, card])
        state.emit(events.CardRecalled, "T13", seat=seat, card=card)
        return
    token = action.read(actions.Token)
    player = player_named(state, token["player"])
    spend(state, player, 1, token["use"])
    if token["use"] == TokenUse.RISE:
        remove_ground_token(state, player, "T12")
    else:
        turn_inactive(state, player, "T12")
