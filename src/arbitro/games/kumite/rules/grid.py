"""Squares and directions. Files run a, b, c... to the east, and ranks 1, 2, 3... to the north."""

from typing import assert_never

from arbitro.games.kumite.rules.vocabulary import DIRECTIONS, Direction


def eastward(direction: Direction) -> int:
    """What a step that way adds to x."""
    return 1 if direction is Direction.EAST else -1 if direction is Direction.WEST else 0


def northward(direction: Direction) -> int:
    """What a step that way adds to y."""
    return 1 if direction is Direction.NORTH else -1 if direction is Direction.SOUTH else 0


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


def clockwise(direction: Direction, quarter_turns: int) -> Direction:
    return DIRECTIONS[(DIRECTIONS.index(direction) + quarter_turns) % 4]


def opposite(direction: Direction) -> Direction:
    return clockwise(direction, 2)


def heading(dx: int, dy: int, preferred: Direction) -> Direction:
    """The direction of an offset along its longer axis. A diagonal has two: the preferred wins."""
    across = Direction.EAST if dx > 0 else Direction.WEST
    if abs(dx) > abs(dy) or (abs(dx) == abs(dy) and preferred is across):
        return across
    return Direction.NORTH if dy > 0 else Direction.SOUTH


def headings(dx: int, dy: int) -> list[Direction]:
    """Both of them on a diagonal."""
    first = heading(dx, dy, Direction.NORTH)
    return [first, Direction.EAST if dx > 0 else Direction.WEST] if abs(dx) == abs(dy) else [first]


def room(size: int, x: int, y: int, direction: Direction) -> int:
    """How many squares of the mat lie that way."""
    match direction:
        case Direction.NORTH:
            return size - 1 - y
        case Direction.EAST:
            return size - 1 - x
        case Direction.SOUTH:
            return y
        case Direction.WEST:
            return x
        case _:
            assert_never(direction)


def margin(size: int, x: int, y: int) -> int:
    """How many squares lie between this one and the nearest edge."""
    return min(min(x, y), size - 1 - max(x, y))


def squares_ahead(facing: Direction, dx: int, dy: int) -> int:
    """How far an offset lies in front of a fighter. Behind him it is negative."""
    # Compiled, multiplying negative numbers is slow, and the bots spend their time here.
    match facing:
        case Direction.NORTH:
            return dy
        case Direction.EAST:
            return dx
        case Direction.SOUTH:
            return -dy
        case Direction.WEST:
            return -dx
        case _:
            assert_never(facing)


def squares_right(facing: Direction, dx: int, dy: int) -> int:
    return squares_ahead(facing, -dy, dx)


def turned(right: int, ahead: int, facing: Direction) -> tuple[int, int]:
    """The offset on the mat of a square so far to the right of a fighter, and so far ahead."""
    east, north = eastward(facing), northward(facing)
    return ahead * east + right * north, ahead * north - right * east
