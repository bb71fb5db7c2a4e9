"""What things are worth to a fighter, in points of damage."""

from typing import Final, assert_never

from arbitro.games.kumite.abilities import table
from arbitro.games.kumite.bots.forecast import Forecast
from arbitro.games.kumite.rules.damage import INJURIES
from arbitro.games.kumite.rules.grid import room, squares_ahead
from arbitro.games.kumite.rules.state import Bout, Fighter
from arbitro.games.kumite.rules.vocabulary import Direction, Edge, InjuryResult, Mark

KNOCKOUT: Final = 3.0
INJURY: Final = 0.25
HOLD: Final = 0.7
FALL: Final = 1.2
ON_FIRE: Final = 3.8
FACING: Final = 0.5

_MARK_WORTH: Final = {
    Mark.ON_FIRE: ON_FIRE,
    Mark.STUNNED: -3.4,
    Mark.DISORIENTED: -1.5,
    Mark.SLOWED: -0.6,
    Mark.WINDED: -0.9,
    Mark.NUMBED: -1.0,
    Mark.FOCUSED: 1.0,
    Mark.ALERT: 1.0,
    Mark.BRACED: 0.7,
    Mark.RALLIED: 1.1,
    Mark.COUNTERING: 0.3,
}
BLINDNESS: Final = 1.4


def _chance_of_injury(injury: InjuryResult) -> float:
    return len([0 for a in range(1, 7) for b in range(1, 7) if INJURIES[a + b] is injury]) / 36


_DRIVEN_BACK: Final[float] = _chance_of_injury(InjuryResult.DRIVEN_BACK)
PUSHED_BY_INJURY: Final[float] = _DRIVEN_BACK + _chance_of_injury(InjuryResult.STEP_BACK)


def marks_worth(marks: frozenset[Mark]) -> float:
    total = 0.0
    if len(marks):
        for mark, worth in _MARK_WORTH.items():
            if mark in marks:
                total += worth
    return total


def condition_worth(fighter: Fighter, name: str) -> float:
    """To him, of being given it now."""
    if name == table.BLINDED:
        return -BLINDNESS * (0.6 if fighter.blind_until else 1.4)
    mark = table.MARKS[name]
    return 0.0 if mark in fighter.next_marks else _MARK_WORTH[mark]


def turn_to_come(bout: Bout, fighter: Fighter) -> bool:
    return bout.active != fighter.seat and not bout.second_turn


def damage_worth(outlook: Forecast, victim: Fighter) -> float:
    knockout = outlook.chance_of(victim.stamina)
    return outlook.mean + KNOCKOUT * knockout + INJURY * outlook.wound


def edge_worth(bout: Bout, victim: Fighter) -> float:
    """What it costs a fighter to be pushed into the edge."""
    mat = bout.mat
    if mat is None:
        return 0.0
    match mat.edge:
        case Edge.ROPES:
            return 0.0
        case Edge.FENCE:
            return 0.15
        case Edge.WALL:
            return float(bout.rules.wall_damage)
        case Edge.SAFETY:
            return victim.stamina + KNOCKOUT if mat.exit_loses else ON_FIRE
        case _:
            assert_never(mat.edge)


def room_behind(size: int, x: int, y: int, dx: int, dy: int) -> int:
    """Squares behind a fighter at x, y, pushed by a rival whom he is at an offset from (K30)."""
    along = room(size, x, y, Direction.NORTH if dy > 0 else Direction.SOUTH)
    across = room(size, x, y, Direction.EAST if dx > 0 else Direction.WEST)
    if abs(dx) == abs(dy):
        return along if along > across else across
    return across if abs(dx) > abs(dy) else along


def injury_reaches(squares: int) -> float:
    """The chance that an injury pushes further than so many squares."""
    return PUSHED_BY_INJURY if squares <= 0 else _DRIVEN_BACK if squares == 1 else 0.0


def facing_worth(facing: Direction, dx: int, dy: int) -> float:
    """A rival in front can be attacked and defended against; one behind cannot."""
    ahead = squares_ahead(facing, dx, dy)
    if ahead <= 0:
        return -FACING
    return 0.0 if 2 * ahead >= abs(dx) + abs(dy) else -0.5 * FACING


def fall_worth(bout: Bout, fighter: Fighter) -> float:
    """What being down costs him. It is less if his own known cards are for the ground."""
    cost = FALL
    for name in fighter.hand:
        card = bout.library.cards.get(name)
        if card is not None and card.ground:
            cost -= 0.35 if card.ground_only else 0.08
    return max(cost, 0.0)
