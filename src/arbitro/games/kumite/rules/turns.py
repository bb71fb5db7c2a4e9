"""A fighter's turn, one move or action at a time (K12)."""

from typing import Final

from arbitro.core.action import Action
from arbitro.core.basics import NOBODY, Json
from arbitro.core.errors import IllegalActionError
from arbitro.core.flow import Flow
from arbitro.games.kumite.rules import basics, moving, offers, refusals
from arbitro.games.kumite.rules.basics import cost_of, why_not_basic
from arbitro.games.kumite.rules.conditions import end_hold
from arbitro.games.kumite.rules.moving import why_not_step, why_not_turn
from arbitro.games.kumite.rules.offers import END_TURN, direction_of
from arbitro.games.kumite.rules.piles import is_first_copy
from arbitro.games.kumite.rules.playing import HandPrompt, card_in_hand, card_refused, why_not_play
from arbitro.games.kumite.rules.refusals import Refusal
from arbitro.games.kumite.rules.state import Bout, Fighter
from arbitro.games.kumite.rules.techniques import play_card
from arbitro.games.kumite.rules.vocabulary import COUNTERING, CROWD, FENCED, REBOUNDING

BASIC_ACTIONS: Final = [
    [offers.MOMENTUM],
    [offers.RECOVER],
    offers.DROPS,
    offers.RISES,
    [offers.GUARD],
    [offers.STRUGGLE],
    [offers.RELEASE],
    [offers.ESCAPE],
]
_BASIC_BY_KIND: Final = {kind: basic for basic, kind in enumerate(basics.BASICS)}


class TurnPrompt(HandPrompt):
    __slots__ = ()

    def find_options(self) -> list[Action]:
        bout, fighter, hand = self.bout, self.fighter, self.fighter.hand
        options = [END_TURN]
        for index in range(len(hand)):
            card = bout.library.cards[hand[index]]
            if why_not_play(bout, fighter, card) is None and is_first_copy(hand, index):
                options.append(card.play)
        if fighter.mp:
            for direction in range(4):
                if why_not_step(bout, fighter, direction) is None:
                    options.append(offers.STEPS[direction])
                if why_not_turn(bout, fighter, direction) is None:
                    options.append(offers.TURNS[direction])
        if fighter.ap:
            for basic in range(len(BASIC_ACTIONS)):
                if why_not_basic(bout, fighter, basic) is None:
                    options.extend(BASIC_ACTIONS[basic])
        return options

    def forced(self) -> Action | None:
        # Whoever can drop or get up has a choice, and there is no need to list the rest.
        bout = self.bout
        free = bout.holder == NOBODY and not bout.recovered
        if free and self.fighter.ap >= bout.rules.posture_cost:
            return None
        options = self.options()
        return END_TURN if len(options) == 1 else None

    def params(self) -> Json:
        return {"ap": self.fighter.ap, "mp": self.fighter.mp}

    def accept(self, action: Action) -> Action:
        bout, fighter, kind = self.bout, self.fighter, action.kind
        if kind == "end-turn":
            return END_TURN
        if kind == "play":
            card = card_in_hand(bout, fighter, action)
            why = why_not_play(bout, fighter, card)
            if why is not None:
                raise card_refused(bout, fighter, card, why)
            return card.play
        if kind == "step":
            direction = direction_of(action, "direction")
            _refuse(why_not_step(bout, fighter, direction))
            return offers.STEPS[direction]
        if kind == "turn":
            facing = direction_of(action, "facing")
            _refuse(why_not_turn(bout, fighter, facing))
            return offers.TURNS[facing]
        return self._accept_basic(action)

    def _accept_basic(self, action: Action) -> Action:
        basic = _BASIC_BY_KIND.get(action.kind, -1)
        if basic < 0:
            raise IllegalActionError("action-not-on-offer", self.rule, action=action.kind)
        why = why_not_basic(self.bout, self.fighter, basic)
        if why is refusals.NO_AP:
            cost = cost_of(self.bout, basic)
            raise IllegalActionError("kumite-too-few-ap", "K11", cost=cost, ap=self.fighter.ap)
        _refuse(why)
        forms = BASIC_ACTIONS[basic]
        return forms[0] if len(forms) == 1 else forms[direction_of(action, "facing")]


def _refuse(why: Refusal | None) -> None:
    if why is not None:
        raise IllegalActionError(why.code, why.rule)


def begin_turn(bout: Bout, fighter: Fighter) -> None:
    bout.active = fighter.seat
    _clear_turn(bout)
    if bout.log is not None:
        bout.emit_code("kumite-turn-began", "K12", seat=fighter.seat)
    if fighter.marks & REBOUNDING:
        fighter.marks &= ~REBOUNDING
        fighter.mp += bout.rules.ropes_mp
        bout.emit_code("kumite-rebounded", "K31", seat=fighter.seat, amount=bout.rules.ropes_mp)


def _clear_turn(bout: Bout) -> None:
    bout.acted = bout.recovered = False
    bout.attacks = bout.hits = bout.escapes = 0


def _end_turn(bout: Bout, fighter: Fighter) -> None:
    rival = bout.rival(fighter)
    fighter.marks &= ~(COUNTERING | FENCED)
    rival.marks &= ~FENCED
    if bout.log is not None:
        bout.emit_code("kumite-turn-ended", "K12", seat=fighter.seat)
    if bout.second_turn:
        _clear_turn(bout)
        bout.phase = CROWD
    else:
        bout.second_turn = True
        begin_turn(bout, rival)


def act(bout: Bout) -> Flow[None]:
    fighter = bout.fighter(bout.active)
    action: Action = yield TurnPrompt(bout, fighter, "turn", "K12")
    kind = action.kind
    bout.acted = True
    if kind == "end-turn":
        _end_turn(bout, fighter)
    elif kind == "play":
        yield from play_card(bout, fighter, bout.library.cards[action.text("card")])
    elif kind == "step":
        moving.step(bout, fighter, direction_of(action, "direction"))
    elif kind == "turn":
        moving.turn(bout, fighter, direction_of(action, "facing"))
    else:
        basic = _BASIC_BY_KIND[kind]
        fighter.ap -= cost_of(bout, basic)
        if basic == basics.ESCAPE:
            yield from basics.try_to_escape(bout, fighter)
        else:
            _take_basic(bout, fighter, basic, action)


def _take_basic(bout: Bout, fighter: Fighter, basic: int, action: Action) -> None:
    if basic == basics.MOMENTUM:
        basics.build_momentum(bout, fighter)
    elif basic == basics.RECOVER:
        basics.recover(bout, fighter)
    elif basic == basics.GUARD:
        basics.go_on_guard(bout, fighter)
        begin_turn(bout, bout.rival(fighter))
    elif basic == basics.STRUGGLE:
        basics.struggle(bout, fighter)
    elif basic == basics.RELEASE:
        end_hold(bout, "released", "K22")
        _end_turn(bout, fighter)
    else:
        basics.change_posture(bout, fighter, direction_of(action, "facing"))
