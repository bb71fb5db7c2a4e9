import json
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import httpx
import psutil
import pytest
import sqlalchemy as sa

from benchmarks import crashes
from tests.server.players import create, ok, online, play, refused, serving, turn, turns
from tests.support.server import Server


def sql(path, statement, *arguments):
    with closing(sqlite3.connect(path)) as connection, connection:
        return connection.execute(statement, arguments).fetchall()


def test_a_resent_action_is_applied_once_even_after_a_restart(path):
    with serving(path) as client:
        player, before = turn(*online(client))
        after = ok(player.act(before, key="abc"))
        assert ok(player.act(before, key="abc")) == after
    with serving(path) as client:
        player = player.through(client)
        assert ok(player.act(before, key="abc")) == after
        assert refused(player.act(before, key="other")) == (409, "stale-action")
        assert refused(player.act(before)) == (409, "stale-action")


def test_of_many_tabs_on_two_servers_only_one_acts(path):
    with serving(path) as first, serving(path) as second, ThreadPoolExecutor(6) as pool:
        players = online(first)
        for _ in range(8):
            player, now = turn(*players)
            tabs = [player, player.through(second)] * 3
            answers = pool.map(lambda tab, now=now: tab.act(now).status_code, tabs)
            assert sorted(answers) == [200] + [409] * 5
            assert tabs[0].get() == tabs[1].get()
            assert tabs[0].get()["version"] == now["version"] + 1


def test_sigkill_loses_no_acknowledged_action_and_bots_carry_on(tmp_path):
    with Server(tmp_path, env=crashes.LIMITS) as server:
        report = crashes.run([server], kills=3, matches=4)
    assert report["kills"] == 3
    assert report["acknowledged"] >= 3
    assert report["bot_turns"] >= 1
    assert report["pack_saves"] >= 1
    assert report["faults"] == []


def test_a_locked_database_refuses_and_leaves_the_match_whole(path):
    with serving(path, database_seconds=1) as client:
        player, before = turn(*online(client))
        with closing(sqlite3.connect(path, isolation_level=None)) as other:
            other.execute("BEGIN EXCLUSIVE")
            assert refused(player.act(before, key="k")) == (503, "database-locked")
            assert player.get() == before
        assert ok(player.act(before, key="k"))["version"] == before["version"] + 1


def test_a_full_database_refuses_and_leaves_the_match_whole(path):
    with serving(path) as client:
        screen, engine = create(client), client.app.state.hub.database.engine

        def no_more_pages(connection, record):
            connection.execute("PRAGMA max_page_count = 1")

        sa.event.listen(engine, "connect", no_more_pages)
        engine.dispose()
        while (answer := screen.act(before := turn(screen)[1])).is_success:
            pass
        assert refused(answer) == (503, "database-full")
        assert turn(screen)[1] == before
        sa.event.remove(engine, "connect", no_more_pages)
        engine.dispose()
        ok(screen.act(before))


@pytest.mark.skipif(not hasattr(psutil.Process, "rlimit"), reason="needs another process's limits")
def test_a_disk_that_takes_no_more_bytes_refuses_and_recovers(tmp_path):
    with Server(tmp_path) as server, httpx.Client(base_url=server.url, trust_env=False) as client:
        player, before = turn(*online(client))
        process = psutil.Process(server.process.pid)
        usual = process.rlimit(psutil.RLIMIT_FSIZE)
        size = (tmp_path / "arbitro.sqlite3-wal").stat().st_size
        process.rlimit(psutil.RLIMIT_FSIZE, (size + 100, usual[1]))
        assert refused(player.act(before)) == (503, "database-full")
        assert player.get() == before
        process.rlimit(psutil.RLIMIT_FSIZE, usual)
        after = ok(player.act(before))
        server.restart()
        assert player.get()["board"] == after["board"]


def test_a_fault_halfway_through_a_move_leaves_the_match_whole(client, monkeypatch):
    player, before = turn(*online(client))
    with monkeypatch.context() as patch:
        patch.setattr("arbitro.server.matches.live_match.LiveMatch._moved", lambda *given: 1 / 0)
        assert refused(player.act(before)) == (500, "server-fault")
    assert player.get() == before


