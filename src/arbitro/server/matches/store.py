"""Every query. Each function takes a connection, and runs on one of the database's threads."""

import json
import time
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import sqlalchemy as sa

from arbitro.core.basics import Json
from arbitro.games import GAME_IDS
from arbitro.server.database import notices
from arbitro.server.database.connection import ConflictError
from arbitro.server.database.statements import insert
from arbitro.server.matches.responses import ChatLine
from arbitro.server.matches.row import MatchRow
from arbitro.server.matches.tables import chat, contents, matches, moves, seats, tokens
from arbitro.server.matches.tokens import Access

ERASED = 1 << 62
"""The revision of a match that is gone."""

# Built once: making a statement costs more than running it.
_UPDATE = sa.update(matches).where(
    matches.c.id == sa.bindparam("match_id"), matches.c.revision == sa.bindparam("read")
)
_MATCH = sa.select(matches.c.facts, matches.c.checkpoint).where(matches.c.id == sa.bindparam("id"))
_MOVES = (
    sa.select(moves)
    .where(moves.c.match_id == sa.bindparam("id"), moves.c.end_event >= sa.bindparam("first"))
    .order_by(moves.c.end_event)
)
_ACCESS = (
    sa.select(tokens, matches.c.revision)
    .join_from(tokens, matches)
    .where(tokens.c.match_id == sa.bindparam("id"), tokens.c.hash == sa.bindparam("hash"))
)


@dataclass(frozen=True)
class History:
    inputs: list[Any]
    events: list[Json]


def probe(connection: sa.Connection) -> None:
    connection.execute(sa.select(matches.c.id).limit(1)).all()


# Matches


def read_match(connection: sa.Connection, match_id: str) -> tuple[MatchRow, str | None] | None:
    row = connection.execute(_MATCH, {"id": match_id}).first()
    return None if row is None else (MatchRow.model_validate_json(row.facts), row.checkpoint)


def parsed(facts: str) -> MatchRow | None:
    """None for a damaged row, which must not fail whatever goes through many."""
    try:
        row = MatchRow.model_validate_json(facts)
    except ValueError:
        return None
    return row if row.game in GAME_IDS else None


def read_rows(connection: sa.Connection, ids: Sequence[str]) -> dict[str, MatchRow | None]:
    query = sa.select(matches.c.id, matches.c.facts).where(matches.c.id.in_(ids))
    return {row.id: parsed(row.facts) for row in connection.execute(query)}


def read_revisions(connection: sa.Connection, ids: Sequence[str]) -> dict[str, int]:
    query = sa.select(matches.c.id, matches.c.revision).where(matches.c.id.in_(ids))
    return {row.id: row.revision for row in connection.execute(query)}


def read_history(
    connection: sa.Connection, facts: MatchRow, first_input: int | None = 0, first_event: int = 0
) -> History:
    """From a checkpoint on, as of these facts. With no `first_input`, events alone."""
    found = connection.execute(_MOVES, {"id": facts.id, "first": first_event})
    inputs: dict[int, Any] = {}
    events: dict[int, Json] = {}
    # Sorted here: asked for this order, the database would walk the whole match.
    for row in sorted(found, key=lambda row: row.revision):
        if row.revision <= facts.revision:
            inputs.update(enumerate(json.loads(row.inputs), row.first_input))
            events.update(enumerate(json.loads(row.events), row.first_event))
    wanted = range(0) if first_input is None else range(first_input, facts.inputs)
    return History(
        [inputs[index] for index in wanted],
        [events[index] for index in range(first_event, facts.events)],
    )


def read_due(connection: sa.Connection, now: float) -> dict[str, int]:
    query = sa.select(matches.c.id, matches.c.revision).where(matches.c.wake <= now)
    return {row.id: row.revision for row in connection.execute(query)}


def count_open(connection: sa.Connection, since: float) -> int:
    query = sa.select(sa.func.count()).select_from(matches).where(matches.c.active >= since)
    return connection.execute(query).scalar_one()


def add_match(connection: sa.Connection, match_id: str, content: str, columns: Json) -> None:
    connection.execute(sa.insert(matches), {"id": match_id, "content": content, **columns})


def update_match(connection: sa.Connection, match_id: str, columns: Json) -> None:
    given = {"match_id": match_id, "read": columns["revision"] - 1, **columns}
    if connection.execute(_UPDATE, given).rowcount != 1:
        raise ConflictError


def stop_waking(connection: sa.Connection, match_id: str, revision: int) -> None:
    connection.execute(_UPDATE, {"match_id": match_id, "read": revision, "wake": None})


def erase_match(connection: sa.Connection, match_id: str, content: str) -> None:
    connection.execute(sa.delete(matches).where(matches.c.id == match_id))
    erase_content(connection, content)


def erase_if_waiting(connection: sa.Connection, match_id: str) -> None:
    """It takes no lock on a match in play, whose end may be waiting for the caller's."""
    row = read_rows(connection, [match_id]).get(match_id)
    if row is not None and row.status == "waiting":
        unchanged = (matches.c.id == match_id) & (matches.c.revision == row.revision)
        if connection.execute(sa.delete(matches).where(unchanged)).rowcount:
            erase_content(connection, row.content)
            notices.announce(connection, match_id, ERASED)


