import json
import random
import sqlite3
from contextlib import closing

import pytest

from arbitro.core.basics import NOBODY
from arbitro.core.chance import Chance, SeededChance
from arbitro.core.driver import Driver
from arbitro.core.flow import Roll
from arbitro.core.language import LANGUAGES, say
from arbitro.core.record import Record, verify
from arbitro.core.rng import Rng
from arbitro.core.rules import Setup
from arbitro.games import find_game
from tests.server.players import (
    board_of,
    create,
    ok,
    online,
    play,
    refused,
    serving,
    turn,
    turns,
    undoable,
)


def verified(record):
    return verify(Record.parse(json.dumps(record)), find_game(record["game"])).verified


def test_a_match_against_a_bot_is_played_to_its_result(client, game):
    player, log = create(client, game, "bot", bot="random", seat=1), []
    with player.socket() as socket:
        while True:
            now = socket.snapshot()
            log[now["events_from"] :] = now["events"]
            if now["status"] == "finished":
                break
            if now["your_turn"]:
                socket.send(type="act", version=now["version"], action=now["options"][-1])
    assert "error" not in {message["type"] for message in socket.heard}
    assert log == player.get()["events"]
    assert board_of(log) == now["board"]
    record = player.get("/record")
    assert verified(record)
    assert record["winner"] == {0: "home", 1: "away", -1: None}[now["winner"]]


def test_a_match_resumes_from_the_database_at_every_prompt(client, game):
    screen = create(client, game)
    for _, before in turns(screen, most=60):
        since = {"seat": before["seat"], "cursor": f"0.{before['events_from']}.0"}
        client.app.state.hub._matches.clear()
        assert screen.get(**since) == before
    assert verified(screen.get("/record"))


def test_a_shared_screen_shows_no_hand_until_a_seat_is_named(client, game):
    screen = create(client, game)
    public = screen.get()
    assert (public["seats"], public["seat"]) == ([0, 1], -1)
    assert (public["hand"], public["controls"], public["options"]) == (None, None, [])
    waiting = screen.get(seat=1 - public["to_act"])
    assert (waiting["controls"], waiting["default"]) == (None, None)
    _, now = turn(screen)
    assert now["default"] in now["options"]
    assert refused(screen.act(waiting, now["default"])) == (409, "not-your-turn")


def test_unnamed_sides_are_drawn_and_differ(client, game):
    drawn = {tuple(p["side"] for p in create(client, game).get()["players"]) for _ in range(12)}
    assert len(drawn) > 1
    assert all(home != away for home, away in drawn)


@pytest.mark.parametrize(
    ("wish", "code"),
    [
        ({"game": "chess"}, "unknown-game"),
        ({"bot": "os"}, "unknown-bot"),
        ({"sides": ["nobody", None]}, "unknown-side"),
        ({"options": {"nonsense": 1}}, "content-invalid"),
        ({"mode": "online", "real_dice": True}, "real-dice-are-local"),
        ({"names": ["x" * 41, ""]}, "text-too-long"),
        ({"names": ["a\x00", ""]}, "request-invalid"),
        ({"pack": 'format = 1\ngame = "takkure"\nname = "T"'}, "match-pack-other-game"),
    ],
)
def test_a_match_that_cannot_be_made_says_why(client, wish, code):
    assert refused(client.post("/api/matches", json={"game": "kumite", **wish}))[1] == code


def test_real_dice_are_asked_for_and_checked(client, game):
    screen, given = create(client, game, real_dice=True), []
    while len(given) < 3:
        now = screen.get()
        if (roll := now["roll"]) is None:
            _, mine = turn(screen)
            early = screen.send("dice", version=now["version"], faces=[1])
            assert refused(early) == (409, "decision-expected")
            ok(screen.act(mine))
            continue
        assert now["your_turn"]
        names = now["details"]["glossary"]["es"]
        assert say(
            "es", f"{game}-roll-{roll['kind']}", {"seat": roll["seat"], **roll["params"]}, names
        )
        assert refused(screen.act(now, {"kind": "pass"})) == (409, "dice-expected")
        wrong = screen.send("dice", version=now["version"], faces=[99] * roll["count"])
        assert refused(wrong) == (409, "dice-do-not-fit")
        given.append([len(given) + 2] * roll["count"])
        ok(screen.send("dice", version=now["version"], faces=given[-1]))
    assert [entry for entry in screen.get("/record")["inputs"] if isinstance(entry, list)] == given


