"""Cards going between the deck, the hand and the discards."""

from arbitro.core.abilities.reading import Use
from arbitro.core.action import Action
from arbitro.core.flow import Draw, Flow, Prompt
from arbitro.games.takkure.rules import actions, events
from arbitro.games.takkure.rules.state import TakkureState, less
from arbitro.games.takkure.rules.vocabulary import Owed, PromptKind


def draw(state: TakkureState, seat: int, rule: str) -> Flow[None]:
    """It must end its step, so that a view never has to guess a card among its inputs."""
    team = state.teams[seat]
    card: str = yield Draw(seat, "individual", rule, team.deck())
    team.hand = sorted([*team.hand, card])
    state.emit(events.Drew, rule, seat=seat, card=card)


def discard(state: TakkureState, seat: int, card_id: str) -> None:
    team = state.teams[seat]
    team.hand = less(team.hand, [card_id])
    team.recalled = less(team.recalled, [card_id])
    team.discards = sorted([*team.discards, card_id])
    state.reveal()


def recallable(use: Use[TakkureState]) -> list[str]:
    """No card takes itself back."""
    discards, itself = use.state.teams[use.seat].discards, use.ability.entry.key
    return [card for card in sorted(set(discards)) if f"cards.{card}" != itself]


def take_back(state: TakkureState, seat: int, card_id: str) -> None:
    team = state.teams[seat]
    team.discards = less(team.discards, [card_id])
    team.hand = sorted([*team.hand, card_id])
    team.recalled = sorted([*team.recalled, card_id])
    state.emit(events.CardTakenBack, "T38", seat=seat, card=card_id)


class Discard(Prompt):
    __slots__ = ("hand",)

    def __init__(self, state: TakkureState, seat: int) -> None:
        super().__init__(seat, PromptKind.DISCARD, "T38")
        self.hand = state.teams[seat].hand

    def find_options(self) -> list[Action]:
        cards = dict.fromkeys(self.hand)
        return [Action.of(actions.Discard, seat=self.seat, card=card) for card in cards]

    def private(self) -> bool:
        return True


def _throw_away(state: TakkureState, seat: int, card_id: str) -> None:
    discard(state, seat, card_id)
    state.emit(events.Discarded, "T38", seat=seat, card=card_id)


def choose_discard(state: TakkureState, seat: int) -> Flow[None]:
    action: Action = yield Discard(state, seat)
    _throw_away(state, seat, action.read(actions.Discard)["card"])


def change_hand(state: TakkureState, owed: Owed, seat: int) -> Flow[None]:
    """One thing that an ability has asked of a hand."""
    team = state.teams[seat]
    if owed is Owed.DRAW:
        if team.deck_size() > 0:
            yield from draw(state, seat, "T38")
    elif team.hand and owed is Owed.DISCARD:
        yield from choose_discard(state, seat)
    elif team.hand and owed is Owed.RANDOM_DISCARD:
        card: str = yield Draw(seat, "discard", "T38", list(team.hand))
        _throw_away(state, seat, card)
    elif team.hand:
        team.recalled = team.hand
        state.reveal()
        state.emit(events.HandShown, "T38", seat=seat, hand_card=list(team.hand))
