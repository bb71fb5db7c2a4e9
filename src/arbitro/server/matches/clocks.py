"""A match's time: each decision's clock, the time banks, and how long a player has been away.

A player is away for as long as the match has waited for him since he last sent anything.
"""

from collections.abc import Iterable

from arbitro.core.basics import NOBODY
from arbitro.server.matches.row import MatchRow

_CLAIM_WITH_NO_CLOCK = 3 * 86_400
_LEAST_CLAIM_WITH_CLOCK = 120
_LEAST_CLAIM_WITH_BANK = 300


def claim_after(row: MatchRow) -> int | None:
    """How long a player may be away before his rival can claim the win."""
    if row.mode != "online":
        return None
    if row.claim_after is not None:
        return row.claim_after
    if row.clock is not None:
        return max(2 * row.clock, _LEAST_CLAIM_WITH_CLOCK)
    if row.bank is not None:
        return max(row.bank.seconds // 4, _LEAST_CLAIM_WITH_BANK)
    return _CLAIM_WITH_NO_CLOCK


def _waited(row: MatchRow, now: float) -> tuple[float, float]:
    """For each seat, the time that has not been charged to it yet."""
    seconds = 0.0 if row.waiting_since is None else max(0.0, now - row.waiting_since)
    return (seconds, 0.0) if row.to_act == 0 else (0.0, seconds)


def banks(row: MatchRow, now: float) -> list[float] | None:
    if row.bank is None:
        return None
    stored = row.banks or [row.bank.seconds] * 2
    return [max(0.0, left - more) for left, more in zip(stored, _waited(row, now), strict=True)]


def away(row: MatchRow, now: float) -> list[float]:
    return [before + more for before, more in zip(row.away, _waited(row, now), strict=True)]


def claimable_in(row: MatchRow, now: float) -> list[float] | None:
    """For each seat, how much longer it may be away."""
    allowed = claim_after(row)
    if allowed is None or row.status != "playing":
        return None
    return [max(0.0, allowed - seconds) for seconds in away(row, now)]


def charge(row: MatchRow, now: float) -> None:
    """Charge the time so far to the seat that the match waits for."""
    if row.waiting_since is not None:
        row.banks, row.away = banks(row, now), away(row, now)
        row.waiting_since = max(now, row.waiting_since)


def start(row: MatchRow, now: float) -> None:
    """Begin to time the decision of `row.to_act`."""
    row.waiting_since = now
    if (left := banks(row, now)) is not None:
        row.deadline = now + left[row.to_act]
    elif row.clock is not None:
        row.deadline = now + row.clock


def stop(row: MatchRow, now: float) -> None:
    charge(row, now)
    row.waiting_since = row.deadline = None


def add_increment(row: MatchRow, seat: int) -> None:
    if row.bank is not None and row.banks is not None:
        row.banks[seat] += row.bank.increment


def mark_present(row: MatchRow, seat: int, now: float) -> None:
    charge(row, now)
    row.away[seat] = 0


def skip_outages(row: MatchRow, outages: Iterable[tuple[float, float]]) -> None:
    """Charge nobody for these stretches, which are in order. Doing it twice changes nothing."""
    if row.waiting_since is None and row.mode == "online" and row.to_act != NOBODY:
        # Stored by a release that kept no such time.
        row.waiting_since = row.updated
    for began, ended in outages:
        if row.waiting_since is not None and row.waiting_since < ended:
            charge(row, began)
            row.waiting_since = ended
            if row.bank is not None:
                start(row, ended)