# Content


def read_content(connection: sa.Connection, digest: str) -> str:
    query = sa.select(contents.c.data).where(contents.c.hash == digest)
    text: str = connection.execute(query).scalar_one()
    return text


def erase_content(connection: sa.Connection, digest: str) -> None:
    """Unless a row of any table still points to it."""
    unused = [
        ~sa.exists().where(column == digest)
        for table in contents.metadata.tables.values()
        for column in table.columns
        if column.references(contents.c.hash)
    ]
    connection.execute(sa.delete(contents).where(contents.c.hash == digest, *unused))


def add_content(connection: sa.Connection, digest: str, text: str) -> None:
    # The shared lock keeps it from being erased with another match, just before we point to it.
    known = sa.select(contents.c.hash).where(contents.c.hash == digest).with_for_update(read=True)
    if connection.execute(known).first() is None:
        content = insert(connection, contents).values(hash=digest, data=text)
        connection.execute(content.on_conflict_do_nothing())


# Chat


def read_chat(connection: sa.Connection, facts: MatchRow, first: int) -> list[ChatLine]:
    query = (
        sa.select(chat)
        .where(chat.c.match_id == facts.id, chat.c.number.between(first, facts.chat - 1))
        .order_by(chat.c.number)
    )
    return [ChatLine(seat=row.seat, text=row.text, at=row.at) for row in connection.execute(query)]


def add_chat(connection: sa.Connection, match_id: str, number: int, line: ChatLine) -> None:
    connection.execute(sa.insert(chat), {"match_id": match_id, "number": number, **dict(line)})


# Tokens


def _access(row: sa.Row[Any]) -> Access:
    held = tuple(map(int, row.seats))
    return Access(
        row.match_id,
        row.hash,
        row.kind,
        held,
        row.expires,
        row.exchanged_for,
        row.revision,
        row.device_id,
    )


def read_access(connection: sa.Connection, match_id: str, digest: str) -> Access | None:
    row = connection.execute(_ACCESS, {"id": match_id, "hash": digest}).first()
    return None if row is None else _access(row)


def read_held(
    connection: sa.Connection, held: set[tuple[str, str]]
) -> list[tuple[Access, MatchRow | None]]:
    """The matches that these pairs of id and hash open, and the rematches of their seats."""
    query = (
        sa.select(tokens, matches.c.revision, matches.c.facts)
        .join_from(tokens, matches)
        .where(tokens.c.hash.in_({digest for _, digest in held}))
        .where(tokens.c.kind.in_(("seat", "spectator")))
    )
    found = [(_access(row), parsed(row.facts)) for row in connection.execute(query)]
    began = {
        access.hash: row.created
        for access, row in found
        if row and access.seats and (access.match_id, access.hash) in held
    }
    return [
        (access, row)
        for access, row in found
        if (access.match_id, access.hash) in held
        or (row and row.created > began.get(access.hash, row.created))
    ]


def seats_column(held: Sequence[int]) -> str:
    return "".join(map(str, held))


def add_token(connection: sa.Connection, access: Access) -> None:
    given = {"match_id": access.match_id, "hash": access.hash, "kind": access.kind}
    given |= {"seats": seats_column(access.seats)}
    columns = {**given, "expires": access.expires, "device_id": access.device}
    connection.execute(insert(connection, tokens).on_conflict_do_nothing(), columns)


def revoke(connection: sa.Connection, access: Access, kinds: Sequence[str]) -> None:
    """Remove the unused tokens and codes of these kinds that open the same seats."""
    connection.execute(
        sa.delete(tokens).where(
            tokens.c.match_id == access.match_id,
            tokens.c.seats == seats_column(access.seats),
            tokens.c.kind.in_(kinds),
            tokens.c.exchanged_for.is_(None),
        )
    )
    if "seat" in kinds:
        # Or their player would just ask for another token.
        same = (seats.c.match_id == access.match_id) & seats.c.seat.in_(access.seats)
        connection.execute(sa.delete(seats).where(same))


def mark_exchanged(connection: sa.Connection, code: Access, digest: str) -> None:
    """With every other code of its kind for that seat, whose holders then learn that it is gone."""
    spent = sa.update(tokens).where(
        tokens.c.match_id == code.match_id,
        tokens.c.kind == code.kind,
        tokens.c.seats == seats_column(code.seats),
        tokens.c.exchanged_for.is_(None),
    )
    connection.execute(spent.values(exchanged_for=digest))


def copy_tokens(connection: sa.Connection, source: str, target: str) -> None:
    """Give a rematch the tokens and the players of the match before it."""
    kept = ["hash", "kind", "seats", "device_id"]
    held = sa.select(sa.literal(target), *(tokens.c[name] for name in kept)).where(
        tokens.c.match_id == source, tokens.c.kind.in_(("seat", "spectator"))
    )
    connection.execute(sa.insert(tokens).from_select(["match_id", *kept], held))
    seated = sa.select(
        sa.literal(target), seats.c.seat, seats.c.player_id, sa.literal(time.time())
    ).where(seats.c.match_id == source)
    connection.execute(
        sa.insert(seats).from_select(["match_id", "seat", "player_id", "since"], seated)
    )
