"""Fatigue tokens (T29, T40). What a fourth one does is in `harm`."""

from arbitro.core.flow import Flow
from arbitro.games.takkure.abilities import table
from arbitro.games.takkure.rules import events
from arbitro.games.takkure.rules.moments import announce
from arbitro.games.takkure.rules.state import Player, TakkureState


def gain_fatigue(state: TakkureState, player: Player, rule: str = "T40") -> None:
    """It arrives active; if he holds an inactive token, that one turns active instead."""
    if player.inactive_fatigue > 0:
        player.inactive_fatigue -= 1
    player.fatigue += 1
    state.emit(events.FatigueGained, rule, **fatigue_of(player))


def tire(state: TakkureState, player: Player) -> Flow[None]:
    """`gain_fatigue`, where abilities may prevent it or answer it."""
    if not (yield from announce(state, table.WOULD_TIRE, player)):
        gain_fatigue(state, player)
        yield from announce(state, table.TIRES, player)


def turn_inactive(state: TakkureState, player: Player, rule: str) -> None:
    player.fatigue -= 1
    player.inactive_fatigue += 1
    state.emit(events.FatigueTurned, rule, **fatigue_of(player))


def remove_fatigue(state: TakkureState, player: Player, active: bool, rule: str) -> None:
    """Remove a token of the kind asked for, or else one of the other kind if he has any."""
    if player.fatigue > 0 and (active or player.inactive_fatigue == 0):
        player.fatigue -= 1
    elif player.inactive_fatigue > 0:
        player.inactive_fatigue -= 1
    else:
        return
    state.emit(events.FatigueRemoved, rule, **fatigue_of(player))


def rest(state: TakkureState, player: Player) -> None:
    """T29."""
    if player.inactive_fatigue > 0:
        remove_fatigue(state, player, False, "T29")
    elif player.fatigue > 0:
        turn_inactive(state, player, "T29")


def fatigue_of(player: Player) -> events.Fatigue:
    return {
        "player": player.id,
        "active": player.active_fatigue(),
        "inactive": player.inactive_fatigue,
    }
