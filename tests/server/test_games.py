import json
import socket

import pytest

from arbitro.cli import main
from arbitro.core.driver import Keep
from arbitro.core.record import Record
from arbitro.games import GAME_IDS, find_game
from tests.server.players import board_of, ok, refused
from tests.support.matches import played


def test_games_content_and_words_are_served(client):
    games = ok(client.get("/api/games"))
    assert [game["id"] for game in games] == list(GAME_IDS)
    assert all({"random", "standard"} <= set(game["bots"]) for game in games)
    english, spanish = (
        ok(client.get(f"/api/games/kumite/catalogue?language={language}"))["cards"]
        for language in ("en", "es")
    )
    assert [card["id"] for card in english] == [card["id"] for card in spanish]
    assert english != spanish
    assert "se rinde" in client.get("/api/messages/es").text
    assert refused(client.get("/api/games/chess/catalogue")) == (404, "unknown-game")


def test_a_packs_details_say_what_it_changes(client):
    card, entry = next(iter(find_game("kumite").house.data["cards"].items()))
    pack = (
        f'format = 1\ngame = "kumite"\nname = "P"\n[cards.{card}]\ncost = {entry["cost"] % 2 + 1}'
    )
    details = ok(client.post("/api/games/kumite/details", json={"pack": pack}))
    assert (details["pack"], details["changed"]) == ("P", {"cards": [card]})


def test_the_calculator_answers_as_the_command_line_does(client, capsys):
    assert main(["odds", "takkure", "test", "--target", "7", "--dice", "2", "--json"]) == 0
    url = "/api/games/takkure/odds/test"
    assert ok(client.post(url, json={"target": 7, "dice": 2})) == json.loads(
        capsys.readouterr().out
    )
    assert refused(client.post(url, json={"target": 7, "dice": 10**6}))[0] == 422
    assert refused(client.post(f"{url}s", json={})) == (404, "unknown-calculator")


def test_the_openapi_document_has_the_sockets_and_the_games_types(client):
    document = ok(client.get("/api/openapi.json"))
    schemas = document["components"]["schemas"]
    wanted = {kind.__name__ for game in GAME_IDS for kind in find_game(game).page_types()}
    assert schemas.keys() >= wanted | {"ClientMessage", "ServerMessage", "Hello", "Snapshot"}
    named = {part.partition('"')[0] for part in json.dumps(document).split("/schemas/")[1:]}
    assert named <= schemas.keys()


def test_an_uploaded_record_plays_back_though_todays_rules_disagree(client, game):
    driver = played(find_game(game), 3, keep=Keep.FILM)
    record = Record.of(driver, ("Ana", "Bea")).to_json()
    record["inputs"] = [{"kind": "retired"}]
    replay = ok(client.post("/api/records", content=json.dumps(record).encode("utf-16")))
    assert board_of(replay["events"]) == find_game(game).board(driver.state)
    assert (replay["winner"], replay["players"][1]["name"]) == (driver.state.winner, "Bea")


def test_a_record_saved_without_boards_is_drawn_again(client):
    driver = played(find_game("kumite"), 3)
    replay = ok(client.post("/api/records", content=Record.of(driver).dumps()))
    assert board_of(replay["events"]) == find_game("kumite").board(driver.state)


@pytest.mark.parametrize(
    ("spoil", "code"),
    [
        (lambda record: record.update(version=99), "record-too-new"),
        (lambda record: record.update(game="chess"), "unknown-game"),
        (lambda record: record.pop("format"), "record-not-ours"),
        (lambda record: record["events"][3].update(changes=[[["a", 7], 1]]), "record-damaged"),
        (lambda record: record["events"][3].update(params={"a": "\ud800"}), "record-damaged"),
        (lambda record: record["events"][3].update(changes=[[[], 1]]), "record-damaged"),
    ],
)
def test_a_damaged_record_is_refused_by_name(client, spoil, code):
    record = Record.of(played(find_game("kumite"), 3, keep=Keep.FILM)).to_json()
    spoil(record)
    assert refused(client.post("/api/records", content=json.dumps(record)))[1] == code


def test_every_lesson_can_be_completed(client, game):
    lessons = ok(client.get(f"/api/games/{game}/lessons"))
    assert len(lessons) >= 5
    for lesson in lessons:
        url, replies, log, cursor = f"/api/games/{game}/lessons/{lesson['id']}", [], [], None
        while True:
            state = ok(client.post(url, json={"replies": replies, "cursor": cursor}))
            now, wanted = state["snapshot"], state["wanted"]
            log[now["events_from"] :], cursor = now["events"], now["cursor"]
            assert (now["controls"] is None) == (wanted is None)
            if state["complete"]:
                break
            if wanted is not None:
                ok(client.post(f"{url}/preview", json={"replies": replies, "action": wanted}))
                assert refused(client.post(url, json={"replies": [*replies, None]}))[0] == 409
            replies.append(wanted)
        assert len(replies) == lesson["stops"]
        assert log == ok(client.post(url, json={"replies": replies}))["snapshot"]["events"]
    assert refused(client.post(f"/api/games/{game}/lessons/none", json={}))[0] == 404


def test_serve_names_what_stops_it_from_starting(tmp_path, capsys):
    (tmp_path / "notes.txt").write_text("These are not matches. " * 20)
    with socket.create_server(("127.0.0.1", 0)) as taken:
        for arguments, cause in [
            (["--port", str(taken.getsockname()[1])], "in use"),
            (["--port", "0", "--db", "matches.db"], "sqlite:///FILE"),
            (["--port", "0", "--db", f"sqlite:///{tmp_path}/notes.txt"], "not a database"),
        ]:
            assert main(["serve", "--no-browser", *arguments]) == 1
            assert cause in capsys.readouterr().err
