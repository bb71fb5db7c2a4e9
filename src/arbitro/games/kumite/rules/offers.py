"""Every action that names no content, made once, so that prompts need not make them again."""

from typing import Final

from arbitro.core.action import Action
from arbitro.games.kumite.rules import actions
from arbitro.games.kumite.rules.vocabulary import DIRECTIONS, Basic, Direction

KEEP: Final = Action.of(actions.Keep)
MULLIGAN: Final = Action.of(actions.Mulligan)
END_TURN: Final = Action.of(actions.EndTurn)
NO_DEFENCE: Final = Action.of(actions.NoDefence)
MOMENTUM: Final = Action.of(actions.Momentum)
RECOVER: Final = Action.of(actions.Recover)
GUARD: Final = Action.of(actions.Guard)
STRUGGLE: Final = Action.of(actions.Struggle)
RELEASE: Final = Action.of(actions.Release)
ESCAPE: Final = Action.of(actions.Escape)
STEPS: Final = {way: Action.of(actions.Step, direction=way) for way in DIRECTIONS}
TURNS: Final = {way: Action.of(actions.Turn, facing=way) for way in DIRECTIONS}
DROPS: Final = {way: Action.of(actions.Drop, facing=way) for way in DIRECTIONS}
RISES: Final = {way: Action.of(actions.Rise, facing=way) for way in DIRECTIONS}
FACES: Final = {way: Action.of(actions.Face, facing=way) for way in DIRECTIONS}
GIVE_WAYS: Final = {way: Action.of(actions.GiveWay, direction=way) for way in DIRECTIONS}

BASIC_ACTIONS: Final = {
    Basic.MOMENTUM: [MOMENTUM],
    Basic.RECOVER: [RECOVER],
    Basic.DROP: list(DROPS.values()),
    Basic.RISE: list(RISES.values()),
    Basic.GUARD: [GUARD],
    Basic.STRUGGLE: [STRUGGLE],
    Basic.RELEASE: [RELEASE],
    Basic.ESCAPE: [ESCAPE],
}
_BASIC_BY_KIND: Final = {forms[0].kind: basic for basic, forms in BASIC_ACTIONS.items()}
_DIRECTION_BY_NAME: Final = {str(way): way for way in DIRECTIONS}


def basic_of(action: Action) -> Basic | None:
    return _BASIC_BY_KIND.get(action.kind)


def direction_of(action: Action, argument: str) -> Direction:
    """For an action that has yet to be accepted, and so may be malformed."""
    direction = _DIRECTION_BY_NAME.get(action.text(argument))
    if direction is None:
        raise action.malformed(argument)
    return direction
