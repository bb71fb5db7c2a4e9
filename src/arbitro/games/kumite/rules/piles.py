"""Drawing and discarding (K7, K9)."""

from typing import Final

from arbitro.core.action import Action
from arbitro.core.basics import Json
from arbitro.core.flow import Draw, Flow, Input, Prompt
from arbitro.games.kumite.rules import actions, events
from arbitro.games.kumite.rules.state import Bout, Fighter
from arbitro.games.kumite.rules.vocabulary import PromptKind

DECK_SIZE: Final = 40
MOST_COPIES: Final = 2
HAND_SIZE: Final = 6
MOST_EXCHANGED: Final = 5
MOST_DISCARDS: Final = 3


def without(pile: list[str], card: str) -> list[str]:
    rest = pile.copy()
    rest.remove(card)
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


class _DrawInTheOpen(Draw):
    __slots__ = ()

    def seen_by_others(self, answer: Input) -> Input:
        return answer


def lose_a_card(bout: Bout, fighter: Fighter) -> Flow[None]:
    """One of the cards that he must discard at random."""
    fighter.to_lose -= 1
    if fighter.hand:
        card: str = yield _DrawInTheOpen(fighter.seat, "lost", "K23", sorted(fighter.hand))
        lay_down(bout, fighter, card)
        bout.emit(events.LostCard, "K23", seat=fighter.seat, card=card)


def show_hand(bout: Bout, fighter: Fighter) -> Flow[None]:
    """A step that asks for nothing. The cards stay known for as long as he holds them."""
    fighter.to_show, fighter.shown = False, sorted(fighter.hand)
    bout.reveal()
    if fighter.shown:
        bout.emit(events.ShowedHand, "K23", seat=fighter.seat, shown_card=list(fighter.shown))
    yield from ()


class GiveUpPrompt(Prompt):
    __slots__ = ("hand", "left")

    def __init__(self, fighter: Fighter, left: int) -> None:
        super().__init__(fighter.seat, PromptKind.GIVE_UP, "K23")
        self.hand = fighter.hand
        self.left = left

    def find_options(self) -> list[Action]:
        return [Action.of(actions.Discard, card=card) for card in sorted(set(self.hand))]

    def private(self) -> bool:
        return True

    def params(self) -> Json:
        return {"left": self.left}


def give_up(bout: Bout, fighter: Fighter, count: int) -> Flow[None]:
    """He must discard so many cards of his choice, or all that he has."""
    left = min(count, len(fighter.hand))
    while left:
        action: Action = yield GiveUpPrompt(fighter, left)
        card = action.read(actions.Discard)["card"]
        lay_down(bout, fighter, card)
        bout.emit(events.Discarded, "K23", seat=fighter.seat, card=card)
        left -= 1


def is_first_copy(hand: list[str], index: int) -> bool:
    """So that two copies of a card are offered as one choice."""
    card = hand[index]
    earlier = 0
    while hand[earlier] != card:
        earlier += 1
    return earlier == index
