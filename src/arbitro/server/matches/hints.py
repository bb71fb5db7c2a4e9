"""Hints can decide a match, so two people online have them only if both have agreed."""

from arbitro.core.basics import Json
from arbitro.core.errors import IllegalActionError
from arbitro.server.matches import commands
from arbitro.server.matches.live_match import LiveMatch
from arbitro.server.matches.row import MatchRow


def _are_agreed(row: MatchRow) -> bool:
    return row.mode != "online" or all(row.wants_hints)


def check(row: MatchRow) -> None:
    commands.check_aids(row)
    if not _are_agreed(row):
        raise IllegalActionError("hints-not-agreed")


def shown(row: MatchRow) -> Json:
    """For a snapshot."""
    asking = row.status == "playing" and True in row.wants_hints and None in row.wants_hints
    return {
        "hints": row.allows_aids and _are_agreed(row),
        "hints_offer": row.wants_hints.index(True) if asking else None,
    }


def answer(match: LiveMatch, seat: int, agree: bool) -> None:
    """A player who has said no is not asked again, though he may ask himself."""
    row = match.row
    match.playing()
    commands.check_aids(row)
    if row.mode != "online":
        raise IllegalActionError("match-not-online")
    if agree and row.wants_hints[1 - seat] is False:
        if row.wants_hints[seat] is not False:
            raise IllegalActionError("hints-declined")
        row.wants_hints[1 - seat] = None
    if not agree and row.wants_hints[1 - seat]:
        row.wants_hints[1 - seat] = None
    row.wants_hints[seat] = agree
    match.changed = True