def outdated_match(path, game):
    """A match whose last stored event is not what today's rules give."""
    with serving(path) as client:
        screen = create(client, game)
        for count, (_, now) in enumerate(turns(screen)):
            checkpoint = screen.get("/record")["checkpoint"]
            if count > 4 and now["events_from"] + len(now["events"]) > checkpoint["events"]:
                break
        shown = screen.get()
    revision, text = sql(path, "SELECT max(revision), events FROM moves WHERE events != '[]'")[0]
    events = json.loads(text)
    events[-1]["params"]["retired"] = 1
    sql(path, "UPDATE moves SET events = ? WHERE revision = ?", json.dumps(events), revision)
    return screen, shown, checkpoint


def test_after_a_change_of_rules_players_may_go_back_to_the_checkpoint(path, game):
    screen, shown, checkpoint = outdated_match(path, game)
    with serving(path) as client:
        screen = screen.through(client)
        now = screen.get()
        assert (now["status"], now["your_turn"], now["prompt"]) == ("outdated", False, None)
        assert now["board"] == shown["board"]
        assert refused(screen.act(now, {"kind": "pass"})) == (409, "rules-changed")
        rewound = ok(screen.send("rewind", cursor=now["cursor"]))
        assert (rewound["status"], rewound["events_from"]) == ("playing", checkpoint["events"])
        assert refused(screen.send("rewind")) == (409, "match-needs-no-repair")
        assert refused(screen.send("abandon")) == (409, "match-needs-no-repair")
        play(screen, most=3)
    with serving(path) as client:
        assert screen.through(client).get()["status"] == "playing"


def test_after_a_change_of_rules_players_may_end_the_match(path):
    screen, shown, _ = outdated_match(path, "kumite")
    with serving(path) as client:
        ended = ok(screen.through(client).send("abandon"))
    assert (ended["status"], ended["winner"], ended["board"]) == ("finished", -1, shown["board"])


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE matches SET checkpoint = 'torn'",
        "UPDATE matches SET checkpoint = json_set(checkpoint, '$.state', json('{}'))",
        "UPDATE contents SET data = json_set(data, '$.rules.retired', 1)",
    ],
)
def test_a_match_that_cannot_resume_is_still_viewed_exported_and_deleted(path, damage):
    with serving(path) as client:
        players = online(
            client, pack='format = 1\ngame = "kumite"\nname = "P"\n[rules]\nrounds = 3'
        )
        play(*players, most=5)
        before = players[0].get()
    sql(path, damage)
    with serving(path) as client:
        host, guest = (player.through(client) for player in players)
        now = host.get()
        assert now["status"] == "broken"
        assert (now["board"], now["events"]) == (before["board"], before["events"])
        assert refused(host.send("rewind")) == (409, "match-broken")
        replay = ok(client.post("/api/records?seat=0", json=host.get("/record")))
        assert replay["events"] == before["events"]
        assert host.request("DELETE").status_code == guest.request("DELETE").status_code == 204
    for table in ("matches", "moves", "tokens", "contents"):
        assert sql(path, f"SELECT * FROM {table}") == []


def test_content_is_stored_once_and_a_match_keeps_its_own(path):
    pack = 'format = 1\ngame = "kumite"\nname = "Relámpago"\n[rules]\nrounds = 2'
    with serving(path) as client:
        plain = [create(client) for _ in range(2)]
        quick = [create(client, pack=pack) for _ in range(2)]
    assert sql(path, "SELECT count(*) FROM contents") == [(2,)]
    with serving(path) as client:
        details = quick[0].through(client).get()["details"]
        assert details["pack"] == "Relámpago"
        assert [(rule["key"], rule["value"]) for rule in details["house_rules"]] == [("rounds", 2)]
        assert plain[0].through(client).get()["details"]["house_rules"] == []


def test_late_in_a_match_an_action_reads_no_history_and_little_is_in_memory(client):
    screen, hub, statements = create(client, "takkure"), client.app.state.hub, []

    def note(connection, cursor, statement, *rest):
        if "moves" in statement:
            statements.append(statement.split()[0])

    for count, (_, now) in enumerate(turns(screen)):
        if count > 100 and now["events_from"] > 150:
            break
    assert len(hub.cached(screen.id).driver.events) < 120
    sa.event.listen(hub.database.engine, "before_cursor_execute", note)
    ok(screen.act(now))
    sa.event.remove(hub.database.engine, "before_cursor_execute", note)
    assert statements == ["INSERT"]
