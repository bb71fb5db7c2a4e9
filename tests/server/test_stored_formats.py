"""What users have stored opens in every later release.

`stored/` holds a database of each schema, with a finished and an unfinished match of each game,
and the record of each finished one. Never regenerate them: `keep_formats` adds a new format's.
The rules may have been corrected since, so nothing here needs today's rules to agree with them.
"""

import gzip
import json
import sqlite3
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext

from arbitro.core.errors import ArbitroError
from arbitro.core.record import VERSION
from arbitro.server.database.connection import Database
from arbitro.server.limits import Limits
from arbitro.server.matches.tables import metadata
from tests.server.keep_formats import STORED
from tests.server.players import Player, board_of, ok, play, serving


def test_the_migrations_make_todays_tables_and_each_has_its_fixture(path):
    database = Database.open(f"sqlite:///{path}", Limits())
    with database.engine.connect() as connection:
        context = MigrationContext.configure(connection)
        assert compare_metadata(context, metadata) == []
        assert (STORED / f"database-{context.get_current_revision()}.sqlite3.gz").exists()
    database.close()


def test_a_database_from_a_newer_release_is_refused(path):
    Database.open(f"sqlite:///{path}", Limits()).close()
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.execute("UPDATE alembic_version SET version_num = 'later'")
    with pytest.raises(ArbitroError, match="newer"):
        Database.open(f"sqlite:///{path}", Limits())


@pytest.mark.parametrize("listing", sorted(STORED.glob("database-*.json")), ids=lambda p: p.stem)
def test_a_stored_database_opens_and_its_matches_go_on(path, listing):
    path.write_bytes(gzip.decompress(listing.with_suffix(".sqlite3.gz").read_bytes()))
    with serving(path) as client:
        for match in json.loads(listing.read_text(encoding="utf-8")):
            players = [Player(client, match["id"], t, [n]) for n, t in enumerate(match["tokens"])]
            now = players[0].get()
            assert (len(now["events"]), now["winner"]) == (match["events"], match["winner"])
            assert [line["text"] for line in now["chat"]] == match["chat"]
            assert board_of(now["events"])
            assert len(players[1].get("/record")["events"]) == match["events"]
            if now["status"] == "outdated":
                now = ok(players[0].send("rewind"))
            assert now["status"] == match["status"]
            play(*players, most=5)
            assert match["status"] == "finished" or players[0].get()["version"] > now["version"]


@pytest.mark.parametrize("version", range(1, VERSION + 1))
def test_a_stored_record_plays_back(client, game, version):
    text = gzip.decompress((STORED / f"record-{version}-{game}.json.gz").read_bytes())
    replay, stored = ok(client.post("/api/records", content=text)), json.loads(text)
    assert [e["code"] for e in replay["events"]] == [e["code"] for e in stored["events"]]
    assert board_of(replay["events"]) == board_of(stored["events"]) != {}
    assert (replay["finished"], replay["players"][1]["name"]) == (True, "Íñigo")
