"""Where dice and drawn cards come from. The rules only ask."""

import secrets

from arbitro.core.flow import Draw, Roll
from arbitro.core.rng import Rng


class Chance:
    """Answers nothing, so the match waits for every die and card, as scripts and tests want."""

    __slots__ = ()

    def roll(self, request: Roll) -> list[int] | None:
        return None

    def draw(self, request: Draw) -> str | None:
        return None

    def copy(self) -> "Chance":
        return self


class SeededChance(Chance):
    """Repeatable, for simulations."""

    __slots__ = ("rng",)

    def __init__(self, rng: Rng) -> None:
        self.rng = rng

    def roll(self, request: Roll) -> list[int]:
        rng, sides = self.rng, request.sides
        return [rng.below(sides) + 1 for _ in range(request.count)]

    def draw(self, request: Draw) -> str:
        return self.rng.choice(request.pile)

    def copy(self) -> "SeededChance":
        return SeededChance(self.rng.copy())


class RealDice(Chance):
    """Deals from the system's secure source, and waits for the dice that players roll by hand."""

    __slots__ = ()

    def draw(self, request: Draw) -> str:
        return secrets.choice(request.pile)


class SecureChance(RealDice):
    """For live matches: no stored thing can foretell a roll."""

    __slots__ = ()

    def roll(self, request: Roll) -> list[int]:
        return [secrets.randbelow(request.sides) + 1 for _ in range(request.count)]
