"""How an online match ends when it is not played out: claims, calling off, and time banks."""

import json
import time

import pytest

from arbitro.core.record import Record, verify
from arbitro.games import find_game
from arbitro.server.matches import scheduler, uptime
from tests.server.players import (
    create,
    ok,
    online,
    play,
    refused,
    serving,
    spectator_of,
    turn,
    undoable,
)


@pytest.fixture
def later(monkeypatch):
    """Moves the clock on. A server that is running counts as running all that time."""
    real, skipped = time.time, [0]
    monkeypatch.setattr(time, "time", lambda: real() + skipped[0])
    monkeypatch.setattr(scheduler, "_SWEEP_SECONDS", 0.02)

    def skip(seconds, outage=False):
        monkeypatch.setattr(uptime, "OUTAGE_SECONDS", 12 if outage else 1e8)
        skipped[0] += seconds

    return skip


@pytest.fixture
def client(path):
    with serving(path) as client:
        yield client


def waiting_and_absent(players):
    absent, now = turn(*players)
    return players[1 - now["seat"]], absent


@pytest.mark.parametrize(
    ("wish", "seconds"),
    [
        ({}, 3 * 86_400),
        ({"claim_after": 900}, 900),
        ({"clock": 30}, 120),
        ({"clock": 86_400}, 2 * 86_400),
        ({"bank": {"seconds": 2400}}, 600),
    ],
)
def test_the_invitation_states_how_long_a_player_may_be_away(client, wish, seconds):
    host = create(client, mode="online", **wish)
    offer = host.holding(host.get("/links")["invitation"]).get("/invitation")
    assert offer["match"]["claim_after"] == seconds


def test_the_win_is_claimed_after_the_stated_time_and_not_before(client, game, later):
    players = online(client, game, claim_after=900)
    play(*players, most=6)
    waiting, absent = waiting_and_absent(players)
    later(890)
    assert refused(waiting.send("claim")) == (409, "rival-not-gone")
    assert refused(waiting.send("call-off")) == (409, "too-late-to-call-off")
    ok(waiting.send("chat", text="¿Sigues ahí?"))
    later(20)
    assert refused(absent.send("claim")) == (409, "rival-not-gone")
    assert refused(spectator_of(waiting).send("claim"))[0] == 403
    end = ok(waiting.send("claim"))
    assert (end["status"], end["winner"], end["ending"]) == ("finished", end["seat"], "claimed")
    assert end["events"][-1]["code"] == "forfeit-claimed"
    file = json.dumps(absent.get("/record"))
    assert verify(Record.parse(file), find_game(game)).verified
    assert ok(client.post("/api/records", content=file))["events"][-1] == end["events"][-1]


def test_a_player_who_shows_himself_starts_his_time_again(client, later):
    waiting, absent = waiting_and_absent(online(client, claim_after=900))
    later(1000)
    ok(absent.send("here"))
    later(800)
    assert refused(waiting.send("claim")) == (409, "rival-not-gone")
    later(200)
    assert ok(waiting.send("claim"))["ending"] == "claimed"


def test_time_away_adds_up_over_the_clocks_defaults_but_not_over_the_rivals_turns(client, later):
    waiting, _ = waiting_and_absent(online(client, clock=100, claim_after=190))
    for _ in range(2):
        assert refused(waiting.send("claim")) == (409, "rival-not-gone")
        later(101)
        now = waiting.when(lambda now: now["your_turn"])
        later(95)
        ok(waiting.act(now))
    assert ok(waiting.send("claim"))["winner"] == waiting.seats[0]


def test_a_restart_keeps_the_time_away_and_an_outage_costs_nobody(path, later):
    with serving(path) as client:
        players = online(client, claim_after=900, bank={"seconds": 2000})
        waiting, absent = waiting_and_absent(players)
        later(600)
    with serving(path):
        pass
    later(5000, outage=True)
    with serving(path) as client:
        waiting = waiting.through(client)
        assert refused(waiting.send("claim")) == (409, "rival-not-gone")
        assert waiting.get()["bank"]["remaining"][absent.seats[0]] == pytest.approx(1400, abs=60)
        later(301)
        assert ok(waiting.send("claim"))["ending"] == "claimed"


