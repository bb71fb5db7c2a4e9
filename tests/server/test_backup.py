import json
import sqlite3
from contextlib import closing

import pytest

from arbitro.cli import main
from tests.server.players import create, play, serving


def back_up(path, target):
    return main(["backup", str(target), "--db", f"sqlite:///{path}", "--json"])


@pytest.fixture
def stopped(path):
    with serving(path) as client:
        play(create(client), most=2)
    return path


def test_a_backup_taken_again_while_serving_restores_the_match(path, tmp_path, capsys):
    copy = tmp_path / "copia de ayer #1?.db"
    with serving(path) as client:
        screen = create(client)
        for _ in range(2):
            play(screen, most=4)
            assert back_up(path, copy) == 0
            assert json.loads(capsys.readouterr().out)["matches"] == 1
        saved = screen.get()
        play(screen, most=4)
    assert copy.stat().st_mode & 0o077 == 0
    copy.replace(path)
    with serving(path) as client:
        assert screen.through(client).get() == saved
        play(screen.through(client), most=4)


def test_the_default_database_is_the_servers(stopped, tmp_path, monkeypatch, capsys):
    stopped.replace(tmp_path / "arbitro.sqlite3")
    monkeypatch.setenv("ARBITRO_HOME", str(tmp_path))
    assert main(["backup", str(tmp_path / "copy"), "--lang", "es"]) == 0
    assert "con una partida" in capsys.readouterr().out


@pytest.mark.parametrize("source", ["missing", "empty", "text", "foreign", "damaged"])
def test_a_wrong_source_leaves_the_earlier_backup(stopped, tmp_path, source, capsys):
    copy, wrong = tmp_path / "copy", tmp_path / source
    assert back_up(stopped, copy) == 0
    before = copy.read_bytes()
    contents = {"empty": b"", "text": b"hola" * 99, "damaged": before[:8192] + b"x" * 8192}
    if source in contents:
        wrong.write_bytes(contents[source])
    if source == "foreign":
        with closing(sqlite3.connect(wrong)) as other:
            other.execute("CREATE TABLE recipes (name)")
    files = set(tmp_path.iterdir())
    assert back_up(wrong, copy) == 1
    assert str(wrong) in capsys.readouterr().err
    assert (copy.read_bytes(), set(tmp_path.iterdir())) == (before, files)


def test_a_backup_replaces_nothing_but_a_backup(path, tmp_path):
    pack, other = tmp_path / "pack.toml", tmp_path / "other.db"
    pack.write_text("format = 1")
    with serving(path) as client, serving(other):
        screen = create(client)
        for target in (pack, path, f"{path}-wal", other, tmp_path, tmp_path / "no" / "copy"):
            assert back_up(path, target) == 1
        play(screen, most=2)
    assert pack.read_text() == "format = 1"


def test_postgresql_is_pointed_to_its_own_tool(tmp_path, capsys):
    assert main(["backup", str(tmp_path / "copy"), "--db", "postgresql://a:b@127.0.0.1/c"]) == 1
    assert "pg_dump" in capsys.readouterr().err
