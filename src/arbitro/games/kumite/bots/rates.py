"""The good that each common effect does the fighter whom it befalls, in points of damage."""

from collections.abc import Callable
from typing import Final

from arbitro.core.abilities.tree import Node
from arbitro.core.basics import NOBODY
from arbitro.games.kumite.abilities import table
from arbitro.games.kumite.abilities.words import WORDS
from arbitro.games.kumite.bots import worth
from arbitro.games.kumite.bots.worth import FACING, FALL, HOLD, KNOCKOUT, turn_to_come
from arbitro.games.kumite.rules.state import Bout, Fighter


def hold_worth(bout: Bout, holder: Fighter) -> float:
    return HOLD * (1.0 if bout.holder == NOBODY else 2.0 if bout.is_held(holder) else 0.3)


def damage(bout: Bout, fighter: Fighter, amount: int, node: Node) -> float:
    return -(amount + (KNOCKOUT if amount >= fighter.stamina else 0.0))


def _pay_stamina(bout: Bout, fighter: Fighter, amount: int, node: Node) -> float:
    return -amount * (0.7 if fighter.stamina - amount > 4 else 1.5)


def _heal(bout: Bout, fighter: Fighter, amount: int, node: Node) -> float:
    return 0.9 * min(amount, fighter.profile.stamina - fighter.stamina)


def _draw(bout: Bout, fighter: Fighter, amount: int, node: Node) -> float:
    return 0.2 * amount


def _useful(bout: Bout, spender: Fighter) -> float:
    return 1.0 if bout.active == spender.seat or turn_to_come(bout, spender) else 0.25


def _gain_ap(bout: Bout, fighter: Fighter, amount: int, node: Node) -> float:
    return _useful(bout, fighter) * amount * 0.6


def _gain_mp(bout: Bout, fighter: Fighter, amount: int, node: Node) -> float:
    return _useful(bout, fighter) * amount * 0.12


def _lose_ap(bout: Bout, fighter: Fighter, amount: int, node: Node) -> float:
    return -(_useful(bout, fighter) * 0.65 * min(amount, fighter.ap))


def _lose_mp(bout: Bout, fighter: Fighter, amount: int, node: Node) -> float:
    return -(_useful(bout, fighter) * 0.12 * min(amount, fighter.mp))


def _face(bout: Bout, fighter: Fighter, amount: int, node: Node) -> float:
    rival = bout.rival(fighter)
    return -worth.facing_worth(fighter.facing, rival.x - fighter.x, rival.y - fighter.y)


def _spin(bout: Bout, fighter: Fighter, amount: int, node: Node) -> float:
    return -FACING


def _swap(bout: Bout, fighter: Fighter, amount: int, node: Node) -> float:
    return FACING


def _advance(bout: Bout, fighter: Fighter, amount: int, node: Node) -> float:
    return 0.0


def _retreat(bout: Bout, fighter: Fighter, amount: int, node: Node) -> float:
    # Distance between the two is good for whoever is not attacking.
    return 0.3 if bout.active != fighter.seat else 0.0


def _push(bout: Bout, fighter: Fighter, amount: int, node: Node) -> float:
    return -0.3 if bout.active == fighter.seat else 0.0


def _knock_down(bout: Bout, fighter: Fighter, amount: int, node: Node) -> float:
    return 0.0 if fighter.down else -FALL


def _drop(bout: Bout, fighter: Fighter, amount: int, node: Node) -> float:
    return 0.0 if fighter.down else -worth.fall_worth(bout, fighter)


def _rise(bout: Bout, fighter: Fighter, amount: int, node: Node) -> float:
    return worth.fall_worth(bout, fighter) if fighter.down else 0.0


def _held(bout: Bout, fighter: Fighter, amount: int, node: Node) -> float:
    return -hold_worth(bout, bout.rival(fighter))


def _escape(bout: Bout, fighter: Fighter, amount: int, node: Node) -> float:
    return 1.5 * HOLD if bout.is_held(fighter) else 0.0


def _become(bout: Bout, fighter: Fighter, amount: int, node: Node) -> float:
    return worth.condition_worth(fighter, node.passed[1])


def _cease(bout: Bout, fighter: Fighter, amount: int, node: Node) -> float:
    name: str = node.passed[1]
    if name == table.BLINDED:
        return worth.BLINDNESS if fighter.blind_until else 0.0
    return -worth.marks_worth((fighter.marks | fighter.next_marks) & {table.MARKS[name]})


_BY_NAME: Final[dict[str, Callable[[Bout, Fighter, int, Node], float]]] = {
    "damage": damage, "pay_stamina": _pay_stamina, "heal": _heal, "draw": _draw,
    "gain_ap": _gain_ap, "gain_mp": _gain_mp, "lose_ap": _lose_ap, "lose_mp": _lose_mp,
    "pay_ap": _lose_ap, "pay_mp": _lose_mp, "face": _face, "spin": _spin, "swap": _swap,
    "advance": _advance, "retreat": _retreat, "push": _push, "knock_down": _knock_down,
    "drop": _drop, "rise": _rise, "hold": _held, "escape": _escape, "become": _become,
    "cease": _cease,
}  # fmt: skip
RATES: Final = {WORDS.words[name]: rate for name, rate in _BY_NAME.items()}
