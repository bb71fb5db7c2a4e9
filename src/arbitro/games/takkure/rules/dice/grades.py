"""How dice are read and compared (T1 to T5). Play and odds both go through these."""

from typing import Final

from arbitro.core.basics import NOBODY
from arbitro.core.flow import Flow, Roll
from arbitro.games.takkure.rules.vocabulary import Result, Verdict

D12: Final = 12

# A roll's rank is 0 for a failure, its face for a success, and this for a critical.
FAILURE: Final = 0
CRITICAL: Final = 13

# T4, T31: of several comparisons, the one that is latest in this list counts.
_PRECEDENCE: Final = [
    Verdict.ALL_FAILED, Verdict.TIED, Verdict.WON, Verdict.WON_CRITICALLY, Verdict.BEATEN,
]  # fmt: skip


def rank_of(faces: list[int], target: int, criticals: bool) -> int:
    """T1, T2: the best die counts. No target is above 11, so a 12 always fails."""
    best = FAILURE
    for face in faces:
        if face <= target:
            best = max(best, CRITICAL if criticals and face == target else face)
    return best


def fumbled(faces: list[int]) -> bool:
    return min(faces) == D12


def result_of(faces: list[int], rank: int) -> Result:
    if rank == FAILURE:
        return Result.FUMBLE if fumbled(faces) else Result.FAILURE
    return Result.CRITICAL if rank == CRITICAL else Result.SUCCESS


def counted_target(total: int, highest: int) -> int:
    """T1: a target above the highest counts as that, and one below 1 cannot succeed."""
    return max(0, min(total, highest))


def bare_roll(count: int) -> Flow[tuple[int, ...]]:
    """The dice of a test with no player behind it, for the odds."""
    faces: list[int] = yield Roll(NOBODY, "test", "T1", count, D12)
    return tuple(faces)


def compare(rank: int, rival: int) -> Verdict:
    """T3. A player with no die against his rival has the rank of a failure."""
    if rank < rival:
        return Verdict.BEATEN
    if rank == rival:
        return Verdict.ALL_FAILED if rank == FAILURE else Verdict.TIED
    return Verdict.WON_CRITICALLY if rank == CRITICAL else Verdict.WON


def won(verdict: Verdict) -> bool:
    return verdict in (Verdict.WON, Verdict.WON_CRITICALLY)


def combined(so_far: Verdict, verdict: Verdict) -> Verdict:
    """The verdict of an action with split dice, after one more comparison."""
    return verdict if _PRECEDENCE.index(verdict) > _PRECEDENCE.index(so_far) else so_far


Lead = tuple[int, tuple[int, ...]]
"""The best rank of a scrum so far, and the indexes of those who have it."""
NO_LEAD: Final[Lead] = (FAILURE, ())


def lead_after(lead: Lead, index: int, rank: int) -> Lead:
    """T5, after one more player's roll."""
    best, leaders = lead
    if rank == FAILURE or rank < best:
        return lead
    return (rank, (*leaders, index)) if rank == best else (rank, (index,))
