"""The rules' odds as floats, for the thousands of contests that a bot weighs."""

from typing import Final

from mypy_extensions import mypyc_attr

from arbitro.games.takkure.rules.dice.chances import ranks
from arbitro.games.takkure.rules.dice.grades import CRITICAL, FAILURE
from arbitro.games.takkure.rules.dice.specs import Spec, dice_of, packed, with_dice

_WITH_TIES_WON: Final = 1.07
"""A scrum's outright wins, times this, are about all its wins."""
# When two tests both succeed, how often the first does not win: if equal, and for their gap.
_EVEN_LOSS: Final = 0.56
_LOSS_BY_GAP: Final = 0.4


class Dice:
    """A test. `exactly` and `below` hold the chance of each rank, and of any lower one.

    `single` is the same test with one die.
    """

    __slots__ = ("below", "count", "exactly", "single", "spec", "success", "wins")

    def __init__(self, spec: Spec) -> None:
        chances = ranks(spec)
        self.spec = spec
        self.count = dice_of(spec)
        self.single = self
        self.exactly = [float(chances.get(rank, 0)) for rank in range(CRITICAL + 1)]
        self.below = [0.0]
        for chance in self.exactly:
            self.below.append(self.below[-1] + chance)
        self.success = 1.0 - self.exactly[FAILURE]
        self.wins: dict[int, float] = {}

    def beats(self, rival: "Dice") -> float:
        found = self.wins.get(rival.spec)
        if found is None:
            found = self.wins[rival.spec] = self.beats_all([rival])
        return found

    def beats_all(self, rivals: list["Dice"]) -> float:
        total = 0.0
        for rank in range(FAILURE + 1, CRITICAL + 1):
            chance = self.exactly[rank]
            if chance > 0.0:
                for rival in rivals:
                    chance *= rival.below[rank]
                total += chance
        return total


_DICE: Final[dict[int, Dice]] = {}


def dice_for(spec: Spec) -> Dice:
    found = _DICE.get(spec)
    if found is None:
        found = _DICE[spec] = Dice(spec)
        if found.count > 1:
            found.single = dice_for(with_dice(spec, 1))
    return found


NO_DICE: Final = dice_for(packed(0, 0))


@mypyc_attr(acyclic=True, free_list_len=1)
class Chances:
    """The chances that the active player wins, is beaten, or that all fail. The rest is a tie."""

    __slots__ = ("beaten", "failed", "won")

    def __init__(self, won: float, beaten: float, failed: float) -> None:
        self.won = won
        self.beaten = beaten
        self.failed = failed


def all_miss(rivals: list[Dice], start: int = 0) -> float:
    chance = 1.0
    for index in range(start, len(rivals)):
        chance *= 1.0 - rivals[index].success
    return chance


def split(own: Dice, rivals: list[Dice]) -> Chances:
    """T4, against rivals listed strongest first: all his dice on one, or one each on two."""
    if not rivals:
        return Chances(own.success, 0.0, 1.0 - own.success)
    failed = (1.0 - own.success) * all_miss(rivals)
    others = all_miss(rivals, 1)
    safe = (1.0 - rivals[0].beats(own)) * others
    won = own.beats(rivals[0]) * others
    if own.count > 1 and len(rivals) > 1:
        die, others = own.single, all_miss(rivals, 2)
        first, second = 1.0 - rivals[0].beats(die), 1.0 - rivals[1].beats(die)
        if first * second * others > safe:
            safe = first * second * others
            neither = (first - die.beats(rivals[0])) * (second - die.beats(rivals[1]))
            won = safe - neither * others
    return Chances(won, 1.0 - safe, failed)


def scrum(own: Dice, rivals: list[Dice]) -> Chances:
    """T5. Ties among several are rolled again, which is taken as an even chance."""
    if len(rivals) < 2:
        return split(own, rivals)
    failed = (1.0 - own.success) * all_miss(rivals)
    won = own.beats_all(rivals) * _WITH_TIES_WON
    return Chances(won, max(0.0, 1.0 - won - failed), failed)


def edge(chance: float, rival: float) -> float:
    """Roughly how often a test beats another, from their chances when unopposed."""
    return chance * (1.0 - rival * (_EVEN_LOSS + _LOSS_BY_GAP * (rival - chance)))
