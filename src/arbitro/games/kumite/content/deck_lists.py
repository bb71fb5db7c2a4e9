"""Kumite's decks, for reading and writing them as lists."""

from collections.abc import Sequence

from arbitro.core.authoring.decks import Deck, DeckFormat
from arbitro.core.basics import Json
from arbitro.games.kumite.content.columns import TERMS
from arbitro.games.kumite.rules.piles import DECK_SIZE, MOST_COPIES

_ENGLISH_HEADINGS = ("attack", "defence", "defense", "strike", "grapple")
_SPANISH_HEADINGS = ("ataque", "defensa", "golpe", "agarre", "proyección")


class KumiteDecks(DeckFormat):
    size = DECK_SIZE
    most_copies = MOST_COPIES
    rule = "K7"
    card_section = "cards"
    deck_section = "decks"

    def headings(self) -> Sequence[str]:
        types = TERMS.group("type", "cards.*.type").spellings.values()
        return [*_ENGLISH_HEADINGS, *_SPANISH_HEADINGS, *(word for each in types for word in each)]

    def decks(self, data: Json) -> list[Deck]:
        by_fighter = {
            key: [Deck(key, fighter["name"], key, fighter["deck"], first=True)]
            for key, fighter in data["fighters"].items()
        }
        for key, deck in data["decks"].items():
            by_fighter[deck["fighter"]].append(
                Deck(key, deck["name"], deck["fighter"], deck["cards"])
            )
        return [deck for decks in by_fighter.values() for deck in decks]

    def entry(self, deck: Deck) -> Json:
        if deck.first:
            return {"deck": dict(deck.cards)}
        return {"name": dict(deck.name), "fighter": deck.side, "cards": dict(deck.cards)}
