"""Pools of dice, their modifiers and their rolls (K1 to K4, and the rerolls of K26)."""

from typing import Final, Literal, assert_never

from mypy_extensions import mypyc_attr

from arbitro.core.abilities.modifiers import total as modifier_total
from arbitro.core.abilities.words import Word
from arbitro.core.basics import AWAY, HOME, Json
from arbitro.core.flow import Flow, Roll
from arbitro.core.state import State
from arbitro.games.kumite.abilities.table import DICE, NO_TYPES, Occasion
from arbitro.games.kumite.rules import events
from arbitro.games.kumite.rules.moments import any_modifiers
from arbitro.games.kumite.rules.state import Bout, Fighter
from arbitro.games.kumite.rules.vocabulary import Attribute, CardType, Colour, Mark, Purpose

ALIKE: Final[tuple[tuple[int, ...], ...]] = ((1, 2, 3), (4, 5), (6,))
MOST_DICE: Final = 40
"""However many abilities add to a pool."""
NOT_ROLLED: Final = -1
"""Stands for the rival's result, when he rolls second."""

_RULES: Final = {
    Purpose.INITIATIVE: "K10",
    Purpose.POINTS: "K11",
    Purpose.ATTACK: "K27",
    Purpose.DAMAGE: "K28",
    Purpose.ESCAPE: "K33",
    Purpose.OPPOSED: "K34",
    Purpose.TEST: "K23",
}
# What the marks do to each pool: the mark, the dice, and the rule.
_EVERY_POOL: Final = [(Mark.ON_FIRE, 1, "K13"), (Mark.STUNNED, -1, "K29")]
_BY_POOL: Final = {
    Attribute.INITIATIVE: [(Mark.AT_HOME, 1, "K6"), (Mark.RALLIED, 1, "K23")],
    Attribute.MOVEMENT: [(Mark.SLOWED, -1, "K23")],
    Attribute.ACTION: [(Mark.WINDED, -1, "K23"), (Mark.RALLIED, 1, "K23")],
    Attribute.DEX: [(Mark.ON_GUARD, 1, "K20"), (Mark.FOCUSED, 1, "K23"), (Mark.NUMBED, -1, "K23")],
    Attribute.REF: [(Mark.STRUGGLING, 1, "K21"), (Mark.ALERT, 1, "K23")],
    Attribute.RES: [(Mark.BRACED, 1, "K23")],
}
_MARK_DICE: Final = {attribute: _EVERY_POOL + own for attribute, own in _BY_POOL.items()}


@mypyc_attr(acyclic=True, free_list_len=1)
class Pool:
    """Dice to roll. It lists its modifiers only if somebody is going to read them."""

    __slots__ = ("attribute", "base", "change", "modifiers")

    def __init__(self, attribute: Attribute, base: int, explained: bool) -> None:
        self.attribute = attribute
        self.base = base
        self.change = 0
        self.modifiers: list[events.KumiteModifier] | None = [] if explained else None

    def add(self, dice: int, rule: str, code: str, kind: str, source: str) -> None:
        self.change += dice
        if dice and self.modifiers is not None:
            params = {kind: source}
            self.modifiers.append({"code": code, "params": params, "value": dice, "rule": rule})

    def add_for_condition(self, dice: int, rule: str, condition: str) -> None:
        self.add(dice, rule, "kumite-modifier-condition", "condition", condition)

    def size(self) -> int:
        """Modifiers are added together first, and then the pool is at least one die (K2)."""
        return self.size_with(0)

    def size_with(self, more: int) -> int:
        dice = self.base + self.change + more
        return 1 if dice < 1 else dice if dice < MOST_DICE else MOST_DICE


def pool_of(
    bout: Bout,
    fighter: Fighter,
    attribute: Attribute,
    card_type: CardType | None = None,
    types: frozenset[str] = NO_TYPES,
) -> Pool:
    """As it stands now. In a technique, arts go by `card_type`, abilities by `types`."""
    pool = Pool(attribute, fighter.profile.pools[attribute], bout.log is not None)
    _add_arts(pool, fighter, card_type)
    if len(fighter.marks):
        for mark, dice, rule in _MARK_DICE[attribute]:
            if mark in fighter.marks:
                pool.add_for_condition(dice, rule, mark)
        if attribute in fighter.disoriented_pools:
            pool.add_for_condition(-1, "K29", Mark.DISORIENTED)
    if attribute is Attribute.MOVEMENT and bout.mat is not None:
        pool.add(bout.mat.movement, "K5", "kumite-modifier-mat", "mat", bout.mat.id)
    if attribute is Attribute.REF and fighter.down:
        pool.add_for_condition(-bout.rules.down_dice, "K32", "down")
    if fighter.blind_until and attribute in (Attribute.DEX, Attribute.REF):
        pool.add_for_condition(-bout.rules.blind_dice, "K34", "blinded")
    if any_modifiers(bout):
        about = Occasion(attribute, 0, types)
        pool.change += from_abilities(bout, DICE, fighter.seat, about, pool.modifiers)
    return pool


def from_abilities(
    bout: Bout, word: Word, seat: int, about: Occasion, listed: list[events.KumiteModifier] | None
) -> int:
    """The total of a modifier. Each card or trait that adds to it is `listed` once."""
    if listed is None:
        return modifier_total(bout, word, seat, about)
    parts: list[Json] = []
    found = modifier_total(bout, word, seat, about, parts)
    values: dict[str, int] = {}
    for part in parts:
        key = part["params"]["ability"]
        values[key] = values.get(key, 0) + part["value"]
    for key, value in values.items():
        if value:
            listed.append(_named(key, value))
    return found


