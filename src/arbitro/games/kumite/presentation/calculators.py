"""Odds with no match behind them, for a game on a real table."""

from pydantic import Field

from arbitro.core.basics import Json
from arbitro.core.content import Model
from arbitro.core.game import Calculator
from arbitro.core.odds import then
from arbitro.games.kumite.presentation.odds import damage, impacts, success_chance
from arbitro.games.kumite.presentation.types import KumiteAttackAnswer
from arbitro.games.kumite.rules.dice import MOST_DICE
from arbitro.games.kumite.rules.vocabulary import Colour


class KumiteAttackQuestion(Model):
    """Dice as rolled, with every modifier already counted."""

    dice: int = Field(ge=1, le=MOST_DICE)
    defence: int = Field(ge=1, le=MOST_DICE)
    resistance: int = Field(ge=1, le=20)
    bonus: int = Field(default=0, ge=-24, le=18)
    zone: Colour = Colour.YELLOW
    defence_zone: Colour = Colour.YELLOW
    saves_per_success: int = Field(default=1, ge=0, le=3)


def answer_attack(asked: KumiteAttackQuestion) -> Json:
    """Damage before the injury table. A miss is 0."""
    dealt = impacts(asked.dice, asked.zone, asked.defence, asked.defence_zone, asked.bonus)
    saves = asked.saves_per_success
    chances = then(dealt, lambda count: damage(max(0, count), asked.resistance, saves))
    answer = KumiteAttackAnswer(
        hit=str(success_chance(dealt)),
        damage={str(n): str(chances.get(n, 0)) for n in range(max(chances) + 1)},
    )
    return dict(answer)


CALCULATORS = {"attack": Calculator(KumiteAttackQuestion, answer_attack)}
