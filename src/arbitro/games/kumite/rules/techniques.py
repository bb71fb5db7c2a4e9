"""Resolving a card: an attack and its defence (K27), or a neutral card (K24, K34)."""

from typing import Final

from arbitro.core.abilities import running
from arbitro.core.abilities.running import fire
from arbitro.core.abilities.state import Moment
from arbitro.core.action import Action
from arbitro.core.flow import Flow
from arbitro.games.kumite.abilities import table
from arbitro.games.kumite.abilities.table import Occasion
from arbitro.games.kumite.rules import actions, events
from arbitro.games.kumite.rules.conditions import end_hold, take_hold
from arbitro.games.kumite.rules.content import Card
from arbitro.games.kumite.rules.damage import injure, resist
from arbitro.games.kumite.rules.moments import added, heard, modified, stopped
from arbitro.games.kumite.rules.piles import lay_down
from arbitro.games.kumite.rules.playing import OPPORTUNITIES, DefencePrompt, card_cost, colour_of
from arbitro.games.kumite.rules.rolls import beats, roll_for
from arbitro.games.kumite.rules.state import Bout, Fighter, Play
from arbitro.games.kumite.rules.vocabulary import (
    Attribute,
    HoldEnd,
    Mark,
    PromptKind,
    Purpose,
)

MISS: Final = -1
"""Stands among impacts for an attack that failed. One that succeeds may be absorbed down to 0."""


def play_card(bout: Bout, user: Fighter, card: Card) -> Flow[None]:
    stands = yield from put_down(bout, user, card)
    if stands and card.is_attack:
        yield from _attack(bout, user)
    elif stands:
        yield from _neutral(bout, user, card)
    if bout.over:
        return
    if card.is_attack and modified(bout, table.KEEP_OPPORTUNITY, user.seat, card.about):
        # It neither helps nor breaks a run of three (K13).
        bout.hits = bout.hits - {bout.opportunity}
    elif card.is_attack:
        use_opportunity(bout, user)
    bout.attack = bout.defence = None


def use_opportunity(bout: Bout, user: Fighter) -> None:
    bout.attacks += 1
    if len(bout.hits) == OPPORTUNITIES:
        user.mark_for_next_round(Mark.ON_FIRE)
        bout.emit(events.ThreeInARow, "K13", seat=user.seat)


def put_down(bout: Bout, user: Fighter, card: Card) -> Flow[bool]:
    """Show a card, pay for it, and do what it does at once. Say whether it is still to resolve."""
    seat, play = user.seat, _declare(bout, user, card)
    if card.pays or heard(bout, table.PLAYS_CARD):
        cancelled = yield from _pay_and_announce(bout, seat, card, None)
        if cancelled:
            return False
    if not play.blank and len(card.entry.on_play):
        moment = Moment(seat, card.about)
        yield from running.play(bout, seat, card.entry, table.THIS_ACTION, moment)
    elif not play.blank:
        running.put_in_force(bout, seat, card.entry, table.THIS_ACTION)
    if card.is_attack and heard(bout, table.ATTACKS):
        yield from fire(bout, table.ATTACKS, seat, card.about)
    return not bout.over


def _declare(bout: Bout, user: Fighter, card: Card) -> Play:
    """Its colour is settled now, whoever moves afterwards."""
    colour = colour_of(bout, user, card)
    assert colour is not None
    play = Play(card, colour)
    user.ap -= card_cost(bout, user, card)
    lay_down(bout, user, card.id)
    if card.is_defence:
        bout.defence = play
    else:
        bout.attack = play
    if bout.log is not None:
        seat = user.seat
        if card.is_attack:
            number = bout.opportunity
            bout.emit(
                events.Attacked, "K27", seat=seat, card=card.id, colour=colour, opportunity=number
            )
        elif card.is_defence:
            bout.emit(events.Defended, "K27", seat=seat, card=card.id, colour=colour)
        else:
            bout.emit(events.Played, "K24", seat=seat, card=card.id)
    return play


def _pay_and_announce(bout: Bout, seat: int, card: Card, moment: Moment | None) -> Flow[bool]:
    """Say whether the card is cancelled. Its costs are lost if it is."""
    yield from running.pay(bout, seat, card.entry, moment)
    cancelled = yield from stopped(bout, table.PLAYS_CARD, seat, card.about)
    if cancelled and not bout.over:
        bout.emit(events.Cancelled, "K23", seat=seat, card=card.id)
    return cancelled


