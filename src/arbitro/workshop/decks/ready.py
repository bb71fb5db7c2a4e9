"""The decks that content holds ready for each side: finding, listing and storing them."""

import copy
from collections import ChainMap
from collections.abc import Mapping

from arbitro.core.authoring.decks import Deck, DeckFormat
from arbitro.core.authoring.names import Names, new_id
from arbitro.core.authoring.problems import quoted
from arbitro.core.errors import ArbitroError
from arbitro.core.language import LANGUAGES
from arbitro.core.rules import Content
from arbitro.games import find_workshop
from arbitro.workshop.packs import Pack, find_side


def deck_format(content: Content) -> DeckFormat:
    found = find_workshop(content.game.id).decks
    if found is None:
        raise ArbitroError("workshop-no-decks", game=content.game.id)
    return found


def deck_text(content: Content, deck: Mapping[str, int], language: str) -> str:
    cards = content.data[deck_format(content).card_section]
    names = Names.of(cards)
    return "".join(
        f"{copies} {names.spelling(card, cards[card]['name'][language])}\n"
        for card, copies in deck.items()
        if copies
    )


def decks_of(content: Content, side: str | None = None) -> list[Deck]:
    """Those of the side with this id or name, his first before his others, or else everybody's."""
    side = side and find_side(content, side)
    return [deck for deck in deck_format(content).decks(content.data) if side in (None, deck.side)]


def find_deck(content: Content, side: str, name: str | None) -> Deck:
    """With no name, his first."""
    first, *further = decks_of(content, side)
    found = first if name is None else _named([*further, first], name)
    if found is None:
        choices = [deck.id for deck in (first, *further)]
        raise ArbitroError("workshop-unknown-deck", name=quoted(name), choices=choices)
    return found


def _named(decks: list[Deck], name: str) -> Deck | None:
    ids = Names({deck.id: deck.name.values() for deck in decks}).matches(name)
    return next((deck for deck in decks if deck.id == name or deck.id in ids), None)


def with_deck(pack: Pack, side: str, name: str | None, cards: Mapping[str, int]) -> Pack:
    """The pack with a side's deck of that name added or replaced. With no name, his first."""
    form = deck_format(pack.content)
    first, *further = decks_of(pack.content, side)
    if name is None:
        deck = Deck(first.id, first.name, first.side, cards, first=True)
    elif old := _named(further, name):
        deck = Deck(old.id, old.name, old.side, cards)
    else:
        taken = ChainMap(
            pack.content.data[form.deck_section], pack.house.content.data[form.deck_section]
        )
        deck = Deck(new_id(name, taken), dict.fromkeys(LANGUAGES, name), first.side, cards)
    section = pack.content.game.side_section if deck.first else form.deck_section
    document = copy.deepcopy(pack.document)
    document.setdefault(section, {}).setdefault(deck.id, {}).update(form.entry(deck))
    return pack.edited(document)
