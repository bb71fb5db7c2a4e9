"""A candidate action, the ways in which its activation may end, and their worth."""

from typing import Final

from mypy_extensions import mypyc_attr

from arbitro.games.takkure.bots.outlook import outlook, try_worth
from arbitro.games.takkure.bots.piece import Piece
from arbitro.games.takkure.bots.situation import LOOSE, UNKNOWN, Situation
from arbitro.games.takkure.bots.spots import Spot

WORST: Final = -9.0
"""Less than any candidate is worth."""
_NEGLIGIBLE: Final = 0.004
_NO_SPOTS: Final[list[Spot]] = []
_NO_SLOTS: Final[list[int]] = []


def worth_to(seat: int, situation: Situation) -> float:
    if situation.worth == UNKNOWN:
        situation.worth = outlook(situation)
    return situation.worth if situation.seat == seat else -situation.worth


@mypyc_attr(acyclic=True)
class Try:
    """The `chance` that a try is attempted in a situation, and that it is then `scored`."""

    __slots__ = ("chance", "scored", "situation")

    def __init__(self, situation: Situation, chance: float, scored: float) -> None:
        self.situation = situation
        self.chance = chance
        self.scored = scored


@mypyc_attr(acyclic=True)
class Candidate:
    """`worth` is for the attack. `settled` is the part of it that no later activation changes.

    `kind` is that of the action which begins it, made by the piece in `slot` along `route`.
    `others` holds the receiver of a pass, or the partners in `play`. It ends in one of `ends`, or
    else in the try that is `tried`.
    """

    __slots__ = (
        "chances", "ends", "kind", "others", "play", "route", "seat", "settled", "slot", "tried",
        "worth",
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
        self.tried: Try | None = None

    def may_end(self, chance: float, situation: Situation) -> None:
        if chance > _NEGLIGIBLE:
            self.chances.append(chance)
            self.ends.append(situation)
            self.worth += chance * worth_to(self.seat, situation)

    def gains(self, worth: float) -> None:
        self.settled += worth
        self.worth += worth

    def tries_from(self, situation: Situation, scored: float) -> None:
        self.tried = Try(situation, 1.0, scored)
        self.gains(try_worth(situation, scored))

    def side_gains(self) -> float:
        """What no ending shows, such as the harm of a fall."""
        tried = self.tried
        if tried is None:
            return self.settled
        return self.settled - tried.chance * try_worth(tried.situation, tried.scored)

    def may_follow(self, chance: float, rest: "Candidate") -> None:
        if rest.tried is not None:
            self.tried = Try(rest.tried.situation, chance * rest.tried.chance, rest.tried.scored)
        for then in rest.chances:
            self.chances.append(chance * then)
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
    return sorted(candidates, key=_loss)


def _loss(candidate: Candidate) -> float:
    return -candidate.worth
