"""A candidate action, the ways in which its activation may end, and their worth."""

from typing import Final

from arbitro.games.takkure.bots.outlook import outlook
from arbitro.games.takkure.bots.piece import Piece
from arbitro.games.takkure.bots.situation import LOOSE, Situation
from arbitro.games.takkure.bots.spots import Spot

WORST: Final = -9.0
"""Less than any candidate is worth."""
_NEGLIGIBLE: Final = 0.004
_NO_SPOTS: Final[list[Spot]] = []
_NO_SLOTS: Final[list[int]] = []


def worth_to(seat: int, situation: Situation) -> float:
    return outlook(situation) if situation.seat == seat else -outlook(situation)


class Candidate:
    """`worth` is for the attack. `settled` is the part of it that no later activation changes.

    `kind` is that of the action which begins it, made by the piece in `slot` along `route`.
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
        self.ends: list[Situation] = []

    def may_end(self, chance: float, situation: Situation) -> None:
        if chance > _NEGLIGIBLE:
            self.chances.append(chance)
            self.ends.append(situation)
            self.worth += chance * worth_to(self.seat, situation)

    def gains(self, worth: float) -> None:
        self.settled += worth
        self.worth += worth

    def may_follow(self, chance: float, rest: "Candidate") -> None:
        self.chances += [chance * then for then in rest.chances]
        self.ends += rest.ends
        self.settled += chance * rest.settled
        self.worth += chance * rest.worth

    def worth_with(self, piece: Piece) -> float:
        """Its worth if that player has this piece's ratings in every ending."""
        worth = self.settled
        for index, end in enumerate(self.ends):
            restored = end.with_ratings(piece.ratings, piece.tired)
            worth += self.chances[index] * worth_to(self.seat, restored)
        return worth


def best_of(candidates: list[Candidate]) -> Candidate:
    best = candidates[0]
    for candidate in candidates:
        if candidate.worth > best.worth:
            best = candidate
    return best


def ranked(candidates: list[Candidate]) -> list[Candidate]:
    return sorted(candidates, key=lambda candidate: -candidate.worth)
