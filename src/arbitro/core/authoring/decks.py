"""What the workshop needs to know of a game whose players build decks."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from arbitro.core.basics import Json


@dataclass(frozen=True)
class Deck:
    """One of the decks that a side brings. His first has his own id and name."""

    id: str
    name: Mapping[str, str]
    side: str
    cards: Mapping[str, int]
    first: bool = False


class DeckFormat(ABC):
    size: int
    most_copies: int
    rule: str
    """The rule that sets those two."""
    card_section: str
    deck_section: str
    """Holds the decks that sides bring besides their first."""

    @abstractmethod
    def headings(self) -> Sequence[str]:
        """The words, such as card types, under which people group a deck's cards."""

    @abstractmethod
    def decks(self, data: Json) -> list[Deck]:
        """Every side's decks, his first before his others."""

    @abstractmethod
    def entry(self, deck: Deck) -> Json:
        """The fields that store a deck: in its side's entry if it is his first, or in its own."""
