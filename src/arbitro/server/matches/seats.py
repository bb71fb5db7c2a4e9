"""Queries about the seats that players hold.

A player's device plays with a seat's token, like any program. Each device has its own, which it
can ask for at any time, and which ends when the device is signed out.
"""

import time
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace

import sqlalchemy as sa

from arbitro.server.database import notices
from arbitro.server.database.statements import count, insert
from arbitro.server.http.errors import HttpError
from arbitro.server.matches import store
from arbitro.server.matches.row import MatchRow
from arbitro.server.matches.tables import matches, seats, tokens
from arbitro.server.matches.tokens import Access, derived, hashed, issued
from arbitro.server.players.devices import Player


@dataclass(frozen=True)
class Holding:
    match_id: str
    seats: tuple[int, ...]
    row: MatchRow | None
    """None if it is damaged."""


def device_token(player: Player, match_id: str, held: Sequence[int]) -> str:
    """The same every time, so that the links made from it stay the same too."""
    return derived(player.secret, f"{match_id} {list(held)}")


def check_quota(connection: sa.Connection, player_id: str, limit: int) -> None:
    if count(connection, seats, seats.c.player_id == player_id) >= limit:
        raise HttpError(409, "too-many-own-matches", limit=limit)


def take(connection: sa.Connection, match_id: str, held: Sequence[int], player_id: str) -> None:
    """A seat that another player holds stays his."""
    taken = {"match_id": match_id, "player_id": player_id, "since": time.time()}
    rows = [{**taken, "seat": seat} for seat in held]
    connection.execute(insert(connection, seats).on_conflict_do_nothing(), rows)


def _held(connection: sa.Connection, match_id: str, player_id: str) -> tuple[int, ...]:
    his = (seats.c.match_id == match_id) & (seats.c.player_id == player_id)
    return tuple(sorted(connection.scalars(sa.select(seats.c.seat).where(his))))


def read_players(connection: sa.Connection, match_id: str) -> dict[int, str]:
    """The id of the player in each seat that one holds."""
    query = sa.select(seats.c.seat, seats.c.player_id).where(seats.c.match_id == match_id)
    return {row.seat: row.player_id for row in connection.execute(query)}


def invite(connection: sa.Connection, match_id: str, seat: int, player: Player) -> str:
    """A code for `join`, the same every time that this device asks."""
    code = derived(player.secret, f"{match_id} {seat} invitation")
    offer = Access(match_id, hashed(code), "invitation", (seat,), device=player.device)
    store.add_token(connection, offer)
    return code


def give_token(
    connection: sa.Connection, match_id: str, player: Player
) -> tuple[str, tuple[int, ...]] | None:
    """This device's token and its seats, if its player has any."""
    # The lock keeps the seat from being moved or given up meanwhile.
    query = sa.select(matches.c.facts).where(matches.c.id == match_id).with_for_update(read=True)
    row = store.parsed(connection.scalar(query) or "")
    held = _held(connection, match_id, player.id)
    if not held:
        return None
    if len(held) > 1 and row is not None and row.mode == "online":
        # He plays himself, from two devices. Each goes on with the seat that it had.
        its = (tokens.c.device_id == player.device) & (tokens.c.kind == "seat")
        had = sa.select(tokens.c.seats).where(tokens.c.match_id == match_id, its)
        held = (int(connection.scalar(had) or 0),)
    token = device_token(player, match_id, held)
    waiting = row is not None and row.invites
    for access in issued(match_id, token, held, waiting, player.device):
        store.add_token(connection, access)
    return token, held


def adopt(connection: sa.Connection, tickets: set[tuple[str, str]], player: Player) -> list[str]:
    """Make his the seats that these pairs of id and hash open. Gives the ids of those now his."""
    adopted = []
    for access, _ in store.read_held(connection, tickets):
        if access.kind != "seat":
            continue
        take(connection, access.match_id, access.seats, player.id)
        if set(access.seats) <= set(_held(connection, access.match_id, player.id)):
            same = (tokens.c.match_id == access.match_id) & (tokens.c.hash == access.hash)
            unbound = sa.update(tokens).where(same, tokens.c.device_id.is_(None))
            connection.execute(unbound.values(device_id=player.device))
            adopted.append(access.match_id)
    return adopted


