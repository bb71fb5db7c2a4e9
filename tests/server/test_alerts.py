"""Web Push, against a push service of our own on loopback. Nothing is sent anywhere else."""

import base64
import json
import queue
import re
import secrets
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import http_ece
import pytest
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from py_vapid import Vapid

from arbitro.server.alerts import push, sender
from tests.server.players import create, ok, refused, serving
from tests.support.server import wait_until


def text_of(data):
    return base64.urlsafe_b64encode(data).decode().rstrip("=")


class Service(ThreadingHTTPServer):
    """A push service and a browser in one: it can read what it is sent."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.status, self.received = 201, queue.Queue()
        self.key, self.secret = ec.generate_private_key(ec.SECP256R1()), secrets.token_bytes(16)

    def wish(self, language="en"):
        point = self.key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        keys = {"p256dh": text_of(point), "auth": text_of(self.secret)}
        return {"endpoint": f"{self.url}/push", "keys": keys, "language": language}

    def next(self):
        path, headers, body = self.received.get(timeout=60)
        assert path == "/push"
        text = http_ece.decrypt(body, private_key=self.key, auth_secret=self.secret)
        return json.loads(text), headers


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = self.rfile.read(int(self.headers["Content-Length"]))
        self.server.received.put((self.path, self.headers, body))
        self.send_response(self.server.status)
        self.send_header("Location", f"{self.server.url}/elsewhere")
        self.send_header("Content-Length", "0")
        self.end_headers()

    def log_message(self, *_):
        pass


@pytest.fixture
def service(monkeypatch):
    with Service() as service:
        monkeypatch.setattr(push, "PUSH_SERVICES", re.compile(re.escape(service.url) + "/.*"))
        monkeypatch.setattr(sender, "GATHER_SECONDS", 0.01)
        monkeypatch.setenv("no_proxy", "*")
        threading.Thread(target=service.serve_forever, args=[0.02], daemon=True).start()
        yield service
        service.shutdown()


@pytest.fixture
def client(path):
    with serving(path) as client:
        yield client


def invited(client, service, language="en"):
    """A subscribed host, whose turn it is, and a guest in another browser."""
    assert client.put("/api/alerts", json=service.wish(language)).status_code == 204
    return seated(client)


def seated(client):
    host = create(client, mode="online")
    code, cookies = host.get("/links")["invitation"], dict(client.cookies)
    client.cookies.clear()
    guest = host.holding(code).join(name="Íñigo")
    client.cookies = cookies
    return host, guest


@pytest.mark.parametrize(
    ("endpoint", "allowed"),
    [
        ("https://fcm.googleapis.com/fcm/send/a1:B-c_d", True),
        ("https://updates.push.services.mozilla.com/wpush/v2/gAAA", True),
        ("https://web.push.apple.com/QAbc", True),
        ("https://wns2-par02p.notify.windows.com/w/?token=BQ%2b%3d", True),
        ("http://fcm.googleapis.com/fcm/send/a", False),
        ("https://fcm.googleapis.com:8443/a", False),
        ("https://fcm.googleapis.com.example.invalid/a", False),
        ("https://fcm.googleapis.com@example.invalid/a", False),
        ("https://example.invalid\\@fcm.googleapis.com/a", False),
        ("https://example.invalid/.push.apple.com/a", False),
        ("https://example.invalid#.notify.windows.com/a", False),
        ("https://notpush.apple.com/a", False),
        ("https://fcm.googleapis.com/a\n", False),
        ("https://localhost/a", False),
    ],
)
def test_only_the_browsers_own_services_are_on_the_list(endpoint, allowed):
    assert push.is_push_service(endpoint) == allowed


def test_an_address_that_is_not_on_the_list_is_neither_stored_nor_called(client):
    with Service() as service:
        wish = service.wish()
        assert refused(client.put("/api/alerts", json=wish)) == (422, "push-service-unknown")
        stored = push.Subscription(wish["endpoint"], **wish["keys"], language="en", site="")
        assert not push.send(stored, push.new_key(), "topic", "text")
    assert ok(client.get("/api/alerts")) == {"here": False, "anywhere": False}


def test_a_player_hears_of_his_turn_and_of_the_end_in_his_language(client, service):
    host, guest = invited(client, service, "es")
    message, headers = service.next()
    assert (message["title"], message["match"]) == ("Te toca", host.id)
    assert "Íñigo" in message["body"]
    assert Vapid.verify(headers["Authorization"])
    assert headers["Authorization"].endswith(f"k={ok(client.get('/api/alerts/key'))['key']}")
    ok(host.act(host.get()))
    ok(guest.send("chat", text="hola"))
    ok(guest.send("concede"))
    assert service.next()[0]["title"] == "Has ganado"


def test_nothing_is_sent_about_the_match_in_view(client, service):
    host, guest = invited(client, service)
    service.next()
    client.post("/api/alerts/viewing", json={"match": host.id, "viewing": True})
    ok(host.act(host.get()))
    ok(guest.act(guest.get()))
    other, _ = seated(client)
    assert service.next()[0]["match"] == other.id
    client.post("/api/alerts/viewing", json={"match": host.id, "viewing": False})
    ok(guest.send("concede"))
    assert service.next()[0]["title"] == "You won"


def test_a_redirect_is_not_followed(service):
    service.status, wish = 307, service.wish()
    stored = push.Subscription(wish["endpoint"], **wish["keys"], language="en", site="https://a")
    assert push.send(stored, push.new_key(), "topic", "{}")
    service.next()
    assert service.received.empty()


def test_a_subscription_ends_when_its_service_or_its_own_player_says_so(client, service):
    service.status = 410
    invited(client, service)
    wait_until(lambda: not ok(client.get("/api/alerts"))["here"])
    client.put("/api/alerts", json=service.wish())
    cookies = dict(client.cookies)
    client.cookies.clear()
    client.delete("/api/alerts")
    assert not ok(client.get("/api/alerts"))["anywhere"]
    client.cookies = cookies
    assert ok(client.get("/api/alerts")) == {"here": True, "anywhere": True}
    client.delete("/api/alerts")
    assert not ok(client.get("/api/alerts"))["here"]
