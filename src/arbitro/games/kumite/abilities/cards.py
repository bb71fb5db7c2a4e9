"""The costs and effects that move cards, or cancel one."""

from typing import Final

from arbitro.core.abilities.reading import Use
from arbitro.core.abilities.words import CARD, amount, target, who
from arbitro.core.flow import Flow
from arbitro.games.kumite.abilities.table import ANY_TYPE, WORDS
from arbitro.games.kumite.rules import events
from arbitro.games.kumite.rules.hidden_cards import give_up
from arbitro.games.kumite.rules.piles import without
from arbitro.games.kumite.rules.state import Bout, Pick

MOST_OWED: Final = 40


@WORDS.effect("draw", who(), amount(1, 6), worth=0.2, adjusts=True)
def draw(use: Use[Bout], seat: int, count: int) -> None:
    fighter = use.state.fighter(seat)
    fighter.to_draw = min(fighter.to_draw + count, MOST_OWED)


def _holds_enough(use: Use[Bout], count: int) -> bool:
    return len(use.state.fighter(use.piece).hand) >= count


@WORDS.cost("pay_cards", amount(1, 6), worth=-0.25, able=_holds_enough)
def pay_cards(use: Use[Bout], count: int) -> Flow[None]:
    return give_up(use.state, use.state.fighter(use.piece), count)


def _holds_cards(use: Use[Bout], seat: int, count: int = 1) -> bool:
    return len(use.state.fighter(seat).hand) > 0


@WORDS.effect("discard", who("rival"), amount(1, 6), worth=-0.25, able=_holds_cards, adjusts=True)
def discard(use: Use[Bout], seat: int, count: int) -> Flow[None]:
    return give_up(use.state, use.state.fighter(seat), count)


@WORDS.effect(
    "discard_at_random", who("rival"), amount(1, 6), worth=-0.4, able=_holds_cards, adjusts=True
)
def discard_at_random(use: Use[Bout], seat: int, count: int) -> None:
    fighter = use.state.fighter(seat)
    fighter.to_lose = min(fighter.to_lose + count, MOST_OWED)


@WORDS.effect("show_hand", who("rival"), worth=-0.15, able=_holds_cards, adjusts=True)
def show_hand(use: Use[Bout], seat: int) -> None:
    use.state.fighter(seat).to_show = True


def _rival_holds_cards(use: Use[Bout], card_type: str | None) -> bool:
    return _holds_cards(use, 1 - use.piece)


@WORDS.effect("discard_seen", ANY_TYPE, worth=0.7, able=_rival_holds_cards, adjusts=True)
def discard_seen(use: Use[Bout], card_type: str | None) -> None:
    rival = use.state.fighter(1 - use.piece)
    rival.to_show = True
    rival.to_pick = [*rival.to_pick, Pick(use.ability.entry.key, False, card_type)]


def _has_a_deck(use: Use[Bout], card_type: str | None) -> bool:
    return len(use.state.fighter(use.piece).deck) > 0


@WORDS.effect("search_deck", ANY_TYPE, worth=0.6, able=_has_a_deck, adjusts=True)
def search_deck(use: Use[Bout], card_type: str | None) -> None:
    fighter = use.state.fighter(use.piece)
    fighter.to_pick = [*fighter.to_pick, Pick(use.ability.entry.key, True, card_type)]


def _is_discarded(use: Use[Bout], card: str) -> bool:
    return card in use.state.fighter(use.piece).discards


@WORDS.effect("take_back", target("card", CARD), worth=0.5, able=_is_discarded, adjusts=True)
def take_back(use: Use[Bout], card: str) -> None:
    fighter = use.state.fighter(use.piece)
    fighter.discards = without(fighter.discards, card)
    fighter.hand, fighter.shown = [*fighter.hand, card], [*fighter.shown, card]
    use.state.emit(events.TookBack, "K23", seat=use.piece, card=card)


@WORDS.effect("shuffle_back", target("card", CARD), worth=0.05, able=_is_discarded, adjusts=True)
def shuffle_back(use: Use[Bout], card: str) -> None:
    fighter = use.state.fighter(use.piece)
    fighter.discards, fighter.deck = without(fighter.discards, card), sorted([*fighter.deck, card])
    use.state.emit(events.ShuffledBack, "K23", seat=use.piece, card=card)


def _has_effects(use: Use[Bout], seat: int) -> bool:
    play = use.state.play_of(seat)
    return play is not None and not play.blank and len(play.card.entry.abilities) > 0


@WORDS.effect("cancel_effects", who("rival"), worth=-0.6, able=_has_effects)
def cancel_effects(use: Use[Bout], seat: int) -> None:
    """Its impact bonus and its keywords stand, and so does whatever it has already done."""
    play = use.state.play_of(seat)
    assert play is not None
    play.blank = True
    use.state.ledger.cancel(seat, play.card.entry)
    use.state.emit(events.EffectsCancelled, "K23", seat=seat, card=play.card.id)
