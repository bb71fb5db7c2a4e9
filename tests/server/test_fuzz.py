"""Malformed input never gives a 500."""

import json

import httpx
import pytest
import schemathesis
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import (
    content_type_conformance,
    response_schema_conformance,
    status_code_conformance,
)

from arbitro.core.language import say
from arbitro.server.app import create_app
from tests.server.players import create, online, play
from tests.support.server import Server

CHECKS = [
    not_a_server_error,
    status_code_conformance,
    content_type_conformance,
    response_schema_conformance,
]
SCHEMA = schemathesis.openapi.from_dict(create_app().openapi())
OPERATIONS = [result.ok() for result in SCHEMA.get_all_operations()]
QUICK = settings(phases=[Phase.generate], suppress_health_check=list(HealthCheck))


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    env = {"ARBITRO_LIMIT_REQUESTS_PER_SECOND": "100000"}
    with Server(tmp_path_factory.mktemp("fuzz"), env=env) as running:
        yield running


@pytest.mark.parametrize("operation", OPERATIONS, ids=lambda operation: operation.label)
def test_schemathesis_finds_no_fault_in_a_route(server, operation):
    with httpx.Client(base_url=server.url, trust_env=False, verify=False, timeout=60) as client:
        host = create(client, mode="online")
        code = host.get("/links")["invitation"]
        wants_code = operation.path.endswith(("/join", "/invitation"))
        player = host.holding(code) if wants_code else create(client)
    modes = list(schemathesis.GenerationMode)

    @settings(QUICK, max_examples=12)
    @given(st.one_of(*(operation.as_strategy(generation_mode=mode) for mode in modes)))
    def check(case):
        # With a real match and its token, so that the input gets past the door.
        if "match_id" in (case.path_parameters or {}):
            case.path_parameters["match_id"] = player.id
        headers = {"Authorization": f"Bearer {player.token}"}
        case.call_and_validate(base_url=server.url, headers=headers, checks=CHECKS)

    check()
    assert "Traceback" not in server.log


ANY_JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(st.characters(), max_size=8),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=4), inner, max_size=3)
    ),
    max_leaves=6,
)
TYPES = ["hello", "ping", "act", "dice", "undo", "answer-undo", "rematch", "chat", "rewind"]
FIELDS = ["version", "action", "faces", "accept", "text", "key", "token", "seat", "cursor"]


def messages(now):
    """Noise, commands with fields of any shape, and real actions with one argument spoilt."""
    commands = st.builds(
        lambda kind, fields: {"type": kind, "version": now["version"], **fields},
        st.sampled_from(TYPES),
        st.dictionaries(st.sampled_from(FIELDS), ANY_JSON, max_size=3),
    )
    actions = st.sampled_from(now["options"]).flatmap(
        lambda action: st.builds(
            lambda name, value: {**action, name: value}, st.sampled_from(list(action)), ANY_JSON
        )
    )
    acts = actions.map(lambda action: {"type": "act", "version": now["version"], "action": action})
    return st.one_of(st.text(max_size=20), st.one_of(ANY_JSON, commands, acts).map(json.dumps))


def test_a_socket_answers_any_message_in_words_and_stays_open(client, game):
    for depth in (0, 20):
        screen = create(client, game)
        play(screen, most=depth)
        now = screen.get(seat=screen.get()["to_act"])
        with screen.socket(seat=now["seat"]) as socket:

            @settings(QUICK, max_examples=80)
            @given(messages(now))
            def check(text):
                socket.send_text(text)
                answer = socket.answer()
                if answer["type"] == "error":
                    assert answer["status"] < 500
                    assert say("es", answer["error"]["code"], answer["error"]["params"])

            check()
        assert screen.get()["status"] == "playing"


@pytest.mark.parametrize(
    "first", ["", "\x00", "[]", '{"type": "ping"}', '{"type": "hello", "token": "wrong"}']
)
def test_a_socket_that_does_not_begin_with_its_token_is_told_nothing(client, first):
    with online(client)[0].socket(hello=False) as socket:
        socket.send_text(first)
        answer = socket.until(bool)
    assert (answer["type"], answer["status"] // 100) == ("error", 4)
