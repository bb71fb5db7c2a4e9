"""A player in an imagined situation."""

from mypy_extensions import mypyc_attr

from arbitro.games.takkure.bots.ratings import Ratings
from arbitro.games.takkure.bots.spots import (
    Spot,
    gap,
)
from arbitro.games.takkure.rules.teams.skills import TIRING_TOKEN
from arbitro.games.takkure.rules.vocabulary import Order


@mypyc_attr(acyclic=True, free_list_len=1)
class Piece:
    """`slot` is his place in his side's list, and `tired` his ratings after a third token (T40).

    A tackle that does not reach is no order at all here.
    """

    __slots__ = ("activations", "down", "order", "ratings", "slot", "tired", "x", "y")

    def __init__(self, slot: int, ratings: Ratings, tired: Ratings, x: float, y: float) -> None:
        self.slot = slot
        self.ratings = ratings
        self.tired = tired
        self.x = x
        self.y = y
        self.down = 0
        self.order = Order.NONE
        self.activations = 0

    def at(self, x: float, y: float) -> "Piece":
        twin = Piece(self.slot, self.ratings, self.tired, x, y)
        twin.down = self.down
        twin.order = self.order
        twin.activations = self.activations
        return twin

    def felled(self) -> "Piece":
        twin = self.at(self.x, self.y)
        twin.down += 1
        twin.order = Order.NONE
        return twin

    def ordered(self, order: Order, spot: Spot) -> "Piece":
        twin = self.at(spot[0], spot[1])
        twin.order = order
        return twin

    def far_from(self, spot: Spot) -> float:
        return gap(self.x, self.y, spot[0], spot[1])

    def due_to_tire(self) -> bool:
        return self.activations + 1 == TIRING_TOKEN
