"""Two server processes that share one real PostgreSQL."""

import random
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import httpx
import psycopg
import pytest

from arbitro.core.errors import ArbitroError
from arbitro.server.database import postgresql
from arbitro.server.database.address import parse_address
from arbitro.server.database.connection import Database
from arbitro.server.limits import Limits
from tests.server.cluster import binaries, cluster
from tests.server.players import create, ok, online, refused, turn
from tests.support.server import Server, wait_until


@pytest.fixture(scope="module")
def database():
    assert binaries(), "these tests need PostgreSQL's programs: apt-get install postgresql"
    with cluster() as made:
        yield made


@pytest.fixture(scope="module")
def clients(database, tmp_path_factory):
    env = {"ARBITRO_LIMIT_DATABASE_SECONDS": "2", "ARBITRO_LIMIT_MESSAGES_PER_SECOND": "1000"}
    servers = [Server(tmp_path_factory.mktemp("home"), database.url, env) for _ in range(2)]
    with ExitStack() as stack:
        # Started together, so that they race to create the schema.
        with ThreadPoolExecutor() as pool:
            starts = [pool.submit(stack.enter_context, server) for server in servers]
        yield [
            stack.enter_context(httpx.Client(base_url=s.result().url, trust_env=False, timeout=60))
            for s in starts
        ]
    for server in servers:
        assert database.password.split()[0] not in server.log
        assert "Traceback" not in server.log


def apart(clients, game="kumite"):
    host, guest = online(clients[0], game)
    return host, guest.through(clients[1])


def test_players_on_different_processes_see_each_others_moves(clients, game):
    assert ok(clients[1].get("/api/health"))["database"] == "postgresql"
    host, guest = apart(clients, game)
    rng = random.Random(1)
    with host.socket() as first, guest.socket() as second:
        sockets = (first, second)
        for _ in range(25):
            seen = [socket.snapshot() for socket in sockets]
            assert (seen[0]["version"], seen[0]["board"]) == (seen[1]["version"], seen[1]["board"])
            if seen[0]["status"] == "finished":
                break
            now = seen[seen[0]["to_act"]]
            action = rng.choice(now["options"])
            sockets[now["seat"]].send(type="act", version=now["version"], action=action)
        first.send(type="chat", text="¿Qué tal? 🥋")
        assert second.snapshot(lambda now: now["chat"])["chat"][0]["text"] == "¿Qué tal? 🥋"


def test_racing_processes_apply_an_action_once_and_seat_one_guest(clients):
    with ThreadPoolExecutor(4) as pool:
        host = create(clients[0], mode="online")
        invited = host.holding(host.get("/links")["invitation"])
        guests = [invited.through(client) for client in clients * 2]
        answers = pool.map(lambda guest: guest.request("POST", "/join", {}).status_code, guests)
        assert sorted(answers) == [200, 410, 410, 410]
        players = apart(clients)
        for _ in range(5):
            player, now = turn(*players)
            tabs = [player.through(client) for client in clients * 2]
            answers = pool.map(lambda tab, now=now: tab.act(now).status_code, tabs)
            assert sorted(answers) == [200, 409, 409, 409]


def test_a_seat_moved_on_one_process_is_closed_on_the_other(clients):
    host, guest = apart(clients)
    with host.socket() as socket:
        socket.snapshot()
        host.holding(ok(host.request("POST", "/transfer"))["code"]).through(clients[1]).join()
        assert socket.answer()["error"]["code"] == "no-such-match"
    ok(guest.send("concede"))


def test_a_rematch_and_a_deletion_reach_the_other_process(clients):
    screen = create(clients[0])
    ok(screen.send("concede", seat=0))
    again = screen.through(clients[1])
    again.id = ok(screen.send("rematch"))["next_match"]
    with again.socket() as socket:
        assert socket.snapshot()["status"] == "playing"
        assert again.through(clients[0]).request("DELETE").status_code == 204
        assert socket.answer()["error"]["code"] == "no-such-match"


