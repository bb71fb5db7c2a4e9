"""Resolving a card: an attack and its defence (K27), or a neutral card (K24, K34)."""

from arbitro.core.action import Action
from arbitro.core.flow import Flow
from arbitro.games.kumite.rules import actions, events
from arbitro.games.kumite.rules.conditions import end_hold, take_hold
from arbitro.games.kumite.rules.content import UNKNOWN_DEFENCE, Card
from arbitro.games.kumite.rules.damage import resist, roll_injury, suffer
from arbitro.games.kumite.rules.dice import NOT_ROLLED, Pool, pool_of, roll
from arbitro.games.kumite.rules.effects import fire
from arbitro.games.kumite.rules.piles import lay_down
from arbitro.games.kumite.rules.playing import OPPORTUNITIES, DefencePrompt, colour_of
from arbitro.games.kumite.rules.state import Bout, Fighter, Play
from arbitro.games.kumite.rules.vocabulary import (
    Attribute,
    Colour,
    HoldEnd,
    Mark,
    PromptKind,
    Purpose,
)


def play_card(bout: Bout, user: Fighter, card: Card) -> Flow[None]:
    play = declare(bout, user, card)
    if card.on_play:
        yield from fire(bout, user, play, card.on_play)
    if bout.over:
        return
    if card.is_attack:
        yield from _attack(bout, user, play)
    else:
        yield from _neutral(bout, user, play)
    if not bout.over:
        bout.attack = bout.defence = None


def declare(bout: Bout, user: Fighter, card: Card) -> Play:
    """Show a card and pay for it. Its colour is settled now, whoever moves afterwards."""
    colour = colour_of(bout, user, card)
    assert colour is not None
    play = Play(card, colour)
    user.ap -= card.cost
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


def _attack(bout: Bout, attacker: Fighter, attack: Play) -> Flow[None]:
    defender = bout.rival(attacker)
    answer: Action = yield DefencePrompt(bout, defender, PromptKind.DEFEND, "K27")
    defence: Play | None = None
    if answer.is_a(actions.Defend):
        card = bout.library.cards[answer.read(actions.Defend)["card"]]
        defence = declare(bout, defender, card)
        yield from fire(bout, defender, defence, defence.card.on_play)
        if bout.over:
            return
    else:
        bout.emit(events.Undefended, "K27", seat=defender.seat)
    scored, stopped = yield from _roll_against(bout, attacker, attack, defence, Purpose.ATTACK)
    defender.unmark(Mark.FENCED)
    if beats(scored, stopped):
        impacts = impacts_of(scored - stopped, impact_bonus(attack, defence))
        yield from _hit(bout, attacker, attack, impacts)
    else:
        yield from _miss(bout, attacker, attack, defence)
    if not bout.over:
        bout.attacks += 1
        if len(bout.hits) == OPPORTUNITIES:
            attacker.mark_for_next_round(Mark.ON_FIRE)
            bout.emit(events.ThreeInARow, "K13", seat=attacker.seat)


def _roll_against(
    bout: Bout, user: Fighter, play: Play, defence: Play | None, purpose: Purpose
) -> Flow[tuple[int, int]]:
    """The successes of the user's DEX, and then of his rival's REF."""
    rival, card = bout.rival(user), play.card.id
    pool = attack_pool(bout, user, play, defence)
    scored = yield from roll(bout, user.seat, pool, purpose, NOT_ROLLED, card, play.colour)
    pool, colour = defence_pool(bout, rival, play, defence), colour_or_plain(defence)
    stopped = yield from roll(bout, rival.seat, pool, purpose, scored, card, colour)
    return scored, stopped


def _hit(bout: Bout, attacker: Fighter, attack: Play, impacts: int) -> Flow[None]:
    defender = bout.rival(attacker)
    bout.hits = bout.hits | {bout.opportunity}
    if bout.log is not None:
        bout.emit(events.Hit, "K27", seat=attacker.seat, card=attack.card.id, impacts=impacts)
    yield from succeed(bout, attacker, attack)
    if bout.over:
        return
    pool = resistance_pool(bout, defender, attack)
    damage = yield from resist(bout, defender.seat, impacts, pool, bout.rules.saves_per_success)
    if damage:
        injury = yield from roll_injury(bout, defender.seat)
        yield from suffer(bout, defender, damage, injury)


def _miss(bout: Bout, attacker: Fighter, attack: Play, defence: Play | None) -> Flow[None]:
    if bout.log is not None:
        bout.emit(events.Missed, "K27", seat=attacker.seat, card=attack.card.id)
    if bout.holder == attacker.seat:
        end_hold(bout, HoldEnd.MISSED, "K33")
    if defence is not None:
        defender = bout.rival(attacker)
        defender.mark(Mark.COUNTERING)
        bout.emit(events.Succeeded, "K24", seat=defender.seat, card=defence.card.id)
        yield from succeed(bout, defender, defence)


def _neutral(bout: Bout, user: Fighter, play: Play) -> Flow[None]:
    """It succeeds by itself, unless it is opposed: then DEX must beat the rival's whole REF."""
    if play.card.opposed:
        scored, stopped = yield from _roll_against(bout, user, play, None, Purpose.OPPOSED)
        if not beats(scored, stopped):
            bout.emit(events.Missed, "K34", seat=user.seat, card=play.card.id)
            return
        bout.emit(events.Succeeded, "K34", seat=user.seat, card=play.card.id)
    yield from succeed(bout, user, play)


def succeed(bout: Bout, user: Fighter, play: Play) -> Flow[None]:
    """A card's effects, and then its hold (K25), all before any damage (K28)."""
    if play.card.on_success:
        yield from fire(bout, user, play, play.card.on_success)
    if play.card.hold and not bout.over:
        take_hold(bout, user)


def beats(scored: int, stopped: int) -> bool:
    return scored > stopped


def impacts_of(difference: int, bonus: int) -> int:
    return max(0, difference + bonus)


def impact_bonus(attack: Play, defence: Play | None) -> int:
    return attack.impact if defence is None else attack.impact + defence.impact


def colour_or_plain(defence: Play | None) -> Colour:
    return Colour.YELLOW if defence is None else defence.colour


def attack_pool(bout: Bout, attacker: Fighter, attack: Play, defence: Play | None) -> Pool:
    pool = pool_of(bout, attacker, Attribute.DEX, attack.card.type)
    _add_card(pool, attack.dice, attack)
    if defence is not None:
        _add_card(pool, defence.rival_dice, defence)
    return pool


def defence_pool(bout: Bout, defender: Fighter, attack: Play, defence: Play | None) -> Pool:
    """Whole REF with a card; without one, half of it, rounded up before modifiers (K27)."""
    card_type = None if defence is None or defence.card is UNKNOWN_DEFENCE else defence.card.type
    pool = pool_of(bout, defender, Attribute.REF, card_type)
    if defence is not None:
        _add_card(pool, defence.dice, defence)
    elif attack.card.is_attack:
        pool.base = (pool.base * bout.rules.bare_defence_percent + 99) // 100
    _add_card(pool, attack.rival_dice, attack)
    if Mark.FENCED in defender.marks and attack.card.is_attack:
        pool.add_for_condition(-bout.rules.fence_dice, "K31", Mark.FENCED)
    return pool


def resistance_pool(bout: Bout, defender: Fighter, attack: Play) -> Pool:
    pool = pool_of(bout, defender, Attribute.RES)
    _add_card(pool, -attack.pierce, attack)
    return pool


def _add_card(pool: Pool, dice: int, play: Play) -> None:
    pool.add(dice, "K23", "kumite-modifier-card", "card", play.card.id)
