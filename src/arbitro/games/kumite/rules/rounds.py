"""The phases before and after the two turns, and the end of the match (K9 to K14)."""

from typing import Final

from arbitro.core.action import Action
from arbitro.core.basics import AWAY, HOME, NOBODY, Json
from arbitro.core.errors import IllegalActionError
from arbitro.core.flow import Flow
from arbitro.games.kumite.rules import actions, events
from arbitro.games.kumite.rules.conditions import end_hold
from arbitro.games.kumite.rules.damage import roll_disorientation
from arbitro.games.kumite.rules.dice import pool_of, roll
from arbitro.games.kumite.rules.offers import KEEP
from arbitro.games.kumite.rules.piles import HAND_SIZE, MOST_DISCARDS, is_first_copy, lay_down
from arbitro.games.kumite.rules.playing import HandPrompt, card_in_hand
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
        fighter.to_draw = max(0, HAND_SIZE - len(fighter.hand))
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
    """Initiative, with ties rolled again (K10), and then points (K11)."""
    home = away = 0
    while home == away:
        pool = pool_of(bout, bout.home, Attribute.INITIATIVE)
        home = yield from roll(bout, HOME, pool, Purpose.INITIATIVE)
        pool = pool_of(bout, bout.away, Attribute.INITIATIVE)
        away = yield from roll(bout, AWAY, pool, Purpose.INITIATIVE, home)
    bout.first = HOME if home > away else AWAY
    bout.emit(events.WonInitiative, "K10", seat=bout.first)
    for seat in range(2):
        fighter = bout.fighter(seat)
        mp = yield from roll(bout, seat, pool_of(bout, fighter, Attribute.MOVEMENT), Purpose.POINTS)
        ap = yield from roll(bout, seat, pool_of(bout, fighter, Attribute.ACTION), Purpose.POINTS)
        fighter.mp, fighter.ap = mp, ap
        if bout.log is not None:
            bout.emit(events.GotPoints, "K11", seat=seat, mp=mp, ap=ap)
    bout.phase = Phase.TURN
    begin_turn(bout, bout.fighter(bout.first))


def end_round(bout: Bout) -> Flow[None]:
    """The crowd has its say (K13), what was to last this round ends, and the next begins."""
    if bout.round >= bout.rules.rounds:
        _decide_on_damage(bout)
        return
    if bout.holder != NOBODY and bout.hold_until <= bout.round:
        end_hold(bout, HoldEnd.EXPIRED, "K33")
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
