"""Fatigue tokens (T29, T40). What a fourth one does is in `injury`."""

from arbitro.games.takkure.rules.state import Match, Player


def gain_fatigue(state: Match, player: Player, rule: str = "T40") -> None:
    """It arrives active; if he holds an inactive token, that one turns active instead."""
    if player.dormant > 0:
        player.dormant -= 1
    player.fatigue += 1
    tell_fatigue(state, player, "takkure-fatigue-gained", rule)


def turn_inactive(state: Match, player: Player, rule: str) -> None:
    player.fatigue -= 1
    player.dormant += 1
    tell_fatigue(state, player, "takkure-fatigue-turned", rule)


def remove_fatigue(state: Match, player: Player, active: bool, rule: str) -> None:
    """Remove a token of the kind asked for, or else one of the other kind if he has any."""
    if player.fatigue > 0 and (active or player.dormant == 0):
        player.fatigue -= 1
    elif player.dormant > 0:
        player.dormant -= 1
    else:
        return
    tell_fatigue(state, player, "takkure-fatigue-removed", rule)


def rest(state: Match, player: Player) -> None:
    """T29."""
    if player.dormant > 0:
        remove_fatigue(state, player, False, "T29")
    elif player.fatigue > 0:
        turn_inactive(state, player, "T29")


def tell_fatigue(state: Match, player: Player, code: str, rule: str) -> None:
    if state.log is not None:
        active = player.active_fatigue()
        state.emit_code(code, rule, player=player.id, active=active, inactive=player.dormant)
