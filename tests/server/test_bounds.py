"""Inputs that are within the limits, and must not cost the other players their server."""

import gc
import itertools
import json
import sys
import tracemalloc
from types import SimpleNamespace

import pytest

from arbitro.core.errors import RecordError
from arbitro.core.record import MOST_VALUES, Record
from arbitro.games import GAME_IDS
from arbitro.server import tuning
from arbitro.server.matches import records
from arbitro.server.matches.contents import Edition
from arbitro.server.matches.responses import Snapshot
from tests import heavy_inputs
from tests.server.players import create, ok, online, play, refused, serving, spectator_of, turn

CONTROLS = "\x00\x07\n\x1b\x7f\x9b\u2028\u202e\u2066\uffff"


def test_a_large_pack_stays_out_of_snapshots_and_is_fetched_apart(client):
    pack = heavy_inputs.wide_zones_pack(cards=300)
    host, _ = online(client, pack=pack)
    answer = host.request("GET")
    assert len(answer.content) < 50_000
    rest = ok(client.get(answer.json()["details"]["rest"]))
    whole = ok(client.post("/api/games/kumite/details", json={"pack": pack}))
    assert (rest["catalogue"], rest["changed"]) == (whole["catalogue"], whole["changed"])
    assert len(rest["changed"]["cards"]) == 300
    assert rest["glossary"]["es"]["seat"].keys() >= {"0", "1"}
    assert refused(client.get(f"/api/games/kumite/details/{'0' * 64}"))[0] == 404
    small = create(client, pack=heavy_inputs.wide_zones_pack(cards=5)).get()["details"]
    assert (small["rest"], len(small["changed"]["cards"])) == (None, 5)


def test_content_in_memory_is_bounded_by_size_and_its_matches_go_on(path):
    with serving(path, content_cache_bytes=8 << 20) as client:
        screens = [create(client, pack=heavy_inputs.wide_zones_pack(n, 300)) for n in range(6)]
        for screen in screens:
            play(screen, most=2)
        hashes = {screen.get()["details"]["rest"].split("/")[-1][:64] for screen in screens}
        gc.collect()
        kept = [e for e in gc.get_objects() if isinstance(e, Edition) and e.hash in hashes]
        # Two fit, and an idle thread may still hold the last that it worked on.
        assert 2 * kept[0].memory <= 8 << 20 < 3 * kept[0].memory
        assert len(kept) <= 3


def test_large_files_are_limited_by_their_bytes_for_each_address(path):
    with serving(path, heavy_bytes_per_minute=100_000) as client:
        file = b" " * 60_000
        assert refused(client.post("/api/records", content=file))[0] == 422
        assert refused(client.post("/api/records", content=file)) == (429, "too-many-large-files")
        create(client)


def peak(work):
    tracemalloc.start()
    try:
        work()
        return tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()


def test_a_record_takes_memory_in_step_with_its_size():
    def refuse(file, code):
        with pytest.raises(RecordError) as refusal:
            records.replay(file, -1, 1 << 20)
        assert refusal.value.code == code

    refuse(heavy_inputs.record(content={"filler": "x" * (1 << 20)}), "record-content-too-large")
    crowded = heavy_inputs.crowded_record(MOST_VALUES * 2)
    assert peak(lambda: refuse(crowded, "record-too-many-values")) < 6 * len(crowded)
    faulty = heavy_inputs.record(events=[{}] * 20_000, inputs=[0] * 20_000)
    assert peak(lambda: refuse(faulty, "record-damaged")) < 3 << 20
    long = heavy_inputs.long_record(1 << 20, 3_000)
    assert len(json.loads(records.replay(long, -1, 1 << 20))["events"]) == 3_000
    assert peak(lambda: records.replay(long, -1, 1 << 20)) < 15 << 20


def test_a_rematch_counts_as_a_new_match(path):
    with serving(path, new_matches_per_hour=2) as client:
        screen = create(client)
        ok(screen.send("concede"))
        again = ok(screen.send("rematch"))["next_match"]
        assert ok(screen.send("rematch"))["next_match"] == again
        screen.id = again
        ok(screen.send("concede"))
        assert refused(screen.send("rematch")) == (429, "too-many-new-matches")
        with screen.socket() as socket:
            socket.send(type="rematch")
            assert socket.answer()["error"]["code"] == "too-many-new-matches"


def test_a_command_resent_at_a_shared_screen_succeeds_after_the_turn_has_passed(client, game):
    screen = create(client, game)
    _, now = turn(screen)
    command = {"version": now["version"], "action": now["default"], "key": "once"}
    first = ok(screen.send("act", **command))
    assert first["to_act"] != now["seat"]
    for seat in (None, 0, 1):
        assert ok(screen.send("act", seat, **command))["version"] == first["version"]


@pytest.mark.parametrize("control", CONTROLS)
def test_no_control_character_gets_into_a_name_or_the_chat(client, control):
    text = f"Ana{control}"
    assert (
        refused(client.post("/api/matches", json={"game": "kumite", "names": [text, ""]}))[0] == 422
    )
    host = create(client, mode="online")
    invited = host.holding(host.get("/links")["invitation"])
    assert refused(invited.request("POST", "/join", {"name": text}))[0] == 422
    assert refused(host.send("chat", text=text))[0] == 422
    record = Record.read(heavy_inputs.record(players=[text, "👩‍👧"], sides=[text, "goro"]))
    assert (record.players, record.sides[0]) == (("Ana ", "👩‍👧"), "Ana ")


@pytest.mark.parametrize("busy", [False, True])
def test_long_work_pauses_only_while_other_threads_are_busy(monkeypatch, busy):
    now, used, pauses = itertools.count(0, 0.0004), itertools.count(0, 0.001 * busy), []
    clock = SimpleNamespace(
        perf_counter=now.__next__,
        process_time=used.__next__,
        thread_time=float,
        sleep=pauses.append,
    )
    monkeypatch.setattr(tuning, "time", clock)
    tracer = sys.gettrace()
    with tuning.with_pauses():
        for _ in range(30):
            json.dumps(1)
    assert len(pauses) >= 10 if busy else not pauses
    assert sys.gettrace() is tracer


@pytest.mark.parametrize("game", GAME_IDS)
def test_the_quick_writer_gives_just_the_snapshot_that_the_api_declares(client, game):
    def check(*players):
        for sent in (player.get(with_view=bool(player.seats)) for player in players):
            assert Snapshot.model_validate(sent).model_dump(mode="json") == sent

    check(create(client, game, "online"), create(client, game, real_dice=True))
    for timing in ({"clock": 60}, {"bank": {"seconds": 600, "increment": 5}}):
        host, guest = online(client, game, **timing)
        play(host, guest, most=30)
        ok(host.send("chat", text="hola"))
        check(host, guest, spectator_of(host))
        ok(host.send("concede"))
        check(host, guest)
