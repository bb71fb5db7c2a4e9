"""A line of play: one idea, the ways in which it may end, and what they are worth together."""

from typing import Final

from arbitro.games.takkure.bots.outlook import outlook
from arbitro.games.takkure.bots.sketch import LOOSE, Figure, Sketch, Spot

_NEGLIGIBLE: Final = 0.004
_NO_SPOTS: Final[list[Spot]] = []
_NO_SLOTS: Final[list[int]] = []


def worth_to(seat: int, sketch: Sketch) -> float:
    return outlook(sketch) if sketch.seat == seat else -outlook(sketch)


class Line:
    """`worth` is for the attack. `settled` is the part of it that no later activation changes.

    `kind` is that of the action which begins it, made by the figure in `slot` along `route`.
    `others` holds the receiver of a pass, or the partners in `play`.
    """

    __slots__ = (
        "chances", "ends", "kind", "others", "play", "route", "seat", "settled", "slot", "worth",
    )  # fmt: skip

    def __init__(self, seat: int, kind: str, slot: int = LOOSE) -> None:
        self.seat = seat
        self.kind = kind
        self.slot = slot
        self.route = _NO_SPOTS
        self.others = _NO_SLOTS
        self.play = ""
        self.worth = 0.0
        self.settled = 0.0
        self.chances: list[float] = []
        self.ends: list[Sketch] = []

    def may_end(self, chance: float, sketch: Sketch) -> None:
        if chance > _NEGLIGIBLE:
            self.chances.append(chance)
            self.ends.append(sketch)
            self.worth += chance * worth_to(self.seat, sketch)

    def gains(self, worth: float) -> None:
        self.settled += worth
        self.worth += worth

    def may_follow(self, chance: float, rest: "Line") -> None:
        self.chances += [chance * then for then in rest.chances]
        self.ends += rest.ends
        self.settled += chance * rest.settled
        self.worth += chance * rest.worth

    def worth_with(self, figure: Figure) -> float:
        """Its worth if that player has this figure's talent in every ending."""
        worth = self.settled
        for index, end in enumerate(self.ends):
            restored = end.with_talent(figure.talent, figure.tired)
            worth += self.chances[index] * worth_to(self.seat, restored)
        return worth


def best_of(lines: list[Line]) -> Line:
    best = lines[0]
    for line in lines:
        if line.worth > best.worth:
            best = line
    return best


def ranked(lines: list[Line]) -> list[Line]:
    return sorted(lines, key=lambda line: -line.worth)
