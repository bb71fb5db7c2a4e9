"""`arbitro play`."""

import io
import json

import pytest

from arbitro.cli import main
from arbitro.games import GAME_IDS
from tests.support.matches import SHORT


def play(monkeypatch, capsys, typed, *arguments):
    monkeypatch.setattr("sys.stdin", io.StringIO("".join(f"{line}\n" for line in typed)))
    assert main(["play", *arguments, "--seed", "3"]) == 0
    return capsys.readouterr().out


@pytest.mark.parametrize("game", GAME_IDS)
def test_a_match_is_played_to_its_result(game, monkeypatch, capsys, tmp_path):
    record, pack = tmp_path / "match.json", tmp_path / "short.toml"
    pack.write_text(f'format = 1\ngame = "{game}"\nname = "Short"\n[rules]\n{SHORT[game]}')
    play(monkeypatch, capsys, ["1"] * 2000, game, "--record", str(record), "--pack", str(pack))
    assert json.loads(record.read_text("utf-8"))["finished"] is True
    assert main(["replay", str(record), "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["verified"] is True


def test_mistakes_are_explained_and_the_match_goes_on(monkeypatch, capsys):
    typed = ["99", "{oops", '{"kind": "fly"}', "deshacer", "pista", "rendirse"]
    said = play(monkeypatch, capsys, typed, "kumite", "--lang", "es")
    for phrase in ("Escribe un número", "no es JSON", "nada que deshacer", '{"kind"', "se rinde"):
        assert phrase in said


def test_leaving_keeps_an_unfinished_record(monkeypatch, capsys, tmp_path):
    record = tmp_path / "match.json"
    play(monkeypatch, capsys, ["1", "quit", "1"], "takkure", "--record", str(record))
    assert json.loads(record.read_text("utf-8"))["checkpoint"] is not None
