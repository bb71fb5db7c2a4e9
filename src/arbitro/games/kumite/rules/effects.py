"""The vocabulary that cards are written in: conditions, and what each effect does (K23)."""

from arbitro.core.basics import NOBODY
from arbitro.core.flow import Flow
from arbitro.games.kumite.rules import events, vocabulary
from arbitro.games.kumite.rules.conditions import (
    blind,
    end_hold,
    heal,
    hurt,
    knock_down,
    mark_from_now,
    mark_next_round,
)
from arbitro.games.kumite.rules.content import Effect
from arbitro.games.kumite.rules.grid import gap, margin, opposite, square_name, squares_ahead
from arbitro.games.kumite.rules.moving import why_rooted
from arbitro.games.kumite.rules.pushes import face, facing_rival, push, slide, ways_back
from arbitro.games.kumite.rules.state import Bout, Fighter, Play
from arbitro.games.kumite.rules.vocabulary import CardType, HoldEnd, Mark


def all_met(bout: Bout, user: Fighter, conditions: list[int]) -> bool:
    return not conditions or first_unmet(bout, user, conditions) < 0


def first_unmet(bout: Bout, user: Fighter, conditions: list[int]) -> int:
    """The first condition that does not hold for the user of a card, or -1."""
    for condition in conditions:
        if condition <= vocabulary.RIVAL_TURNED:
            met = _rival_is(bout, user, bout.rival(user), condition)
        elif condition <= vocabulary.AFTER_DEFENCE:
            met = _user_is(bout, user, condition)
        else:
            met = bout.attack is not None and condition == against(bout.attack.card.type)
        if not met:
            return condition
    return -1


def _rival_is(bout: Bout, user: Fighter, rival: Fighter, condition: int) -> bool:
    if condition == vocabulary.RIVAL_DOWN:
        return rival.down
    if condition == vocabulary.RIVAL_STANDING:
        return not rival.down
    if condition == vocabulary.RIVAL_HELD:
        return bout.is_held(rival)
    if condition == vocabulary.RIVAL_AT_EDGE:
        return margin(bout.rules.mat_size, rival.x, rival.y) == 0
    return squares_ahead(rival.facing, user.x - rival.x, user.y - rival.y) <= 0


def _user_is(bout: Bout, user: Fighter, condition: int) -> bool:
    if condition == vocabulary.SELF_DOWN:
        return user.down
    if condition == vocabulary.SELF_HELD:
        return bout.is_held(user)
    if condition == vocabulary.SELF_HURT:
        return 2 * user.stamina <= user.profile.stamina
    if condition == vocabulary.AFTER_HIT:
        return bout.active == user.seat and bout.last_attack_hit
    return Mark.COUNTERING in user.marks


def against(card_type: CardType) -> int:
    """The condition that an attack of this type meets."""
    if card_type is CardType.PUNCH:
        return vocabulary.AGAINST_PUNCH
    if card_type is CardType.KICK:
        return vocabulary.AGAINST_KICK
    return vocabulary.AGAINST_GROUND if card_type is CardType.GROUND else vocabulary.AGAINST_GRAPPLE


def fire(bout: Bout, user: Fighter, play: Play, effects: list[Effect]) -> Flow[None]:
    """Apply effects in their printed order, each looking at what the earlier ones left."""
    for effect in effects:
        if bout.over or not all_met(bout, user, effect.conditions):
            continue
        kind, amount = effect.kind, effect.amount
        if kind <= vocabulary.ABSORB:
            alter_rolls(play, kind, amount)
        elif kind <= vocabulary.DRAIN_MP:
            _alter_points(bout, user, kind, amount)
        elif kind == vocabulary.PUSH:
            yield from push(bout, bout.rival(user), amount)
        elif kind <= vocabulary.SPIN:
            _alter_places(bout, user, kind, amount)
        elif kind <= vocabulary.ESCAPE:
            _alter_posture(bout, user, kind)
        else:
            _leave_mark(bout, user, kind)


def alter_rolls(play: Play, kind: int, amount: int) -> None:
    if kind == vocabulary.DICE:
        play.dice += amount
    elif kind == vocabulary.RIVAL_DICE:
        play.rival_dice += amount
    elif kind == vocabulary.IMPACT:
        play.impact += amount
    elif kind == vocabulary.PIERCE:
        play.pierce += amount
    elif kind == vocabulary.ABSORB:
        play.impact -= amount


