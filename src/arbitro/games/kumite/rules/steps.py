"""Which short step comes next, and guessing the hidden cards of one that is under way."""

from arbitro.core.action import Action
from arbitro.core.basics import HIDDEN
from arbitro.core.flow import Draw, Flow, Input
from arbitro.core.rng import Rng
from arbitro.games.kumite.rules import vocabulary
from arbitro.games.kumite.rules.opening import offer_mulligan, settle_mat, take_places
from arbitro.games.kumite.rules.piles import draw_owed
from arbitro.games.kumite.rules.rounds import discard, end_round, roll_for_the_round
from arbitro.games.kumite.rules.state import Bout, Fighter
from arbitro.games.kumite.rules.turns import act


def next_step(bout: Bout) -> Flow[None]:
    if bout.home.owed:
        return draw_owed(bout, bout.home)
    if bout.away.owed:
        return draw_owed(bout, bout.away)
    phase = bout.phase
    if phase == vocabulary.TURNS:
        return act(bout)
    if phase == vocabulary.DISCARDING:
        return discard(bout)
    if phase == vocabulary.ROLLING:
        return roll_for_the_round(bout)
    if phase == vocabulary.CROWD:
        return end_round(bout)
    if phase == vocabulary.CHOOSING_MAT:
        return settle_mat(bout)
    return offer_mulligan(bout) if phase == vocabulary.MULLIGAN else take_places(bout)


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
            player = 1 - bout.active if answer.kind == "defend" else bout.active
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