def test_a_match_is_called_off_only_at_its_start_or_when_the_rival_has_gone(client, game, later):
    host, guest = online(client, game, claim_after=900)
    play(host, guest, most=3)
    before = guest.get()
    assert before["can_call_off"]
    end = ok(guest.send("call-off"))
    assert (end["status"], end["winner"], end["ending"]) == ("finished", -1, "called-off")
    assert (end["prompt"], end["options"], end["board"]) == (None, [], before["board"])
    assert refused(host.send("call-off")) == (409, "match-is-over")
    assert not host.get("/record")["finished"]
    ok(host.send("rematch"))
    host.id = guest.id = ok(guest.send("rematch"))["next_match"]
    play(host, guest, most=4)
    waiting, absent = waiting_and_absent((host, guest))
    assert not waiting.get()["can_call_off"]
    later(901)
    assert refused(absent.send("call-off")) == (409, "too-late-to-call-off")
    assert ok(waiting.send("call-off"))["winner"] == -1


def test_only_an_online_match_is_claimed_and_a_match_has_one_kind_of_clock(client):
    assert refused(create(client).send("claim")) == (409, "match-not-online")
    both = {"game": "kumite", "clock": 30, "bank": {"seconds": 60}}
    assert refused(client.post("/api/matches", json=both)) == (422, "clock-or-bank")


def test_a_bank_runs_for_whoever_must_decide_and_he_loses_when_it_is_empty(client, game, later):
    players = online(client, game, bank={"seconds": 1000, "increment": 200})
    first, now = turn(*players)
    later(500)
    left = ok(first.act(now))["bank"]["remaining"]
    assert left == pytest.approx([700, 1000] if now["seat"] == 0 else [1000, 700], abs=30)
    _, now = turn(*players)
    later(1001)
    end = first.when(lambda now: now["status"] == "finished")
    assert (end["winner"], end["ending"], end["timing"]) == (1 - now["seat"], "time", None)
    assert end["bank"]["remaining"][now["seat"]] == 0
    assert end["events"][-1]["code"] == "forfeit-time"
    ok(players[0].send("rematch"))
    first.id = ok(players[1].send("rematch"))["next_match"]
    assert first.get()["bank"]["remaining"] == pytest.approx([1000, 1000], abs=30)


def test_every_end_is_heard_once(client, later):
    heard = []
    client.app.state.hub.on_end.append(lambda connection, row: heard.append(row.ending))
    play(*online(client))
    for command in ("concede", "call-off", "claim"):
        waiting, _ = waiting_and_absent(online(client, claim_after=10))
        later(11)
        for _ in range(2):
            ok(waiting.send(command, key="same"))
        ok(waiting.send("chat", text="bien jugado"))
    host, _ = online(client, bank={"seconds": 100})
    later(101)
    host.when(lambda now: now["status"] == "finished")
    assert heard == ["played", "conceded", "called-off", "claimed", "time"]


def test_an_undo_is_not_asked_again_once_declined_nor_without_limit(client):
    players, player, before, after = undoable(lambda: online(client))
    version = {"version": after["version"]}
    ok(player.send("undo", **version))
    ok(players[1 - before["seat"]].send("answer-undo", accept=False, **version))
    assert not player.get()["can_undo"]
    assert refused(player.send("undo", **version)) == (409, "undo-was-declined")
    _, player, _, after = undoable(lambda: online(client))
    version = {"version": after["version"]}
    for _ in range(5):
        ok(player.send("undo", **version))
        ok(player.send("answer-undo", accept=False, **version))
    assert refused(player.send("undo", **version)) == (409, "too-many-undo-requests")
