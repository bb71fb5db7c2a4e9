"""Working out a test before it is rolled: its target, its dice, and where each comes from (T1)."""

from typing import Final, assert_never

from arbitro.games.takkure.rules import events
from arbitro.games.takkure.rules import vocabulary as v
from arbitro.games.takkure.rules.content import Effect, Stats
from arbitro.games.takkure.rules.dice.grades import counted_target
from arbitro.games.takkure.rules.pitch.geometry import Point
from arbitro.games.takkure.rules.state import Player, TakkureState
from arbitro.games.takkure.rules.teams.skills import applies, effects_of, pressure_from
from arbitro.games.takkure.rules.vocabulary import Order, TestKind

ASK: Final = -1
"""A boost that no prompt has settled, so the coach is asked just before the roll (T13)."""
NO_FACES: Final[list[int]] = []


class PlayerTest:
    """One player's test, made at a point. `retry` is an effect that rerolls it after a failure.

    `total` leaves out the `boost`, which is bought for one roll (T13). `modifiers` are listed only
    when somebody will read them. The slots from `faces` on tell of the latest roll.
    """

    __slots__ = (
        "ability_used", "at", "base", "boost", "card_used", "dice", "faces", "highest", "kind",
        "modifiers", "offered", "player", "rank", "retry", "total",
    )  # fmt: skip

    def __init__(self, state: TakkureState, player: Player, kind: TestKind, at: Point) -> None:
        self.player = player
        self.at = at
        self.kind = kind
        self.base = _attribute(player.stats, kind)
        self.total = self.base
        self.highest = state.rules.highest_target
        self.dice = 1
        self.boost = ASK
        self.retry: Effect | None = None
        self.modifiers: list[events.TakkureModifier] | None = (
            [] if state.explain or state.log is not None else None
        )
        self.faces = NO_FACES
        self.rank = 0
        self.offered = v.NONE
        self.ability_used = False
        self.card_used = False

    def target(self) -> int:
        """With the boost that has been declared for it, whether or not that is paid yet."""
        return counted_target(self.total + max(0, self.boost), self.highest)

    def unboosted_target(self) -> int:
        return counted_target(self.total, self.highest)

    def listed_modifiers(self) -> list[events.TakkureModifier]:
        listed = list(self.modifiers or [])
        if self.boost > 0:
            code = "takkure-modifier-boost"
            listed.append({"code": code, "params": {}, "value": self.boost, "rule": "T13"})
        return listed

    def add(self, value: int, code: str, rule: str, name: str = "", source: str | int = "") -> None:
        self.total += value
        if self.modifiers is not None:
            params = {name: source} if name else {}
            self.modifiers.append({"code": code, "params": params, "value": value, "rule": rule})

    def add_effect(self, value: int, effect: Effect) -> None:
        if effect.origin == "card":
            self.add(value, "takkure-modifier-card", "T38", "card", effect.source)
        else:
            self.add(value, "takkure-modifier-skill", "T11", "skill", effect.source)


def _attribute(stats: Stats, kind: TestKind) -> int:
    match kind:
        case (
            TestKind.PASS
            | TestKind.RECEPTION
            | TestKind.PICK_UP
            | TestKind.STEAL
            | TestKind.KICK
            | TestKind.CATCH
        ):
            return stats.control
        case TestKind.TRY:
            return stats.control_try
        case TestKind.TACKLE | TestKind.CHARGE:
            return stats.strength
        case TestKind.DODGE | TestKind.STAY_UP:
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
    """T25: an attacker's actions, receptions and INT tests."""
    return kind in (
        TestKind.PASS,
        TestKind.RECEPTION,
        TestKind.PICK_UP,
        TestKind.DODGE,
        TestKind.CHARGE,
        TestKind.TRY,
        TestKind.INTELLIGENCE,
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
    test = PlayerTest(state, player, kind, at)
    for effect in effects_of(player):
        if effect.on is kind and applies(state, player, effect, band):
            if effect.kind == v.BONUS:
                test.add_effect(effect.amount, effect)
            elif effect.kind == v.TWO_DICE:
                test.dice = 2
            elif effect.kind == v.REROLL and (test.retry is None or not effect.int_test):
                test.retry = effect
    if rival is not None:
        for effect in effects_of(rival):
            if (
                effect.kind == v.HINDER
                and effect.on is kind
                and applies(state, rival, effect, band)
            ):
                test.add_effect(-effect.amount, effect)
    if feels_pressure(kind):
        _add_pressure(state, test, at, band)
    _add_fatigue(test)
    return test


def _add_pressure(state: TakkureState, test: PlayerTest, at: Point, band: int) -> None:
    """T25."""
    pressure = 0
    for defender in state.players:
        if defender.order is Order.PRESS and defender.seat != test.player.seat:
            amount = pressure_from(state, defender, at)
            if amount > 0:
                pressure += amount
                test.add(-amount, "takkure-modifier-pressure", "T25", "player", defender.id)
    if pressure == 0:
        return
    player = test.player
    for effect in effects_of(player):
        if effect.kind == v.IGNORE_PRESSURE and pressure and applies(state, player, effect, band):
            ignored = min(pressure, effect.amount)
            pressure -= ignored
            test.add_effect(ignored, effect)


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
