"""Queries about a player's own mistakes."""

import time

import sqlalchemy as sa

from arbitro.review.models import Puzzle
from arbitro.server.database.statements import insert
from arbitro.server.players.tables import players
from arbitro.server.review.tables import mistakes

MOST = 200


def read(connection: sa.Connection, player_id: str) -> list[Puzzle]:
    """The latest first."""
    query = sa.select(mistakes.c.puzzle).where(mistakes.c.player_id == player_id)
    found = connection.scalars(query.order_by(mistakes.c.found.desc(), mistakes.c.id))
    return [Puzzle.model_validate_json(text) for text in found]


def keep(connection: sa.Connection, player_id: str, puzzles: list[Puzzle]) -> None:
    """As many as there is room for. None is dropped to make room."""
    # He may have deleted himself while the review was being made.
    him = sa.select(players.c.id).where(players.c.id == player_id).with_for_update()
    if connection.scalar(him) is None:
        return
    kept = set(
        connection.scalars(sa.select(mistakes.c.id).where(mistakes.c.player_id == player_id))
    )
    new = [puzzle for puzzle in puzzles if puzzle.id not in kept]
    for puzzle in new[: max(0, MOST - len(kept))]:
        row = {"id": puzzle.id, "found": time.time(), "puzzle": puzzle.model_dump_json()}
        connection.execute(
            insert(connection, mistakes).values(player_id=player_id, **row).on_conflict_do_nothing()
        )


def remove(connection: sa.Connection, player_id: str, puzzle_id: str) -> None:
    his = (mistakes.c.player_id == player_id) & (mistakes.c.id == puzzle_id)
    connection.execute(sa.delete(mistakes).where(his))
