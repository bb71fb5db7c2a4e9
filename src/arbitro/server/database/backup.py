"""A checked copy of a SQLite database, which may be in use meanwhile."""

import os
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

from arbitro.core.errors import ArbitroError
from arbitro.server.database.address import parse_address

_PATIENCE_SECONDS = 30


def back_up(url: str | None, target: Path) -> int:
    """Gives the number of matches copied. An earlier backup stays until the new one is whole."""
    address = parse_address(url)
    if address.drivername != "sqlite":
        raise ArbitroError("backup-not-sqlite")
    source, target = Path(str(address.database)).resolve(), target.resolve()
    if not source.is_file():
        raise ArbitroError("backup-no-database", name=str(source))
    _check_target(source, target)
    with tempfile.TemporaryDirectory(dir=target.parent, prefix=".arbitro-backup-") as folder:
        draft = Path(folder, "copy")
        # It holds hands, names and chat.
        draft.touch(mode=0o600)
        try:
            with _opened(source) as database:
                database.execute("VACUUM INTO ?", [str(draft)])
            matches = _checked_matches(draft)
        except sqlite3.Error as error:
            raise ArbitroError("backup-failed", name=str(source), detail=str(error)) from error
        with draft.open("rb+") as copy:
            os.fsync(copy.fileno())
        draft.replace(target)
    return matches


def _opened(path: Path) -> closing[sqlite3.Connection]:
    """`mode=rw` never makes a database that is not there."""
    return closing(sqlite3.connect(f"{path.as_uri()}?mode=rw", _PATIENCE_SECONDS, uri=True))


def _checked_matches(path: Path) -> int:
    with _opened(path) as database:
        (verdict,) = database.execute("PRAGMA integrity_check(1)").fetchone()
        if verdict != "ok":
            raise sqlite3.DatabaseError(verdict)
        return _matches(database)


def _matches(database: sqlite3.Connection) -> int:
    """It fails on any database but Árbitro's."""
    query = "SELECT count(*) FROM matches, alembic_version"
    return int(database.execute(query).fetchone()[0])


def _check_target(source: Path, target: Path) -> None:
    """Only an earlier backup may be replaced."""
    if not target.parent.is_dir():
        raise ArbitroError("backup-no-folder", name=str(target.parent))
    own_files = [source.with_name(source.name + ending) for ending in ("", "-wal", "-shm")]
    if target in own_files or target.with_name(f"{target.name}-wal").exists():
        raise ArbitroError("backup-onto-live-database", name=str(target))
    if not target.exists():
        return
    try:
        if not target.is_file():
            raise sqlite3.DatabaseError
        if target.stat().st_size:
            with _opened(target) as earlier:
                _matches(earlier)
    except sqlite3.Error as error:
        raise ArbitroError("backup-onto-other-file", name=str(target)) from error
