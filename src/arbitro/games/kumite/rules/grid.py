"""Squares and directions. Files run a, b, c... to the east, and ranks 1, 2, 3... to the north."""

from typing import Final

NORTH: Final = 0
EAST: Final = 1
SOUTH: Final = 2
WEST: Final = 3
DIRECTIONS: Final = ["north", "east", "south", "west"]
DX: Final = [0, 1, 0, -1]
DY: Final = [1, 0, -1, 0]


def square_name(x: int, y: int) -> str:
    return f"{chr(ord('a') + x)}{y + 1}"


def square_at(name: str) -> tuple[int, int]:
    return ord(name[0]) - ord("a"), int(name[1:]) - 1


def on_mat(size: int, x: int, y: int) -> bool:
    return 0 <= x < size and 0 <= y < size


def gap(dx: int, dy: int) -> int:
    """How many squares apart, counting a diagonal as one."""
    across, along = abs(dx), abs(dy)
    return across if across > along else along


def opposite(direction: int) -> int:
    return (direction + 2) % 4


def headings(dx: int, dy: int) -> list[int]:
    """The direction of an offset along its longer axis; both of them on a diagonal."""
    along = NORTH if dy > 0 else SOUTH
    across = EAST if dx > 0 else WEST
    if abs(dx) == abs(dy):
        return [along, across]
    return [across if abs(dx) > abs(dy) else along]


def heading(dx: int, dy: int, preferred: int) -> int:
    """One direction for an offset. On a diagonal it is the preferred one, if that will do."""
    choices = headings(dx, dy)
    return preferred if preferred == choices[-1] else choices[0]


def room(size: int, x: int, y: int, direction: int) -> int:
    """How many squares of the mat lie that way."""
    if direction == NORTH:
        return size - 1 - y
    if direction == EAST:
        return size - 1 - x
    return y if direction == SOUTH else x


def margin(size: int, x: int, y: int) -> int:
    """How many squares lie between this one and the nearest edge."""
    return min(min(x, y), size - 1 - max(x, y))


def turned(right: int, ahead: int, facing: int) -> tuple[int, int]:
    """The offset on the mat of a square so far to the right of a fighter, and so far ahead."""
    return ahead * DX[facing] + right * DY[facing], ahead * DY[facing] - right * DX[facing]
