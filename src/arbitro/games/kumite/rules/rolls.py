"""The pool for each purpose, and its roll with the abilities that bear on it (K26 to K28)."""

from typing import Final

from arbitro.core.abilities.running import fire
from arbitro.core.flow import Flow
from arbitro.games.kumite.abilities import table
from arbitro.games.kumite.abilities.table import NO_TYPES, Occasion
from arbitro.games.kumite.rules.content import UNKNOWN_DEFENCE
from arbitro.games.kumite.rules.dice import ALIKE, NOT_ROLLED, Pool, PoolRoll, pool_of, roll
from arbitro.games.kumite.rules.moments import heard, modified
from arbitro.games.kumite.rules.state import Bout, Fighter, Play
from arbitro.games.kumite.rules.vocabulary import Attribute, Colour, Mark, Purpose

_ONES_APART: Final[tuple[tuple[int, ...], ...]] = ((1,), (2, 3), (4, 5), (6,))
_BARE: Final = frozenset(["no-card"])
_COLOURS: Final = [Colour.GREEN, Colour.YELLOW, Colour.RED]


def alike_faces(bout: Bout) -> tuple[tuple[int, ...], ...]:
    """Those that no ability of this content can tell apart."""
    return _ONES_APART if bout.library.counts_ones else ALIKE


def beats(scored: int, stopped: int) -> bool:
    return scored > stopped


def attack_pool(bout: Bout, attacker: Fighter, attack: Play) -> Pool:
    return pool_of(bout, attacker, Attribute.DEX, attack.card.type, attack.card.about.types)


def defence_pool(bout: Bout, defender: Fighter, attack: Play, defence: Play | None) -> Pool:
    """Whole REF with a card; without one, half of it, rounded up before modifiers (K27)."""
    if defence is None:
        pool = pool_of(bout, defender, Attribute.REF, None, _BARE)
        if attack.card.is_attack and not modified(bout, table.WHOLE_REF, defender.seat):
            pool.base = (pool.base * bout.rules.bare_defence_percent + 99) // 100
    else:
        card_type = None if defence.card is UNKNOWN_DEFENCE else defence.card.type
        pool = pool_of(bout, defender, Attribute.REF, card_type, defence.card.about.types)
    if Mark.FENCED in defender.marks and attack.card.is_attack:
        pool.add_for_condition(-bout.rules.fence_dice, "K31", Mark.FENCED)
    return pool


def colour_now(bout: Bout, seat: int, play: Play | None) -> Colour:
    """The colour that a card was played at, unless an ability makes it count as another."""
    if play is None:
        return Colour.YELLOW
    if bout.library.bends_rules:
        for colour in _COLOURS:
            change = Occasion(table.recolouring(play.colour, colour))
            if modified(bout, table.RECOLOUR, seat, change):
                return colour
    return play.colour


def roll_due(
    bout: Bout, seat: int, attribute: Attribute, purpose: Purpose, against: int = NOT_ROLLED
) -> PoolRoll:
    """The roll that a fighter would make just now."""
    fighter, attack = bout.fighter(seat), bout.attack
    if attack is None or (purpose is not Purpose.ATTACK and purpose is not Purpose.OPPOSED):
        return PoolRoll(seat, pool_of(bout, fighter, attribute), purpose, against)
    if attribute is Attribute.DEX:
        pool, colour = attack_pool(bout, fighter, attack), colour_now(bout, seat, attack)
    else:
        pool = defence_pool(bout, fighter, attack, bout.defence)
        colour = colour_now(bout, seat, bout.defence)
    return PoolRoll(seat, pool, purpose, against, attack.card.id, colour)


def about_roll(bout: Bout, seat: int, attribute: Attribute, purpose: Purpose) -> Occasion:
    if purpose is not Purpose.ATTACK and purpose is not Purpose.OPPOSED:
        return Occasion(attribute, 0, NO_TYPES)
    play = bout.play_of(seat)
    return Occasion(attribute, 0, _BARE if play is None else play.card.about.types)


def roll_for(
    bout: Bout, seat: int, attribute: Attribute, purpose: Purpose, against: int = NOT_ROLLED
) -> Flow[int]:
    """Its successes. The match may be over afterwards, and then no further roll is asked for."""
    if heard(bout, table.WILL_ROLL) or heard(bout, table.ROLLED):
        return _roll_with_abilities(bout, seat, attribute, purpose, against)
    request = roll_due(bout, seat, attribute, purpose, against)
    bout.ledger.end(table.ROLL, seat)
    return roll(bout, request)


def _roll_with_abilities(
    bout: Bout, seat: int, attribute: Attribute, purpose: Purpose, against: int
) -> Flow[int]:
    about = about_roll(bout, seat, attribute, purpose)
    yield from fire(bout, table.WILL_ROLL, seat, about)
    if bout.over:
        return 0
    request = roll_due(bout, seat, attribute, purpose, against)
    request.alike = alike_faces(bout)
    bout.ledger.end(table.ROLL, seat)
    scored = yield from roll(bout, request)
    about.amount, about.faces = scored, request.faces
    yield from fire(bout, table.ROLLED, seat, about)
    return about.amount