def test_every_roll_of_real_dice_says_what_it_is_for(game):
    house, said = find_game(game).house, set()
    setup = Setup(house, (house.sides[0], house.sides[1]), {})
    for seed in range(5):
        driver, rng, chance = (
            Driver.start(setup, Chance()),
            random.Random(seed),
            SeededChance(Rng(seed)),
        )
        while (asked := driver.request) is not None:
            if isinstance(asked, Roll):
                params = {"seat": asked.seat, **asked.params()}
                for language in LANGUAGES:
                    said.add(
                        say(language, f"{game}-roll-{asked.kind}", params, setup.glossary(language))
                    )
                driver.apply(chance.roll(asked))
            else:
                driver.apply(rng.choice(asked.options()) if driver.prompt else chance.draw(asked))
    assert len(said) > 20
    assert all(sentence.endswith(".") for sentence in said)


def test_the_server_rolls_a_real_die_when_asked_to(client):
    screen = create(client, real_dice=True)
    while (now := screen.get())["roll"] is None:
        ok(screen.act(turn(screen)[1]))
    ok(screen.send("dice", version=now["version"], faces=None))
    assert len(screen.get("/record")["inputs"][-1]) >= 1
    assert screen.get()["version"] == now["version"] + 1


def test_undo_takes_back_a_decision_and_its_events(client, game):
    _, screen, before, after = undoable(lambda: [create(client, game)])
    seat = before["seat"]
    undone = ok(screen.send("undo", seat, after["cursor"], version=after["version"]))
    assert (undone["events_from"], undone["events"]) == (len(before["events"]), [])
    client.app.state.hub._matches.clear()
    reread = screen.get(seat=seat)
    for part in ("board", "hand", "options", "events"):
        assert reread[part] == before[part]
    assert refused(screen.act(before)) == (409, "stale-action")
    play(screen, most=15)
    caught_up = screen.get(seat=seat, cursor=after["cursor"])
    assert caught_up["events_from"] == len(before["events"])
    assert before["events"] + caught_up["events"] == screen.get(seat=seat)["events"]
    assert verified(screen.get("/record"))


def test_at_a_shared_screen_only_the_latest_decision_is_undone_and_by_its_owner(client, game):
    screen, deciders, met = create(client, game), [], set()
    for _, now in turns(screen, most=150):
        undo_seat, version = now["undo_seat"], now["version"]
        assert undo_seat in (None, *deciders[-1:])
        assert now["can_undo"] == (undo_seat == now["seat"])
        if undo_seat is not None:
            met.add(refused(screen.send("undo", 1 - undo_seat, version=version))[1])
        if undo_seat != now["seat"]:
            # With no seat named, the one to act is meant.
            assert refused(screen.send("undo", version=version))[0] == 409
        deciders.append(now["seat"])
    assert met == {"nothing-to-undo", "undo-rival-has-decided"}


def test_undo_does_not_tell_whether_a_hidden_hand_left_any_choice(game):
    house, forced = find_game(game).house, 0
    setup = Setup(house, (house.sides[0], house.sides[1]), {})
    for seed in range(4):
        driver = Driver.start(setup, SeededChance(Rng(seed)), discreet=True)
        rng = random.Random(seed)
        while (prompt := driver.prompt) is not None:
            driver.apply(rng.choice(prompt.options()))
            assert driver.last_to_decide in (prompt.seat, NOBODY)
            forced += prompt.forced() is not None
    assert forced


