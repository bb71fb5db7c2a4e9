"""A fighter's turn, one move or action at a time (K12)."""

from typing import Any, Final, assert_never

from arbitro.core.abilities import running
from arbitro.core.abilities.prompts import use_action
from arbitro.core.abilities.reading import Use
from arbitro.core.action import ACTION_KINDS, Action
from arbitro.core.basics import NOBODY, Json
from arbitro.core.errors import IllegalActionError
from arbitro.core.flow import Flow
from arbitro.games.kumite.abilities import table
from arbitro.games.kumite.abilities.table import Occasion
from arbitro.games.kumite.rules import actions, basic_actions, events, moving, offers, refusals
from arbitro.games.kumite.rules.basic_actions import cost_of, why_not_basic
from arbitro.games.kumite.rules.conditions import end_hold
from arbitro.games.kumite.rules.moments import heard, stopped
from arbitro.games.kumite.rules.moving import (
    turn_cost,
    why_not_go,
    why_not_step,
    why_not_turn,
    why_rooted,
)
from arbitro.games.kumite.rules.offers import BASIC_ACTIONS, END_TURN, basic_of, direction_of
from arbitro.games.kumite.rules.piles import is_first_copy
from arbitro.games.kumite.rules.playing import (
    HandPrompt,
    card_in_hand,
    card_refused,
    may_play_now,
    why_not_play,
)
from arbitro.games.kumite.rules.refusals import Refusal
from arbitro.games.kumite.rules.state import NO_HITS, Bout, Fighter
from arbitro.games.kumite.rules.techniques import play_card
from arbitro.games.kumite.rules.vocabulary import (
    DIRECTIONS,
    Basic,
    HoldEnd,
    Mark,
    Phase,
    PromptKind,
)

MOST_ACTIONS: Final = 100
"""In one turn, so that abilities which give back what they cost cannot make it endless."""
_MOVES: Final = [(way, offers.STEPS[way], offers.TURNS[way]) for way in DIRECTIONS]
_BASICS: Final = list(BASIC_ACTIONS.items())
# Most decisions are these, and comparing kinds is several times quicker than `Action.is_a`.
_PLAY: Final = ACTION_KINDS[actions.PlayCard]
_STEP: Final = ACTION_KINDS[actions.Step]
_TURN: Final = ACTION_KINDS[actions.Turn]


class TurnPrompt(HandPrompt):
    __slots__ = ()

    def uses(self) -> list[Use[Any]]:
        """The abilities that he may use at will."""
        bout = self.bout
        return running.offers(bout, table.AT_WILL, self.seat) if heard(bout, table.AT_WILL) else []

    def find_options(self) -> list[Action]:
        bout, fighter, hand = self.bout, self.fighter, self.fighter.hand
        options = [END_TURN]
        for index in range(len(hand)):
            card = bout.library.cards[hand[index]]
            if may_play_now(bout, fighter, card) and is_first_copy(hand, index):
                options.append(card.play)
        if fighter.mp and why_rooted(bout, fighter) is None:
            _add_moves(options, bout, fighter)
        if fighter.ap or bout.library.bends_rules:
            for basic, forms in _BASICS:
                if why_not_basic(bout, fighter, basic) is None:
                    options.extend(forms)
        if heard(bout, table.AT_WILL):
            options.extend([use_action(use) for use in self.uses()])
        return options

    def forced(self) -> Action | None:
        # Whoever can drop or get up has a choice, and there is no need to list the rest.
        bout = self.bout
        free = bout.holder == NOBODY and not bout.recovered and not bout.library.bends_rules
        if free and self.fighter.ap >= bout.rules.posture_cost:
            return None
        options = self.options()
        return END_TURN if len(options) == 1 else None

    def params(self) -> Json:
        return {"ap": self.fighter.ap, "mp": self.fighter.mp}

    def check(self, action: Action) -> Action:
        bout, fighter = self.bout, self.fighter
        if action.is_a(actions.EndTurn):
            return END_TURN
        if action.is_a(actions.PlayCard):
            card = card_in_hand(bout, fighter, action)
            why = why_not_play(bout, fighter, card)
            if why is not None:
                raise card_refused(bout, fighter, card, why)
            return card.play
        if action.is_a(actions.Step):
            direction = direction_of(action, "direction")
            _refuse(why_not_step(bout, fighter, direction))
            return offers.STEPS[direction]
        if action.is_a(actions.Turn):
            facing = direction_of(action, "facing")
            _refuse(why_not_turn(bout, fighter, facing))
            return offers.TURNS[facing]
        use = running.offered(self.uses(), action)
        return self._accept_basic(action) if use is None else use_action(use)

    def _accept_basic(self, action: Action) -> Action:
        basic = basic_of(action)
        if basic is None:
            raise IllegalActionError("action-not-on-offer", self.rule, action=action.kind)
        why = why_not_basic(self.bout, self.fighter, basic)
        if why is refusals.NO_AP:
            cost = cost_of(self.bout, basic)
            raise IllegalActionError("kumite-too-few-ap", "K11", cost=cost, ap=self.fighter.ap)
        _refuse(why)
        if basic is Basic.DROP:
            return offers.DROPS[direction_of(action, "facing")]
        if basic is Basic.RISE:
            return offers.RISES[direction_of(action, "facing")]
        return BASIC_ACTIONS[basic][0]


