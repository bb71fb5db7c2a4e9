"""Queries about challenges. Each is a waiting match, and is accepted as an invitation is."""

import time

import sqlalchemy as sa

from arbitro.server.database.statements import count
from arbitro.server.http.errors import HttpError
from arbitro.server.matches import clocks, seats, snapshots, store
from arbitro.server.matches.row import MatchRow
from arbitro.server.matches.tables import matches
from arbitro.server.players.devices import Player
from arbitro.server.rivals import privacy, ratings
from arbitro.server.rivals.models import OpenChallenge, Person, SeatOffer
from arbitro.server.rivals.tables import challenges
from arbitro.server.rivals.tables import ratings as rated

SHOWN = 100
_LEAST_SECONDS = 3600


def post(
    connection: sa.Connection, row: MatchRow, player_id: str, rival_id: str | None, most: int
) -> None:
    if rival_id == player_id:
        raise HttpError(409, "that-is-you")
    if rival_id is not None:
        privacy.find(connection, rival_id, player_id)
        _check_blocks(connection, player_id, rival_id)
    now, his = time.time(), challenges.c.player_id == player_id
    connection.execute(sa.delete(challenges).where(his, challenges.c.expires <= now))
    if count(connection, challenges, his) >= most:
        raise HttpError(409, "too-many-challenges", limit=most)
    # One who wanted a match at once is not there tomorrow.
    expires = now + max(_LEAST_SECONDS, clocks.claim_after(row) or 0)
    offer = {"match_id": row.id, "player_id": player_id, "rival_id": rival_id}
    connection.execute(sa.insert(challenges).values(**offer, created=now, expires=expires))


def withdraw(connection: sa.Connection, match_id: str) -> None:
    connection.execute(sa.delete(challenges).where(challenges.c.match_id == match_id))


def _check_blocks(connection: sa.Connection, one: str, other: str) -> None:
    if privacy.holds(connection, privacy.either_blocks(one, other)):
        raise HttpError(403, "rival-unavailable")


def check_guest(connection: sa.Connection, row: MatchRow, player_id: str) -> None:
    """Refuse one who may not take the free seat, however he came by his code."""
    if row.rated and not player_id:
        raise HttpError(401, "cookie-needed")
    for host in seats.read_players(connection, row.id).values():
        if row.rated and host == player_id:
            raise HttpError(409, "that-is-you")
        if row.event is None:
            _check_blocks(connection, host, player_id)


def _offered_to(viewer: str) -> sa.ColumnElement[bool]:
    return sa.and_(
        challenges.c.expires > time.time(),
        challenges.c.rival_id.is_(None) | (challenges.c.rival_id == viewer),
        ~privacy.either_blocks(challenges.c.player_id, viewer),
    )


def _free_seat(row: MatchRow) -> int:
    return int(row.players[0].seated)


def list_for(connection: sa.Connection, viewer: str) -> list[OpenChallenge]:
    """Those made to him, then his own, then the open ones. The newest of each are first."""
    own = (challenges.c.player_id == viewer) & (challenges.c.expires > time.time())
    query = (
        sa.select(challenges, matches.c.facts)
        .add_columns(privacy.is_listed(challenges.c.player_id).label("listed"))
        .join_from(challenges, matches)
        .where(own | _offered_to(viewer))
        .order_by(sa.case((challenges.c.rival_id == viewer, 0), (own, 1), else_=2))
        .order_by(challenges.c.created.desc())
        .limit(SHOWN)
    )
    found = connection.execute(query).all()
    theirs = sa.select(rated).where(rated.c.player_id.in_({each.player_id for each in found}))
    known = {(each.player_id, each.game): each for each in connection.execute(theirs)}
    shown = []
    for each in found:
        if (row := store.parsed(each.facts)) is None:
            continue
        seat, rating = _free_seat(row), known.get((each.player_id, row.game))
        challenge = OpenChallenge(
            match=snapshots.summary(row, row.status, (seat,)),
            player=Person(id=each.player_id, name=row.players[1 - seat].name),
            rating=ratings.shown(rating) if rating and (row.rated or each.listed) else None,
            own=each.player_id == viewer,
        )
        shown.append(challenge)
    return shown


def _gone() -> HttpError:
    return HttpError(404, "challenge-gone")


def accept(connection: sa.Connection, match_id: str, player: Player) -> SeatOffer:
    """The seat stays on offer until somebody joins with his code."""
    query = (
        sa.select(matches.c.facts)
        .join_from(matches, challenges)
        .where(matches.c.id == match_id, _offered_to(player.id))
        .with_for_update(read=True, of=matches)
    )
    row = store.parsed(connection.scalar(query) or "")
    if row is None or row.status != "waiting":
        raise _gone()
    return SeatOffer(id=match_id, code=seats.invite(connection, match_id, _free_seat(row), player))


def check_addressee(connection: sa.Connection, match_id: str, player_id: str) -> None:
    his = (challenges.c.match_id == match_id) & (challenges.c.rival_id == player_id)
    if not count(connection, challenges, his):
        raise _gone()
