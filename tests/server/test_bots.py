"""A bot loses a move only through its own fault."""

import os
import re
import signal
import subprocess
import sys

import httpx
import psutil
import pytest

from tests.server.players import create, ok, play, serving, turn
from tests.support.server import wait_until
from tests.workers import faulty_bots
from tests.workers.support import is_gone, wait_for_pid, workers_of

posix = pytest.mark.skipif(sys.platform == "win32", reason="POSIX signals")

SERVE = """
import sys
from arbitro.cli import main
from tests.workers import faulty_bots
faulty_bots.install("waits", sys.argv[1])
main(["serve", "--no-browser", "--port", "0", "--db", "sqlite:///" + sys.argv[2]])
"""


@pytest.fixture
def mark(tmp_path):
    return tmp_path / "pids"


@pytest.fixture
def expert_that(mark, monkeypatch):
    return lambda fault: faulty_bots.install(fault, mark, monkeypatch.setattr)


def on_the_bots_turn(client):
    player = create(client, mode="bot", bot="expert")
    now = player.get()
    while now["your_turn"]:
        now = ok(player.act(now))
    return player, now


@pytest.mark.parametrize(
    ("fault", "logged"),
    [
        ("spins", "TimeLimitError"),
        ("raises", "KeyError"),
        pytest.param("segfaults", "TaskCrashedError", marks=posix),
        ("cheats", "was refused"),
    ],
)
def test_a_bot_that_fails_plays_the_default_and_says_so(path, expert_that, caplog, fault, logged):
    expert_that(fault)
    with serving(path, bot_seconds=1) as client:
        player, stuck = on_the_bots_turn(client)
        moved = player.when(lambda now: now["version"] > stuck["version"])
        assert moved["status"] == "playing"
        assert moved["bot_failures"] > 0
    assert logged in caplog.text


@posix
def test_a_bot_whose_workers_are_killed_is_asked_until_it_answers(path, expert_that, mark, caplog):
    expert_that("is killed")
    with serving(path) as client:
        player, stuck = on_the_bots_turn(client)
        assert player.when(lambda now: now["version"] > stuck["version"])["bot_failures"] == 0
    assert len(mark.read_text().split()) >= 5
    assert "keeps dying" in caplog.text
    assert "default" not in caplog.text


def test_thinking_bots_stall_no_other_match_and_end_with_the_server(path, expert_that):
    expert_that("waits")
    before = workers_of()
    with serving(path) as client:
        stuck = [on_the_bots_turn(client) for _ in range(5)]
        screen = create(client)
        play(screen, most=3)
        assert screen.get("/hint")["version"] == turn(screen)[1]["version"]
        assert all(player.get()["version"] == now["version"] for player, now in stuck)
        assert ok(stuck[0][0].send("concede"))["winner"] == 1
        assert workers_of() > before
    assert workers_of() <= before


@posix
@pytest.mark.parametrize("name", ["SIGTERM", "SIGINT"])
def test_stopping_the_whole_service_costs_a_thinking_bot_no_move(path, mark, monkeypatch, name):
    command = [sys.executable, "-c", SERVE, mark, path]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen(command, process_group=0, text=True, **pipes) as server:
        try:
            url = re.search(r"http://127\.0\.0\.1:\d+", server.stdout.readline())[0]
            with httpx.Client(base_url=url, trust_env=False, timeout=60) as client:
                player, stuck = on_the_bots_turn(client)
            thinking = psutil.Process(wait_for_pid(mark))
            os.killpg(server.pid, getattr(signal, name))
            log = server.communicate(timeout=60)[1]
        finally:
            server.kill()
    assert "Traceback" not in log
    assert is_gone(thinking)

    with monkeypatch.context() as patch:
        faulty_bots.install("waits", mark, patch.setattr)
        with serving(path) as client:
            assert player.through(client).get()["version"] == stuck["version"]

    faulty_bots.install("none", mark, monkeypatch.setattr)
    tickets = {"tickets": [{"id": player.id, "token": player.token}]}
    with serving(path) as client:
        # The list of matches, unlike a snapshot, prompts no bot.
        wait_until(
            lambda: (
                ok(client.post("/api/my-matches", json=tickets))["matches"][0]["updated"]
                > stuck["updated"]
            )
        )
        assert player.through(client).get()["version"] > stuck["version"]
