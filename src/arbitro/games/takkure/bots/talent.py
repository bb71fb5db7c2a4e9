"""What a player is good for just now: his attributes, skills, cards and fatigue in one place."""

from typing import Final

from arbitro.games.takkure.bots.rolls import Dice, dice_for
from arbitro.games.takkure.rules import vocabulary as v
from arbitro.games.takkure.rules.content import Effect
from arbitro.games.takkure.rules.dice.grades import D12
from arbitro.games.takkure.rules.pitch.geometry import INCH
from arbitro.games.takkure.rules.state import Player, TakkureState
from arbitro.games.takkure.rules.teams.skills import applies, effects_of
from arbitro.games.takkure.rules.vocabulary import TestKind

# In points, by the tokens that he already has: the fourth injures him (T41).
_FATIGUE_COSTS: Final = [0.05, 0.05, 0.07, 0.4]
_ONES: Final = dict.fromkeys(TestKind, 1)
_ZEROS: Final = dict.fromkeys(TestKind, 0)
_BRUISE_COST: Final = 0.03
_INJURY_COST: Final = 0.25


def fatigue_cost(player: Player) -> float:
    return _FATIGUE_COSTS[min(player.all_fatigue(), 3)]


class Talent:
    """Lengths are in inches. The slots from `hit` on are chances of unopposed tests.

    `evade` is the better of his dodge and his charge, and `spare` what he has left of it for a
    second tackler. `fall` and `strain` are what a fall and a fatigue token cost, in points.
    """

    __slots__ = (
        "calm", "counts", "cover", "criticals", "dodge", "evade", "fall", "finish", "footing",
        "gather", "ground_pass", "highest", "hinders", "hit", "long_pass", "offload", "player",
        "press", "press_range", "retries", "run", "runs_twice", "short_pass", "snatch", "spare",
        "strain", "targets",
    )  # fmt: skip

    def __init__(self, state: TakkureState, player: Player, tiring: bool = False) -> None:
        stats = player.stats
        fatigue = player.active_fatigue() + (1 if tiring else 0)
        spent = 1 if fatigue >= 3 else 0
        hands, legs, arms = stats.control - spent, stats.reflexes - spent, stats.strength - spent
        finish = stats.control_try - spent - max(fatigue, player.all_fatigue())
        self.player = player
        self.highest = state.rules.highest_target
        self.criticals = state.rules.criticals
        self.targets = {
            TestKind.PASS: hands,
            TestKind.RECEPTION: hands,
            TestKind.PICK_UP: hands + 4,
            TestKind.DODGE: legs,
            TestKind.CHARGE: arms,
            TestKind.TRY: finish,
            TestKind.TACKLE: arms,
            TestKind.STEAL: hands,
            TestKind.KICK: hands,
            TestKind.CATCH: hands,
            TestKind.STAY_UP: legs,
            TestKind.RESISTANCE: stats.body + stats.armour,
            TestKind.INTELLIGENCE: stats.intelligence - spent,
        }
        self.counts = _ONES.copy()
        self.retries = _ZEROS.copy()
        self.hinders = _ZEROS.copy()
        self.run = stats.move_attack / INCH
        self.cover = stats.move_defence / INCH
        self.runs_twice = fatigue < 2
        self.dodge = 2.0
        self.press = 1
        self.press_range = 2.0
        self.calm = 0
        self.short_pass = 0
        self.long_pass = 0
        self.ground_pass = -2
        for effect in effects_of(player, tiring):
            self._learn(state, effect)
        self.run = max(0.0, self.run)
        self.cover = max(0.0, self.cover)
        dodge, charge = self.dice(TestKind.DODGE), self.dice(TestKind.CHARGE)
        best = dodge if dodge.success > charge.success else charge
        self.hit = self.dice(TestKind.TACKLE).success
        self.evade = best.success
        self.spare = best.single.success * 0.7 if best.count > 1 else 0.0
        self.finish = self.dice(TestKind.TRY).success
        self.gather = self.dice(TestKind.PICK_UP).success
        self.snatch = self.dice(TestKind.STEAL).success
        self.offload = self.dice(TestKind.PASS, self.ground_pass + 2).success
        self.footing = self.dice(TestKind.STAY_UP).success
        harm = _INJURY_COST if player.bruises + 1 >= stats.body else _BRUISE_COST
        self.fall = harm * (1.1 - self.dice(TestKind.RESISTANCE).success)
        self.strain = fatigue_cost(player)

    def dice(self, test: TestKind, modifier: int = 0) -> Dice:
        target = max(0, min(self.targets[test] + modifier, self.highest))
        return dice_for(target, self.counts[test], self.retries[test], self.criticals)

    def _learn(self, state: TakkureState, effect: Effect) -> None:
        kind, amount = effect.kind, effect.amount
        passing = kind == v.BONUS and effect.on is TestKind.PASS
        if passing and effect.when == v.WHEN_DOWN:
            self.ground_pass += amount
        elif passing and effect.when == v.SHORT_PASS:
            self.short_pass += amount
        elif passing and effect.when == v.LONG_PASS:
            self.long_pass += amount
        elif not applies(state, self.player, effect):
            return
        elif kind <= v.HINDER:
            self._learn_test(effect)
        else:
            self._learn_other(kind, amount)

    def _learn_test(self, effect: Effect) -> None:
        assert effect.on is not None
        if effect.kind == v.BONUS:
            self.targets[effect.on] += effect.amount
        elif effect.kind == v.TWO_DICE:
            self.counts[effect.on] = 2
        elif effect.kind == v.HINDER:
            self.hinders[effect.on] += effect.amount
        else:
            wits = max(0, min(self.targets[TestKind.INTELLIGENCE], self.highest))
            self.retries[effect.on] = max(self.retries[effect.on], wits if effect.int_test else D12)

    def _learn_other(self, kind: int, amount: int) -> None:
        if kind == v.ATTACK_MOVE:
            self.run += amount
        elif kind == v.DEFENCE_MOVE:
            self.cover += amount
        elif kind == v.DOUBLE_DEFENCE_MOVE:
            self.cover += self.player.stats.move_defence / INCH
        elif kind == v.DODGE_MOVE:
            self.dodge += amount
        elif kind == v.IGNORE_PRESSURE:
            self.calm += amount
        elif kind == v.PRESSURE:
            self.press += amount
        elif kind == v.PRESSURE_RANGE:
            self.press_range += amount
