"""Seats and the other small things that every module names."""

from typing import Any, Final

Json = dict[str, Any]
"""An object of JSON's own types: lists, never tuples, so that it equals its round trip."""

HOME: Final = 0
AWAY: Final = 1
NOBODY: Final = -1
"""A spectator's seat, the winner of a draw, and the roller of dice that belong to no side."""

SEAT_NAMES: Final = ("home", "away")

HIDDEN: Final = "?"
"""Stands for a card that a seat may not see."""


def seat_name(seat: int) -> str | None:
    return None if seat == NOBODY else SEAT_NAMES[seat]
