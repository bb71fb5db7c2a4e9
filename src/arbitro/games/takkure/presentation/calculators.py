"""Odds with no match behind them, for `arbitro odds` and the calculator page."""

from fractions import Fraction
from functools import partial
from typing import Annotated

from pydantic import Field

from arbitro.core.basics import AWAY, HOME, Json
from arbitro.core.content import Model
from arbitro.core.game import Calculator
from arbitro.core.odds import grouped, spread, then
from arbitro.games.takkure.presentation.winners import scrum_winners
from arbitro.games.takkure.rules.dice.chances import ranks, verdicts
from arbitro.games.takkure.rules.dice.forecasts import shares, split_specs
from arbitro.games.takkure.rules.dice.grades import (
    D12,
    bare_roll,
    combined,
    compare,
    counted_target,
    rank_of,
    result_of,
)
from arbitro.games.takkure.rules.dice.specs import Spec, packed
from arbitro.games.takkure.rules.vocabulary import NONE, Result, Verdict

Target = Annotated[int, Field(ge=-99, le=99, description="The attribute plus its modifiers")]
Dice = Annotated[int, Field(ge=1, le=3, description="Dice rolled; the best counts")]
Reroll = Annotated[
    int,
    Field(
        ge=0,
        le=D12,
        description="Reroll a failure: never (0), always (12), or after an INT test of this target",
    ),
]


class TestQuestion(Model):
    target: Target
    dice: Dice = 1
    reroll: Reroll = 0
    criticals: bool = True
    highest_target: int = Field(default=11, ge=6, le=11)

    def spec(self, target: int, dice: int, reroll: int) -> Spec:
        return packed(counted_target(target, self.highest_target), dice, reroll, self.criticals)

    def own(self) -> Spec:
        return self.spec(self.target, self.dice, self.reroll)


class _RivalQuestion(TestQuestion):
    against: Target
    against_dice: Dice = 1
    against_reroll: Reroll = 0


class OpposedQuestion(_RivalQuestion):
    against_rolled: int | None = Field(
        default=None, ge=1, le=D12, description="The rival's best die, if he has rolled"
    )


class ScrumQuestion(_RivalQuestion):
    second: Target
    second_dice: Dice = 1
    second_reroll: Reroll = 0
    third: int | None = Field(default=None, ge=-99, le=99)
    third_dice: Dice = 1
    third_reroll: Reroll = 0
    fourth: int | None = Field(default=None, ge=-99, le=99)
    fourth_dice: Dice = 1
    fourth_reroll: Reroll = 0

    def rivals(self) -> list[Spec]:
        given = [
            (self.against, self.against_dice, self.against_reroll),
            (self.second, self.second_dice, self.second_reroll),
            (self.third, self.third_dice, self.third_reroll),
            (self.fourth, self.fourth_dice, self.fourth_reroll),
        ]
        return [
            self.spec(target, dice, reroll) for target, dice, reroll in given if target is not None
        ]


class SplitQuestion(ScrumQuestion):
    share: int | None = Field(
        default=None,
        ge=0,
        le=3,
        description="Dice against the first rival; the second faces the rest",
    )


def _answer(chances: dict[str, Fraction], names: tuple[str, ...]) -> Json:
    return {name: str(chances.get(name, Fraction(0))) for name in names}


def _test(question: TestQuestion) -> Json:
    target = counted_target(question.target, question.highest_target)

    def result(faces: tuple[int, ...]) -> str:
        return result_of(list(faces), rank_of(list(faces), target, question.criticals))

    once = grouped(spread(partial(bare_roll, question.dice)), result)

    def rerolled(first: str) -> dict[str, Fraction]:
        again = Fraction(question.reroll if first in (Result.FAILURE, Result.FUMBLE) else 0, D12)
        return then(
            {True: again, False: 1 - again}, lambda does: once if does else {first: Fraction(1)}
        )

    return _answer(then(once, rerolled), tuple(map(str, Result)))


def _named(chances: dict[Verdict, Fraction], all_fail: str) -> Json:
    names = {
        Verdict.WON: "win",
        Verdict.WON_CRITICALLY: "win",
        Verdict.BEATEN: "lose",
        Verdict.TIED: "tie",
        Verdict.ALL_FAILED: all_fail,
    }
    return _answer(grouped(chances, names.__getitem__), ("win", "lose", "tie", all_fail))


def _opposed(question: OpposedQuestion) -> Json:
    if question.against_rolled is None:
        rival = question.spec(question.against, question.against_dice, question.against_reroll)
        return _named(verdicts(question.own(), rival), "both_fail")
    target = counted_target(question.against, question.highest_target)
    to_beat = rank_of([question.against_rolled], target, question.criticals)
    return _named(grouped(ranks(question.own()), lambda rank: compare(rank, to_beat)), "both_fail")


def _scrum(question: ScrumQuestion) -> Json:
    rivals = question.rivals()
    winners = scrum_winners((question.own(), *rivals), (HOME, *[AWAY] * len(rivals)))
    chances = grouped(winners, lambda index: {0: "win", NONE: "nobody_wins"}.get(index, "lose"))
    return _answer(chances, ("win", "lose", "nobody_wins"))


def _split(question: SplitQuestion) -> Json:
    """T4. Unless it is given, the dice are shared in the way most likely to win, as in play."""
    rivals = question.rivals()
    ways = shares(question.dice, len(rivals))
    if question.share is not None:
        first = min(question.share, question.dice)
        ways = [way for way in ways if way[:2] == [first, question.dice - first]]
    answers = [_named(_comparisons(question.own(), rivals, way), "all_fail") for way in ways]
    return max(answers, key=lambda answer: Fraction(answer["win"]))


def _comparisons(own: Spec, rivals: list[Spec], dice: list[int]) -> dict[Verdict, Fraction]:
    chances = {Verdict.ALL_FAILED: Fraction(1)}
    for pair in zip(split_specs(own, dice), rivals, strict=True):
        chances = then(chances, partial(_one_more, verdicts(*pair)))
    return chances


def _one_more(chances: dict[Verdict, Fraction], so_far: Verdict) -> dict[Verdict, Fraction]:
    return grouped(chances, partial(combined, so_far))


CALCULATORS = {
    "test": Calculator(TestQuestion, _test),
    "opposed": Calculator(OpposedQuestion, _opposed),
    "scrum": Calculator(ScrumQuestion, _scrum),
    "split": Calculator(SplitQuestion, _split),
}
