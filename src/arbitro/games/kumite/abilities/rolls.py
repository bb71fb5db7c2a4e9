"""Tests, and the effects that change dice, damage or an injury before they count."""

from arbitro.core.abilities.reading import Use
from arbitro.core.abilities.words import amount, number, term, who
from arbitro.core.flow import Flow
from arbitro.games.kumite.abilities import table
from arbitro.games.kumite.abilities.table import A_POOL, WORDS, Occasion
from arbitro.games.kumite.rules import events
from arbitro.games.kumite.rules.damage import change_injury, roll_injury
from arbitro.games.kumite.rules.dice import PlainRoll, successes, worth
from arbitro.games.kumite.rules.rolls import alike_faces, roll_for
from arbitro.games.kumite.rules.state import Bout
from arbitro.games.kumite.rules.vocabulary import Attribute, Purpose


def _outcome(bout: Bout, seat: int, passed: bool) -> list[str]:
    if bout.over:
        return []
    bout.emit(events.Tested, "K23", seat=seat, passed=passed)
    return ["success" if passed else "failure"]


@WORDS.test("test", who(), A_POOL, number("needing", 1, 9, 2))
def pool_test(use: Use[Bout], seat: int, pool: str, needing: int) -> Flow[list[str]]:
    scored = yield from roll_for(use.state, seat, Attribute(pool), Purpose.TEST, needing)
    return _outcome(use.state, seat, scored >= needing)


@WORDS.test("contest", who(), A_POOL, term("versus", Attribute))
def contest(use: Use[Bout], seat: int, pool: str, versus: str) -> Flow[list[str]]:
    """The rival rolls first, so that the fighter who tests knows what he needs."""
    bout = use.state
    stopped = yield from roll_for(bout, 1 - seat, Attribute(versus), Purpose.TEST)
    if bout.over:
        return []
    scored = yield from roll_for(bout, seat, Attribute(pool), Purpose.TEST, stopped + 1)
    return _outcome(bout, seat, scored > stopped)


@WORDS.test("roll_die", number("needing", 2, 6, 4))
def roll_die(use: Use[Bout], needing: int) -> Flow[list[str]]:
    alike = (tuple(range(1, needing)), tuple(range(needing, 7)))
    faces: list[int] = yield PlainRoll(use.piece, "die", "K23", 1, {"needing": needing}, alike)
    use.state.emit(events.RolledDie, "K23", seat=use.piece, sides=6, dice=list(faces))
    return _outcome(use.state, use.piece, faces[0] >= needing)


def _about(use: Use[Bout]) -> Occasion:
    about: Occasion = use.about
    return about


def _is_his(use: Use[Bout], seat: int, count: int = 1) -> bool:
    """Whether the dice, the damage or the injury of this moment are that fighter's."""
    return use.moment.subject == seat


def _has_some(use: Use[Bout], seat: int, count: int) -> bool:
    return _is_his(use, seat) and _about(use).amount > 0


# Dice


def _failed(use: Use[Bout]) -> list[int]:
    return sorted([face for face in _about(use).faces or [] if not worth(face)])


def _scoring(use: Use[Bout]) -> list[int]:
    return sorted([face for face in _about(use).faces or [] if worth(face)], reverse=True)


def _has_failed_dice(use: Use[Bout], seat: int, count: int) -> bool:
    return _is_his(use, seat) and len(_failed(use)) > 0


def _has_scoring_dice(use: Use[Bout], seat: int, count: int) -> bool:
    return _is_his(use, seat) and len(_scoring(use)) > 0


def _reroll(use: Use[Bout], seat: int, old: list[int]) -> Flow[None]:
    about = _about(use)
    alike = alike_faces(use.state)
    new: list[int] = yield PlainRoll(seat, "again", "K23", len(old), {"old": old}, alike)
    kept = list(about.faces or [])
    for face in old:
        kept.remove(face)
    about.faces = kept + new
    about.amount = max(0, about.amount + successes(new) - successes(old))
    use.state.emit(
        events.RolledAgain, "K23", seat=seat, old=old, sides=6, dice=list(new), total=about.amount
    )


@WORDS.effect(
    "reroll_failures", who(), amount(1, 9), worth=0.35, able=_has_failed_dice, needs=[table.FACES]
)
def reroll_failures(use: Use[Bout], seat: int, count: int) -> Flow[None]:
    return _reroll(use, seat, _failed(use)[:count])


@WORDS.effect(
    "reroll_successes", who("rival"), amount(1, 9),
    worth=-0.45, able=_has_scoring_dice, needs=[table.FACES],
)  # fmt: skip
def reroll_successes(use: Use[Bout], seat: int, count: int) -> Flow[None]:
    return _reroll(use, seat, _scoring(use)[:count])


def _change_successes(use: Use[Bout], seat: int, change: int) -> None:
    about = _about(use)
    about.amount = max(0, about.amount + change)
    use.state.emit(events.SuccessesChanged, "K23", seat=seat, total=about.amount)


@WORDS.effect("add_successes", who(), amount(1, 6), worth=0.7, able=_is_his, needs=[table.FACES])
def add_successes(use: Use[Bout], seat: int, count: int) -> None:
    _change_successes(use, seat, count)


@WORDS.effect(
    "lose_successes", who("rival"), amount(1, 6), worth=-0.7, able=_has_some, needs=[table.FACES]
)
def lose_successes(use: Use[Bout], seat: int, count: int) -> None:
    _change_successes(use, seat, -count)


# Damage


def _change_damage(use: Use[Bout], seat: int, change: int) -> None:
    about = _about(use)
    about.amount = max(0, about.amount + change)
    use.state.emit(events.DamageChanged, "K23", seat=seat, damage=about.amount)


@WORDS.effect(
    "less_damage", who(), amount(1, 9), worth=1.0, able=_has_some, needs=[table.DAMAGE_AHEAD]
)
def less_damage(use: Use[Bout], seat: int, points: int) -> None:
    _change_damage(use, seat, -points)


@WORDS.effect(
    "more_damage", who("rival"), amount(1, 9), worth=-1.0, able=_is_his, needs=[table.DAMAGE_AHEAD]
)
def more_damage(use: Use[Bout], seat: int, points: int) -> None:
    _change_damage(use, seat, points)


# The injury table


@WORDS.effect("lower_injury", who(), amount(1, 10), worth=0.2, able=_is_his, needs=[table.INJURY])
def lower_injury(use: Use[Bout], seat: int, points: int) -> None:
    change_injury(use.state, seat, _about(use), -points)


@WORDS.effect(
    "raise_injury", who("rival"), amount(1, 10), worth=-0.2, able=_is_his, needs=[table.INJURY]
)
def raise_injury(use: Use[Bout], seat: int, points: int) -> None:
    change_injury(use.state, seat, _about(use), points)


@WORDS.effect("reroll_injury", who(), worth=0.3, able=_is_his, needs=[table.INJURY])
def reroll_injury(use: Use[Bout], seat: int) -> Flow[None]:
    total = yield from roll_injury(use.state, seat)
    _about(use).amount = total
