"""SQLite or PostgreSQL, used from threads so that the event loop never waits for a disk."""

import asyncio
import logging
import sqlite3
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from typing import TypeVar

import sqlalchemy as sa

from arbitro.core.errors import ArbitroError
from arbitro.core.folders import data_folder
from arbitro.server.database.address import parse_address
from arbitro.server.database.batching import Batches
from arbitro.server.http.errors import HttpError
from arbitro.server.limits import Limits

T = TypeVar("T")
Write = Callable[[sa.Connection], object]

log = logging.getLogger("arbitro.server")

_READERS = 3
_POSTGRESQL_WRITERS = 4
_SCHEMA_LOCK = 0x41524249
_FAILURES = (sa.exc.DBAPIError, sa.exc.TimeoutError)


class ConflictError(Exception):
    """Another process changed the match first. A write raises it before it has changed anything."""


def _make_data_folder() -> None:
    folder = data_folder()
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise ArbitroError("database-unopened", name=str(folder), detail=str(error)) from error


def _sqlite(url: sa.URL, patience: int) -> sa.Engine:
    options = {"timeout": patience, "isolation_level": None}
    engine = sa.create_engine(url, connect_args=options, hide_parameters=True)

    @sa.event.listens_for(engine, "connect")
    def prepare(connection: sqlite3.Connection, record: object) -> None:
        for pragma in ("journal_mode = WAL", "synchronous = FULL", "foreign_keys = ON"):
            connection.execute(f"PRAGMA {pragma}")

    return engine


def _postgresql(url: sa.URL, patience: int) -> sa.Engine:
    try:
        from arbitro.server.database import postgresql
    except ImportError as error:
        raise ArbitroError("database-needs-driver") from error
    return postgresql.engine(url, patience, _READERS + _POSTGRESQL_WRITERS)


def _refusal(error: Exception) -> HttpError:
    cause = getattr(error, "orig", error)
    name = getattr(cause, "sqlite_errorname", None) or getattr(cause, "sqlstate", None) or ""
    log.error("the database failed: %s %s", name, cause)
    if name.startswith(("SQLITE_BUSY", "SQLITE_LOCKED", "55P03")):
        return HttpError(503, "database-locked")
    if name.startswith(("SQLITE_FULL", "SQLITE_IOERR", "53100")):
        return HttpError(503, "database-full")
    return HttpError(503, "database-unavailable")


class Database:
    def __init__(self, engine: sa.Engine) -> None:
        self.engine = engine
        self.dialect = engine.dialect.name
        self.name = engine.url.render_as_string() if self.shared else str(engine.url.database)
        self.name = self.name.partition("?")[0]
        self._readers = ThreadPoolExecutor(_READERS, "read")
        self._writers = ThreadPoolExecutor(_POSTGRESQL_WRITERS if self.shared else 1, "write")
        # SQLite has one writer, so all that arrives during a commit shares the next one.
        self._commits = Batches(self._commit_in_thread)

    @property
    def shared(self) -> bool:
        """Whether processes can tell each other of their moves."""
        return self.dialect == "postgresql"

    @staticmethod
    def open(url: str | None, limits: Limits) -> "Database":
        """Connect, and bring the schema up to date."""
        if not url:
            _make_data_folder()
        address = parse_address(url)
        connect = _sqlite if address.drivername == "sqlite" else _postgresql
        database = Database(connect(address, limits.database_seconds))
        try:
            database._migrate()
        except sa.exc.DBAPIError as error:
            detail = str(error.orig).strip().partition("\n")[0]
            raise ArbitroError("database-unopened", name=database.name, detail=detail) from error
        return database

    def _migrate(self) -> None:
        # Late, since worker processes import this module too, and never migrate.
        from alembic import command
        from alembic.config import Config
        from alembic.runtime.migration import MigrationContext
        from alembic.script import ScriptDirectory

        config = Config()
        config.set_main_option("script_location", "arbitro.server.database:migrations")
        known = [script.revision for script in ScriptDirectory.from_config(config).walk_revisions()]
        with self.engine.connect() as connection:
            found = MigrationContext.configure(connection).get_current_revision()
        if found is not None and found not in known:
            raise ArbitroError("database-too-new", name=self.name)
        if found == known[0]:
            return
        with self._transaction() as connection:
            if self.shared:
                # A migration may rightly be slow. The connection is not used again.
                vars(connection.connection.dbapi_connection)["silence_seconds"] = None
                connection.execute(sa.select(sa.func.pg_advisory_xact_lock(_SCHEMA_LOCK)))
            config.attributes["connection"] = connection
            command.upgrade(config, "head")
        self.engine.dispose()

    def close(self) -> None:
        self._writers.shutdown()
        self._readers.shutdown()
        self.engine.dispose()

    @contextmanager
    def _transaction(self) -> Iterator[sa.Connection]:
        """Neither driver begins one by itself, so a read or a lone statement pays for none."""
        with self.engine.begin() as connection:
            connection.exec_driver_sql("BEGIN" if self.shared else "BEGIN IMMEDIATE")
            yield connection

    def _run(self, query: Callable[..., T], *arguments: object) -> T:
        try:
            with self.engine.connect() as connection:
                return query(connection, *arguments)
        except _FAILURES as error:
            raise _refusal(error) from error

    async def read(self, query: Callable[..., T], *arguments: object) -> T:
        loop = asyncio.get_running_loop()
        return await loop.run_in_executor(self._readers, self._run, query, *arguments)

    async def write_statement(self, statement: Callable[..., T], *arguments: object) -> T:
        """Write with no transaction, which one statement does not need."""
        loop = asyncio.get_running_loop()
        return await loop.run_in_executor(self._writers, self._run, statement, *arguments)

    async def write(self, work: Write) -> None:
        """Returns once the work is on disk. If it raises, none of the work is."""
        if self.shared:
            (failure,) = await self._commit_in_thread([work])
        else:
            failure = await self._commits.submit(work)
        if failure is not None:
            raise failure

    async def _commit_in_thread(self, works: list[Write]) -> list[Exception | None]:
        return await asyncio.get_running_loop().run_in_executor(self._writers, self._commit, works)

    def _commit(self, works: list[Write]) -> list[Exception | None]:
        failures: list[Exception | None] = []
        try:
            with self._transaction() as connection:
                for work in works:
                    try:
                        work(connection)
                        failures.append(None)
                    except ConflictError as conflict:
                        failures.append(conflict)
        except Exception as error:
            if len(works) > 1 and not isinstance(error, sa.exc.OperationalError):
                # One write is at fault, and must not take the rest with it.
                return [self._commit([work])[0] for work in works]
            return [_refusal(error) if isinstance(error, _FAILURES) else error] * len(works)
        return failures
