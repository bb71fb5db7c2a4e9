"""The records and packs of every release open, whatever the rules have become."""

import json
from contextlib import suppress

import pytest

from arbitro import AWAY, HOME, ArbitroError, Match
from arbitro.cli import main
from arbitro.core.language import LANGUAGES
from tests.releases import stored
from tests.server.players import board_of, ok, serving

WINNERS = {"home": HOME, "away": AWAY, None: None}


@pytest.fixture
def records(release, game, tmp_path):
    def records(finished):
        for name, data in stored.records(release, game).items():
            if (record := json.loads(data))["finished"] == finished:
                path = tmp_path / name.rpartition("/")[2]
                path.write_bytes(data)
                yield path, record

    return records


def test_a_finished_record_opens_with_its_result_and_its_log_in_both_languages(records):
    for path, record in records(finished=True):
        match = Match.load(path, rewind=True)
        assert (match.over, match.winner) == (True, WINNERS[record["winner"]])
        for language in LANGUAGES:
            for seat in (HOME, AWAY):
                assert len(match.log(seat, language)) == len(record["events"])
        assert match.view().board.keys() >= board_of(record["events"]).keys()
        assert all(side in repr(match.copy()) for side in record["sides"])
        assert match._repr_svg_().startswith("<svg")


def test_a_finished_record_is_saved_again_as_it_was(records):
    path, record = next(records(finished=True))
    Match.load(path).save(path)
    again = json.loads(path.read_bytes())
    for key in ("rules_version", "winner", "inputs", "events"):
        assert again[key] == record[key]


def test_an_unfinished_record_goes_on_to_its_end(records):
    for path, record in records(finished=False):
        match = Match.load(path, seed=1, rewind=True)
        kept = record["checkpoint"]["events"]
        match.play("random", "random")
        assert match.over, path.name
        assert len(match.log(HOME, "es")) > kept, path.name


def test_most_unfinished_records_need_no_rewind(records):
    paths, opened = [path for path, _ in records(finished=False)], 0
    for path in paths:
        with suppress(ArbitroError):
            opened += not Match.load(path).over
    assert opened > len(paths) / 2


def test_a_match_begun_under_old_rules_is_saved_and_opened_whole(records):
    path, _ = max(records(finished=False), key=lambda found: len(found[1]["inputs"]))
    match = Match.load(path, seed=1, rewind=True).play("random", "random")
    match.save(path)
    again = Match.load(path)
    assert (again.over, again.winner, again.log()) == (True, match.winner, match.log())


def test_a_record_plays_back_in_the_viewer_and_the_terminal(records, tmp_path, capsys):
    path, record = next(records(finished=True))
    with serving(tmp_path / "matches.db") as client:
        replay = ok(client.post("/api/records", content=path.read_bytes()))
    assert [e["code"] for e in replay["events"]] == [e["code"] for e in record["events"]]
    assert board_of(replay["events"]) == board_of(record["events"]) != {}
    assert main(["replay", str(path), "--json"]) == 0
    answer = json.loads(capsys.readouterr().out)
    assert (answer["winner"], answer["rules_version"]) == (record["winner"], 1)


@pytest.mark.parametrize("newer", ["rules", "state", "content"])
def test_what_a_later_release_stored_asks_for_an_update(records, newer):
    path, record = next(records(finished=False))
    state = record["checkpoint"]["state"]
    holder, key = {
        "rules": (record, "rules_version"),
        "state": (state, "format" if "format" in state else "version"),
        "content": (record["content"], "format"),
    }[newer]
    holder[key] = 99
    path.write_text(json.dumps(record))
    with pytest.raises(ArbitroError, match=r"99.*Update it"):
        Match.load(path, rewind=True)


def test_a_pack_plays(release, game, tmp_path):
    pack = tmp_path / "pack.toml"
    pack.write_bytes(stored.files(release)[f"{game}.toml"])
    assert Match(game, pack=pack, seed=1).play("random", "random").over
