"""Resolving a card: an attack and its defence (K27), or a neutral card (K24, K34)."""

from arbitro.core.action import Action
from arbitro.core.flow import Flow
from arbitro.games.kumite.rules.conditions import end_hold, take_hold
from arbitro.games.kumite.rules.content import Card
from arbitro.games.kumite.rules.damage import resist, roll_injury, suffer
from arbitro.games.kumite.rules.dice import Pool, pool_of, roll
from arbitro.games.kumite.rules.effects import fire
from arbitro.games.kumite.rules.piles import lay_down
from arbitro.games.kumite.rules.playing import OPPORTUNITIES, DefencePrompt, colour_of
from arbitro.games.kumite.rules.state import Bout, Fighter, Play
from arbitro.games.kumite.rules.vocabulary import (
    COLOURS,
    COUNTERING,
    DEX,
    FENCED,
    NO_TYPE,
    ON_FIRE,
    REF,
    RES,
    YELLOW,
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
    play = Play(card, colour_of(bout, user, card))
    user.ap -= card.cost
    lay_down(bout, user, card.id)
    if card.is_defence:
        bout.defence = play
    else:
        bout.attack = play
    if bout.log is not None:
        seat, colour = user.seat, COLOURS[play.colour]
        if card.is_attack:
            number = bout.attacks + 1
            bout.emit_code(
                "kumite-attacked", "K27", seat=seat, card=card.id, colour=colour, opportunity=number
            )
        elif card.is_defence:
            bout.emit_code("kumite-defended", "K27", seat=seat, card=card.id, colour=colour)
        else:
            bout.emit_code("kumite-played", "K24", seat=seat, card=card.id)
    return play


def _attack(bout: Bout, attacker: Fighter, attack: Play) -> Flow[None]:
    defender = bout.rival(attacker)
    answer: Action = yield DefencePrompt(bout, defender, "defend", "K27")
    defence: Play | None = None
    if answer.kind == "defend":
        defence = declare(bout, defender, bout.library.cards[answer.text("card")])
        yield from fire(bout, defender, defence, defence.card.on_play)
        if bout.over:
            return
    else:
        bout.emit_code("kumite-undefended", "K27", seat=defender.seat)
    pool = attack_pool(bout, attacker, attack, defence)
    scored = yield from roll(bout, attacker.seat, "dex", "K27", pool, attack.colour)
    pool = defence_pool(bout, defender, attack, defence)
    stopped = yield from roll(bout, defender.seat, "ref", "K27", pool, colour_or_plain(defence))
    defender.marks &= ~FENCED
    if beats(scored, stopped):
        impacts = impacts_of(scored - stopped, impact_bonus(attack, defence))
        yield from _hit(bout, attacker, attack, impacts)
    else:
        yield from _miss(bout, attacker, attack, defence)
    if not bout.over:
        bout.attacks += 1
        if bout.hits == (1 << OPPORTUNITIES) - 1:
            attacker.next_marks |= ON_FIRE
            bout.emit_code("kumite-three-in-a-row", "K13", seat=attacker.seat)


def _hit(bout: Bout, attacker: Fighter, attack: Play, impacts: int) -> Flow[None]:
    defender = bout.rival(attacker)
    bout.hits |= 1 << bout.attacks
    if bout.log is not None:
        bout.emit_code(
            "kumite-hit", "K27", seat=attacker.seat, card=attack.card.id, impacts=impacts
        )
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
        bout.emit_code("kumite-missed", "K27", seat=attacker.seat, card=attack.card.id)
    if bout.holder == attacker.seat:
        end_hold(bout, "missed", "K33")
    if defence is not None:
        defender = bout.rival(attacker)
        defender.marks |= COUNTERING
        bout.emit_code("kumite-succeeded", "K24", seat=defender.seat, card=defence.card.id)
        yield from succeed(bout, defender, defence)


def _neutral(bout: Bout, user: Fighter, play: Play) -> Flow[None]:
    """It succeeds by itself, unless it is opposed: then DEX must beat the rival's whole REF."""
    if play.card.opposed:
        rival = bout.rival(user)
        pool = attack_pool(bout, user, play, None)
        scored = yield from roll(bout, user.seat, "dex", "K34", pool, play.colour)
        pool = defence_pool(bout, rival, play, None)
        stopped = yield from roll(bout, rival.seat, "ref", "K34", pool)
        if not beats(scored, stopped):
            bout.emit_code("kumite-missed", "K34", seat=user.seat, card=play.card.id)
            return
        bout.emit_code("kumite-succeeded", "K34", seat=user.seat, card=play.card.id)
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


def colour_or_plain(defence: Play | None) -> int:
    return YELLOW if defence is None else defence.colour


def attack_pool(bout: Bout, attacker: Fighter, attack: Play, defence: Play | None) -> Pool:
    pool = pool_of(bout, attacker, DEX, attack.card.type)
    _add_card(pool, attack.dice, attack)
    if defence is not None:
        _add_card(pool, defence.rival_dice, defence)
    return pool


def defence_pool(bout: Bout, defender: Fighter, attack: Play, defence: Play | None) -> Pool:
    """Whole REF with a card; without one, half of it, rounded up before modifiers (K27)."""
    pool = pool_of(bout, defender, REF, NO_TYPE if defence is None else defence.card.type)
    if defence is not None:
        _add_card(pool, defence.dice, defence)
    elif attack.card.is_attack:
        pool.base = (pool.base * bout.rules.bare_defence_percent + 99) // 100
    _add_card(pool, attack.rival_dice, attack)
    if defender.marks & FENCED and attack.card.is_attack:
        pool.add_for_condition(-bout.rules.fence_dice, "K31", "fenced")
    return pool


def resistance_pool(bout: Bout, defender: Fighter, attack: Play) -> Pool:
    pool = pool_of(bout, defender, RES)
    _add_card(pool, -attack.pierce, attack)
    return pool


def _add_card(pool: Pool, dice: int, play: Play) -> None:
    pool.add(dice, "K23", "kumite-modifier-card", "card", play.card.id)
