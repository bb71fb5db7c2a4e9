"""The phases before and after the two turns, and the end of the match (K9 to K14)."""

from typing import Final

from arbitro.core.abilities.running import fire
from arbitro.core.action import Action
from arbitro.core.basics import AWAY, HOME, NOBODY, Json
from arbitro.core.errors import IllegalActionError
from arbitro.core.flow import Flow
from arbitro.games.kumite.abilities import table
from arbitro.games.kumite.rules import actions, events
from arbitro.games.kumite.rules.conditions import end_hold
from arbitro.games.kumite.rules.damage import roll_disorientation
from arbitro.games.kumite.rules.dice import NOT_ROLLED, roll
from arbitro.games.kumite.rules.moments import added, heard, modified
from arbitro.games.kumite.rules.offers import KEEP
from arbitro.games.kumite.rules.piles import HAND_SIZE, MOST_DISCARDS, is_first_copy, lay_down
from arbitro.games.kumite.rules.playing import HandPrompt, card_in_hand
from arbitro.games.kumite.rules.rolls import roll_due, roll_for
from arbitro.games.kumite.rules.state import NO_MARKS, NO_POOLS, Bout, Fighter
from arbitro.games.kumite.rules.turns import begin_turn
from arbitro.games.kumite.rules.vocabulary import (
    Attribute,
    Ending,
    HoldEnd,
    Mark,
    Phase,
    PromptKind,
    Purpose,
)

# These end with the match or with one of the fighter's own turns, not with the round.
_OUTLAST_A_ROUND: Final = frozenset([Mark.AT_HOME, Mark.REBOUNDING, Mark.COUNTERING])


def begin_round(bout: Bout) -> None:
    """Each player is to draw the cards that bring his hand to six (K9)."""
    bout.round += 1
    bout.phase, bout.active, bout.first = Phase.DISCARD, HOME, NOBODY
    bout.second_turn = bout.guarded = False
    for seat in range(2):
        fighter = bout.fighter(seat)
        limit = HAND_SIZE + modified(bout, table.HAND_LIMIT, seat)
        fighter.to_draw = max(fighter.to_draw, limit - len(fighter.hand))
    bout.emit(events.RoundBegan, "K9", round=bout.round)


class DiscardPrompt(HandPrompt):
    __slots__ = ()

    def find_options(self) -> list[Action]:
        hand, cards = self.fighter.hand, self.bout.library.cards
        options = [KEEP]
        for index in range(len(hand)):
            if is_first_copy(hand, index):
                options.append(cards[hand[index]].discard)
        return options

    def forced(self) -> Action | None:
        return None if self.fighter.hand else KEEP

    def params(self) -> Json:
        return {"left": MOST_DISCARDS - self.bout.discarded}

    def check(self, action: Action) -> Action:
        if action.is_a(actions.Keep):
            return KEEP
        if not action.is_a(actions.Discard):
            raise IllegalActionError("action-not-on-offer", self.rule, action=action.kind)
        return card_in_hand(self.bout, self.fighter, action).discard


def discard(bout: Bout) -> Flow[None]:
    """Up to three cards, one at a time, and none is replaced (K9)."""
    fighter = bout.fighter(bout.active)
    action: Action = yield DiscardPrompt(bout, fighter, PromptKind.DISCARD, "K9")
    if action.is_a(actions.Discard):
        card = action.read(actions.Discard)["card"]
        lay_down(bout, fighter, card)
        bout.discarded += 1
        if bout.log is not None:
            bout.emit(events.Discarded, "K9", seat=fighter.seat, card=card)
        if bout.discarded < MOST_DISCARDS:
            return
    bout.discarded = 0
    if bout.active == HOME:
        bout.active = AWAY
    else:
        bout.phase = Phase.INITIATIVE
    bout.emit(events.Kept, "K9", seat=fighter.seat, count=len(fighter.hand))


