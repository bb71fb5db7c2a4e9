"""A process that has a match in memory takes another's moves, without loading it afresh."""

import random

import pytest

from arbitro.server.matches.live_match import LiveMatch
from tests.server.players import ok, online, serving, turn, undoable


@pytest.fixture
def servers(path):
    with serving(path) as first, serving(path) as second:
        yield first, second


@pytest.fixture
def loads(monkeypatch):
    loaded, load = [], LiveMatch.load
    monkeypatch.setattr(LiveMatch, "load", lambda *given: loaded.append(1) or load(*given))
    return loaded


def apart(servers, game="kumite"):
    host, guest = online(servers[0], game)
    return host, guest.through(servers[1])


def assert_all_agree(servers, players):
    for player in players:
        first, second = (player.through(server).get() for server in servers)
        assert first == second


def test_moves_and_chat_are_followed_with_no_load(servers, loads, game):
    players, rng = apart(servers, game), random.Random(1)
    assert_all_agree(servers, players)
    loads.clear()
    for number in range(40):
        player, now = turn(*players)
        ok(player.act(now, rng.choice(now["options"])))
        assert_all_agree(servers, players)
        if number % 10 == 0:
            ok(player.send("chat", text="hola"))
            assert_all_agree(servers, players)
    assert not loads
    followed = players[1].get()
    servers[1].app.state.hub.forget(players[1].id)
    assert players[1].get() == followed


def test_an_undo_a_missed_change_and_an_ending_reach_the_other_process(servers):
    players, player, before, after = undoable(lambda: apart(servers))
    rival = players[1 - before["seat"]]
    assert_all_agree(servers, players)
    ok(player.send("undo", version=after["version"]))
    ok(rival.send("answer-undo", version=after["version"], accept=True))
    assert player.get()["board"] == before["board"]
    assert_all_agree(servers, players)
    ok(player.send("chat", text="hola"))
    ok(player.act(player.get()))
    assert_all_agree(servers, players)
    ok(rival.send("concede"))
    assert player.get()["winner"] == before["seat"]
    assert_all_agree(servers, players)