@pytest.mark.parametrize("mode", ["bot", "shared", "online"])
def test_undo_survives_a_restart(path, game, mode):
    with serving(path) as client:
        if mode == "bot":
            player = create(client, game, mode, bot="random")
            after = player.when(lambda now: now["your_turn"])
            while not after["can_undo"]:
                before = after
                ok(player.act(before, before["options"][-1]))
                after = player.when(lambda now: now["your_turn"])
            players = [player]
        else:
            start = {
                "shared": lambda: [create(client, game)],
                "online": lambda: online(client, game),
            }
            players, player, before, after = undoable(start[mode])
    seat, version = before["seat"], after["version"]
    with serving(path) as client:
        player = player.through(client)
        assert player.get()["undo_seat"] == seat
        ok(player.send("undo", seat, version=version))
        if mode == "online":
            ok(players[1 - seat].through(client).send("answer-undo", accept=True, version=version))
        now = player.get(seat=seat)
    assert (now["board"], now["hand"], now["options"]) == (
        before["board"],
        before["hand"],
        before["options"],
    )


@pytest.mark.parametrize(
    ("change", "code"),
    [
        ("matches SET facts = json_set(facts, '$.rules_version', 99)", "rules-too-new"),
        ("matches SET checkpoint = json_set(checkpoint, '$.state.format', 99)", "format-unknown"),
        ("contents SET data = json_set(data, '$.format', 99)", "format-unknown"),
        ("matches SET checkpoint = 'torn'", "match-broken"),
    ],
)
def test_a_match_that_cannot_go_on_says_why(path, change, code):
    with serving(path) as client:
        screen = create(client, pack='format = 1\ngame = "kumite"\nname = "P"\n[rules]\nrounds = 3')
        assert screen.get()["problem"] is None
    with closing(sqlite3.connect(path)) as database, database:
        database.execute(f"UPDATE {change}")
    with serving(path) as client:
        screen = screen.through(client)
        now = screen.get()
        assert (now["status"], now["problem"]["code"]) == ("broken", code)
        assert refused(screen.send("concede", seat=0)) == (409, code)


def test_a_cursor_that_cannot_be_trusted_gets_everything(client):
    screen = create(client)
    play(screen, most=5)
    whole = screen.get()
    assert screen.get(cursor="7.1.0") == screen.get(cursor="0.99999.9") == whole
    assert screen.get(cursor=whole["cursor"])["details"] is None


def test_a_hint_and_a_preview_change_nothing(client, game):
    screen = create(client, game)
    play(screen, most=8)
    _, now = turn(screen)
    hint = screen.get("/hint")
    assert isinstance(ok(screen.request("POST", "/preview", {"action": hint["action"]})), dict)
    assert refused(screen.request("GET", "/hint", seat=1 - now["seat"])) == (409, "not-your-turn")
    assert screen.get(seat=now["seat"]) == now
    ok(screen.act(now, hint["action"]))


def test_concede_rematch_and_delete(client):
    screen = create(client, names=["Ana", "Bea"])
    assert refused(screen.send("rematch")) == (409, "match-not-over")
    ended = ok(screen.send("concede", seat=1))
    assert (ended["status"], ended["winner"]) == ("finished", 0)
    assert refused(screen.send("concede", seat=0)) == (409, "match-is-over")
    again = screen.holding(screen.token)
    again.id = ok(screen.send("rematch"))["next_match"]
    assert ok(screen.send("rematch"))["next_match"] == again.id
    assert screen.request("DELETE").status_code == 204
    assert refused(screen.request("GET")) == (404, "no-such-match")
    assert (again.get()["status"], again.get()["players"]) == ("playing", ended["players"])


def test_with_real_dice_the_player_rolls_for_the_bot_too(client):
    player, rolled_for = create(client, mode="bot", bot="random", real_dice=True), set()
    while not rolled_for >= {0, 1}:
        now = player.when(lambda snapshot: snapshot["your_turn"])
        if now["roll"] is None:
            ok(player.act(now))
        else:
            rolled_for.add(now["roll"]["seat"])
            ok(player.send("dice", version=now["version"], faces=None))
    ok(player.send("concede"))
    assert verified(player.get("/record"))
