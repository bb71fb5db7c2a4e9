"""The steps of a set play (T39). Each function gives its step, which the rules then offer."""

from arbitro.core.abilities.words import Kind, Param, number, term
from arbitro.games.takkure.abilities.table import SET_PLAY, WORDS
from arbitro.games.takkure.rules.content import Step
from arbitro.games.takkure.rules.pitch.geometry import INCH
from arbitro.games.takkure.rules.vocabulary import NONE, ROLES, SECOND_KINDS, Role, SecondKind


def _role(name: str, default: str) -> Param:
    param = term(name, Role, default)
    param.sort = "role"
    return param


def _bonus() -> Param:
    return number("bonus", -4, 4, 0)


@WORDS.effect(
    "run",
    _role("role", "carrier"),
    Param("inches", Kind.NUMBER, optional=True).between(1, 12),
    worth=0.0,
    needs=[SET_PLAY],
)
def run(use: object, role: str, inches: int | None) -> Step:
    return Step(ROLES.index(role), SecondKind.MOVE, NONE, (inches or 0) * INCH, 0)


@WORDS.effect(
    "pass", _role("role", "carrier"), _role("to", "first"), _bonus(), worth=0.0, needs=[SET_PLAY]
)
def pass_to(use: object, role: str, to: str, bonus: int) -> Step:
    return Step(ROLES.index(role), SecondKind.PASS, ROLES.index(to), 0, bonus)


@WORDS.effect(
    "attempt",
    _role("role", "carrier"),
    term("feat", ["pick_up", "dodge", "charge", "try"]),
    _bonus(),
    worth=0.0,
    needs=[SET_PLAY],
)
def attempt(use: object, role: str, feat: str, bonus: int) -> Step:
    return Step(ROLES.index(role), SECOND_KINDS[feat], NONE, 0, bonus)
