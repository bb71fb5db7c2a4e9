"""Connections to PostgreSQL that give up on a server which has stopped answering.

A frozen server still acknowledges packets, so no TCP timeout notices it, and it applies no
`statement_timeout`. Only the client can stop waiting.
"""

import time
from collections.abc import Callable, Generator
from typing import Any, TypeVar

import psycopg
import sqlalchemy as sa
from psycopg.abc import PQGen

from arbitro.core.errors import ArbitroError

T = TypeVar("T")

# After a silence, all that has queued up is refused at once instead of waiting in its turn.
_PAUSE_SECONDS = 1.0
_IDLE_SECONDS = 1.0


class _SilenceError(psycopg.OperationalError):
    pass


def _limited(steps: PQGen[T], seconds: float) -> Generator[Any, Any, T]:
    """The driver resumes `steps` when its socket is ready, and with 0 every so often if not."""
    heard = time.monotonic()
    try:
        wanted = next(steps)
        while True:
            ready = yield wanted
            if ready:
                heard = time.monotonic()
            elif time.monotonic() - heard > seconds:
                raise _SilenceError(f"no answer in {seconds} s")
            wanted = steps.send(ready)
    except StopIteration as done:
        result: T = done.value
        return result


class Connection(psycopg.Connection[Any]):
    silence_seconds: float | None = None
    on_silence: Callable[[], None]

    def wait(self, gen: PQGen[T], *arguments: Any, **named: Any) -> T:
        if self.silence_seconds is not None:
            gen = _limited(gen, self.silence_seconds)
        try:
            return super().wait(gen, *arguments, **named)
        except _SilenceError:
            self.pgconn.finish()
            self.on_silence()
            raise


class Connector:
    def __init__(self, seconds: int) -> None:
        self._seconds = seconds
        self._paused_until = 0.0

    def _pause(self) -> None:
        self._paused_until = time.monotonic() + _PAUSE_SECONDS

    def connect(self, **options: Any) -> Connection:
        if time.monotonic() < self._paused_until:
            raise _SilenceError("it has just failed to answer")
        try:
            options = {"connect_timeout": self._seconds, **options, "client_encoding": "utf8"}
            connection = Connection.connect(autocommit=True, **options)
        except psycopg.errors.ConnectionTimeout:
            self._pause()
            raise
        encoding = connection.info.parameter_status("server_encoding")
        if encoding != "UTF8":
            connection.close()
            raise ArbitroError("database-not-utf8", encoding=encoding)
        # Longer than the wait for a lock, whose refusal says more.
        connection.silence_seconds, connection.on_silence = self._seconds + 1, self._pause
        connection.execute(f"SET lock_timeout = '{self._seconds}s'")
        return connection


def engine(url: sa.URL, patience: int, connections: int) -> sa.Engine:
    made = sa.create_engine(url, pool_size=connections, hide_parameters=True)
    connector = Connector(patience)

    @sa.event.listens_for(made, "do_connect")
    def connect(dialect: object, record: object, arguments: object, options: Any) -> Connection:
        return connector.connect(**options)

    @sa.event.listens_for(made, "checkout")
    def ping_if_idle(connection: Connection, record: Any, proxy: object) -> None:
        """`pool_pre_ping` would double the cost of every query of a busy server."""
        now = time.monotonic()
        idle, record.info["taken"] = now - record.info.get("taken", now), now
        try:
            if idle > _IDLE_SECONDS:
                connection.execute("SELECT 1")
        except psycopg.OperationalError as error:
            raise sa.exc.InvalidatePoolError from error

    return made
