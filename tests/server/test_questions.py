"""Plans and standing answers over HTTP: stored with the match, and kept from the rival."""

import pytest

from arbitro.core.language import LANGUAGES, say
from arbitro.games import find_game
from tests.server.players import create, ok, online, refused, serving, spectator_of, turn, turns


def at_prompt(wanted, *players):
    """Plays defaults until that prompt, and gives its player and his snapshot."""
    for _ in range(300):
        player, now = turn(*players)
        if wanted(now) if callable(wanted) else now["prompt"]["kind"] == wanted:
            return player, now
        ok(player.act(now))
    raise AssertionError(wanted)


def ahead(player, *after):
    return ok(player.request("POST", "/ahead", {"after": after}))


def test_every_standing_answer_has_its_words(client, game):
    names = next(each for each in ok(client.get("/api/games")) if each["id"] == game)
    assert names["standing_answers"][0] == "no-card-fits"
    for name in find_game(game).questions().standing_answers:
        assert name in names["standing_answers"]
        for language in LANGUAGES:
            assert say(language, f"{game}-standing-{name}")
            assert say(language, f"{game}-skipped-{name}", {"player": "Ana"})


def test_a_standing_answer_applies_at_once_and_only_its_owner_is_told(client):
    host, guest = online(client)
    at_prompt("discard", host, guest)
    assert refused(host.send("standing", answers=["never-lose"]))[1] == "unknown-standing-answer"
    now = ok(host.send("standing", answers=["never-discard"]))
    assert (now["standing"], now["to_act"]) == (["never-discard"], 1)
    assert [note["code"] for note in now["skipped"]] == ["kumite-skipped-never-discard"]
    for other in (guest, spectator_of(host)):
        assert "never-discard" not in other.request("GET").text
    assert ok(host.send("standing", answers=["never-discard"]))["revision"] == now["revision"]


def test_online_the_server_never_passes_for_lack_of_a_card_but_tells_the_page_to_wait(client):
    players = online(client)
    for player in players:
        ok(player.send("standing", answers=["no-card-fits"]))
    for _, now in turns(*players, most=200):
        if any(option["kind"] in ("step", "discard") for option in now["options"]):
            assert not now["wait_to_pass"]
        elif len(now["options"]) == 1 and now["wait_to_pass"]:
            return
    pytest.fail("he was never left with nothing to play")


def test_looking_ahead_changes_nothing_and_is_only_for_whoever_decides(client):
    players = online(client, "takkure")
    player, now = at_prompt("template", *players)
    template = now["default"]
    then = ahead(player, template)
    assert then["prompt"]["kind"] == "kick_off_moves"
    moves = then["options"][0]
    asked = {"after": [template], "action": moves}
    assert ok(player.request("POST", "/preview", asked))["refusal"] is None
    assert ahead(player, template, moves) is None
    asked["after"].append(moves)
    assert refused(player.request("POST", "/preview", asked))[1] == "nothing-can-follow"
    rival = players[1 - now["seat"]]
    assert refused(rival.request("POST", "/ahead", {"after": [template]}))[1] == "not-your-turn"
    assert refused(player.request("POST", "/ahead", {"after": [{"kind": "x"}]}))[0] < 500
    assert player.get() == now


def test_a_plan_is_one_move_and_one_undo_even_after_a_restart(path):
    with serving(path) as client:
        player, now = at_prompt("template", create(client, "takkure"))
        after = ok(player.act(now, then=[{"kind": "orders", "orders": []}]))
        assert (after["version"], after["to_act"]) == (now["version"] + 1, 1 - now["seat"])
    with serving(path) as client:
        back = ok(player.through(client).send("undo", now["seat"], version=after["version"]))
        assert (back["prompt"], back["board"]) == (now["prompt"], now["board"])


def test_a_plan_outlives_a_restart_and_is_played_when_the_defence_has_answered(path):
    with serving(path) as client:
        players = online(client, "takkure")
        player, now = at_prompt("first_action", *players)
        ok(player.act(now, now["options"][0], then=[{"kind": "end"}]))
    with serving(path) as client:
        rival = players[1 - now["seat"]].through(client)
        after = ok(rival.act(rival.get(), {"kind": "orders", "orders": []}))
        assert after["prompt"]["kind"] == "first_action"


def test_a_set_up_comes_with_the_last_one_in_that_role(client):
    player, now = at_prompt("set_up", create(client, "takkure"))
    assert "again" not in now["controls"]
    after = ok(player.act(now, now["options"][2]))
    back = ok(player.send("undo", now["seat"], version=after["version"]))
    assert back["controls"]["again"] == now["options"][2]
