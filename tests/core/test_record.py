import json

import pytest

from arbitro.core.chance import Chance
from arbitro.core.errors import ArbitroError, RecordError
from arbitro.core.record import Record, reopen
from arbitro.games import GAME_IDS, find_game
from tests.support.matches import new_match


@pytest.fixture(params=GAME_IDS)
def data(request):
    return Record.of(new_match(find_game(request.param), 1), ("Íñigo", "")).to_json()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_record_opens_however_an_editor_saved_it(data, encoding):
    text = json.dumps(data, indent=1, ensure_ascii=False).replace("\n", "\r\n")
    assert Record.read(text.encode(encoding)).to_json() == data


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (b"", "line 1"),
        (b'{\n"format":', "line 2"),
        (b"\x89PNG\x00\x01", "not text"),
        (b"[" * 100_000, "not a match record"),
        (b"[]", "not an Árbitro"),
        (b'{"format": "arbitro-record", "version": 99}', "Update it"),
        (b'{"format": "arbitro-record", "version": 1}', 'damaged at "game"'),
    ],
    ids=["empty", "cut", "binary", "deep", "other", "newer", "incomplete"],
)
def test_what_is_no_record_is_refused_with_its_cause(text, cause):
    with pytest.raises(ArbitroError, match=cause):
        Record.read(text)


def test_a_damaged_checkpoint_is_named(data):
    data["checkpoint"]["state"] = {}
    with pytest.raises(RecordError, match="checkpoint is damaged"):
        reopen(Record.parse(json.dumps(data)), find_game(data["game"]), Chance())
