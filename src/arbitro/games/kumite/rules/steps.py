"""Which short step comes next, and guessing the hidden cards of one that is under way."""

from typing import assert_never

from arbitro.core.action import Action
from arbitro.core.basics import HIDDEN
from arbitro.core.flow import Draw, Flow, Input, Prompt
from arbitro.core.rng import Rng
from arbitro.games.kumite.rules.hidden_cards import lose_a_card, pick_a_card, show_hand
from arbitro.games.kumite.rules.opening import choose_deck, offer_mulligan, settle_mat, take_places
from arbitro.games.kumite.rules.piles import draw_cards
from arbitro.games.kumite.rules.rounds import discard, end_round, roll_for_the_round
from arbitro.games.kumite.rules.state import Bout, Fighter
from arbitro.games.kumite.rules.turns import act
from arbitro.games.kumite.rules.vocabulary import Phase


def next_step(bout: Bout) -> Flow[None]:
    if _owes_cards(bout.home):
        return _settle_cards(bout, bout.home)
    if _owes_cards(bout.away):
        return _settle_cards(bout, bout.away)
    match bout.phase:
        case Phase.TURN:
            return act(bout)
        case Phase.DISCARD:
            return discard(bout)
        case Phase.INITIATIVE:
            return roll_for_the_round(bout)
        case Phase.CROWD:
            return end_round(bout)
        case Phase.MAT:
            return settle_mat(bout)
        case Phase.DECKS:
            return choose_deck(bout)
        case Phase.MULLIGAN:
            return offer_mulligan(bout)
        case Phase.FACING:
            return take_places(bout)
        case _:
            assert_never(bout.phase)


def _owes_cards(fighter: Fighter) -> bool:
    return fighter.to_draw > 0 or fighter.to_lose > 0 or fighter.to_show or len(fighter.to_pick) > 0


def _settle_cards(bout: Bout, fighter: Fighter) -> Flow[None]:
    if fighter.to_show:
        return show_hand(bout, fighter)
    if len(fighter.to_pick):
        return pick_a_card(bout, fighter)
    return lose_a_card(bout, fighter) if fighter.to_lose else draw_cards(bout, fighter)


def fill_in(bout: Bout, inputs: list[Input], seat: int, rng: Rng) -> tuple[Bout, list[Input]]:
    """Deal each hidden hand afresh, from its deck list, round the cards that are known."""
    hidden = [bout.fighter(owner) for owner in range(2) if owner != seat]
    known = [list(bout.home.shown), list(bout.away.shown)]
    shows_cards = any(isinstance(answer, Action) and "card" in answer.args for answer in inputs)
    while True:
        for fighter in hidden:
            _deal_again(fighter, list(known[fighter.seat]), rng)
        if not (shows_cards and _learn_a_card(bout.copy(), inputs, seat, known)):
            break
    if inputs and isinstance(inputs[0], str) and inputs[0] == HIDDEN:
        inputs = _draw_again(bout.copy(), len(inputs), rng)
    return bout, inputs


def _learn_a_card(bout: Bout, inputs: list[Input], seat: int, known: list[list[str]]) -> bool:
    """Replay the step, and add to `known` the first card to leave a hidden hand unforeseen.

    Only the replay can tell whose card it was, or that he had just taken it back.
    """
    bout.home.shown, bout.away.shown = known[0].copy(), known[1].copy()
    flow = next_step(bout)
    request = next(flow)
    for index, answer in enumerate(inputs):
        from_hand = isinstance(request, Prompt) and request.seat != seat and request.private()
        if from_hand and isinstance(answer, Action) and "card" in answer.args:
            card = answer.text("card")
            if card not in bout.fighter(request.seat).shown:
                known[request.seat].append(card)
                return True
        if index + 1 < len(inputs):
            request = flow.send(answer)
    return False


def _deal_again(fighter: Fighter, hand: list[str], rng: Rng) -> None:
    unseen = fighter.deck_list.copy()
    for card in fighter.discards + hand:
        unseen.remove(card)
    while len(hand) < len(fighter.hand):
        hand.append(rng.take(unseen))
    fighter.hand, fighter.deck = hand, unseen


def _draw_again(bout: Bout, count: int, rng: Rng) -> list[Input]:
    flow = next_step(bout)
    drawn: list[Input] = []
    request = next(flow)
    for _ in range(count):
        assert isinstance(request, Draw)
        card = rng.choice(request.pile)
        drawn.append(card)
        request = flow.send(card)
    return drawn
