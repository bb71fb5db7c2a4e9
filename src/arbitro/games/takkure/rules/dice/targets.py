"""Working out a test before it is rolled: its target, its dice, and where each comes from (T1)."""

from typing import Final, assert_never

from mypy_extensions import mypyc_attr

from arbitro.core.abilities.modifiers import total
from arbitro.core.abilities.words import Word
from arbitro.core.basics import Json
from arbitro.games.takkure.abilities import table
from arbitro.games.takkure.abilities.occasion import Occasion
from arbitro.games.takkure.rules import events
from arbitro.games.takkure.rules import vocabulary as v
from arbitro.games.takkure.rules.content import Stats
from arbitro.games.takkure.rules.dice.grades import counted_target
from arbitro.games.takkure.rules.pitch.geometry import Point
from arbitro.games.takkure.rules.state import Player, TakkureState
from arbitro.games.takkure.rules.teams.skills import pressure_from
from arbitro.games.takkure.rules.vocabulary import Order, TestKind

ASK: Final = -1
"""A boost that no prompt has settled, so the coach is asked just before the roll (T13)."""
# Whether a failure is rerolled.
NEVER: Final = 0
AFTER_INT: Final = 1
ALWAYS: Final = 2
_SOURCES: Final = {"cards": ("card", "T38"), "skills": ("skill", "T11"), "plays": ("play", "T39")}
_UNLIMITED: Final = 1000
NO_ABILITIES: Final[list[str]] = []


@mypyc_attr(free_list_len=1)
class PlayerTest(Occasion):
    """One player's test, made at a point. `retry` says whether a failure is rerolled.

    `total` leaves out the `boost`, which is bought for one roll (T13). `modifiers` are listed only
    when somebody will read them. The slots from `together` on tell of the latest roll: `shift` is
    what abilities added just before it, and `used` are those that have rerolled it.
    """

    __slots__ = (
        "base", "boost", "card_used", "dice", "highest", "kind", "modifiers", "offered", "player",
        "retry", "shift", "shifted", "together", "total", "used",
    )  # fmt: skip

    def __init__(self, state: TakkureState, player: Player, kind: TestKind, at: Point) -> None:
        super().__init__(kind, player.index, at)
        self.player = player
        self.kind = kind
        self.base = _attribute(player.stats, kind)
        self.total = self.base
        self.highest = state.rules.highest_target
        self.dice = 1
        self.boost = ASK
        self.retry = NEVER
        self.modifiers: list[events.TakkureModifier] | None = (
            [] if state.explain or state.log is not None else None
        )
        self.together: list[PlayerTest] | None = None
        self.shift = 0
        self.shifted: list[events.TakkureModifier] | None = None
        self.offered = v.NONE
        self.used = NO_ABILITIES
        self.card_used = False

    def copy_for(self, state: TakkureState) -> "PlayerTest":
        """The same test, not yet rolled, in a copy of the match."""
        twin = PlayerTest(state, state.players[self.subject], self.kind, self.at)
        twin.total, twin.shift, twin.boost = self.total, self.shift, self.boost
        twin.dice, twin.retry, twin.rival, twin.band = self.dice, self.retry, self.rival, self.band
        return twin

    def target(self) -> int:
        """With the boost that has been declared for it, whether or not that is paid yet."""
        return counted_target(self.total + max(0, self.boost), self.highest)

    def unboosted_target(self) -> int:
        return counted_target(self.total, self.highest)

    def listed_modifiers(self) -> list[events.TakkureModifier]:
        listed = (self.modifiers or []) + (self.shifted or [])
        if self.boost > 0:
            code = "takkure-modifier-boost"
            listed.append({"code": code, "params": {}, "value": self.boost, "rule": "T13"})
        return listed

    def add(self, value: int, code: str, rule: str, name: str = "", source: str | int = "") -> None:
        self.total += value
        if self.modifiers is not None:
            params = {name: source} if name else {}
            self.modifiers.append({"code": code, "params": params, "value": value, "rule": rule})

    def add_ability(self, value: int, key: str) -> None:
        section, _, name = key.partition(".")
        code, rule, params = "ability-modifier", table.RULE, dict[str, str | int](ability=key)
        if section in _SOURCES:
            source, rule = _SOURCES[section]
            code, params[source] = f"takkure-modifier-{source}", name
        self.total += value
        if self.modifiers is not None:
            self.modifiers.append({"code": code, "params": params, "value": value, "rule": rule})


