"""Changes to matches: storing one, and reading it in another process that has the match."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

import orjson
import sqlalchemy as sa

from arbitro.core.basics import Json
from arbitro.core.flow import Input, input_from_json
from arbitro.server.database import notices
from arbitro.server.database.batching import Batches
from arbitro.server.database.connection import Database, Write
from arbitro.server.http.strict_json import dumps
from arbitro.server.matches import store
from arbitro.server.matches.contents import Edition
from arbitro.server.matches.row import MatchRow
from arbitro.server.matches.tables import matches, moves

# It waits for no lock, so one match cannot hold up the rest, and two processes cannot deadlock.
# Without the ANY, PostgreSQL would read the whole table for the sake of a few rows.
_STORE_MOVES = sa.text(f"""
    WITH given AS (
        SELECT sent.* FROM json_to_recordset(CAST(:changes AS json)) AS sent(
            id text, revision int, active float8, wake float8, facts text, checkpoint text,
            first_input int, first_event int, end_event int, inputs text, events text
        ), LATERAL (
            SELECT FROM matches WHERE id = sent.id AND revision = sent.revision - 1
            FOR NO KEY UPDATE SKIP LOCKED
        ) AS unchanged
    ), updated AS (
        UPDATE matches SET revision = given.revision, active = given.active, wake = given.wake,
            facts = given.facts, checkpoint = coalesce(given.checkpoint, matches.checkpoint)
        FROM given WHERE matches.id = given.id AND matches.id = ANY(ARRAY(SELECT id FROM given))
    ), added AS (
        INSERT INTO moves (match_id, revision, first_input, first_event, end_event, inputs, events)
        SELECT id, revision, first_input, first_event, end_event, inputs, events FROM given
    )
    SELECT id, pg_notify('{notices.CHANNEL}', id || ' ' || revision) FROM given
""")
_ADD_MOVE = sa.insert(moves)
_LATEST = sa.select(
    matches.c.id,
    matches.c.facts,
    sa.select(moves.c.inputs)
    .where(moves.c.match_id == matches.c.id, moves.c.revision == matches.c.revision)
    .scalar_subquery(),
).where(matches.c.id.in_(sa.bindparam("ids")))


@dataclass(frozen=True)
class Change:
    """A piece of work for the database's thread. `columns` and `move` are rows of their tables."""

    match_id: str
    edition: Edition | None
    columns: Json
    move: Json | None
    others: Sequence[Write]

    def __call__(self, connection: sa.Connection) -> None:
        match_id, revision = self.match_id, self.columns["revision"]
        if revision == 1:
            assert self.edition is not None
            store.add_content(connection, self.edition.hash, self.edition.stored)
            store.add_match(connection, match_id, self.edition.hash, self.columns)
        else:
            store.update_match(connection, match_id, self.columns)
        if self.move is not None:
            connection.execute(_ADD_MOVE, {"match_id": match_id, "revision": revision, **self.move})
        for other in self.others:
            other(connection)
        notices.announce(connection, match_id, revision)


def _store_moves(connection: sa.Connection, rows: list[Json]) -> list[bool]:
    stored = set(connection.scalars(_STORE_MOVES, {"changes": dumps(rows)}))
    return [row["id"] in stored for row in rows]


def _read_latest(connection: sa.Connection, ids: list[str]) -> list[Sequence[str] | None]:
    found = {match_id: rest for match_id, *rest in connection.execute(_LATEST, {"ids": ids})}
    return [found.get(match_id) for match_id in ids]


class Changes:
    """The caller holds the match's lock, so no batch has two changes to one match."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._moves = Batches[Json, bool](partial(database.write_statement, _store_moves))
        self._reads = Batches[str, Sequence[str] | None](partial(database.read, _read_latest))

    async def store(self, change: Change) -> None:
        """On PostgreSQL, moves share a statement. One that it skips is tried the ordinary way."""
        if self._database.shared and change.move is not None and not change.others:
            row = {"id": change.match_id, **change.columns, **change.move}
            if await self._moves.submit(row):
                return
        await self._database.write(change)

    async def latest(self, match_id: str) -> tuple[MatchRow, list[Input]] | None:
        """The match's facts, and the inputs of the change that gave them."""
        found = await self._reads.submit(match_id)
        if found is None:
            return None
        facts, inputs = found
        taken = [input_from_json(given) for given in orjson.loads(inputs or "[]")]
        return MatchRow.model_validate_json(facts), taken
