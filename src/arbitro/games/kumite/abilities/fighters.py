"""The costs and effects that change a fighter: his points, his place and his conditions."""

from typing import Final

from arbitro.core.abilities.reading import Use
from arbitro.core.abilities.words import PLACE, amount, target, term, who
from arbitro.core.basics import NOBODY
from arbitro.core.flow import Flow
from arbitro.games.kumite.abilities import table
from arbitro.games.kumite.abilities.table import WORDS
from arbitro.games.kumite.rules import conditions, damage, events, pushes
from arbitro.games.kumite.rules.grid import gap, opposite, square_at, square_name
from arbitro.games.kumite.rules.moving import why_rooted
from arbitro.games.kumite.rules.pushes import facing_rival, slide, ways_back
from arbitro.games.kumite.rules.state import Bout, Fighter
from arbitro.games.kumite.rules.vocabulary import HoldEnd

MOST_POINTS: Final = 99
"""Of AP, MP or tokens."""

# Stamina


def _has_stamina_to_spare(use: Use[Bout], points: int) -> bool:
    return use.state.fighter(use.piece).stamina > points


@WORDS.cost("pay_stamina", amount(1, 9), worth=-0.9, able=_has_stamina_to_spare)
def pay_stamina(use: Use[Bout], points: int) -> None:
    """It is no damage, so the rival has not dealt it and nothing prevents it."""
    fighter = use.state.fighter(use.piece)
    fighter.stamina -= points
    use.state.emit(
        events.PaidStamina, "K23", seat=use.piece, amount=points, stamina=fighter.stamina
    )


@WORDS.effect("damage", who("rival"), amount(1, 9), worth=-1.0, adjusts=True)
def deal_damage(use: Use[Bout], seat: int, points: int) -> Flow[None]:
    return conditions.hurt(use.state, use.state.fighter(seat), points, "K23")


@WORDS.effect("knock_out", who("rival"), worth=-10.0, adjusts=True)
def knock_out(use: Use[Bout], seat: int) -> Flow[None]:
    fighter = use.state.fighter(seat)
    return conditions.lose_stamina(use.state, fighter, fighter.stamina, "K23")


def _is_hurt(use: Use[Bout], seat: int, points: int) -> bool:
    fighter = use.state.fighter(seat)
    return fighter.stamina < fighter.profile.stamina


@WORDS.effect("heal", who(), amount(1, 9), worth=0.9, able=_is_hurt, adjusts=True)
def heal(use: Use[Bout], seat: int, points: int) -> None:
    conditions.heal(use.state, use.state.fighter(seat), points, "K23")


@WORDS.effect("injure", who("rival"), worth=-0.8, adjusts=True)
def injure(use: Use[Bout], seat: int) -> Flow[None]:
    return damage.injure(use.state, use.state.fighter(seat), 0)


# Points and tokens


def _change_ap(bout: Bout, seat: int, change: int) -> None:
    fighter = bout.fighter(seat)
    before, fighter.ap = fighter.ap, max(0, min(fighter.ap + change, MOST_POINTS))
    if bout.log is not None:
        told = events.Gained if change > 0 else events.Drained
        bout.emit(told, "K23", seat=seat, amount=abs(fighter.ap - before), points="ap")


def _change_mp(bout: Bout, seat: int, change: int) -> None:
    fighter = bout.fighter(seat)
    before, fighter.mp = fighter.mp, max(0, min(fighter.mp + change, MOST_POINTS))
    if bout.log is not None:
        told = events.Gained if change > 0 else events.Drained
        bout.emit(told, "K23", seat=seat, amount=abs(fighter.mp - before), points="mp")


def _change_tokens(bout: Bout, seat: int, change: int) -> None:
    fighter = bout.fighter(seat)
    fighter.tokens = max(0, min(fighter.tokens + change, MOST_POINTS))
    bout.emit(events.TokensChanged, "K23", seat=seat, count=fighter.tokens)


def _can_pay_ap(use: Use[Bout], points: int) -> bool:
    return use.state.fighter(use.piece).ap >= points


def _can_pay_mp(use: Use[Bout], points: int) -> bool:
    return use.state.fighter(use.piece).mp >= points


def _can_pay_tokens(use: Use[Bout], count: int) -> bool:
    return use.state.fighter(use.piece).tokens >= count


def _has_ap(use: Use[Bout], seat: int, points: int) -> bool:
    return use.state.fighter(seat).ap > 0


