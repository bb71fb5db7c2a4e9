"""The phases before and after the two turns, and the end of the match (K9 to K14)."""

from typing import Final

from arbitro.core.action import Action
from arbitro.core.basics import AWAY, HOME, NOBODY, Json
from arbitro.core.errors import IllegalActionError
from arbitro.core.flow import Flow
from arbitro.games.kumite.rules import vocabulary
from arbitro.games.kumite.rules.conditions import end_hold
from arbitro.games.kumite.rules.damage import muddle
from arbitro.games.kumite.rules.dice import pool_of, roll
from arbitro.games.kumite.rules.offers import KEEP
from arbitro.games.kumite.rules.piles import HAND_SIZE, MOST_DISCARDS, is_first_copy, lay_down
from arbitro.games.kumite.rules.playing import HandPrompt, card_in_hand
from arbitro.games.kumite.rules.state import Bout, Fighter
from arbitro.games.kumite.rules.turns import begin_turn
from arbitro.games.kumite.rules.vocabulary import ACTION, INITIATIVE, MOVEMENT

# These end with the match or with one of the fighter's own turns, not with the round.
_OUTLAST_A_ROUND: Final = vocabulary.AT_HOME | vocabulary.REBOUNDING | vocabulary.COUNTERING


def begin_round(bout: Bout) -> None:
    """Each player is owed the cards that bring his hand to six (K9)."""
    bout.round += 1
    bout.phase, bout.active, bout.first = vocabulary.DISCARDING, HOME, NOBODY
    bout.second_turn = bout.guarded = False
    for seat in range(2):
        fighter = bout.fighter(seat)
        if bout.round > 1 or not fighter.mulligans or bout.rules.refill_after_mulligan:
            fighter.owed = max(0, HAND_SIZE - len(fighter.hand))
    bout.emit_code("kumite-round-began", "K9", round=bout.round)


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

    def accept(self, action: Action) -> Action:
        if action.kind == "keep":
            return KEEP
        if action.kind != "discard":
            raise IllegalActionError("action-not-on-offer", self.rule, action=action.kind)
        return card_in_hand(self.bout, self.fighter, action).discard


def discard(bout: Bout) -> Flow[None]:
    """Up to three cards, one at a time, and none is replaced (K9)."""
    fighter = bout.fighter(bout.active)
    action: Action = yield DiscardPrompt(bout, fighter, "discard", "K9")
    if action.kind == "discard":
        card = action.text("card")
        lay_down(bout, fighter, card)
        bout.discarded += 1
        if bout.log is not None:
            bout.emit_code("kumite-discarded", "K9", seat=fighter.seat, card=card)
        if bout.discarded < MOST_DISCARDS:
            return
    bout.discarded = 0
    if bout.active == HOME:
        bout.active = AWAY
    else:
        bout.phase = vocabulary.ROLLING
    bout.emit_code("kumite-kept", "K9", seat=fighter.seat, count=len(fighter.hand))


def roll_for_the_round(bout: Bout) -> Flow[None]:
    """Initiative, with ties rolled again (K10), and then points (K11)."""
    home = away = 0
    while home == away:
        home = yield from roll(
            bout, HOME, "initiative", "K10", pool_of(bout, bout.home, INITIATIVE)
        )
        away = yield from roll(
            bout, AWAY, "initiative", "K10", pool_of(bout, bout.away, INITIATIVE)
        )
    bout.first = HOME if home > away else AWAY
    bout.emit_code("kumite-initiative", "K10", seat=bout.first)
    for seat in range(2):
        fighter = bout.fighter(seat)
        mp = yield from roll(bout, seat, "movement", "K11", pool_of(bout, fighter, MOVEMENT))
        ap = yield from roll(bout, seat, "action", "K11", pool_of(bout, fighter, ACTION))
        fighter.mp, fighter.ap = mp, ap
        if bout.log is not None:
            bout.emit_code("kumite-points", "K11", seat=seat, mp=mp, ap=ap)
    bout.phase = vocabulary.TURNS
    begin_turn(bout, bout.fighter(bout.first))


def end_round(bout: Bout) -> Flow[None]:
    """The crowd has its say (K13), what was to last this round ends, and the next begins."""
    if bout.round >= bout.rules.rounds:
        _decide_on_damage(bout)
        return
    if bout.holder != NOBODY and bout.hold_until <= bout.round:
        end_hold(bout, "expired", "K33")
    _move_on(bout, bout.home)
    _move_on(bout, bout.away)
    begin_round(bout)
    for seat in range(2):
        fighter = bout.fighter(seat)
        if fighter.marks & vocabulary.DISORIENTED:
            yield from muddle(bout, fighter)


def _move_on(bout: Bout, fighter: Fighter) -> None:
    fighter.ap = fighter.mp = fighter.muddled = 0
    fighter.marks = fighter.marks & _OUTLAST_A_ROUND | fighter.next_marks
    fighter.next_marks = 0
    if fighter.blind_until <= bout.round:
        fighter.blind_until = 0
    if fighter.marks & vocabulary.ON_FIRE:
        bout.emit_code("kumite-on-fire", "K13", seat=fighter.seat)


def _decide_on_damage(bout: Bout) -> None:
    home, away = bout.home.dealt, bout.away.dealt
    if home == away:
        bout.ending = "draw"
        bout.finish_code(NOBODY, "kumite-drawn", "K14", damage=home)
    else:
        bout.ending = "decision"
        seat, more, less = HOME if home > away else AWAY, max(home, away), min(home, away)
        bout.finish_code(seat, "kumite-won-on-damage", "K14", seat=seat, damage=more, against=less)
