"""Working out a test before it is rolled: its target, its dice, and where each comes from (T1)."""

from typing import Final

from arbitro.core.basics import Json
from arbitro.games.takkure.rules import vocabulary as v
from arbitro.games.takkure.rules.content import Effect, Stats
from arbitro.games.takkure.rules.pitch.geometry import Point
from arbitro.games.takkure.rules.state import Match, Player
from arbitro.games.takkure.rules.teams.skills import applies, effects_of, pressure_from

ASK: Final = -1
"""A boost that no prompt has settled, so the coach is asked just before the roll (T13)."""
_NO_FACES: Final[list[int]] = []


class Trial:
    """One player's test. `retry` is an effect that rerolls it after a failure.

    `modifiers` are listed only when somebody will read them. The slots from `faces` on tell of
    the latest roll.
    """

    __slots__ = (
        "ability_used", "base", "boost", "card_used", "dice", "faces", "highest", "modifiers",
        "offered", "player", "rank", "retry", "test", "total",
    )  # fmt: skip

    def __init__(self, state: Match, player: Player, test: int) -> None:
        self.player = player
        self.test = test
        self.base = _attribute(player.stats, test)
        self.total = self.base
        self.highest = state.rules.highest_target
        self.dice = 1
        self.boost = ASK
        self.retry: Effect | None = None
        self.modifiers: list[Json] | None = [] if state.explain or state.log is not None else None
        self.faces = _NO_FACES
        self.rank = 0
        self.offered = v.NONE
        self.ability_used = False
        self.card_used = False

    def target(self) -> int:
        """With the boost that has been declared for it, whether or not that is paid yet."""
        return max(0, min(self.total + max(0, self.boost), self.highest))

    def add(self, value: int, code: str, rule: str, name: str = "", source: object = "") -> None:
        self.total += value
        if self.modifiers is not None:
            params = {name: source} if name else {}
            self.modifiers.append({"code": code, "params": params, "value": value, "rule": rule})

    def add_effect(self, value: int, effect: Effect) -> None:
        if effect.origin == "card":
            self.add(value, "takkure-modifier-card", "T38", "card", effect.source)
        else:
            self.add(value, "takkure-modifier-skill", "T11", "skill", effect.source)


def _attribute(stats: Stats, test: int) -> int:
    if test == v.TACKLE or test == v.CHARGE:
        return stats.strength
    if test == v.DODGE or test == v.STAY_UP:
        return stats.reflexes
    if test == v.TRY:
        return stats.control_try
    if test == v.RESISTANCE:
        return stats.body + stats.armour
    if test == v.INTELLIGENCE:
        return stats.intelligence
    return stats.body if test == v.BODY else stats.control


def prepare(
    state: Match,
    player: Player,
    test: int,
    at: Point,
    rival: Player | None = None,
    band: int = v.NONE,
) -> Trial:
    """A test made at a point, less the action's own modifiers. `rival` may hinder it."""
    trial = Trial(state, player, test)
    for effect in effects_of(player):
        if effect.on == test and applies(state, player, effect, band):
            if effect.kind == v.BONUS:
                trial.add_effect(effect.amount, effect)
            elif effect.kind == v.TWO_DICE:
                trial.dice = 2
            elif effect.kind == v.REROLL and (trial.retry is None or not effect.int_test):
                trial.retry = effect
    if rival is not None:
        for effect in effects_of(rival):
            if (
                effect.kind == v.HINDER
                and effect.on == test
                and applies(state, rival, effect, band)
            ):
                trial.add_effect(-effect.amount, effect)
    if test <= v.TRY:
        _add_pressure(state, trial, at, band)
    _add_fatigue(trial)
    return trial


def _add_pressure(state: Match, trial: Trial, at: Point, band: int) -> None:
    """T25."""
    pressure = 0
    for defender in state.players:
        if defender.order == v.TO_PRESS:
            amount = pressure_from(state, defender, at)
            if amount > 0:
                pressure += amount
                trial.add(-amount, "takkure-modifier-pressure", "T25", "player", defender.id)
    if pressure == 0:
        return
    player = trial.player
    for effect in effects_of(player):
        if effect.kind == v.IGNORE_PRESSURE and pressure and applies(state, player, effect, band):
            ignored = min(pressure, effect.amount)
            pressure -= ignored
            trial.add_effect(ignored, effect)


def _add_fatigue(trial: Trial) -> None:
    player = trial.player
    if trial.test == v.TRY and player.all_fatigue() > 0:
        trial.add(-player.all_fatigue(), "takkure-modifier-fatigue", "T36")
    if player.active_fatigue() >= 3 and trial.test != v.RESISTANCE and trial.test != v.BODY:
        trial.add(-1, "takkure-modifier-exhausted", "T41")
