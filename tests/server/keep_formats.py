"""`python -m tests.server.keep_formats` adds a fixture for each stored format that has none."""

import gzip
import json
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

from arbitro.games import GAME_IDS
from tests.server.players import ok, online, play, serving

STORED = Path(__file__).parent / "stored"


def keep(name, data):
    path = STORED / name
    if not path.exists():
        path.write_bytes(gzip.compress(data, mtime=0) if name.endswith(".gz") else data)


def played(client, game, most):
    host, guest = online(client, game, names=["Ana", ""])
    ok(guest.send("chat", text="¡Suerte!"))
    play(host, guest, most=most)
    now, record = host.get(), host.get("/record")
    if record["finished"]:
        keep(f"record-{record['version']}-{game}.json.gz", json.dumps(record).encode())
    return {
        "id": host.id,
        "game": game,
        "tokens": [host.token, guest.token],
        "status": now["status"],
        "winner": now["winner"],
        "events": len(now["events"]),
        "chat": ["¡Suerte!"],
    }


def main():
    STORED.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as folder:
        live, copy = Path(folder, "live"), Path(folder, "copy")
        with serving(live) as client:
            matches = [played(client, game, most) for game in GAME_IDS for most in (5000, 25)]
        with closing(sqlite3.connect(live)) as connection:
            connection.execute("VACUUM INTO ?", [str(copy)])
            (schema,) = connection.execute("SELECT version_num FROM alembic_version").fetchone()
        keep(f"database-{schema}.sqlite3.gz", copy.read_bytes())
        keep(f"database-{schema}.json", f"{json.dumps(matches, indent=2)}\n".encode())


if __name__ == "__main__":
    main()
