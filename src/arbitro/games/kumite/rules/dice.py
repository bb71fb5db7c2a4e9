"""Pools of dice, their modifiers and their rolls (K1 to K4, and the rerolls of K26)."""

from typing import Final

from arbitro.core.basics import AWAY, HOME, Json
from arbitro.core.flow import Flow, Roll
from arbitro.core.state import State
from arbitro.games.kumite.rules import vocabulary
from arbitro.games.kumite.rules.state import Bout, Fighter
from arbitro.games.kumite.rules.vocabulary import (
    ACTION,
    COLOURS,
    DEX,
    GREEN,
    INITIATIVE,
    MOVEMENT,
    NO_TYPE,
    RED,
    REF,
    RES,
    mark_name,
)

ALIKE: Final[tuple[tuple[int, ...], ...]] = ((1, 2, 3), (4, 5), (6,))

# What the marks do to each pool: the mark, the dice, and the rule.
_EVERY_POOL: Final = [(vocabulary.ON_FIRE, 1, "K13"), (vocabulary.STUNNED, -1, "K29")]
_BY_POOL: Final = {
    INITIATIVE: [(vocabulary.AT_HOME, 1, "K6"), (vocabulary.RALLIED, 1, "K23")],
    MOVEMENT: [(vocabulary.SLOWED, -1, "K23")],
    ACTION: [(vocabulary.WINDED, -1, "K23"), (vocabulary.RALLIED, 1, "K23")],
    DEX: [
        (vocabulary.ON_GUARD, 1, "K20"),
        (vocabulary.FOCUSED, 1, "K23"),
        (vocabulary.NUMBED, -1, "K23"),
    ],
    REF: [(vocabulary.STRUGGLING, 1, "K21"), (vocabulary.ALERT, 1, "K23")],
    RES: [(vocabulary.BRACED, 1, "K23")],
}
_MARK_DICE: Final = [_EVERY_POOL + _BY_POOL[attribute] for attribute in range(6)]


class Pool:
    """Dice to roll. It lists its modifiers only if somebody is going to read them."""

    __slots__ = ("base", "change", "modifiers")

    def __init__(self, base: int, explained: bool) -> None:
        self.base = base
        self.change = 0
        self.modifiers: list[Json] | None = [] if explained else None

    def add(self, dice: int, rule: str, code: str, kind: str, source: str) -> None:
        self.change += dice
        if dice and self.modifiers is not None:
            params = {kind: source}
            self.modifiers.append({"code": code, "params": params, "value": dice, "rule": rule})

    def add_for_condition(self, dice: int, rule: str, condition: str) -> None:
        self.add(dice, rule, "kumite-modifier-condition", "condition", condition)

    def size(self) -> int:
        """Modifiers are added together first, and then the pool is at least one die (K2)."""
        dice = self.base + self.change
        return dice if dice > 1 else 1


def pool_of(bout: Bout, fighter: Fighter, attribute: int, card_type: int = NO_TYPE) -> Pool:
    """An attribute as it stands now, for a card of the given type if there is one."""
    pool = Pool(fighter.profile.pools[attribute], bout.log is not None)
    _add_arts(pool, fighter, attribute, card_type)
    if fighter.marks:
        for mark, dice, rule in _MARK_DICE[attribute]:
            if fighter.marks & mark:
                pool.add_for_condition(dice, rule, mark_name(mark))
        if fighter.muddled >> attribute & 1:
            pool.add_for_condition(-1, "K29", "disoriented")
    if attribute == MOVEMENT and bout.mat is not None:
        pool.add(bout.mat.movement, "K5", "kumite-modifier-mat", "mat", bout.mat.id)
    if attribute == REF and fighter.down:
        pool.add_for_condition(-bout.rules.down_dice, "K32", "down")
    if fighter.blind_until and DEX <= attribute <= REF:
        pool.add_for_condition(-bout.rules.blind_dice, "K34", "blinded")
    return pool


def _add_arts(pool: Pool, fighter: Fighter, attribute: int, card_type: int) -> None:
    """At most one bonus and one penalty, however many arts apply (K4)."""
    profile = fighter.profile
    favouring = profile.favoured_pools[attribute]
    if card_type != NO_TYPE:
        favouring = profile.favoured_types[card_type] or favouring
        disfavouring = profile.disfavoured_types[card_type]
        if disfavouring:
            pool.add(-1, "K4", "kumite-modifier-disfavoured", "art", disfavouring)
    if favouring:
        pool.add(1, "K4", "kumite-modifier-favoured", "art", favouring)


def worth(face: int) -> int:
    """A 4 or 5 is one success, and a 6 is two (K1)."""
    return 2 if face == 6 else 1 if face >= 4 else 0


def successes(faces: list[int]) -> int:
    total = 0
    for face in faces:
        total += worth(face)
    return total


def _expected(dice: int) -> int:
    return (2000 * dice + 1) // 3


def roll(
    state: State, seat: int, kind: str, rule: str, pool: Pool, colour: int = vocabulary.YELLOW
) -> Flow[int]:
    """Roll a pool, with the reroll that the zone's colour calls for, and count its successes."""
    faces: list[int] = yield Roll(seat, kind, rule, pool.size(), 6, ALIKE)
    total = successes(faces)
    if state.log is not None:
        state.emit_code(
            "kumite-rolled", rule, seat=seat, roll=kind, sides=6, dice=list(faces), base=pool.base,
            modifiers=pool.modifiers or [], successes=total, expected=_expected(len(faces)),
        )  # fmt: skip
    old = _die_to_reroll(faces, colour)
    if old:
        new: list[int] = yield Roll(seat, "reroll", "K26", 1, 6, ALIKE)
        total += worth(new[0]) - worth(old)
        if state.log is not None:
            state.emit_code(
                "kumite-rerolled", "K26", seat=seat, colour=COLOURS[colour], replaced=old, sides=6,
                dice=list(new), successes=worth(new[0]), expected=_expected(1), total=total,
            )  # fmt: skip
    return total


def _die_to_reroll(faces: list[int], colour: int) -> int:
    """Green: a failed die. Red: the highest successful one. 0 if there is none (K26)."""
    if colour == GREEN:
        lowest = min(faces)
        return 0 if worth(lowest) else lowest
    if colour == RED:
        highest = max(faces)
        return highest if worth(highest) else 0
    return 0


def roll_off(state: State, rule: str) -> Flow[tuple[int, int]]:
    """Each rolls a d6, rerolling ties. Gives the seat with the higher die, and that die."""
    dice = [0, 0]
    while dice[HOME] == dice[AWAY]:
        for seat in range(2):
            faces: list[int] = yield Roll(seat, "roll-off", rule, 1, 6)
            dice[seat] = faces[0]
            state.emit_code("kumite-rolled-off", rule, seat=seat, sides=6, dice=list(faces))
    return (HOME, dice[HOME]) if dice[HOME] > dice[AWAY] else (AWAY, dice[AWAY])
