"""Odds with no match behind them, for `arbitro odds` and the calculator page."""

from fractions import Fraction
from functools import partial

from pydantic import Field

from arbitro.core.basics import Json
from arbitro.core.content import Model
from arbitro.core.game import Calculator
from arbitro.core.odds import grouped, spread
from arbitro.games.takkure.rules.dice import grades
from arbitro.games.takkure.rules.dice.chances import packed, verdicts
from arbitro.games.takkure.rules.vocabulary import Verdict


class TestQuestion(Model):
    target: int = Field(ge=-99, le=99, description="The attribute plus its modifiers")
    dice: int = Field(default=1, ge=1, le=3, description="Dice rolled; the best counts")


class OpposedQuestion(TestQuestion):
    against: int = Field(ge=-99, le=99, description="The rival's target")
    against_dice: int = Field(default=1, ge=1, le=3, description="The rival's dice")


def _counted(target: int) -> int:
    """T1: a target above 11 counts as 11, and one below 1 cannot succeed."""
    return max(0, min(target, grades.D12 - 1))


def _answer(chances: dict[str, Fraction], names: tuple[str, ...]) -> Json:
    return {name: str(chances.get(name, Fraction(0))) for name in names}


def _test(question: TestQuestion) -> Json:
    def result(faces: tuple[int, ...]) -> str:
        rank = grades.rank_of(list(faces), _counted(question.target), True)
        return grades.result_of(list(faces), rank)

    chances = grouped(spread(partial(grades.bare_roll, question.dice)), result)
    return _answer(chances, ("critical", "success", "failure", "fumble"))


def _opposed(question: OpposedQuestion) -> Json:
    own = packed(_counted(question.target), question.dice)
    rival = packed(_counted(question.against), question.against_dice)
    names = {Verdict.ALL_FAILED: "both_fail", Verdict.TIED: "tie", Verdict.BEATEN: "lose"}
    chances = grouped(verdicts(own, rival), lambda verdict: names.get(verdict, "win"))
    return _answer(chances, ("win", "lose", "tie", "both_fail"))


CALCULATORS = {
    "test": Calculator(TestQuestion, _test),
    "opposed": Calculator(OpposedQuestion, _opposed),
}
