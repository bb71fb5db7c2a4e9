"""The searching bot, with dice that keep its comparisons fair."""

from typing import Final

from arbitro.bots.search import SearchBot
from arbitro.core.chance import SeededChance
from arbitro.core.flow import Draw, Roll
from arbitro.core.rng import Rng

_LANES: Final = {"dex": 0, "ref": 1, "res": 2, "injury": 3, "reroll": 4}
_ROLLS: Final = 3
_DICE: Final = 8
_DRAWS: Final = 6
_FINE: Final = 1 << 20


class PairedDice(SeededChance):
    """A seat's second DEX roll, say, shows the same faces whatever was rolled before it.

    With one stream, an extra die in one line of play would change all the luck that follows.
    Each seat's draws are paired likewise.
    """

    __slots__ = ("_cuts", "_faces", "_used")

    def __init__(self, rng: Rng, faces: list[int], cuts: list[list[int]]) -> None:
        super().__init__(rng)
        self._used: list[int] = [0] * (2 * len(_LANES))
        self._faces = faces
        self._cuts = cuts

    @staticmethod
    def of(rng: Rng) -> "PairedDice":
        faces = [rng.below(6) + 1 for _ in range(2 * len(_LANES) * _ROLLS * _DICE)]
        return PairedDice(rng, faces, [[rng.below(_FINE) for _ in range(_DRAWS)] for _ in range(2)])

    def copy(self) -> "PairedDice":
        twin = PairedDice(self.rng.copy(), self._faces, [cuts.copy() for cuts in self._cuts])
        twin._used = self._used.copy()
        return twin

    def roll(self, request: Roll) -> list[int]:
        lane = 2 * _LANES.get(request.kind, -1) + request.seat
        if lane < 0 or request.count > _DICE or self._used[lane] == _ROLLS:
            return super().roll(request)
        start = (lane * _ROLLS + self._used[lane]) * _DICE
        self._used[lane] += 1
        return self._faces[start : start + request.count]

    def draw(self, request: Draw) -> str:
        cuts = self._cuts[request.seat]
        if not cuts:
            return super().draw(request)
        return request.pile[cuts.pop() * len(request.pile) // _FINE]


class Expert(SearchBot):
    def dice(self, luck: Rng) -> SeededChance:
        return PairedDice.of(luck)
