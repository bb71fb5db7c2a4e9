"""Costs and effects on hands, decks, discards and set plays."""

from arbitro.core.abilities.words import amount, switch, who
from arbitro.core.action import Action
from arbitro.core.flow import Choice, Flow
from arbitro.games.takkure.abilities.table import RULE, WORDS
from arbitro.games.takkure.abilities.targets import Using
from arbitro.games.takkure.rules import actions, events
from arbitro.games.takkure.rules.cards.piles import choose_discard, recallable, take_back
from arbitro.games.takkure.rules.vocabulary import Owed, PromptKind


def _can_discard(use: Using, count: int) -> bool:
    """A card that is still in the hand cannot pay for itself."""
    itself = use.ability is use.ability.entry.requirement and not use.state.paying
    return len(use.state.teams[use.seat].hand) >= count + (1 if itself else 0)


@WORDS.cost("discard_cards", amount(1, 3), worth=-1.0, able=_can_discard)
def discard_cards(use: Using, count: int) -> Flow[None]:
    for _ in range(count):
        yield from choose_discard(use.state, use.seat)


def _has_deck(use: Using, count: int) -> bool:
    return use.state.teams[use.seat].deck_size() > 0


@WORDS.effect("draw", amount(1, 4), worth=1.0, able=_has_deck, adjusts=True)
def draw(use: Using, count: int) -> None:
    use.state.owe(Owed.DRAW, use.seat, count)


@WORDS.effect("rival_draws", amount(1, 4), worth=-1.0, adjusts=True)
def rival_draws(use: Using, count: int) -> None:
    use.state.owe(Owed.DRAW, 1 - use.seat, count)


@WORDS.effect("discard", amount(1, 4), switch("at_random"), worth=-1.0, adjusts=True)
def discard(use: Using, count: int, at_random: bool) -> None:
    use.state.owe(Owed.RANDOM_DISCARD if at_random else Owed.DISCARD, use.seat, count)


def _rival_has_cards(use: Using, count: int = 1, at_random: bool = False) -> bool:
    return bool(use.state.teams[1 - use.seat].hand)


@WORDS.effect(
    "rival_discards",
    amount(1, 4),
    switch("at_random"),
    worth=1.0,
    able=_rival_has_cards,
    adjusts=True,
)
def rival_discards(use: Using, count: int, at_random: bool) -> None:
    use.state.owe(Owed.RANDOM_DISCARD if at_random else Owed.DISCARD, 1 - use.seat, count)


@WORDS.effect("see_hand", worth=0.4, able=_rival_has_cards, adjusts=True)
def see_hand(use: Using) -> None:
    use.state.owe(Owed.SHOW_HAND, 1 - use.seat)


def _can_recall(use: Using) -> bool:
    return bool(recallable(use))


@WORDS.effect("take_back", worth=1.0, able=_can_recall, adjusts=True)
def take_back_chosen(use: Using) -> Flow[None]:
    """The action `recall` has named its card already."""
    card: str = (use.picks or {}).get("card", "")
    if not card:
        options = [Action.of(actions.TakeBack, card=card) for card in recallable(use)]
        answer: Action = yield Choice(use.seat, PromptKind.TAKE_BACK, RULE, options)
        card = answer.read(actions.TakeBack)["card"]
    take_back(use.state, use.seat, card)


def _spent_plays(use: Using) -> list[str]:
    return [play for play in use.state.teams[use.seat].used if play != use.state.play]


def _has_spent_plays(use: Using) -> bool:
    return bool(_spent_plays(use))


@WORDS.effect("regain_plays", worth=1.2, able=_has_spent_plays, adjusts=True)
def regain_plays(use: Using) -> None:
    team, plays = use.state.teams[use.seat], _spent_plays(use)
    team.used = [play for play in team.used if play not in plays]
    use.state.emit(events.PlaysRegained, RULE, seat=use.seat, plays=plays)


def _has_cards_in_force(use: Using, index: int) -> bool:
    return bool(use.state.cards_on(index))


@WORDS.effect("cancel_cards", who("rivals"), worth=-1.0, able=_has_cards_in_force, adjusts=True)
def cancel_cards(use: Using, index: int) -> None:
    state = use.state
    for card in state.cards_on(index):
        state.ledger.cancel(index, state.rules.cards[card].entry)
        state.emit(events.CardCancelled, RULE, card=card, player=state.players[index].id)
