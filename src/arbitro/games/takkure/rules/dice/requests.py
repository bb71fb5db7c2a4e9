"""Rolls that can say who makes them and against what, for a table that uses real dice."""

from typing import Literal

from arbitro.core.basics import Json
from arbitro.core.flow import Roll
from arbitro.games.takkure.rules.dice.grades import CRITICAL, D12, FAILURE
from arbitro.games.takkure.rules.dice.targets import PlayerTest
from arbitro.games.takkure.rules.state import Player
from arbitro.games.takkure.rules.vocabulary import TEST_RULES

Opposition = Literal["none", "to_roll", "failed", "success", "critical"]


class TestRoll(Roll):
    """One player's dice. `tests` are all that are rolled together, his own among them."""

    __slots__ = ("test", "tests")

    def __init__(self, test: PlayerTest, count: int) -> None:
        super().__init__(test.player.seat, test.kind, TEST_RULES[test.kind], count, D12)
        self.test = test
        self.tests = test.together or [test]

    def params(self) -> Json:
        """`rival_players` hold the best face so far, `to_beat`, or else are all the others."""
        test = self.test
        others = [other for other in self.tests if other is not test]
        best = max([FAILURE] + [other.rank for other in others if other.faces])
        named = [
            other for other in others if best == FAILURE or (other.faces and other.rank == best)
        ]
        return {
            "player": test.player.id,
            "count": self.count,
            "target": test.target(),
            "again": bool(test.faces),
            "opposition": _opposition(others, best),
            "to_beat": best,
            "rival_players": [other.player.id for other in named],
        }


def _opposition(others: list[PlayerTest], best: int) -> Opposition:
    if not others:
        return "none"
    if best != FAILURE:
        return "critical" if best == CRITICAL else "success"
    return "failed" if all(other.faces for other in others) else "to_roll"


class InjuryRoll(Roll):
    __slots__ = ("player",)

    def __init__(self, player: Player, serious: bool) -> None:
        super().__init__(player.seat, "serious_injury" if serious else "injury", "T43", 1, D12)
        self.player = player

    def params(self) -> Json:
        return {"player": self.player.id}
