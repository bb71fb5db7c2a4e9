"""What makes a deck legal (K7)."""

from collections.abc import Mapping

from arbitro.core.errors import ContentError
from arbitro.games.kumite.rules.content import Library
from arbitro.games.kumite.rules.piles import DECK_SIZE, MOST_COPIES


def check_deck(library: Library, copies: Mapping[str, int], field: str = "deck") -> None:
    """Raise a `ContentError` for the first fault of a deck, given as copies by card id."""
    for card, count in copies.items():
        where = f"{field}.{card}"
        if card not in library.cards:
            raise ContentError("kumite-deck-unknown-card", "K7", field=where, name=card)
        if not 0 <= count <= MOST_COPIES:
            raise ContentError(
                "kumite-deck-copies", "K7", field=where, card=card, count=count, most=MOST_COPIES
            )
    total = sum(copies.values())
    if total != DECK_SIZE:
        raise ContentError("kumite-deck-size", "K7", field=field, count=total, size=DECK_SIZE)