def _add_moves(options: list[Action], bout: Bout, fighter: Fighter) -> None:
    """Of a fighter who is free to move."""
    rival = bout.rival(fighter)
    may_turn = turn_cost(bout, rival, fighter.x, fighter.y) <= fighter.mp
    if may_turn or not bout.rules.control_at_start:
        for direction, step, turn in _MOVES:
            if why_not_go(bout, fighter, direction) is None:
                options.append(step)
            if may_turn and direction is not fighter.facing:
                options.append(turn)


def _refuse(why: Refusal | None) -> None:
    if why is not None:
        raise IllegalActionError(why.code, why.rule)


def begin_turn(bout: Bout, fighter: Fighter) -> Flow[None]:
    """For one who has gone on guard, abilities have already answered the start of his turn."""
    bout.active = fighter.seat
    _clear_turn(bout)
    if bout.log is not None:
        bout.emit(events.TurnBegan, "K12", seat=fighter.seat)
    if Mark.REBOUNDING in fighter.marks:
        fighter.unmark(Mark.REBOUNDING)
        fighter.mp += bout.rules.ropes_mp
        bout.emit(events.Rebounded, "K31", seat=fighter.seat, amount=bout.rules.ropes_mp)
    if heard(bout, table.TURN_STARTS) and Mark.ON_GUARD not in fighter.marks:
        yield from running.fire(bout, table.TURN_STARTS, fighter.seat)
        bout.ledger.end(table.ACTION)


def _clear_turn(bout: Bout) -> None:
    bout.acted = bout.recovered = False
    bout.actions = bout.attacks = bout.escapes = bout.home.moved = bout.away.moved = 0
    bout.hits = NO_HITS


def end_turn(bout: Bout, fighter: Fighter) -> Flow[None]:
    if heard(bout, table.TURN_ENDS):
        yield from running.fire(bout, table.TURN_ENDS, fighter.seat)
    if bout.over:
        return
    rival = bout.rival(fighter)
    fighter.unmark(Mark.COUNTERING)
    fighter.unmark(Mark.FENCED)
    rival.unmark(Mark.FENCED)
    bout.ledger.end(table.ACTION)
    bout.ledger.end(table.TURN)
    if bout.log is not None:
        bout.emit(events.TurnEnded, "K12", seat=fighter.seat)
    if bout.second_turn:
        _clear_turn(bout)
        bout.phase = Phase.CROWD
    else:
        bout.second_turn = True
        yield from begin_turn(bout, rival)


def act(bout: Bout) -> Flow[None]:
    fighter = bout.fighter(bout.active)
    if bout.actions >= MOST_ACTIONS:
        bout.emit(events.TurnTooLong, "K23", seat=fighter.seat)
        yield from end_turn(bout, fighter)
        return
    prompt = TurnPrompt(bout, fighter, PromptKind.TURN, "K12")
    action: Action = yield prompt
    bout.acted = True
    bout.actions += 1
    basic = basic_of(action)
    if basic is not None:
        yield from take_basic(bout, fighter, basic, action)
    elif action.kind == END_TURN.kind:
        yield from end_turn(bout, fighter)
    elif action.kind == _PLAY:
        card = bout.library.cards[action["card"]]
        yield from play_card(bout, fighter, card)
    elif action.kind == _STEP:
        moving.step(bout, fighter, action["direction"])
        if heard(bout, table.STEPS):
            yield from running.fire(bout, table.STEPS, fighter.seat)
    elif action.kind == _TURN:
        moving.turn(bout, fighter, action["facing"])
    else:
        use = running.offered(prompt.uses(), action)
        assert use is not None
        yield from running.take(use)
    bout.ledger.end(table.ACTION)


def announce_basic(bout: Bout, fighter: Fighter, basic: Basic) -> Flow[bool]:
    """Say whether it is stopped. It has been paid for all the same."""
    return stopped(bout, table.TAKES_ACTION, fighter.seat, Occasion(basic))


def take_basic(bout: Bout, fighter: Fighter, basic: Basic, action: Action) -> Flow[None]:
    fighter.ap -= cost_of(bout, basic)
    if heard(bout, table.TAKES_ACTION):
        prevented = yield from announce_basic(bout, fighter, basic)
        if prevented:
            return
    match basic:
        case Basic.MOMENTUM:
            basic_actions.build_momentum(bout, fighter)
        case Basic.RECOVER:
            basic_actions.recover(bout, fighter)
        case Basic.DROP:
            basic_actions.change_posture(bout, fighter, True, action.read(actions.Drop)["facing"])
        case Basic.RISE:
            basic_actions.change_posture(bout, fighter, False, action.read(actions.Rise)["facing"])
        case Basic.GUARD:
            basic_actions.go_on_guard(bout, fighter)
            bout.ledger.end(table.TURN)
            yield from begin_turn(bout, bout.rival(fighter))
        case Basic.STRUGGLE:
            basic_actions.struggle(bout, fighter)
        case Basic.RELEASE:
            yield from end_hold(bout, HoldEnd.RELEASED, "K22")
            yield from end_turn(bout, fighter)
        case Basic.ESCAPE:
            yield from basic_actions.try_to_escape(bout, fighter)
        case _:
            assert_never(basic)
