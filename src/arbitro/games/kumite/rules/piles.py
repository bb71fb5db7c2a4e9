"""Drawing and discarding (K7, K9)."""

from typing import Final

from arbitro.core.flow import Draw, Flow
from arbitro.games.kumite.rules import events
from arbitro.games.kumite.rules.state import Bout, Fighter

DECK_SIZE: Final = 40
MOST_COPIES: Final = 2
HAND_SIZE: Final = 6
MOST_EXCHANGED: Final = 5
MOST_DISCARDS: Final = 3


def without(pile: list[str], card: str) -> list[str]:
    # Compiled, this loop is several times quicker than `list.remove`.
    rest, index = pile.copy(), 0
    while pile[index] != card:
        index += 1
    rest.pop(index)
    return rest


def draw_cards(bout: Bout, fighter: Fighter) -> Flow[None]:
    """Drawing is a step of its own, so no step both draws a card and shows it."""
    drawn: list[str] = []
    while fighter.to_draw and (fighter.deck or fighter.discards):
        if not fighter.deck:
            fighter.deck, fighter.discards = sorted(fighter.discards), []
            bout.emit(events.Reshuffled, "K7", seat=fighter.seat)
        card: str = yield Draw(fighter.seat, "card", "K9", fighter.deck)
        fighter.deck = without(fighter.deck, card)
        fighter.hand = [*fighter.hand, card]
        fighter.to_draw -= 1
        drawn.append(card)
    fighter.to_draw = 0
    if drawn and bout.log is not None:
        seat, rule = fighter.seat, "K9" if bout.round else "K7"
        bout.emit(events.Drew, rule, seat=seat, count=len(drawn), drawn_card=drawn)


def lay_down(bout: Bout, fighter: Fighter, card: str) -> None:
    """From the hand to the discards, where everybody sees it."""
    fighter.hand = without(fighter.hand, card)
    fighter.discards = [*fighter.discards, card]
    if len(fighter.shown) and card in fighter.shown:
        fighter.shown = without(fighter.shown, card)
    bout.reveal()


def is_first_copy(hand: list[str], index: int) -> bool:
    """So that two copies of a card are offered as one choice."""
    card = hand[index]
    earlier = 0
    while hand[earlier] != card:
        earlier += 1
    return earlier == index
