"""The squares that a fighter can reach, and the cheapest way to each."""

from mypy_extensions import mypyc_attr

from arbitro.games.kumite.rules.grid import eastward, northward
from arbitro.games.kumite.rules.moving import turn_cost, why_not_enter
from arbitro.games.kumite.rules.state import Bout, Fighter
from arbitro.games.kumite.rules.vocabulary import DIRECTIONS, Direction


@mypyc_attr(acyclic=True)
class Walk:
    """The cheapest way to a square: its last step, after the walk that came `before`."""

    __slots__ = ("before", "cost", "direction", "x", "y")

    def __init__(
        self, x: int, y: int, cost: int, direction: Direction, before: "Walk | None"
    ) -> None:
        self.x = x
        self.y = y
        self.cost = cost
        self.direction = direction
        self.before = before

    def directions(self) -> list[Direction]:
        return [] if self.before is None else [*self.before.directions(), self.direction]


def standing_still(fighter: Fighter) -> Walk:
    return Walk(fighter.x, fighter.y, 0, fighter.facing, None)


def walks(bout: Bout, fighter: Fighter, mp: int) -> list[Walk]:
    """Every square that he could step to with so many MP if he were free to, his own first."""
    rival, size = bout.rival(fighter), bout.rules.mat_size
    start, at_start = standing_still(fighter), bout.rules.control_at_start
    cheapest = [mp + 1] * (size * size)
    cheapest[start.y * size + start.x] = 0
    found = [start]
    index = 0
    while index < len(found):
        walk = found[index]
        index += 1
        if walk.cost >= mp:
            continue
        leaving = turn_cost(bout, rival, walk.x, walk.y) if at_start else 0
        for direction in DIRECTIONS:
            x, y = walk.x + eastward(direction), walk.y + northward(direction)
            if why_not_enter(bout, rival, x, y) is None:
                cost = walk.cost + (leaving or turn_cost(bout, rival, x, y))
                if cost < cheapest[y * size + x]:
                    cheapest[y * size + x] = cost
                    found.append(Walk(x, y, cost, direction, walk))
    return [walk for walk in found if walk.cost == cheapest[walk.y * size + walk.x]]
