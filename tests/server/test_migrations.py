"""The schema and its migrations. `tests/releases` opens the database of each release."""

import sqlite3
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext

from arbitro.core.errors import ArbitroError
from arbitro.server.database.connection import Database
from arbitro.server.database.schema import metadata
from arbitro.server.limits import Limits


def test_the_migrations_make_todays_tables(path):
    database = Database.open(f"sqlite:///{path}", Limits())
    with database.engine.connect() as connection:
        context = MigrationContext.configure(connection)
        assert compare_metadata(context, metadata) == []
    database.close()


def test_a_database_from_a_newer_release_is_refused(path):
    Database.open(f"sqlite:///{path}", Limits()).close()
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.execute("UPDATE alembic_version SET version_num = 'later'")
    with pytest.raises(ArbitroError, match="newer"):
        Database.open(f"sqlite:///{path}", Limits())