def read_holdings(
    connection: sa.Connection, player_id: str, finished: int | None = None
) -> tuple[list[Holding], int]:
    """His open matches and the latest `finished` of the rest, and how many that leaves out."""
    query = (
        sa.select(seats.c.match_id, seats.c.seat, matches.c.active)
        .join_from(seats, matches)
        .where(seats.c.player_id == player_id)
        .order_by(seats.c.since.desc(), seats.c.seat)
    )
    held: dict[str, list[int]] = defaultdict(list)
    ended: dict[str, None] = {}
    for seat in connection.execute(query):
        held[seat.match_id].append(seat.seat)
        if seat.active is None:
            ended[seat.match_id] = None
    left_out = set() if finished is None else set(list(ended)[finished:])
    rows = store.read_rows(connection, list(held.keys() - left_out))
    holdings = [Holding(key, tuple(sorted(held[key])), row) for key, row in rows.items()]
    return holdings, len(left_out)


def end_device_tokens(connection: sa.Connection, device_id: str) -> list[str]:
    """Revoke them, so that open sockets in every process notice. Gives their matches."""
    its = tokens.c.device_id == device_id
    query = sa.select(matches.c.id, matches.c.revision, matches.c.facts).where(
        matches.c.id.in_(sa.select(tokens.c.match_id).where(its))
    )
    opened = connection.execute(query.order_by(matches.c.id).with_for_update()).all()
    connection.execute(sa.delete(tokens).where(its))
    for match in opened:
        if (row := store.parsed(match.facts)) is not None:
            row.revision = row.revoked_at = match.revision + 1
            columns = {"revision": row.revision, "facts": row.model_dump_json()}
            store.update_match(connection, match.id, columns)
            notices.announce(connection, match.id, row.revision)
    return [match.id for match in opened]


def leave_damaged(connection: sa.Connection, access: Access) -> None:
    """Give up a seat in a match that cannot be read, and erase it if nobody else holds one."""
    match_id = access.match_id
    query = sa.select(matches.c.content).where(matches.c.id == match_id).with_for_update()
    content = connection.scalar(query)
    store.revoke(connection, access, ("seat", "transfer"))
    holders = count(connection, seats, seats.c.match_id == match_id)
    holders += count(connection, tokens, tokens.c.match_id == match_id, tokens.c.kind == "seat")
    if content is not None and not holders:
        store.erase_match(connection, match_id, content)


def _rematches_with_seat(connection: sa.Connection, row: MatchRow, seat: Access) -> set[str]:
    """The later matches of a series in which the same token or the same player has this seat."""
    its = (tokens.c.kind == "seat") & (tokens.c.seats == store.seats_column(seat.seats))
    hashes = connection.scalars(sa.select(tokens.c.hash).where(tokens.c.match_id == row.id, its))
    opened = store.read_held(connection, {(row.id, digest) for digest in hashes})
    later = {access.match_id for access, _ in opened} - {row.id}
    this_seat = (seats.c.match_id == row.id) & (seats.c.seat == seat.seats[0])
    player_id = connection.scalar(sa.select(seats.c.player_id).where(this_seat))
    following = row.next_match
    while player_id is not None and following is not None:
        if seat.seats[0] in _held(connection, following, player_id):
            later.add(following)
        found = store.read_rows(connection, [following]).get(following)
        following = found.next_match if found else None
    return later


def move_in_rematches(
    connection: sa.Connection, row: MatchRow, new: Sequence[Access], player_id: str
) -> list[str]:
    """Whoever takes over a seat gets it in the rematches too. Gives their ids."""
    seat = new[0]
    later = sorted(_rematches_with_seat(connection, row, seat))
    for match_id in later:
        store.revoke(connection, replace(seat, match_id=match_id), ("seat", "transfer"))
        for access in new:
            store.add_token(connection, replace(access, match_id=match_id))
        if player_id:
            take(connection, match_id, seat.seats, player_id)
    return later
