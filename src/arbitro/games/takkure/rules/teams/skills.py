"""What abilities make of a player's moves and pressure just now."""

from typing import Final

from arbitro.core.abilities.modifiers import total
from arbitro.core.abilities.words import Word
from arbitro.games.takkure.abilities import table
from arbitro.games.takkure.abilities.occasion import PLAIN, Occasion
from arbitro.games.takkure.rules.pitch.geometry import INCH, Point, within
from arbitro.games.takkure.rules.state import Player, TakkureState
from arbitro.games.takkure.rules.vocabulary import Order

PRESSURE_REACH: Final = 2 * INCH
TIRING_TOKEN: Final = 3


def amount_of(state: TakkureState, player: Player, word: Word, about: Occasion = PLAIN) -> int:
    return total(state, word, player.index, about)


def forbidden(state: TakkureState, player: Player, deed: str) -> bool:
    if not state.rules.may_forbid:
        return False
    return amount_of(state, player, table.FORBID, Occasion(deed, player.index, player.at)) > 0


def attack_move(state: TakkureState, player: Player, tiring: bool = False) -> int:
    about = PLAIN
    if tiring:
        about = Occasion("", player.index, player.at)
        about.tiring = True
    return _move(state, player, player.stats.move_attack, table.ATTACK_MOVE, about)


def _move(state: TakkureState, player: Player, move: int, word: Word, about: Occasion) -> int:
    if forbidden(state, player, "move"):
        return 0
    extra = amount_of(state, player, word, about) + amount_of(state, player, table.ANY_MOVE, about)
    return max(0, move + INCH * extra)


def first_move(state: TakkureState, player: Player) -> int:
    """His reach if he is activated now. The fatigue of a third token applies at once (T40)."""
    return attack_move(state, player, player.activations + 1 == TIRING_TOKEN)


def defence_move(state: TakkureState, player: Player) -> int:
    move = player.stats.move_defence
    if amount_of(state, player, table.DOUBLE_DEFENCE_MOVE) > 0:
        move *= 2
    return _move(state, player, move, table.DEFENCE_MOVE, PLAIN)


def dodge_move(state: TakkureState, player: Player, critical: bool) -> int:
    """The free move after a dodge (T34)."""
    return INCH * max(0, (4 if critical else 2) + amount_of(state, player, table.DODGE_MOVE))


def pressure_reach(state: TakkureState, defender: Player) -> int:
    """How far from his centre an attacker's centre is pressed (T25)."""
    extra = INCH * amount_of(state, defender, table.PRESSURE_RANGE)
    return state.pitch.base + max(0, PRESSURE_REACH + extra)


def pressure_from(state: TakkureState, defender: Player, at: Point) -> int:
    if defender.order is not Order.PRESS or not within(
        defender.at, at, pressure_reach(state, defender)
    ):
        return 0
    if amount_of(state, defender, table.NO_PRESSURE) > 0:
        return 0
    return max(0, 1 + amount_of(state, defender, table.PRESSURE))
