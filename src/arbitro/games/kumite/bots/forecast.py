"""Quick odds for bots: the exact spreads of `odds`, put together in floats and remembered."""

from typing import Final

from arbitro.games.kumite.presentation import odds
from arbitro.games.kumite.rules.damage import damage_after
from arbitro.games.kumite.rules.rolls import beats
from arbitro.games.kumite.rules.techniques import impacts_of
from arbitro.games.kumite.rules.vocabulary import Colour

_MOST_DICE: Final = 15
_MOST_REMEMBERED: Final = 50_000
_SPREADS: Final[dict[int, list[float]]] = {}
_FORECASTS: Final[dict[int, "Forecast"]] = {}


class Forecast:
    """An attack before the injury table. `at_least[n]` is the chance of n damage or more."""

    __slots__ = ("at_least", "hit", "mean", "wound")

    def __init__(self, hit: float, chances: list[float]) -> None:
        self.hit = hit
        self.mean = 0.0
        self.at_least: list[float] = [0.0] * len(chances)
        tail = 0.0
        for amount in range(len(chances) - 1, 0, -1):
            tail += chances[amount]
            self.at_least[amount] = tail
            self.mean += tail
        self.wound = tail

    def chance_of(self, amount: int) -> float:
        return self.at_least[amount] if amount < len(self.at_least) else 0.0


def _colour_key(colour: Colour) -> int:
    return int(colour is Colour.GREEN) + 2 * int(colour is Colour.RED)


def _spread(dice: int, colour: Colour) -> list[float]:
    key = dice * 4 + _colour_key(colour)
    if key not in _SPREADS:
        exact = odds.successes(dice, colour)
        _SPREADS[key] = [float(exact.get(count, 0)) for count in range(2 * dice + 1)]
    return _SPREADS[key]


def forecast(
    dex: int, colour: Colour, ref: int, ref_colour: Colour, bonus: int, res: int, saves: int
) -> Forecast:
    dex, ref, res = min(dex, _MOST_DICE), min(ref, _MOST_DICE), min(res, _MOST_DICE)
    # One integer is a much quicker key than a tuple.
    pools = ((bonus * 16 + dex) * 16 + ref) * 16 + res
    key = ((pools * 4 + _colour_key(colour)) * 4 + _colour_key(ref_colour)) * 4 + saves
    known = _FORECASTS.get(key)
    if known is None:
        if len(_FORECASTS) >= _MOST_REMEMBERED:
            _FORECASTS.clear()
        known = _work_out(
            _spread(dex, colour),
            _spread(ref, ref_colour),
            bonus,
            _spread(res, Colour.YELLOW),
            saves,
        )
        _FORECASTS[key] = known
    return known


def _work_out(
    dex: list[float], ref: list[float], bonus: int, res: list[float], saves: int
) -> Forecast:
    impacts = [0.0] * (impacts_of(len(dex), bonus) + 2)
    hit = 0.0
    for scored in range(len(dex)):
        for stopped in range(len(ref)):
            if beats(scored, stopped):
                hit += dex[scored] * ref[stopped]
                impacts[impacts_of(scored - stopped, bonus)] += dex[scored] * ref[stopped]
    chances = [0.0] * len(impacts)
    for count in range(len(impacts)):
        for saved in range(len(res)):
            chances[damage_after(count, saved * saves)] += impacts[count] * res[saved]
    return Forecast(hit, chances)


def chance_to_beat(dice: int, colour: Colour, against: int) -> float:
    return forecast(dice, colour, against, Colour.YELLOW, 0, 1, 1).hit