def _named(key: str, value: int) -> events.KumiteModifier:
    code, params = "ability-modifier", {"ability": key}
    if key.startswith("cards."):
        code, params = "kumite-modifier-card", {"card": key.removeprefix("cards.")}
    return {"code": code, "params": params, "value": value, "rule": "K23"}


def _add_arts(pool: Pool, fighter: Fighter, card_type: CardType | None) -> None:
    """At most one bonus and one penalty, however many arts apply (K4)."""
    profile = fighter.profile
    favouring = disfavouring = ""
    if card_type is not None:
        favouring, disfavouring = profile.arts_by_type[card_type]
    if not favouring and len(profile.favoured_pools):
        favouring = profile.favoured_pools.get(pool.attribute, "")
    if disfavouring:
        pool.add(-1, "K4", "kumite-modifier-disfavoured", "art", disfavouring)
    if favouring:
        pool.add(1, "K4", "kumite-modifier-favoured", "art", favouring)


class PoolRoll(Roll):
    """`against` is the rival's successes, the impacts to be saved, or what a test needs."""

    __slots__ = ("against", "card", "colour", "faces", "pool", "purpose")

    def __init__(
        self,
        seat: int,
        pool: Pool,
        purpose: Purpose,
        against: int = NOT_ROLLED,
        card: str = "",
        colour: Colour = Colour.YELLOW,
    ) -> None:
        super().__init__(seat, pool.attribute, _RULES[purpose], pool.size(), 6, ALIKE)
        self.pool = pool
        self.purpose = purpose
        self.against = against
        self.card = card
        self.colour = colour
        self.faces: list[int] | None = None  # As they stand after the zone's reroll.

    def params(self) -> Json:
        return {
            "purpose": self.purpose,
            "rival_seat": 1 - self.seat,
            "against": self.against,
            "card": self.card,
        }


class PlainRoll(Roll):
    """Any other roll of d6."""

    __slots__ = ("_params",)

    def __init__(
        self,
        seat: int,
        kind: str,
        rule: str,
        count: int,
        params: Json,
        alike: tuple[tuple[int, ...], ...] = (),
    ) -> None:
        super().__init__(seat, kind, rule, count, 6, alike)
        self._params = params

    def params(self) -> Json:
        return self._params


def worth(face: int) -> int:
    """A 4 or 5 is one success, and a 6 is two (K1)."""
    return 2 if face == 6 else 1 if face >= 4 else 0


def successes(faces: list[int]) -> int:
    total = 0
    for face in faces:
        total += worth(face)
    return total


def _expected(dice: int) -> int:
    """The mean of their successes, in thousandths."""
    return (2000 * dice + 1) // 3


def roll(state: State, request: PoolRoll) -> Flow[int]:
    """Roll a pool, with the reroll that the zone's colour calls for, and count its successes."""
    seat, pool, colour = request.seat, request.pool, request.colour
    faces: list[int] = yield request
    request.faces = faces
    total = successes(faces)
    if state.log is not None:
        state.emit(
            events.Rolled, request.rule, seat=seat, roll=pool.attribute, sides=6, dice=list(faces),
            base=pool.base, modifiers=pool.modifiers or [], successes=total,
            expected=_expected(len(faces)),
        )  # fmt: skip
    old = _die_to_reroll(faces, colour)
    if old:
        params = {"colour": colour, "replaced": old}
        new: list[int] = yield PlainRoll(seat, "reroll", "K26", 1, params, request.alike)
        request.faces = faces = faces + new
        faces.remove(old)
        total += worth(new[0]) - worth(old)
        if state.log is not None:
            state.emit(
                events.Rerolled, "K26", seat=seat, colour=colour, replaced=old, sides=6,
                dice=list(new), successes=worth(new[0]), expected=_expected(1), total=total,
            )  # fmt: skip
    return total


def _die_to_reroll(faces: list[int], colour: Colour) -> int:
    """Green: a failed die. Red: the highest successful one. 0 if there is none (K26)."""
    match colour:
        case Colour.YELLOW:
            return 0
        case Colour.GREEN:
            lowest = min(faces)
            return 0 if worth(lowest) else lowest
        case Colour.RED:
            highest = max(faces)
            return highest if worth(highest) else 0
        case _:
            assert_never(colour)


def roll_off(state: State, rule: str, prize: Literal["mat", "dojo"]) -> Flow[tuple[int, int]]:
    """Each rolls a d6, rerolling ties. Gives the seat with the higher die, and that die."""
    dice = [0, 0]
    while dice[HOME] == dice[AWAY]:
        for seat in range(2):
            against = NOT_ROLLED if seat == HOME else dice[HOME]
            params = {"prize": prize, "rival_seat": 1 - seat, "against": against}
            faces: list[int] = yield PlainRoll(seat, "roll-off", rule, 1, params)
            dice[seat] = faces[0]
            state.emit(events.RolledOff, rule, seat=seat, sides=6, dice=list(faces))
    return (HOME, dice[HOME]) if dice[HOME] > dice[AWAY] else (AWAY, dice[AWAY])
