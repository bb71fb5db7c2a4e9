import os

import pytest
from starlette.websockets import WebSocketDisconnect

from arbitro.core.errors import ArbitroError
from arbitro.server.limits import Limits
from tests.server.players import create, ok, online, refused, serving, spectator_of

JSON = {"Content-Type": "application/json"}


@pytest.mark.parametrize("host", ["localhost:8642", "127.0.0.1", "[::1]:80", "192.168.1.9:8642"])
def test_localhost_and_addresses_are_answered(client, host):
    headers = {"Host": host, "Origin": f"http://{host}"}
    assert ok(client.get("/api/health", headers=headers))["status"] == "ok"


@pytest.mark.parametrize("host", ["other.example", "localhost.example", "a; script-src *", ""])
def test_other_hosts_are_refused(client, host):
    assert refused(client.get("/api/health", headers={"Host": host})) == (400, "host-not-allowed")


def test_a_host_can_be_allowed(path):
    with serving(path, hosts=["Club.example"]) as client:
        headers = {"Host": "club.example", "Origin": "https://club.example"}
        assert client.get("/api/health", headers=headers).is_success


@pytest.mark.parametrize("origin", ["http://other.example", "null", "http://localhost:9"])
def test_other_origins_are_refused_over_http_and_sockets(client, origin):
    made = client.post("/api/matches", json={"game": "kumite"}, headers={"Origin": origin})
    assert refused(made) == (403, "origin-not-allowed")
    url = f"ws://localhost/api/matches/{create(client).id}/socket"
    with (
        pytest.raises(WebSocketDisconnect),
        client.websocket_connect(url, headers={"Origin": origin}),
    ):
        pass


@pytest.mark.parametrize("url", ["/", "/api/health", "/api/nothing"])
def test_every_answer_carries_the_policy(client, url):
    headers = client.get(url).headers
    policy = dict(rule.split(" ", 1) for rule in headers["Content-Security-Policy"].split("; "))
    assert (policy["default-src"], policy["frame-ancestors"]) == ("'none'", "'none'")
    assert policy["script-src"] == policy["style-src"] == "'self'"
    assert headers["X-Content-Type-Options"] == "nosniff"


@pytest.mark.parametrize(
    ("body", "refusal"),
    [
        pytest.param(b"[" * 40 + b"]" * 40, (422, "request-too-deep"), id="deep"),
        pytest.param(b"[" * 500_000, (422, "request-too-deep"), id="bottomless"),
        pytest.param(b" " * (2**20 + 1), (413, "request-too-large"), id="large"),
        (b'{"game": NaN}', (400, "request-not-json")),
        (b'{"game": "\\ud800"}', (400, "request-not-json")),
        (b'{"game": "\xff"}', (400, "request-not-json")),
        (b'{"game": 1e999}', (422, "request-bad-value")),
        (b'{"clock": 99999999999999999999999}', (422, "request-bad-value")),
        (b"", (422, "request-invalid")),
    ],
)
def test_a_bad_body_is_refused_by_name(client, body, refusal):
    assert refused(client.post("/api/matches", content=body, headers=JSON)) == refusal


def test_a_body_of_unstated_length_is_limited_too(client):
    chunks = (b" " * 2**19 for _ in range(3))
    assert refused(client.post("/api/matches", content=chunks)) == (413, "request-too-large")


def test_a_flood_of_requests_is_told_when_to_come_back(path):
    with serving(path, requests_per_second=1) as client:
        answers = [client.get("/api/nothing") for _ in range(60)]
    assert answers[4].status_code == 404
    turned_away = next(answer for answer in answers if answer.status_code == 429)
    assert turned_away.json()["code"] == "too-many-requests"
    assert int(turned_away.headers["Retry-After"]) >= 1


def test_a_socket_refuses_a_flood_and_a_long_message(path):
    with serving(path, messages_per_second=1) as client, create(client).socket() as socket:
        socket.send(type="chat", text="x" * 70_000)
        assert socket.answer()["error"]["code"] == "request-too-large"
        for _ in range(80):
            socket.send(type="rewind", key="k")
        assert 429 in {socket.answer()["status"] for _ in range(80)}


def test_matches_chat_and_connections_are_limited(path):
    limits = {"open_matches": 2, "new_matches_per_hour": 4, "chat_lines": 1, "spectators": 1}
    with serving(path, **limits) as client:
        host, _ = online(client)
        ok(host.send("chat", text="hola"))
        assert refused(host.send("chat", text="¿hola?")) == (409, "chat-is-full")
        with spectator_of(host).socket() as first:
            first.snapshot()
            with spectator_of(host).socket() as second, host.socket() as own:
                assert second.answer()["error"]["code"] == "too-many-connections"
                assert own.snapshot()["seat"] == 0
        create(client)
        wish = {"game": "kumite", "mode": "shared"}
        assert refused(client.post("/api/matches", json=wish)) == (429, "too-many-matches")
        ok(host.send("concede"))
        create(client)
        assert refused(client.post("/api/matches", json=wish)) == (429, "too-many-new-matches")


def test_limits_come_from_the_environment(monkeypatch):
    monkeypatch.setenv("ARBITRO_LIMIT_OPEN_MATCHES", "7")
    assert Limits.from_environment() == Limits(open_matches=7)
    monkeypatch.setenv("ARBITRO_LIMIT_OPEN_MATCHES", "many")
    with pytest.raises(ArbitroError, match="ARBITRO_LIMIT_OPEN_MATCHES"):
        Limits.from_environment()


def test_the_page_is_served_packed_and_cached_and_nothing_beside_it(client, tmp_path, monkeypatch):
    site = tmp_path / "site"
    monkeypatch.setenv("ARBITRO_STATIC", os.fspath(site))
    assert "npm run build" in client.get("/").text
    (site / "assets").mkdir(parents=True)
    (site / "index.html").write_text("<h1>Árbitro</h1>", encoding="utf-8")
    (site / "assets" / "a1.js").write_text("let a;" * 500)
    (tmp_path / "private.txt").write_text("private")
    page, script = client.get("/"), client.get("/assets/a1.js")
    assert (page.text, page.headers["Cache-Control"]) == ("<h1>Árbitro</h1>", "no-cache")
    assert client.get("/", headers={"If-None-Match": page.headers["ETag"]}).status_code == 304
    assert (script.text, script.headers["Content-Encoding"]) == ("let a;" * 500, "gzip")
    assert "immutable" in script.headers["Cache-Control"]
    for url in ("/%2e%2e/private.txt", f"/%2F{tmp_path}/private.txt", "/assets", "/a%00"):
        assert refused(client.get(url)) == (404, "no-such-route")