def roll_for_the_round(bout: Bout) -> Flow[None]:
    """Initiative (K10), and then points (K11)."""
    if heard(bout, table.ROUND_STARTS):
        yield from fire(bout, table.ROUND_STARTS)
    home = yield from roll_for(bout, HOME, Attribute.INITIATIVE, Purpose.INITIATIVE)
    away = yield from roll_for(bout, AWAY, Attribute.INITIATIVE, Purpose.INITIATIVE, home)
    while home == away and not bout.over:
        home = yield from _break_tie(bout, HOME, NOT_ROLLED)
        away = yield from _break_tie(bout, AWAY, home)
    if bout.over:
        return
    yield from win_initiative(bout, HOME if home > away else AWAY)
    yield from roll_for_points(bout)
    if not bout.over:
        bout.phase = Phase.TURN
        yield from begin_turn(bout, bout.fighter(bout.first))


def win_initiative(bout: Bout, seat: int) -> Flow[None]:
    bout.first = seat
    bout.emit(events.WonInitiative, "K10", seat=seat)
    if heard(bout, table.WINS_INITIATIVE):
        yield from fire(bout, table.WINS_INITIATIVE, seat)


def roll_for_points(bout: Bout) -> Flow[None]:
    for seat in range(2):
        fighter = bout.fighter(seat)
        mp = yield from roll_for(bout, seat, Attribute.MOVEMENT, Purpose.POINTS)
        ap = yield from roll_for(bout, seat, Attribute.ACTION, Purpose.POINTS)
        if bout.over:
            return
        mp = max(0, mp + added(bout, table.ROUND_MP, seat, None, "mp"))
        ap = max(0, ap + added(bout, table.ROUND_AP, seat, None, "ap"))
        fighter.mp, fighter.ap = fighter.mp + mp, fighter.ap + ap
        if bout.log is not None:
            bout.emit(events.GotPoints, "K11", seat=seat, mp=mp, ap=ap)
    bout.ledger.end(table.ACTION)


def _break_tie(bout: Bout, seat: int, against: int) -> Flow[int]:
    """No ability answers these rolls, or one might keep them tied for ever."""
    return roll(bout, roll_due(bout, seat, Attribute.INITIATIVE, Purpose.INITIATIVE, against))


def end_round(bout: Bout) -> Flow[None]:
    """The crowd has its say (K13), what was to last this round ends, and the next begins."""
    if heard(bout, table.ROUND_ENDS):
        yield from fire(bout, table.ROUND_ENDS)
    if not bout.over and bout.round >= bout.rules.rounds:
        _decide_on_damage(bout)
    if bout.holder != NOBODY and bout.hold_until <= bout.round:
        yield from end_hold(bout, HoldEnd.EXPIRED, "K33")
    if bout.over:
        return
    bout.ledger.end(table.ACTION)
    bout.ledger.end(table.TURN)
    bout.ledger.end(table.ROUND)
    _start_afresh(bout, bout.home)
    _start_afresh(bout, bout.away)
    begin_round(bout)
    for seat in range(2):
        fighter = bout.fighter(seat)
        if Mark.DISORIENTED in fighter.marks:
            yield from roll_disorientation(bout, fighter)


def _start_afresh(bout: Bout, fighter: Fighter) -> None:
    fighter.ap = fighter.mp = 0
    fighter.disoriented_pools = NO_POOLS
    if len(fighter.marks) or len(fighter.next_marks):
        fighter.marks = (fighter.marks & _OUTLAST_A_ROUND) | fighter.next_marks
        fighter.next_marks = NO_MARKS
    if fighter.blind_until <= bout.round:
        fighter.blind_until = 0
    if Mark.ON_FIRE in fighter.marks:
        bout.emit(events.OnFire, "K13", seat=fighter.seat)


def _decide_on_damage(bout: Bout) -> None:
    home, away = bout.home.dealt, bout.away.dealt
    if home == away:
        bout.ending = Ending.DRAW
        bout.finish(NOBODY)
        bout.emit(events.Drawn, "K14", damage=home)
    else:
        bout.ending = Ending.DECISION
        seat, more, less = HOME if home > away else AWAY, max(home, away), min(home, away)
        bout.finish(seat)
        bout.emit(events.WonOnDamage, "K14", seat=seat, damage=more, against=less)
