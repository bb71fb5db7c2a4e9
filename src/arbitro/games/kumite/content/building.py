"""Checks that the entries fit together, and builds them."""

from arbitro.core.abilities.grammar import IS_CARD
from arbitro.core.abilities.loading import load_entry
from arbitro.core.abilities.state import Library as Entries
from arbitro.core.errors import ContentError
from arbitro.games.kumite.abilities.host import KumiteHost
from arbitro.games.kumite.abilities.words import WORDS
from arbitro.games.kumite.content.card_checks import check_card, check_zone
from arbitro.games.kumite.content.decks import check_deck
from arbitro.games.kumite.content.schema import HouseRules, KumiteContent
from arbitro.games.kumite.rules.content import Library
from arbitro.games.kumite.rules.grid import on_mat, square_at
from arbitro.games.kumite.rules.vocabulary import Edge


def build(model: KumiteContent) -> Library:
    _check_starts(model.rules)
    _check_mats(model)
    for card_id, entry in model.cards.items():
        check_zone(entry.zone, f"cards.{card_id}.zone")
    _check_fighters(model)
    _check_deck_owners(model)
    entries, known = Entries(WORDS, KumiteHost()), {"arts": model.arts.keys()}
    for card_id, entry in model.cards.items():
        load_entry(entries, "cards", card_id, entry.abilities, [IS_CARD], known)
    for trait_id, trait in model.traits.items():
        load_entry(entries, "traits", trait_id, trait.abilities, known=known)
    library = Library(model.model_dump(mode="json"), entries)
    for card_id, entry in model.cards.items():
        check_card(library.cards[card_id], entry)
    for fighter_id, fighter in model.fighters.items():
        check_deck(library, fighter.deck, f"fighters.{fighter_id}.deck")
    for deck_id, deck in model.decks.items():
        check_deck(library, deck.cards, f"decks.{deck_id}.cards")
    return library


def check_square(square: str, size: int, field: str) -> None:
    if not on_mat(size, *square_at(square)):
        raise ContentError("kumite-square-off-mat", "K8", field=field, square=square, size=size)


def _check_starts(rules: HouseRules) -> None:
    check_square(rules.home_start, rules.mat_size, "rules.home_start")
    check_square(rules.away_start, rules.mat_size, "rules.away_start")
    if rules.home_start == rules.away_start:
        raise ContentError("kumite-same-square", "K8", field="rules.away_start")


def _check_mats(model: KumiteContent) -> None:
    claimed: dict[int, str] = {}
    for mat_id, mat in model.mats.items():
        if mat.exit_loses and mat.edge is not Edge.SAFETY:
            raise ContentError("kumite-no-exit", "K31", field=f"mats.{mat_id}.exit_loses")
        for total in mat.rolls:
            other = claimed.setdefault(total, mat_id)
            if other != mat_id:
                field = f"mats.{mat_id}.rolls"
                raise ContentError("kumite-roll-taken", "K5", field=field, total=total, mat=other)


def _check_fighters(model: KumiteContent) -> None:
    for fighter_id, fighter in model.fighters.items():
        field = f"fighters.{fighter_id}"
        for art in fighter.arts:
            if art not in model.arts:
                raise ContentError("kumite-unknown-art", field=f"{field}.arts", name=art)
        for trait in fighter.traits:
            if trait not in model.traits:
                raise ContentError("kumite-unknown-trait", field=f"{field}.traits", name=trait)
            if fighter.traits.count(trait) > 1:
                raise ContentError("ability-twice", field=f"{field}.traits", value=trait)


def _check_deck_owners(model: KumiteContent) -> None:
    for deck_id, deck in model.decks.items():
        field = f"decks.{deck_id}"
        if deck.fighter not in model.fighters:
            raise ContentError(
                "kumite-unknown-fighter", field=f"{field}.fighter", name=deck.fighter
            )
        if deck_id in model.fighters:
            raise ContentError("kumite-deck-id-taken", field=field, name=deck_id)