def _has_mp(use: Use[Bout], seat: int, points: int) -> bool:
    return use.state.fighter(seat).mp > 0


def _has_tokens(use: Use[Bout], seat: int, count: int) -> bool:
    return use.state.fighter(seat).tokens > 0


@WORDS.cost("pay_ap", amount(1, 9), worth=-0.6, able=_can_pay_ap)
def pay_ap(use: Use[Bout], points: int) -> None:
    _change_ap(use.state, use.piece, -points)


@WORDS.cost("pay_mp", amount(1, 9), worth=-0.12, able=_can_pay_mp)
def pay_mp(use: Use[Bout], points: int) -> None:
    _change_mp(use.state, use.piece, -points)


@WORDS.cost("spend_tokens", amount(1, 9), worth=-0.15, able=_can_pay_tokens)
def spend_tokens(use: Use[Bout], count: int) -> None:
    _change_tokens(use.state, use.piece, -count)


@WORDS.effect("gain_ap", who(), amount(1, 9), worth=0.6, adjusts=True)
def gain_ap(use: Use[Bout], seat: int, points: int) -> None:
    _change_ap(use.state, seat, points)


@WORDS.effect("gain_mp", who(), amount(1, 9), worth=0.12, adjusts=True)
def gain_mp(use: Use[Bout], seat: int, points: int) -> None:
    _change_mp(use.state, seat, points)


@WORDS.effect("gain_tokens", who(), amount(1, 9), worth=0.15, adjusts=True)
def gain_tokens(use: Use[Bout], seat: int, count: int) -> None:
    _change_tokens(use.state, seat, count)


@WORDS.effect("lose_ap", who("rival"), amount(1, 9), worth=-0.6, able=_has_ap, adjusts=True)
def lose_ap(use: Use[Bout], seat: int, points: int) -> None:
    _change_ap(use.state, seat, -points)


@WORDS.effect("lose_mp", who("rival"), amount(1, 9), worth=-0.12, able=_has_mp, adjusts=True)
def lose_mp(use: Use[Bout], seat: int, points: int) -> None:
    _change_mp(use.state, seat, -points)


@WORDS.effect(
    "lose_tokens", who("rival"), amount(1, 9), worth=-0.15, able=_has_tokens, adjusts=True
)
def lose_tokens(use: Use[Bout], seat: int, count: int) -> None:
    _change_tokens(use.state, seat, -count)


# Places


@WORDS.effect("push", who("rival"), amount(1, 6), worth=-0.2, adjusts=True)
def push(use: Use[Bout], seat: int, squares: int) -> Flow[None]:
    return pushes.push(use.state, use.state.fighter(seat), squares)


def _may_move(use: Use[Bout], seat: int, squares: int) -> bool:
    return why_rooted(use.state, use.state.fighter(seat)) is None


def _shifted(bout: Bout, fighter: Fighter, squares: int) -> None:
    fighter.moved += squares
    if squares and bout.log is not None:
        square = square_name(fighter.x, fighter.y)
        bout.emit(events.Shifted, "K23", seat=fighter.seat, square=square)


@WORDS.effect("advance", who(), amount(1, 6), worth=0.1, able=_may_move, adjusts=True)
def advance(use: Use[Bout], seat: int, squares: int) -> None:
    bout, moved = use.state, 0
    fighter, rival = bout.fighter(seat), bout.fighter(1 - seat)
    while moved < squares and gap(rival.x - fighter.x, rival.y - fighter.y) > 1:
        moved += slide(bout, fighter, facing_rival(bout, fighter), 1)
    _shifted(bout, fighter, moved)


@WORDS.effect("retreat", who(), amount(1, 6), worth=0.1, able=_may_move, adjusts=True)
def retreat(use: Use[Bout], seat: int, squares: int) -> None:
    bout, fighter = use.state, use.state.fighter(seat)
    _shifted(bout, fighter, slide(bout, fighter, ways_back(bout, fighter)[0], squares))


def _is_free(use: Use[Bout], seat: int, square: str) -> bool:
    home, away = use.state.home, use.state.away
    return square not in (square_name(home.x, home.y), square_name(away.x, away.y))


