"""What a player's skills and cards give him just now (T11, T41)."""

from typing import Final

from arbitro.games.takkure.rules.content import Effect
from arbitro.games.takkure.rules.pitch.geometry import INCH, Point, within
from arbitro.games.takkure.rules.state import Player, TakkureState
from arbitro.games.takkure.rules.vocabulary import (
    ALWAYS,
    ATTACK_MOVE,
    DEFENCE_MOVE,
    DODGE_MOVE,
    DOUBLE_DEFENCE_MOVE,
    IN_OWN_HALF,
    IN_RIVAL_HALF,
    NONE,
    PRESSURE,
    PRESSURE_RANGE,
    SHORT_PASS,
    WHEN_BRUISED,
    WHEN_DOWN,
    WHEN_LOSING,
    Ability,
    Order,
)

PRESSURE_REACH: Final = 2 * INCH
TIRING_TOKEN: Final = 3
_NO_EFFECTS: Final[list[Effect]] = []


def effects_of(player: Player, tiring: bool = False) -> list[Effect]:
    """One active fatigue token takes away position and training skills (T41)."""
    if not player.stats.has_skills:
        effects = _NO_EFFECTS
    elif tiring or player.active_fatigue() > 0:
        effects = player.profile.innate
    else:
        effects = player.profile.effects
    for card in player.cards:
        effects = effects + card.lasting
    return effects


def applies(state: TakkureState, player: Player, effect: Effect, band: int = NONE) -> bool:
    when = effect.when
    if when == ALWAYS:
        return True
    if when == WHEN_DOWN:
        return player.down > 0
    if when == WHEN_BRUISED:
        return player.bruises > 0
    if when == IN_OWN_HALF:
        return 2 * state.depth(player) <= state.pitch.length
    if when == IN_RIVAL_HALF:
        return 2 * state.depth(player) > state.pitch.length
    if when == WHEN_LOSING:
        return state.teams[player.seat].score < state.teams[1 - player.seat].score
    return 0 <= band <= 1 if when == SHORT_PASS else band > 1


def amount_of(state: TakkureState, player: Player, kind: int, tiring: bool = False) -> int:
    total = 0
    for effect in effects_of(player, tiring):
        if effect.kind == kind and applies(state, player, effect):
            total += effect.amount
    return total


def ability_of(state: TakkureState, player: Player) -> Ability:
    return state.teams[player.seat].club.ability if player.stats.has_skills else Ability.NONE


def attack_move(state: TakkureState, player: Player, tiring: bool = False) -> int:
    return max(0, player.stats.move_attack + INCH * amount_of(state, player, ATTACK_MOVE, tiring))


def first_move(state: TakkureState, player: Player) -> int:
    """His reach if he is activated now. The fatigue of a third token applies at once (T40)."""
    return attack_move(state, player, player.activations + 1 == TIRING_TOKEN)


def defence_move(state: TakkureState, player: Player) -> int:
    move = player.stats.move_defence
    if amount_of(state, player, DOUBLE_DEFENCE_MOVE) > 0:
        move *= 2
    return max(0, move + INCH * amount_of(state, player, DEFENCE_MOVE))


def dodge_move(state: TakkureState, player: Player, critical: bool) -> int:
    """The free move after a dodge (T34)."""
    return INCH * ((4 if critical else 2) + amount_of(state, player, DODGE_MOVE))


def pressure_reach(state: TakkureState, defender: Player) -> int:
    """How far from his centre an attacker's centre is pressed (T25)."""
    extra = INCH * amount_of(state, defender, PRESSURE_RANGE)
    return state.pitch.base + max(0, PRESSURE_REACH + extra)


def pressure_from(state: TakkureState, defender: Player, at: Point) -> int:
    if defender.order is not Order.PRESS or not within(
        defender.at, at, pressure_reach(state, defender)
    ):
        return 0
    return max(0, 1 + amount_of(state, defender, PRESSURE))
