"""An action that is being built, and the simplest steps that add to it."""

from collections.abc import Generator
from typing import TypeVar

from arbitro.core.action import Action
from arbitro.envs.encoding import Step
from arbitro.envs.takkure.parts import NUMBERS, Grid, Parts
from arbitro.games.takkure.rules.activation.suggestions import Plan
from arbitro.games.takkure.rules.pitch.geometry import Point
from arbitro.games.takkure.rules.state import NOWHERE, Player, TakkureState

T = TypeVar("T")

Asking = Generator[Step, int, T]


class Draft:
    """`chosen` holds every index so far, those of steps that left no choice included.

    `player` is the one being given a move or an order. He is at `start`, having turned `legs`
    times, and has `reach` left. `tied` are the engine's options that no part tells apart.
    """

    def __init__(self, parts: Parts, state: TakkureState, seat: int) -> None:
        self.parts = parts
        self.state = state
        self.seat = seat
        self.grid = Grid(parts, state.pitch, seat)
        self.chosen: list[int] = []
        self.player: Player | None = None
        self.start = NOWHERE
        self.legs = 0
        self.reach = 0
        self.plan: Plan | None = None
        self.tied: list[Action] = []

    def index_of(self, player: Player) -> int:
        first = self.parts.first_player if player.seat == self.seat else self.parts.first_rival
        return first + player.profile.slot

    def ask(self, name: str, legal: list[int]) -> Asking[int]:
        """Only the first step is asked when it leaves no choice."""
        index = legal[0]
        if len(legal) > 1 or not self.chosen:
            index = yield DraftStep(name, legal, self)
        self.chosen.append(index)
        return index

    def ask_player(self, name: str, players: list[Player], or_done: bool) -> Asking[Player | None]:
        legal = [self.index_of(player) for player in players]
        index = yield from self.ask(name, [*legal, self.parts.done] if or_done else legal)
        return None if index == self.parts.done else players[legal.index(index)]

    def ask_name(self, sort: str, names: list[str], or_done: bool = False) -> Asking[str]:
        """Gives the name chosen, or nothing for `done`."""
        legal = list(dict.fromkeys([self.parts.index(sort, name) for name in names]))
        index = yield from self.ask(sort, [*legal, self.parts.done] if or_done else legal)
        return "" if index == self.parts.done else self.parts.name(index)

    def ask_number(self, name: str, most: int) -> Asking[int]:
        first = self.parts.first_number
        index = yield from self.ask(name, list(range(first, first + min(most + 1, NUMBERS))))
        return index - first

    def ask_point(self, start: Point, reach: int, others: list[int]) -> Asking[Point | None]:
        """None if one of the `others` is chosen instead of a square."""
        self.start, self.reach = start, reach
        squares = self.grid.squares_within(start, reach) if reach > 0 else []
        square = yield from self.ask("square", others + squares)
        if square in others:
            return None
        spot = yield from self.ask("spot", self.parts.spots)
        return self.grid.point(square, spot)


class DraftStep(Step):
    def __init__(self, name: str, legal: list[int], draft: Draft) -> None:
        super().__init__(name, legal)
        self.draft = draft
