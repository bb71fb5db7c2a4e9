"""One change to a match: storing it, and reading it in another process that has the match."""

import json
from collections.abc import Sequence
from dataclasses import dataclass

import sqlalchemy as sa

from arbitro.core.basics import Json
from arbitro.core.flow import Input, input_from_json
from arbitro.server.database import notices
from arbitro.server.database.connection import ConflictError, Write
from arbitro.server.matches import store
from arbitro.server.matches.contents import Edition
from arbitro.server.matches.row import MatchRow
from arbitro.server.matches.tables import matches, moves

_MOVE = ("first_input", "first_event", "end_event", "inputs", "events")


def _update_and_add_move() -> sa.Select[None]:
    """PostgreSQL can do both, and tell the other processes, in one round trip."""
    given = {name: sa.bindparam(f"new_{name}", type_=column.type) for name, column in _COLUMNS}
    changed = (
        sa.update(matches)
        .where(matches.c.id == given["id"], matches.c.revision == given["revision"] - 1)
        .values({name: given[name] for name in ("revision", "active", "wake", "facts")})
        .values(checkpoint=sa.func.coalesce(given["checkpoint"], matches.c.checkpoint))
        .returning(matches.c.id, matches.c.revision)
        .cte()
    )
    move = sa.select(changed, *(given[name] for name in _MOVE))
    added = sa.insert(moves).from_select(["match_id", "revision", *_MOVE], move)
    return sa.select(notices.notice(changed.c.id, changed.c.revision)).add_cte(added.cte())


_COLUMNS = [*moves.c.items(), *matches.c.items()]
# Built once: making a statement costs more than running it.
_UPDATE_AND_ADD_MOVE = _update_and_add_move()
_ADD_MOVE = sa.insert(moves)
_LATEST = sa.select(
    matches.c.facts,
    sa.select(moves.c.inputs)
    .where(moves.c.match_id == matches.c.id, moves.c.revision == matches.c.revision)
    .scalar_subquery(),
).where(matches.c.id == sa.bindparam("id"))


@dataclass(frozen=True)
class Change:
    """A piece of work for the database's thread. `columns` and `move` are rows of their tables."""

    match_id: str
    edition: Edition | None
    columns: Json
    move: Json | None
    others: Sequence[Write]

    @property
    def is_only_a_move(self) -> bool:
        return self.move is not None and self.columns["revision"] > 1 and not self.others

    def __call__(self, connection: sa.Connection) -> None:
        match_id, revision = self.match_id, self.columns["revision"]
        if self.is_only_a_move and connection.dialect.name == "postgresql":
            values = {"id": match_id, "checkpoint": None, **self.columns, **(self.move or {})}
            given = {f"new_{name}": value for name, value in values.items()}
            if connection.execute(_UPDATE_AND_ADD_MOVE, given).first() is None:
                raise ConflictError
            return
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


def read_latest(connection: sa.Connection, match_id: str) -> tuple[MatchRow, list[Input]] | None:
    """The match's facts, and the inputs of the change that gave them."""
    found = connection.execute(_LATEST, {"id": match_id}).first()
    if found is None:
        return None
    facts, inputs = found
    return MatchRow.model_validate_json(facts), [*map(input_from_json, json.loads(inputs or "[]"))]
