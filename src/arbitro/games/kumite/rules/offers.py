"""Every action that names no card, made once. Lists are in the order of the directions."""

from typing import Final

from arbitro.core.action import Action
from arbitro.games.kumite.rules.grid import DIRECTIONS

KEEP: Final = Action("keep")
MULLIGAN: Final = Action("mulligan")
END_TURN: Final = Action("end-turn")
NO_DEFENCE: Final = Action("no-defence")
MOMENTUM: Final = Action("momentum")
RECOVER: Final = Action("recover")
GUARD: Final = Action("guard")
STRUGGLE: Final = Action("struggle")
RELEASE: Final = Action("release")
ESCAPE: Final = Action("escape")
STEPS: Final = [Action("step", direction=name) for name in DIRECTIONS]
TURNS: Final = [Action("turn", facing=name) for name in DIRECTIONS]
DROPS: Final = [Action("drop", facing=name) for name in DIRECTIONS]
RISES: Final = [Action("rise", facing=name) for name in DIRECTIONS]
FACES: Final = [Action("face", facing=name) for name in DIRECTIONS]
GIVE_WAYS: Final = [Action("give-way", direction=name) for name in DIRECTIONS]


def direction_of(action: Action, argument: str) -> int:
    name = action.text(argument)
    for direction in range(4):
        if DIRECTIONS[direction] == name:
            return direction
    raise action.malformed(argument)