def _alter_points(bout: Bout, user: Fighter, kind: int, amount: int) -> None:
    rival = bout.rival(user)
    if kind == vocabulary.DAMAGE:
        hurt(bout, rival, amount, "K23")
    elif kind == vocabulary.HEAL:
        heal(bout, user, amount, "K23")
    elif kind == vocabulary.DRAW:
        user.to_draw += amount
    elif kind == vocabulary.GAIN_AP:
        user.ap += amount
        bout.emit(events.Gained, "K23", seat=user.seat, amount=amount, points="ap")
    elif kind == vocabulary.GAIN_MP:
        user.mp += amount
        bout.emit(events.Gained, "K23", seat=user.seat, amount=amount, points="mp")
    elif kind == vocabulary.DRAIN_AP and rival.ap:
        lost = min(amount, rival.ap)
        rival.ap -= lost
        bout.emit(events.Drained, "K23", seat=rival.seat, amount=lost, points="ap")
    elif kind == vocabulary.DRAIN_MP and rival.mp:
        lost = min(amount, rival.mp)
        rival.mp -= lost
        bout.emit(events.Drained, "K23", seat=rival.seat, amount=lost, points="mp")


def _alter_places(bout: Bout, user: Fighter, kind: int, amount: int) -> None:
    rival = bout.rival(user)
    if kind == vocabulary.FACE:
        facing = facing_rival(bout, user)
        if facing != user.facing:
            face(bout, user, facing, "K23")
    elif kind == vocabulary.SPIN:
        face(bout, rival, opposite(facing_rival(bout, rival)), "K23")
    elif kind == vocabulary.SWAP:
        if bout.holder == NOBODY:
            user.x, user.y, rival.x, rival.y = rival.x, rival.y, user.x, user.y
            bout.emit(events.Swapped, "K23", seat=user.seat, rival_seat=rival.seat)
    elif why_rooted(bout, user) is None:
        moved = 0
        if kind == vocabulary.RETREAT:
            moved = slide(bout, user, ways_back(bout, user)[0], amount)
        else:
            while moved < amount and gap(rival.x - user.x, rival.y - user.y) > 1:
                moved += slide(bout, user, facing_rival(bout, user), 1)
        if moved and bout.log is not None:
            bout.emit(events.Shifted, "K23", seat=user.seat, square=square_name(user.x, user.y))


def _alter_posture(bout: Bout, user: Fighter, kind: int) -> None:
    if kind == vocabulary.KNOCK_DOWN:
        knock_down(bout, bout.rival(user))
    elif kind == vocabulary.DROP and not user.down:
        user.down = True
        bout.emit(events.Dropped, "K23", seat=user.seat)
    elif kind == vocabulary.RISE and user.down and bout.holder == NOBODY:
        user.down = False
        bout.emit(events.Rose, "K23", seat=user.seat)
    elif kind == vocabulary.ESCAPE and bout.is_held(user):
        end_hold(bout, HoldEnd.ESCAPED, "K23")


def _leave_mark(bout: Bout, user: Fighter, kind: int) -> None:
    rival = bout.rival(user)
    if kind == vocabulary.BLIND:
        blind(bout, rival)
    elif kind == vocabulary.STUN:
        mark_next_round(bout, rival, Mark.STUNNED, "K23")
    elif kind == vocabulary.DISORIENT:
        mark_next_round(bout, rival, Mark.DISORIENTED, "K23")
    elif kind == vocabulary.SLOW:
        mark_next_round(bout, rival, Mark.SLOWED, "K23")
    elif kind == vocabulary.WIND:
        mark_next_round(bout, rival, Mark.WINDED, "K23")
    elif kind == vocabulary.NUMB:
        mark_from_now(bout, rival, Mark.NUMBED)
    elif kind == vocabulary.FOCUS:
        mark_from_now(bout, user, Mark.FOCUSED)
    elif kind == vocabulary.ALERTNESS:
        mark_from_now(bout, user, Mark.ALERT)
    elif kind == vocabulary.BRACE:
        mark_from_now(bout, user, Mark.BRACED)
    else:
        mark_next_round(bout, user, Mark.RALLIED, "K23")
