"""The parts that actions are built from, each with its index."""

from typing import Final

from arbitro.core.action import Action
from arbitro.core.basics import HOME
from arbitro.core.rules import Content
from arbitro.games.takkure.rules.content import Pitch
from arbitro.games.takkure.rules.pitch.geometry import Point, distance, within

# Written out, not taken from the engine: a trained agent depends on their order.
KINDS: Final = (
    "line_up", "plays", "half_time", "receive", "kick_off", "set_up", "template", "orders", "kick",
    "place_ball", "catch", "move", "stand_up", "ground_pass", "wait", "play", "card", "token",
    "recall", "pass", "pick_up", "dodge", "charge", "try", "end", "push", "go_on", "resolve",
    "boost", "keep", "reroll", "spot", "discard", "take_back", "ability-use", "ability-decline",
    "ability-respond", "ability-choose", "ability-pick", "ability-done", "ability-agree",
)  # fmt: skip
ORDERS: Final = ("move", "press", "steal", "tackle", "stand_up", "rest")
POSITIONS: Final = ("forward", "scrum_half", "wing", "full_back")
NUMBERS: Final = 32

COLUMNS: Final = 16
ROWS: Final = 10
SPOTS_ACROSS: Final = 4
"""On the house pitch, a square is two inches across, and each of its spots half an inch."""


class Parts:
    def __init__(self, content: Content) -> None:
        self.table: list[Action] = []
        self._indexes: dict[str, dict[str, int]] = {}
        self.done = self._add("done", [""])
        self.stay = self._add("stay", [""])
        self._add("kind", list(KINDS))
        self._add("order", list(ORDERS))
        self._add("use", ["rise", "refresh"])
        self.first_player = self._add("player", list(POSITIONS))
        self.first_rival = self._add("rival", list(POSITIONS))
        self.first_number = self._add("number", [str(number) for number in range(NUMBERS)])
        squares = [f"{column},{row}" for column in range(COLUMNS) for row in range(ROWS)]
        self.first_square = self._add("square", squares)
        spots = [f"{x},{y}" for x in range(SPOTS_ACROSS) for y in range(SPOTS_ACROSS)]
        self.first_spot = self._add("spot", spots)
        self.spots = list(range(self.first_spot, len(self.table)))
        self._add("card", sorted(content.data["cards"]))
        self._add("play", sorted(content.data["plays"]))
        self._add("profile", sorted(content.data["players"]))

    def _add(self, sort: str, names: list[str]) -> int:
        first = len(self.table)
        self._indexes[sort] = {name: first + place for place, name in enumerate(names)}
        self.table += [Action(sort, name=name) if name else Action(sort) for name in names]
        return first

    def index(self, sort: str, name: str) -> int:
        return self._indexes[sort][name]

    def name(self, index: int) -> str:
        return self.table[index].text("name")


class Grid:
    """The pitch in squares and spots, turned so that the seat attacks towards greater x."""

    def __init__(self, parts: Parts, pitch: Pitch, seat: int) -> None:
        self._parts = parts
        self._pitch = pitch
        self._seat = seat
        self._long = pitch.length // (COLUMNS * SPOTS_ACROSS)
        self._wide = pitch.width // (ROWS * SPOTS_ACROSS)
        # From the middle of a spot to its corner.
        self.margin = distance((0, 0), (self._long // 2, self._wide // 2))

    def turned(self, point: Point) -> Point:
        """Turning twice gives the point back."""
        if self._seat == HOME:
            return point
        return self._pitch.length - point[0], self._pitch.width - point[1]

    def point(self, square: int, spot: int) -> Point:
        square, spot = square - self._parts.first_square, spot - self._parts.first_spot
        x = square // ROWS * SPOTS_ACROSS + spot // SPOTS_ACROSS
        y = square % ROWS * SPOTS_ACROSS + spot % SPOTS_ACROSS
        return self.turned((x * self._long + self._long // 2, y * self._wide + self._wide // 2))

    def square_and_spot(self, point: Point) -> tuple[int, int]:
        at = self.turned(point)
        x = min(max(at[0] // self._long, 0), COLUMNS * SPOTS_ACROSS - 1)
        y = min(max(at[1] // self._wide, 0), ROWS * SPOTS_ACROSS - 1)
        square = x // SPOTS_ACROSS * ROWS + y // SPOTS_ACROSS
        spot = x % SPOTS_ACROSS * SPOTS_ACROSS + y % SPOTS_ACROSS
        return self._parts.first_square + square, self._parts.first_spot + spot

    def squares_within(self, start: Point, reach: int) -> list[int]:
        at = self.turned(start)
        long, wide = self._long * SPOTS_ACROSS, self._wide * SPOTS_ACROSS
        squares: list[int] = []
        for column in range(COLUMNS):
            x = min(max(at[0], column * long), (column + 1) * long)
            for row in range(ROWS if abs(x - at[0]) <= reach else 0):
                y = min(max(at[1], row * wide), (row + 1) * wide)
                if within(at, (x, y), reach):
                    squares.append(self._parts.first_square + column * ROWS + row)
        return squares