def answer_with(bout: Bout, user: Fighter, card: Card, moment: Moment) -> Flow[None]:
    """A neutral card that is played in answer to a trigger, in anybody's turn."""
    seat, window, earlier = user.seat, card.entry.window, bout.answering
    assert window is not None
    user.ap -= card_cost(bout, user, card)
    lay_down(bout, user, card.id)
    bout.answering = [*earlier, (seat, card.id)]
    bout.emit(events.Played, "K24", seat=seat, card=card.id)
    cancelled = yield from _pay_and_announce(bout, seat, card, moment)
    if not cancelled:
        lasts = window.word.lasts or table.THIS_ACTION
        yield from running.play(bout, seat, card.entry, lasts, moment)
    if card.hold and not cancelled and not bout.over:
        yield from take_hold(bout, user)
    bout.answering = earlier


def _attack(bout: Bout, attacker: Fighter) -> Flow[None]:
    seat, defender = attacker.seat, bout.rival(attacker)
    answer: Action = yield DefencePrompt(bout, defender, PromptKind.DEFEND, "K27")
    card: Card | None = None
    if answer.is_a(actions.Defend):
        card = bout.library.cards[answer.read(actions.Defend)["card"]]
    yield from defend(bout, defender, card)
    scored = yield from roll_for(bout, seat, Attribute.DEX, Purpose.ATTACK)
    saved = yield from roll_for(bout, 1 - seat, Attribute.REF, Purpose.ATTACK, scored)
    impacts = yield from conclude(bout, scored - saved)
    if impacts > 0 and not bout.over:
        yield from take_impacts(bout, defender, impacts)


def take_impacts(bout: Bout, defender: Fighter, impacts: int) -> Flow[None]:
    damage = yield from resist(bout, defender.seat, impacts)
    if damage:
        yield from injure(bout, defender, damage)


def defend(bout: Bout, defender: Fighter, card: Card | None) -> Flow[None]:
    """With a card, or with none. One that is cancelled counts as none."""
    if card is None:
        bout.emit(events.Undefended, "K27", seat=defender.seat)
        if heard(bout, table.UNDEFENDED):
            yield from fire(bout, table.UNDEFENDED, defender.seat)
        return
    stands = yield from put_down(bout, defender, card)
    if not stands and not bout.over:
        bout.defence = None
    elif heard(bout, table.DEFENDS):
        yield from fire(bout, table.DEFENDS, defender.seat, card.about)


def conclude(bout: Bout, lead: int) -> Flow[int]:
    """What follows the two rolls, up to the damage. It gives the impacts, or `MISS`."""
    attack, defence, seat = bout.attack, bout.defence, bout.active
    if attack is None or bout.over:
        return MISS
    card, attacker, defender = attack.card, bout.fighter(seat), bout.fighter(1 - seat)
    defender.unmark(Mark.FENCED)
    if beats(lead, 0):
        impacts = impacts_of(
            lead, card.impact + added(bout, table.IMPACT, seat, card.about, "impacts")
        )
        bout.hits = bout.hits | {bout.opportunity}
        if bout.log is not None:
            bout.emit(events.Hit, "K27", seat=seat, card=card.id, impacts=impacts)
        yield from succeed(bout, attacker, card, impacts)
        if defence is not None and heard(bout, table.FAILS):
            yield from fire(bout, table.FAILS, 1 - seat, defence.card.about)
        return impacts
    if bout.log is not None:
        bout.emit(events.Missed, "K27", seat=seat, card=card.id)
    if bout.holder == seat:
        yield from end_hold(bout, HoldEnd.MISSED, "K33")
    if heard(bout, table.FAILS):
        yield from fire(bout, table.FAILS, seat, card.about)
    if defence is not None and not bout.over:
        defender.mark(Mark.COUNTERING)
        bout.emit(events.Succeeded, "K24", seat=1 - seat, card=defence.card.id)
        yield from succeed(bout, defender, defence.card, 0)
    return MISS


def _neutral(bout: Bout, user: Fighter, card: Card) -> Flow[None]:
    """It succeeds by itself, unless it is opposed: then DEX must beat the rival's whole REF."""
    seat = user.seat
    if card.opposed:
        scored = yield from roll_for(bout, seat, Attribute.DEX, Purpose.OPPOSED)
        saved = yield from roll_for(bout, 1 - seat, Attribute.REF, Purpose.OPPOSED, scored)
        if bout.over:
            return
        if not beats(scored, saved):
            bout.emit(events.Missed, "K34", seat=seat, card=card.id)
            yield from fire(bout, table.FAILS, seat, card.about)
            return
        bout.emit(events.Succeeded, "K34", seat=seat, card=card.id)
    yield from succeed(bout, user, card, 0)


def succeed(bout: Bout, user: Fighter, card: Card, impacts: int) -> Flow[None]:
    """A card's effects, and then its hold (K25), all before any damage (K28)."""
    if heard(bout, table.SUCCEEDS):
        about = Occasion("", impacts, card.about.types)
        about.cost = card.cost
        yield from fire(bout, table.SUCCEEDS, user.seat, about)
    if card.hold and not bout.over:
        yield from take_hold(bout, user)


def impacts_of(difference: int, bonus: int) -> int:
    return max(0, difference + bonus)
