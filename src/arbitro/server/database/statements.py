"""Helpers for queries that must run on both databases."""

from collections.abc import Callable
from typing import TypeVar

import sqlalchemy as sa
from sqlalchemy.dialects import postgresql, sqlite

from arbitro.server.database.connection import Database

T = TypeVar("T")


def insert(connection: sa.Connection, table: sa.Table) -> sqlite.Insert | postgresql.Insert:
    """An INSERT that can be told what to do on a conflict."""
    return (sqlite.insert if connection.dialect.name == "sqlite" else postgresql.insert)(table)


def count(connection: sa.Connection, table: sa.Table, *where: sa.ColumnElement[bool]) -> int:
    query = sa.select(sa.func.count()).select_from(table).where(*where)
    return connection.execute(query).scalar_one()


async def transact(database: Database, work: Callable[..., T], *arguments: object) -> T:
    """Write, and give what the work returns. It may be rolled back and run again."""
    results: list[T] = []
    await database.write(lambda connection: results.append(work(connection, *arguments)))
    return results[-1]
