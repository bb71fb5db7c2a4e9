import time

import pytest
from starlette.websockets import WebSocketDisconnect

from arbitro.games import find_game
from arbitro.server.matches import seating
from tests.server.players import (
    Player,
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


def mine(client, *players):
    tickets = [{"id": player.id, "token": player.token} for player in players]
    return ok(client.post("/api/my-matches", json={"tickets": tickets}))


def test_an_invitation_seats_one_person_who_may_pick_his_side(client, game):
    side = find_game(game).house.sides[-1]
    host = create(client, game, "online", names=["Ana", ""])
    invited = host.holding(host.get("/links")["invitation"])
    offer = invited.get("/invitation")["match"]
    assert (offer["seats"], offer["players"][0]["name"]) == ([1], "Ana")
    assert refused(invited.request("GET")) == (404, "no-such-match")
    assert refused(host.send("concede")) == (409, "match-not-started")
    assert refused(invited.request("POST", "/join", {"side": "nobody"})) == (422, "unknown-side")
    with host.socket() as socket:
        assert socket.snapshot()["status"] == "waiting"
        guest = invited.join(name="Bea", side=side, key="k" * 16)
        started = socket.snapshot()
    assert started["players"][1] == {"name": "Bea", "side": side, "bot": None, "seated": True}
    assert started["details"]["glossary"]["es"]["seat"].keys() >= {"0", "1"}
    assert refused(invited.request("POST", "/join", {"key": "x" * 16})) == (410, "invitation-used")
    assert invited.join(key="k" * 16).token == guest.token
    assert host.get("/links")["invitation"] is None


def test_a_seat_moves_to_another_device_and_leaves_the_old_one(client):
    host, _ = online(client)
    watcher, hand = spectator_of(host), host.get()["hand"]
    earlier = host.holding(ok(host.request("POST", "/transfer"))["code"])
    code = host.holding(ok(host.request("POST", "/transfer"))["code"])
    assert refused(earlier.request("POST", "/join", {})) == (404, "no-such-match")
    with host.socket() as socket:
        socket.snapshot()
        phone = code.join()
        assert socket.answer()["error"]["code"] == "no-such-match"
        with pytest.raises(WebSocketDisconnect) as closed:
            socket.answer()
    assert closed.value.code == 4404
    assert refused(host.send("concede")) == (404, "no-such-match")
    assert refused(code.request("POST", "/join", {})) == (410, "invitation-used")
    assert (phone.seats, phone.get()["hand"], watcher.get()["seat"]) == ([0], hand, -1)


def test_a_seat_that_moves_takes_its_rematches_with_it(client):
    series = [online(client)]
    for _ in range(3):
        host, guest = series[-1]
        ok(guest.send("concede"))
        ok(guest.send("rematch"))
        next_id = ok(host.send("rematch"))["next_match"]
        series.append([Player(client, next_id, each.token) for each in (host, guest)])
    earlier, moved, *later = (host for host, _ in series)
    spare = later[-1].holding(ok(later[-1].request("POST", "/transfer"))["code"])
    with later[-1].socket() as socket:
        socket.snapshot()
        phone = moved.holding(ok(moved.request("POST", "/transfer"))["code"]).join()
        assert socket.answer()["error"]["code"] == "no-such-match"
    assert refused(spare.request("POST", "/join", {})) == (404, "no-such-match")
    # The old device keeps the earlier match, which gives it no way back into the later ones.
    thief = earlier.holding(ok(earlier.request("POST", "/transfer"))["code"]).join()
    for old in (moved, *later):
        for token in (old.token, thief.token):
            assert refused(old.holding(token).request("GET")) == (404, "no-such-match")
        assert spectator_of(old.holding(phone.token)).get()["seat"] == -1
        assert old.holding(phone.token).get()["seats"] == [0]
    assert series[-1][1].get()["status"] == "playing"


def test_a_transfer_code_expires(client, monkeypatch):
    monkeypatch.setattr(seating, "_TRANSFER_SECONDS", -1)
    screen = create(client)
    code = screen.holding(ok(screen.request("POST", "/transfer"))["code"])
    assert refused(code.request("POST", "/join", {})) == (410, "invitation-expired")


def test_nobody_acts_or_looks_for_another_seat(client):
    players = online(client)
    player, now = turn(*players)
    rival, watcher = players[1 - now["seat"]], spectator_of(player)
    act = {"version": now["version"], "action": now["default"]}
    assert refused(rival.send("act", **act)) == (409, "not-your-turn")
    assert refused(rival.send("act", now["seat"], **act)) == (403, "not-your-seat")
    assert refused(rival.send("concede", now["seat"])) == (403, "not-your-seat")
    assert refused(player.act(now, {"kind": "concede", "seat": 1 - now["seat"]}))[0] == 409
    for outsider in (rival, watcher):
        assert refused(outsider.request("GET", seat=now["seat"])) == (403, "not-your-seat")
        assert refused(outsider.request("GET", "/hint", seat=now["seat"]))[0] == 403
        with outsider.socket(seat=now["seat"]) as socket:
            assert socket.until(bool)["error"]["code"] == "not-your-seat"
    for attempt in (
        watcher.send("act", **act),
        watcher.send("chat", text="hola"),
        watcher.request("POST", "/transfer"),
        watcher.request("DELETE"),
    ):
        assert refused(attempt) == (403, "spectators-only-watch")
    assert player.get() == now


def test_nobody_opens_or_lists_the_matches_of_others(client):
    ours, theirs = create(client), create(client)
    intruder = theirs.holding(ours.token)
    for path in ("", "/record", "/links", "/hint", "/invitation"):
        assert refused(intruder.request("GET", path)) == (404, "no-such-match")
    assert refused(client.get(f"/api/matches/{theirs.id}")) == (401, "token-needed")
    assert refused(client.get("/api/matches"))[0] == 405
    listed = mine(client, ours, intruder)
    assert ([match["id"] for match in listed["matches"]], listed["missing"]) == (
        [ours.id],
        [theirs.id],
    )


def test_my_matches_puts_my_turn_first(client):
    first, second = online(client), online(client)
    waiting = second[1 - turn(*second)[1]["seat"]]
    listed = mine(client, waiting, turn(*first)[0])["matches"]
    assert [(m["id"], m["your_turn"]) for m in listed] == [(first[0].id, True), (waiting.id, False)]


def test_undo_needs_the_rivals_consent(client, game):
    players, player, before, after = undoable(lambda: online(client, game))
    rival, version = players[1 - before["seat"]], {"version": after["version"]}
    assert refused(rival.send("answer-undo", accept=True, **version)) == (409, "no-undo-asked")
    assert ok(player.send("undo", **version))["board"] == after["board"]
    assert refused(player.send("answer-undo", accept=True, **version)) == (409, "no-undo-asked")
    assert rival.get()["undo_offer"] == before["seat"]
    assert ok(player.send("answer-undo", accept=False, **version))["undo_offer"] is None
    ok(player.send("undo", **version))
    ok(rival.send("answer-undo", accept=True, **version))
    now = player.get()
    assert (now["board"], now["options"]) == (before["board"], before["options"])


def test_chat_stays_text_and_between_the_players(client):
    host, guest = online(client)
    text = "<b>¡suerte!</b> '); DROP TABLE chat; -- { $seat } 🥋"
    first = ok(host.send("chat", text=text, key="one"))
    ok(host.send("chat", text=text, key="one"))
    ok(guest.send("chat", text="gracias", key="one"))
    assert [(line["seat"], line["text"]) for line in guest.get()["chat"]] == [
        (0, text),
        (1, "gracias"),
    ]
    later = host.get(cursor=first["cursor"])
    assert (later["chat_from"], len(later["chat"]), later["version"]) == (1, 1, first["version"])
    assert spectator_of(host).get()["chat"] == []
    assert refused(host.send("chat", text="x" * 501)) == (422, "text-too-long")


def test_a_rematch_needs_both_and_keeps_their_tokens(client):
    host, guest = online(client, clock=600)
    ok(guest.send("concede"))
    assert ok(host.send("rematch"))["rematch_offer"] == 0
    assert ok(host.send("rematch"))["next_match"] is None
    assert ok(guest.send("rematch", accept=False))["rematch_offer"] is None
    ok(guest.send("rematch"))
    host.id = guest.id = ok(host.send("rematch"))["next_match"]
    assert (guest.get()["seats"], guest.get()["clock"]["seconds"]) == ([1], 600)
    play(host, guest, most=3)


def test_one_player_cannot_delete_the_others_match(client):
    host, guest = online(client)
    assert refused(host.request("DELETE")) == (409, "match-still-live")
    ok(host.send("concede"))
    assert host.request("DELETE").status_code == 204
    assert refused(host.request("GET")) == (404, "no-such-match")
    assert guest.get("/record")["winner"] == "away"
    assert refused(guest.send("rematch")) == (409, "rival-has-left")
    watcher = spectator_of(guest)
    assert guest.request("DELETE").status_code == 204
    assert refused(watcher.request("GET")) == (404, "no-such-match")


def test_a_socket_catches_up_at_the_same_prompt(client, game):
    players = online(client, game)
    with players[0].socket() as socket:
        before = socket.snapshot()
    play(*players, most=50)
    with players[0].socket(cursor=before["cursor"]) as socket:
        after = socket.snapshot()
        socket.send(type="ping")
        assert socket.answer() == {"type": "pong"}
    whole = players[0].get()
    assert before["events"] + after["events"] == whole["events"]
    assert (after["prompt"], after["options"]) == (whole["prompt"], whole["options"])


def test_a_time_out_plays_the_default_even_during_set_up_and_after_a_restart(
    path, game, monkeypatch
):
    with serving(path) as client:
        players = online(client, game, clock=3600)
        _, before = turn(*players)
        assert 3000 < before["clock"]["remaining"] <= 3600
    with serving(path) as client:
        host = players[0].through(client)
        assert host.get()["version"] == before["version"]
        real = time.time
        monkeypatch.setattr(time, "time", lambda: real() + 3601)
        after = host.when(lambda now: now["version"] > before["version"])
        assert after["version"] == before["version"] + 1
        assert after["clock"]["remaining"] > 3000
        assert after["clock"]["ran_out"] == before["seat"]
        ok(host.send("concede"))
        assert before["default"] in host.get("/record")["inputs"]


def test_each_player_brings_his_own_deck_and_never_his_rivals(client):
    house = find_game("kumite").house.data
    (side, usual), (_, other) = list(house["fighters"].items())[:2]
    mat, unwanted = list(house["mats"])[:2]
    hosts = {"mat": mat, "decks": {"home": usual["deck"], "away": {"nothing": 1}}}
    host = create(client, mode="online", sides=[side, side], options=hosts)
    invited = host.holding(host.get("/links")["invitation"])
    assert refused(invited.request("POST", "/join", {"options": hosts}))[0] == 422
    invited.join(options={"mat": unwanted, "decks": {"home": {}, "away": other["deck"]}})
    ok(host.send("concede"))
    decks = {"home": usual["deck"], "away": other["deck"]}
    assert host.get("/record")["options"] == {"mat": mat, "decks": decks}