def _attribute(stats: Stats, kind: TestKind) -> int:
    match kind:
        case (
            TestKind.PASS
            | TestKind.RECEPTION
            | TestKind.PICK_UP
            | TestKind.STEAL
            | TestKind.KICK
            | TestKind.CATCH
            | TestKind.CONTROL
        ):
            return stats.control
        case TestKind.TRY:
            return stats.control_try
        case TestKind.TACKLE | TestKind.CHARGE | TestKind.STRENGTH:
            return stats.strength
        case TestKind.DODGE | TestKind.STAY_UP | TestKind.REFLEXES:
            return stats.reflexes
        case TestKind.INTELLIGENCE:
            return stats.intelligence
        case TestKind.RESISTANCE:
            return stats.body + stats.armour
        case TestKind.BODY:
            return stats.body
        case _:
            assert_never(kind)


def feels_pressure(kind: TestKind) -> bool:
    """T25: an attacker's actions, receptions, and INT and CdB tests."""
    return kind in (
        TestKind.PASS,
        TestKind.RECEPTION,
        TestKind.PICK_UP,
        TestKind.DODGE,
        TestKind.CHARGE,
        TestKind.TRY,
        TestKind.INTELLIGENCE,
        TestKind.CONTROL,
    )


def prepare(
    state: TakkureState,
    player: Player,
    kind: TestKind,
    at: Point,
    rival: Player | None = None,
    band: int = v.NONE,
) -> PlayerTest:
    """A test made at a point, less the action's own modifiers. `rival` may hinder it."""
    test, index = PlayerTest(state, player, kind, at), player.index
    test.band = band
    if rival is not None:
        test.rival = rival.index
    _add_total(state, test, table.BONUS, index, 1, _UNLIMITED)
    if total(state, table.TWO_DICE, index, test) > 0:
        test.dice = 2
    if total(state, table.FREE_REROLL, index, test) > 0:
        test.retry = ALWAYS
    elif kind is not TestKind.INTELLIGENCE and total(state, table.TESTED_REROLL, index, test) > 0:
        test.retry = AFTER_INT
    if rival is not None:
        _add_total(state, test, table.HINDER, rival.index, -1, _UNLIMITED)
    if feels_pressure(kind):
        _add_pressure(state, test, at)
    _add_fatigue(test)
    return test


def _add_total(
    state: TakkureState, test: PlayerTest, word: Word, index: int, sign: int, most: int
) -> None:
    if test.modifiers is None:
        test.total += sign * min(most, total(state, word, index, test))
        return
    parts: list[Json] = []
    total(state, word, index, test, parts)
    for part in parts:
        value: int = min(most, part["value"])
        most -= value
        if value:
            test.add_ability(sign * value, part["params"]["ability"])


def _add_pressure(state: TakkureState, test: PlayerTest, at: Point) -> None:
    """T25."""
    pressure = 0
    for defender in state.players:
        if defender.order is Order.PRESS and defender.seat != test.player.seat:
            amount = pressure_from(state, defender, at)
            if amount > 0:
                pressure += amount
                test.add(-amount, "takkure-modifier-pressure", "T25", "player", defender.id)
    if pressure > 0:
        _add_total(state, test, table.IGNORE_PRESSURE, test.player.index, 1, pressure)


def _add_fatigue(test: PlayerTest) -> None:
    player = test.player
    if test.kind is TestKind.TRY and player.all_fatigue() > 0:
        test.add(-player.all_fatigue(), "takkure-modifier-fatigue", "T36")
    if (
        player.active_fatigue() >= 3
        and test.kind is not TestKind.RESISTANCE
        and test.kind is not TestKind.BODY
    ):
        test.add(-1, "takkure-modifier-exhausted", "T41")
