"""How dice are read and compared (T1 to T5). Play and odds both go through these."""

from typing import Final

from arbitro.core.flow import Flow, Roll
from arbitro.games.takkure.rules.vocabulary import TEST_RULES, TESTS

D12: Final = 12

# A roll's rank is 0 for a failure, its face for a success, and this for a critical.
FAILURE: Final = 0
CRITICAL: Final = 13

# How a comparison went for the active player. Of several, the greatest counts (T4, T31).
ALL_FAILED: Final = 0
TIED: Final = 1
WON: Final = 2
WON_CRITICALLY: Final = 3
BEATEN: Final = 4


def rank_of(faces: list[int], target: int, criticals: bool) -> int:
    """T1, T2: the best die counts. No target is above 11, so a 12 always fails."""
    best = FAILURE
    for face in faces:
        if face <= target:
            best = max(best, CRITICAL if criticals and face == target else face)
    return best


def fumbled(faces: list[int]) -> bool:
    return min(faces) == D12


def result_of(faces: list[int], rank: int) -> str:
    if rank == FAILURE:
        return "fumble" if fumbled(faces) else "failure"
    return "critical" if rank == CRITICAL else "success"


def roll_for(seat: int, test: int, count: int) -> Roll:
    return Roll(seat, TESTS[test], TEST_RULES[test], count, D12)


def cast(count: int) -> Flow[tuple[int, ...]]:
    """The dice of a test with no player behind it, for the odds."""
    faces: list[int] = yield roll_for(0, 0, count)
    return tuple(faces)


def compare(rank: int, rival: int) -> int:
    """T3. A player with no die against his rival has the rank of a failure."""
    if rank < rival:
        return BEATEN
    if rank == rival:
        return ALL_FAILED if rank == FAILURE else TIED
    return WON_CRITICALLY if rank == CRITICAL else WON


def lead(best: int, leaders: int, index: int, rank: int) -> tuple[int, int]:
    """T5: the best rank of a scrum and who has it, as bits, after one more player's roll."""
    if rank == FAILURE or rank < best:
        return best, leaders
    return rank, (leaders if rank == best else 0) | 1 << index
