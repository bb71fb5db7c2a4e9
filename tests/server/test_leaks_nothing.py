"""Records all that each seat and a spectator are sent over a whole match, and searches it."""

import json
import random
import re
from collections import Counter
from contextlib import ExitStack
from importlib import import_module

from arbitro.core.basics import NOBODY
from arbitro.core.chance import Chance
from arbitro.core.driver import Driver
from arbitro.core.flow import Draw
from arbitro.core.record import Record
from arbitro.core.rng import Rng
from arbitro.core.view import View
from arbitro.games import find_game
from tests.server.players import create, ok, online, play, serving, spectator_of

SEATS = (0, 1, NOBODY)


def asked_over_http(player, now, rng):
    """Every route that a token opens, and a few actions that it should not get away with."""
    action = rng.choice(now["options"])
    tickets = {"tickets": [{"id": player.id, "token": player.token}]}
    answers = [player.request("GET", path) for path in ("", "/record", "/hint")]
    answers.append(player.request("POST", "/preview", {"action": action}))
    answers.append(player.client.post("/api/my-matches", json=tickets))
    if now["seat"] not in player.seats:
        answers.append(player.send("act", version=now["version"], action=action))
    return [{"headers": dict(answer.headers), "body": answer.json()} for answer in answers]


def wiretapped_match(client, game):
    """For each version of the match, the messages that each seat got at it."""
    host, guest = online(client, game)
    for player in (host, guest):
        assert player.request("POST", "/hints", {"agree": True}).is_success
    players, rng, heard = (host, guest, spectator_of(host)), random.Random(2), []
    with ExitStack() as stack:
        sockets = [stack.enter_context(player.socket()) for player in players]
        while True:
            snapshots = [socket.snapshot() for socket in sockets]
            heard.append([socket.heard for socket in sockets])
            for socket in sockets:
                socket.heard = []
            if snapshots[0]["status"] == "finished":
                return players, heard
            now = snapshots[snapshots[0]["to_act"]]
            if len(heard) % 60 == 4:
                for messages, player in zip(heard[-1], players, strict=True):
                    messages += asked_over_http(player, now, rng)
            action = rng.choice(now["options"])
            sockets[now["seat"]].send(type="act", version=now["version"], action=action)


def without_content(message):
    """The content is public, and names every card there is."""
    if isinstance(message, dict):
        return {
            k: without_content(v) for k, v in message.items() if k not in ("details", "content")
        }
    return message


def replayed(record, hidden_from):
    """At each prompt, the true match, and the hidden cards that each seat has never been shown."""
    driver = Driver.start(record.setup(find_game(record.game)), Chance(), discreet=True)
    inputs = record.history()[0]
    shown = {seat: set() for seat in SEATS}
    hidden = {seat: Counter() for seat in SEATS}
    while True:
        for seat in SEATS:
            now = Counter(hidden_from(driver.state, seat))
            shown[seat] |= set(hidden[seat] - now)
            hidden[seat] = now
        for seat in (0, 1):
            # A seat's log goes on naming what it once held itself.
            shown[seat] |= set(hidden[1 - seat])
        request = driver.request
        if request is None or driver.prompt is not None:
            yield driver, {seat: set(hidden[seat]) - shown[seat] for seat in SEATS}
        if request is None:
            return
        answer = inputs[len(driver.inputs)]
        if isinstance(request, Draw):
            # A seat knows its own pile, which may hold a namesake of the rival's card.
            shown[request.seat] |= set(request.pile)
        driver.apply(answer)


def ids_in(text):
    # Values, not keys: a Kumite deck's whole list is public, and is keyed by card.
    return set(re.findall(r'"([a-z0-9_-]+)"(?!:)', text))


def own_choices(driver, seat):
    """What a seat is offered whatever the rival holds, which may be what the rival chose too."""
    view = View(driver.setup, driver.view(seat).imagine(Rng(0)), seat)
    offered = driver.setup.game.controls(view) if view.actions else None
    return ids_in(json.dumps([view.hand, offered]))


def assert_the_same_in_another_world(driver, seat, snapshot):
    view = View(driver.setup, driver.view(seat).imagine(Rng(snapshot["version"])), seat)
    assert snapshot["board"] == view.board
    assert snapshot["hand"] == (None if seat == NOBODY else view.hand)
    assert snapshot["options"] == [action.to_json() for action in view.actions]
    controls = snapshot["controls"] and dict(snapshot["controls"])
    if controls and (again := controls.pop("again", None)):
        # It is one of the set-ups that have been played, which are public.
        assert any(
            again["places"].items() <= given["places"].items()
            for given in driver.inputs
            if getattr(given, "kind", "") == "set_up"
        )
    assert controls == (driver.setup.game.controls(view) if view.actions else None)


def test_no_message_holds_a_hidden_card_a_token_or_a_future_roll(client, game):
    players, heard = wiretapped_match(client, game)
    record = Record.parse(json.dumps(players[0].get("/record")))
    hidden_from = import_module(f"tests.{game}.invariants").hidden_from
    tokens = [player.token for player in players]
    secrets_kept = 0
    for messages, (driver, unseen) in zip(heard, replayed(record, hidden_from), strict=True):
        for seat in SEATS:
            text = json.dumps([without_content(message) for message in messages[seat]])
            if named := unseen[seat] & ids_in(text):
                assert named <= own_choices(driver, seat)
            assert not [token for token in tokens if token in text]
            secrets_kept += len(unseen[seat])
            # Nothing is told but what has happened, so no roll is told before it is made.
            snapshot = next(m["snapshot"] for m in messages[seat] if "snapshot" in m)
            told = [{**event, "changes": None} for event in snapshot["events"]]
            since = driver.events[snapshot["events_from"] :]
            assert told == [{**event.seen_by(seat), "changes": None} for event in since]
            if driver.request is not None and snapshot["version"] % 5 == 0:
                assert_the_same_in_another_world(driver, seat, snapshot)
    assert secrets_kept > 20


def test_an_export_is_whole_only_for_a_player_whose_match_has_ended(client, game):
    host, guest = online(client, game)
    play(host, guest, most=30)
    live = host.get("/record")
    assert (live["inputs"], live["checkpoint"]) == ([], None)
    assert {event["owner"] for event in live["events"] if "secret" in event} == {0}
    ok(host.send("concede"))
    assert {e["owner"] for e in host.get("/record")["events"] if "secret" in e} == {0, 1}
    watched = spectator_of(host).get("/record")
    assert (watched["inputs"], [e for e in watched["events"] if "secret" in e]) == ([], [])
    assert create(client, game, "bot", bot="random").get("/record")["checkpoint"] is None


def test_the_log_of_a_shared_screen_holds_neither_seats_secrets(client, game):
    screen = create(client, game)
    play(screen, most=30)
    assert any("secret" in event for event in screen.get("/record")["events"])
    public = spectator_of(screen).get()
    assert screen.get(seat=0)["events"] == screen.get(seat=1)["events"] == public["events"]
    assert public["undo_seat"] is None


def test_no_token_is_stored_or_logged(path, caplog):
    caplog.set_level("DEBUG", "arbitro.server")
    with serving(path) as client:
        host = create(client, mode="online")
        links = host.get("/links")
        guest = host.holding(links["invitation"]).join()
        code = ok(guest.request("POST", "/transfer"))["code"]
    stored = b"".join(file.read_bytes() for file in path.parent.iterdir()) + caplog.text.encode()
    assert host.id.encode() in stored
    for token in (host.token, guest.token, code, *links.values()):
        assert len(token) >= 32
        assert token.encode() not in stored
