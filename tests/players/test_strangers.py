"""Every route of the OpenAPI document, called by somebody who does not own the thing.

A new route is walked too. If it has a new path parameter, or needs a body, this fails until told.
"""

import re

import pytest
from starlette.websockets import WebSocketDisconnect
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from tests.players.support import PASSWORD, Browser, bearer
from tests.server.players import Player, create, ok

NAME = "Eduvigis"
# A digest is of content that anybody who knows it may see, as a rival and a spectator do.
NOBODYS = {"game": "kumite", "language": "en", "calculator": "attack", "lesson_id": "footwork"}
NOBODYS |= {"digest": "0" * 64, "number": 1, "puzzle_id": "unknown"}
QUERY = {"id": "pack", "game": "kumite", "name": "Mine", "base": 1, "key": "once"}


def bodies(owned, username):
    """Valid ones, so that no route is let off with a 422. Each names her things if it can."""
    tickets = [{"id": owned["match_id"], "token": "guess"}]
    return {
        "send_command": {"type": "concede"},
        "preview_action": {"action": {"kind": "pass"}},
        "save_pack": {"document": {}},
        "write_draft": {"id": "tab", "serial": 2, "key": "cards/+", "format": 1, "edits": {}},
        "adopt_pack": {"game": "kumite", "name": "Mine", "text": "", "updated": 0, "drafts": {}},
        "my_matches": {"tickets": tickets},
        "visit": {"tickets": tickets, "lab_jobs": [owned["job_id"]]},
        "change_me": {"preferences": {"theme": "light"}},
        "set_password": {"username": username, "password": PASSWORD},
        "sign_in": {"username": username, "password": "a wrong guess"},
        "create_event": {"name": "Otra", "game": "kumite"},
        "join_event": {"name": "Otro"},
        "report_result": {"result": "home"},
        "set_result": {"result": "home"},
        "create_table_match": {"game": "kumite"},
        "open_table_pairing": {"event": owned["event_id"], "pairing": 1},
        "join_table_match": {"code": "guess"},
        "send_table_taps": {"taps": [{"key": "once", "tap": "begin"}]},
        "set_listed": {"on": False},
        "set_blocked": {"on": True},
        "report_viewing": {"match": owned["match_id"], "viewing": True},
    }


def operations(client):
    for path, methods in ok(client.get("/api/openapi.json"))["paths"].items():
        for method, operation in methods.items():
            yield method, path, operation


@pytest.fixture(scope="module")
def owner(site):
    browser = site.browser()
    return browser, browser.fill(site.browser(), NAME, report=False), browser.register()


@pytest.mark.parametrize("who", ["a player", "a player with a token", "no cookie"])
def test_no_route_shows_or_changes_what_is_another_players(site, owner, who):
    her, owned, username = owner
    before, player_id, given = her.export(), her.get()["id"], bodies(owned, username)
    stranger, refusals, walked = site.new_client(), 0, set()
    headers = bearer(create(stranger).token) if who == "a player with a token" else {}
    if who != "no cookie":
        Browser(stranger).choose(name="Otro")

    # Those that name something of hers come first, before he has a pack with the same id.
    for method, path, operation in sorted(operations(stranger), key=lambda o: "_id}" not in o[1]):
        if who == "no cookie":
            stranger.cookies.clear()
        name = operation["operationId"]
        wanted = [p["name"] for p in operation.get("parameters", []) if p["in"] == "query"]
        response = stranger.request(
            method,
            path.format(**owned, **NOBODYS),
            params={key: QUERY[key] for key in wanted if key in QUERY},
            json=given.get(name, {}) if "requestBody" in operation else None,
            headers=headers,
        )
        walked.add(name)
        assert response.status_code < 500, name
        if owned.keys() & set(re.findall(r"{(\w+)}", path)):
            refusals += 1
            assert response.status_code in (401, 404), (name, response.text)
            assert response.json()["code"] != "no-such-route", name
        for secret in (NAME, player_id, owned["job_id"], owned["device_id"]):
            assert secret not in response.text, name

    assert refusals > 30
    assert walked >= given.keys()
    assert her.export() == before


def test_her_socket_needs_her_token_and_our_own_page(site, owner):
    her, owned, _ = owner
    stranger = site.browser()
    with Player(
        stranger.client, owned["match_id"], create(stranger.client).token
    ).socket() as socket:
        assert socket.answer()["error"]["code"] == "no-such-match"

    url = f"ws://{her.client.base_url.netloc.decode()}/api/matches/{owned['match_id']}/socket"
    elsewhere = "http://localhost:1"
    in_process = hasattr(her.client, "websocket_connect")
    with (
        pytest.raises((WebSocketDisconnect, InvalidStatus)),
        her.client.websocket_connect(url, headers={"Origin": elsewhere})
        if in_process
        else connect(url, origin=elsewhere, proxy=None),
    ):
        pass