def test_a_locked_match_is_refused_in_time(clients, database):
    player, now = turn(*apart(clients))
    with psycopg.connect(**database.access) as other:
        other.execute("SELECT 1 FROM matches WHERE id = %s FOR UPDATE", [player.id])
        assert refused(player.act(now)) == (503, "database-locked")
    ok(player.act(now))


def test_a_locked_match_holds_up_no_other(clients, database):
    (stuck, before), *others = [turn(*online(clients[0])) for _ in range(9)]
    with ThreadPoolExecutor(9) as pool, psycopg.connect(**database.access) as other:
        other.execute("SELECT 1 FROM matches WHERE id = %s FOR UPDATE", [stuck.id])
        waiting = pool.submit(stuck.act, before)
        answers = pool.map(lambda each: ok(each[0].act(each[1])), others)
        for (player, now), answer in zip(others, answers, strict=True):
            assert player.through(clients[1]).get()["board"] == answer["board"]
            assert answer["version"] == now["version"] + 1
        assert refused(waiting.result()) == (503, "database-locked")


def test_an_idle_connection_that_the_database_has_closed_is_replaced(database, monkeypatch):
    monkeypatch.setattr(postgresql, "_IDLE_SECONDS", 0)
    engine = postgresql.engine(parse_address(database.url), 5, 1)
    for _ in range(2):
        with engine.connect() as connection:
            backend = connection.exec_driver_sql("SELECT pg_backend_pid()").scalar()
        with psycopg.connect(**database.access) as admin:
            assert admin.execute("SELECT pg_terminate_backend(%s, 9000)", [backend]).fetchone()[0]
    engine.dispose()


def test_servers_outlive_a_crash_of_the_database(clients, database):
    players = apart(clients)
    player, now = turn(*players)
    with players[1 - now["seat"]].socket() as socket:
        socket.snapshot()
        database.stop()
        try:
            assert refused(player.act(now)) == (503, "database-unavailable")
            assert refused(player.client.get("/api/health"))[0] == 503
        finally:
            database.start()
        wait_until(lambda: player.act(now, key="k").is_success)
        assert socket.snapshot()["version"] == now["version"] + 1


@pytest.mark.parametrize("password", ["top@secret", "top@secret/x", "top@secret?x", "top@secret:x"])
def test_no_part_of_a_misread_password_is_shown(password):
    with pytest.raises(ArbitroError, match="%40") as refusal:
        parse_address(f"postgresql://ana:{password}@127.0.0.1/db")
    assert "secret" not in str(refusal.value)


def test_a_claim_counts_what_the_rival_did_on_another_process(clients):
    host, guest = online(clients[0], claim_after=1)
    guest = guest.through(clients[1])
    ok(host.act(host.get()))
    assert refused(guest.send("claim")) == (409, "rival-not-gone")
    wait_until(lambda: host.send("claim").is_success)
    assert (guest.get()["winner"], guest.get()["ending"]) == (0, "claimed")


def test_a_database_that_stops_answering_gives_refusals_and_then_service(clients, database):
    players = apart(clients)
    player, now = turn(*players)
    with players[1 - now["seat"]].socket() as socket:
        socket.snapshot()
        with database.frozen(), ThreadPoolExecutor(60) as pool:
            # Waiting out each in its turn would outlast the client's patience.
            asked = [pool.submit(player.act, now, key="k") for _ in range(60)]
            socket.send(type="chat", text="hola")
            assert socket.answer()["error"]["code"] == "database-unavailable"
            assert {refused(each.result()) for each in asked} == {(503, "database-unavailable")}
    wait_until(lambda: player.act(now, key="k").is_success)
    assert wait_until(lambda: players[1].request("GET").is_success)
    assert players[1].get()["version"] == now["version"] + 1


@pytest.mark.parametrize("encoding", ["SQL_ASCII", "LATIN1"])
def test_a_database_that_is_not_utf8_is_named(database, encoding):
    name = encoding.lower()
    with psycopg.connect(**database.access, autocommit=True) as admin:
        admin.execute(f"CREATE DATABASE {name} ENCODING '{encoding}' TEMPLATE template0")
    with pytest.raises(ArbitroError, match=f"encoding {encoding}"):
        Database.open(database.url.removesuffix("postgres") + name, Limits())
