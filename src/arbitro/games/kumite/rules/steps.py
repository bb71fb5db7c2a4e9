"""Which short step comes next, and guessing the hidden cards of one that is under way."""

from typing import assert_never

from arbitro.core.action import Action
from arbitro.core.basics import HIDDEN
from arbitro.core.flow import Draw, Flow, Input
from arbitro.core.rng import Rng
from arbitro.games.kumite.rules import actions
from arbitro.games.kumite.rules.opening import choose_deck, offer_mulligan, settle_mat, take_places
from arbitro.games.kumite.rules.piles import draw_cards
from arbitro.games.kumite.rules.rounds import discard, end_round, roll_for_the_round
from arbitro.games.kumite.rules.state import Bout, Fighter
from arbitro.games.kumite.rules.turns import act
from arbitro.games.kumite.rules.vocabulary import Phase


def next_step(bout: Bout) -> Flow[None]:
    if bout.home.to_draw:
        return draw_cards(bout, bout.home)
    if bout.away.to_draw:
        return draw_cards(bout, bout.away)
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


def fill_in(bout: Bout, inputs: list[Input], seat: int, rng: Rng) -> tuple[Bout, list[Input]]:
    """Deal each hidden hand afresh, from its deck list, round the cards shown in this step."""
    for owner in range(2):
        if owner != seat:
            _deal_again(bout.fighter(owner), _shown_by(bout, inputs, owner), rng)
    if inputs and isinstance(inputs[0], str) and inputs[0] == HIDDEN:
        inputs = _draw_again(bout.copy(), len(inputs), rng)
    return bout, inputs


def _shown_by(bout: Bout, inputs: list[Input], owner: int) -> list[str]:
    shown: list[str] = []
    for answer in inputs:
        if isinstance(answer, Action) and "card" in answer.args:
            player = 1 - bout.active if answer.is_a(actions.Defend) else bout.active
            if player == owner:
                shown.append(answer.text("card"))
    return shown


def unseen_cards(fighter: Fighter) -> list[str]:
    """What anybody can tell is in his hand or his deck, sorted."""
    unseen = fighter.deck_list.copy()
    for card in fighter.discards:
        unseen.remove(card)
    return unseen


def _deal_again(fighter: Fighter, hand: list[str], rng: Rng) -> None:
    unseen = unseen_cards(fighter)
    for card in hand:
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