@WORDS.effect("put", who(), target("square", PLACE), worth=0.0, able=_is_free, adjusts=True)
def put(use: Use[Bout], seat: int, square: str) -> Flow[None]:
    fighter = use.state.fighter(seat)
    fighter.x, fighter.y = square_at(square)
    use.state.emit(events.Placed, "K23", seat=seat, square=square)
    return pushes.break_hold(use.state)


def _nobody_is_held(use: Use[Bout]) -> bool:
    return use.state.holder == NOBODY


@WORDS.effect("swap", worth=0.5, able=_nobody_is_held, adjusts=True)
def swap(use: Use[Bout]) -> None:
    home, away = use.state.home, use.state.away
    home.x, home.y, away.x, away.y = away.x, away.y, home.x, home.y
    use.state.emit(events.Swapped, "K23", seat=use.piece, rival_seat=1 - use.piece)


def _looks_elsewhere(use: Use[Bout], seat: int) -> bool:
    fighter = use.state.fighter(seat)
    return facing_rival(use.state, fighter) is not fighter.facing


@WORDS.effect("face", who(), worth=0.4, able=_looks_elsewhere, adjusts=True)
def face(use: Use[Bout], seat: int) -> None:
    fighter = use.state.fighter(seat)
    pushes.face(use.state, fighter, facing_rival(use.state, fighter), "K23")


@WORDS.effect("spin", who("rival"), worth=-0.5, adjusts=True)
def spin(use: Use[Bout], seat: int) -> None:
    fighter = use.state.fighter(seat)
    pushes.face(use.state, fighter, opposite(facing_rival(use.state, fighter)), "K23")


@WORDS.effect("turn_freely", who(), worth=0.3, adjusts=True)
def turn_freely(use: Use[Bout], seat: int) -> Flow[None]:
    fighter = use.state.fighter(seat)
    facing = yield from pushes.ask_facing(use.state, fighter, "K23")
    pushes.face(use.state, fighter, facing, "K23")


# Posture, holds and conditions


def _stands(use: Use[Bout], seat: int) -> bool:
    return not use.state.fighter(seat).down


@WORDS.effect("knock_down", who("rival"), worth=-1.2, able=_stands, adjusts=True)
def knock_down(use: Use[Bout], seat: int) -> Flow[None]:
    return conditions.knock_down(use.state, use.state.fighter(seat))


@WORDS.effect("drop", who(), worth=-1.0, able=_stands)
def drop(use: Use[Bout], seat: int) -> None:
    """He goes down of his own accord, so he keeps any hold, and it is no fall."""
    use.state.fighter(seat).down = True
    use.state.emit(events.Dropped, "K23", seat=seat)


def _may_rise(use: Use[Bout], seat: int) -> bool:
    return use.state.fighter(seat).down and use.state.holder == NOBODY


@WORDS.effect("rise", who(), worth=1.0, able=_may_rise, adjusts=True)
def rise(use: Use[Bout], seat: int) -> None:
    use.state.fighter(seat).down = False
    use.state.emit(events.Rose, "K23", seat=seat)


@WORDS.effect("hold", who("rival"), worth=-0.7, adjusts=True)
def hold(use: Use[Bout], seat: int) -> Flow[None]:
    return conditions.take_hold(use.state, use.state.fighter(1 - seat))


def _is_held(use: Use[Bout], seat: int) -> bool:
    return use.state.holder == 1 - seat


@WORDS.effect("escape", who(), worth=1.0, able=_is_held, adjusts=True)
def escape(use: Use[Bout], seat: int) -> Flow[None]:
    return conditions.end_hold(use.state, HoldEnd.ESCAPED, "K23")


# Whether these are good or bad depends on the condition, so Kumite's bots weigh them themselves.
@WORDS.effect("become", who(), term("condition", table.GIVEN), worth=0.0, adjusts=True)
def become(use: Use[Bout], seat: int, name: str) -> Flow[None]:
    return conditions.give(use.state, use.state.fighter(seat), name, "K23")


def _has_or_will_have(use: Use[Bout], seat: int, name: str) -> bool:
    fighter = use.state.fighter(seat)
    if name == table.BLINDED:
        return fighter.blind_until > 0
    return table.MARKS[name] in fighter.marks or table.MARKS[name] in fighter.next_marks


@WORDS.effect(
    "cease", who(), term("condition", table.GIVEN), worth=0.0, able=_has_or_will_have, adjusts=True
)
def cease(use: Use[Bout], seat: int, name: str) -> None:
    conditions.take_away(use.state, use.state.fighter(seat), name)
