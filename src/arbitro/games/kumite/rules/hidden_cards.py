"""What abilities do with cards that somebody cannot see (K23).

All but `give_up` wait for a step of their own, so that no step depends on a card that it reveals.
"""

from arbitro.core.abilities.events import AbilityPick
from arbitro.core.abilities.prompts import DECLINE
from arbitro.core.action import Action
from arbitro.core.basics import Json
from arbitro.core.flow import Draw, Flow, Input, Prompt
from arbitro.games.kumite.abilities.table import of_type
from arbitro.games.kumite.rules import actions, events
from arbitro.games.kumite.rules.piles import lay_down, without
from arbitro.games.kumite.rules.state import Bout, Fighter, Pick
from arbitro.games.kumite.rules.vocabulary import PromptKind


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


class CardPickPrompt(Prompt):
    """It opens even if there is no such card, since only its seat can know that of a deck."""

    __slots__ = ("bout", "owner", "pick")

    def __init__(self, bout: Bout, owner: Fighter, pick: Pick) -> None:
        super().__init__(owner.seat if pick.from_deck else 1 - owner.seat, "ability-target", "K23")
        self.bout = bout
        self.owner = owner
        self.pick = pick

    def find_options(self) -> list[Action]:
        cards, pile = (
            self.bout.library.cards,
            self.owner.deck if self.pick.from_deck else self.owner.shown,
        )
        found = [
            name for name in sorted(set(pile)) if of_type(cards[name].about, self.pick.card_type)
        ]
        return [Action.of(AbilityPick, sort="card", card=name) for name in found] or [DECLINE]

    def private(self) -> bool:
        return self.pick.from_deck

    def params(self) -> Json:
        return {"ability": self.pick.ability, "sort": "card"}


def pick_a_card(bout: Bout, fighter: Fighter) -> Flow[None]:
    pick = fighter.to_pick[0]
    action: Action = yield CardPickPrompt(bout, fighter, pick)
    fighter.to_pick = fighter.to_pick[1:]
    bout.reveal()
    if action == DECLINE:
        return
    card = action.text("card")
    if pick.from_deck:
        fighter.deck = without(fighter.deck, card)
        fighter.hand, fighter.shown = [*fighter.hand, card], [*fighter.shown, card]
        bout.emit(events.Found, "K23", seat=fighter.seat, card=card)
    else:
        lay_down(bout, fighter, card)
        bout.emit(events.Discarded, "K23", seat=fighter.seat, card=card)
