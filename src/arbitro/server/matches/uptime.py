"""When no server was running, or none could reach the database. Nobody could play then."""

import asyncio
import time
from contextlib import suppress
from itertools import pairwise

import sqlalchemy as sa

from arbitro.server.database.connection import Database
from arbitro.server.database.statements import insert
from arbitro.server.http.errors import HttpError
from arbitro.server.matches.tables import metadata

MARK_SECONDS = 5.0
OUTAGE_SECONDS = 12.0
"""A longer gap between two marks is an outage."""
# Longer than any time that a match may allow.
_KEPT_SECONDS = 60 * 86_400

# A row for each stretch of time in which some process was serving.
uptime = sa.Table(
    "uptime",
    metadata,
    sa.Column("began", sa.Double, primary_key=True),
    sa.Column("seen", sa.Double, nullable=False),
)


def _mark(connection: sa.Connection, now: float) -> None:
    current = sa.update(uptime).where(uptime.c.seen >= now - OUTAGE_SECONDS)
    latest = sa.case((uptime.c.seen > now, uptime.c.seen), else_=now)
    if not connection.execute(current.values(seen=latest)).rowcount:
        begun = insert(connection, uptime).values(began=now, seen=now)
        connection.execute(begun.on_conflict_do_nothing())
        connection.execute(sa.delete(uptime).where(uptime.c.seen < now - _KEPT_SECONDS))


def _read_outages(connection: sa.Connection) -> list[tuple[float, float]]:
    rows = connection.execute(sa.select(uptime).order_by(uptime.c.began))
    stretches = [(0.0, 0.0), *((row.began, row.seen) for row in rows)]
    return [(seen, began) for (_, seen), (began, _) in pairwise(stretches) if seen < began]


class Uptime:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._outages: list[tuple[float, float]] = []
        self._marked = 0.0

    def outages(self) -> list[tuple[float, float]]:
        """In order. The last is still going on, if this process has failed to leave its mark."""
        now = time.time()
        if now - self._marked > OUTAGE_SECONDS:
            return [*self._outages, (self._marked, now)]
        return self._outages

    async def mark(self) -> None:
        now = time.time()
        with suppress(HttpError):
            await self._database.write(lambda connection: _mark(connection, now))
            self._outages, self._marked = await self._database.read(_read_outages), now

    async def keep_marking(self) -> None:
        while True:
            await asyncio.sleep(MARK_SECONDS)
            await self.mark()
