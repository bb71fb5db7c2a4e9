"""Reviews, hints and puzzles over HTTP."""

import json

import pytest

from arbitro.core.action import Action
from arbitro.server.review import mistakes
from tests.players.support import Browser
from tests.review.support import last_round
from tests.server.players import Player, create, ok, online, refused, serving, spectator_of, turn


@pytest.fixture(scope="module")
def client(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("review") / "matches.db", pack_seconds=120) as client:
        yield client


def lines(response):
    assert response.is_success, response.text
    return list(map(json.loads, response.text.splitlines()))


def lost_match(client, **wish):
    record = last_round(Action("end-turn"))
    player = create(client, mode="bot", sides=record.sides, position=record.position, **wish)
    assert refused(player.request("POST", "/review")) == (409, "review-not-over")
    assert refused(player.request("POST", "/hands")) == (409, "review-not-over")
    assert refused(player.request("POST", "/play-on", events=0)) == (409, "review-not-over")
    assert ok(player.act(player.get(), {"kind": "end-turn"}))["status"] == "finished"
    return player


def test_a_finished_match_is_reviewed_with_progress_and_played_on(client):
    player = lost_match(client)
    *progress, last = lines(player.request("POST", "/review"))
    done = [line["done"] for line in progress]
    assert done == sorted(done)
    assert (done[0], done[-1]) == (0, 1)
    assert lines(player.request("POST", "/review")) == [last]
    assert refused(spectator_of(player).request("POST", "/review"))[0] == 403
    assert "Jab" in ok(player.request("POST", "/hands"))[0]["text"]["en"]

    [moment] = last["review"]["moments"]
    again = Player(client, **ok(player.request("POST", "/play-on", events=moment["event"])))
    now = again.get()
    assert (now["your_turn"], now["players"][1]["bot"]) == (True, "standard")
    ok(again.act(now, moment["better"]["actions"][0]))


def test_a_players_mistakes_are_his_on_every_device_until_he_removes_them(tmp_path, monkeypatch):
    with serving(tmp_path / "matches.db", pack_seconds=120) as client:
        player = Browser(client)
        lost, code = lost_match(client), player.link()
        monkeypatch.setattr(mistakes, "MOST", 0)
        lines(lost.request("POST", "/review"))
        assert player.get("/mistakes") == {"puzzles": [], "full": True}

        monkeypatch.undo()
        for _ in range(2):
            [moment] = lines(lost.request("POST", "/review"))[-1]["review"]["moments"]
        kept = {"puzzles": [moment["puzzle"]], "full": False}
        assert player.export()[0]["mistakes"] == kept["puzzles"]
        path = f"/api/me/mistakes/{moment['puzzle']['id']}"

        client.cookies.clear()
        other = Browser(client).choose(name="Otro")
        assert client.delete(path).status_code == 204
        assert other.get("/mistakes")["puzzles"] == []
        ok(other.follow(code))
        assert other.get("/mistakes") == kept
        client.delete(path)
        assert other.get("/mistakes")["puzzles"] == []


def test_play_goes_on_with_the_history_of_an_uploaded_record(client, game):
    screen = create(client, game)
    for _ in range(8):
        ok(screen.act(turn(screen)[1]))
    before = turn(screen)[1]
    ok(screen.act(before))
    file = screen.request("GET", "/record").content
    made = client.post(
        "/api/records/play-on", content=file, params={"events": len(before["events"])}
    )
    now = Player(client, **ok(made)).get()
    assert (now["board"], now["hand"]) == (before["board"], before["hand"])
    assert [event["code"].removesuffix("-own") for event in now["events"]] == [
        event["code"] for event in before["events"]
    ]


def test_a_mistake_is_posed_again_with_the_content_that_it_was_made_with(client):
    record = json.loads(last_round(Action("end-turn")).dumps())
    record["content"]["cards"]["jab"]["name"]["en"] = "Poke"
    last = lines(client.post("/api/records/review", json=record))[-1]
    puzzle = last["review"]["moments"][0]["puzzle"]
    given = {"puzzle": puzzle, "content": last["content"]}
    assert ok(client.post("/api/puzzles/position", json=given))["hand"] == {"cards": ["jab"]}
    assert ok(client.post("/api/puzzles/preview", json={**given, "action": puzzle["best"][0]}))[
        "odds"
    ]
    right, wrong = (
        ok(client.post("/api/puzzles/answer", json={**given, "actions": actions}))
        for actions in (puzzle["best"], puzzle["worse"])
    )
    assert (right["right"], wrong["right"]) == (True, False)
    assert "Poke" in wrong["better"]["text"]["en"]

    assert refused(client.post("/api/puzzles/position", json={"puzzle": puzzle})) == (
        404,
        "puzzle-gone",
    )
    damaged = {**given, "puzzle": {**puzzle, "inputs": [{"kind": "end-turn"}]}}
    assert refused(client.post("/api/puzzles/position", json=damaged)) == (422, "puzzle-damaged")


def test_a_spectators_record_opens_and_says_why_it_has_no_review(client):
    file = spectator_of(lost_match(client)).request("GET", "/record").content
    assert ok(client.post("/api/records", content=file))["events"]
    last = lines(client.post("/api/records/review", content=file))[-1]
    assert last["refusal"]["code"] == "review-no-inputs"


def test_a_hint_has_its_reason(client):
    record = last_round(Action("end-turn"))
    hint = create(client, mode="bot", sides=record.sides, position=record.position).get("/hint")
    assert hint["action"] == {"kind": "play", "card": "jab"}
    assert hint["text"]["es"].startswith("Jugar Jab (sin defensa acierta un")
    assert hint["reason"]["en"].startswith("Better than “End the turn”")
    assert "within this round" in hint["reason"]["en"]


def test_online_there_are_hints_only_while_both_agree(client):
    host, guest = online(client)

    def says(player, agree):
        return player.request("POST", "/hints", {"agree": agree})

    def state():
        now, hint = guest.get(), host.request("GET", "/hint", quick=True)
        assert now["hints"] or refused(hint) == (409, "hints-not-agreed")
        return hint.is_success, now["hints_offer"]

    assert state() == (False, None)
    says(host, True)
    assert state() == (False, 0)
    says(guest, False)
    assert refused(says(host, True)) == (409, "hints-declined")
    assert refused(says(spectator_of(host), True))[0] == 403
    assert state() == (False, None)
    says(guest, True)
    assert state() == (False, 1)
    says(host, True)
    assert state() == (True, None)
    says(guest, False)
    assert state() == (False, None)
