import sys

import psutil
import pytest

from arbitro.server.bots import thinking
from tests.server.players import create, ok, play, serving, turn
from tests.support.server import wait_until

# Stands in for the worker: it takes content, and answers the `expert` as the test says.
WORKER = """
import json, sys, time
from arbitro.server.bots.worker import answer
contents = dict()
for line in sys.stdin:
    job = json.loads(line)
    if job.get("bot") == "expert":
        {}
    else:
        print(json.dumps(answer(job, contents)), flush=True)
"""


def expert_that(does, monkeypatch):
    monkeypatch.setattr(thinking, "WORKER", (sys.executable, "-c", WORKER.format(does)))


def on_the_bots_turn(client):
    player = create(client, mode="bot", bot="expert")
    now = player.get()
    while now["your_turn"]:
        now = ok(player.act(now))
    return player, now


@pytest.mark.parametrize(
    "does",
    [
        "time.sleep(600)",
        "sys.exit(1)",
        """print('{"action": {"kind": "cheat"}}', flush=True)""",
    ],
    ids=["hangs", "dies", "cheats"],
)
def test_a_bot_that_fails_plays_the_default(path, monkeypatch, does):
    expert_that(does, monkeypatch)
    with serving(path, bot_seconds=1) as client:
        player, stuck = on_the_bots_turn(client)
        moved = player.when(lambda now: now["version"] > stuck["version"])
        assert moved["status"] == "playing"


def test_thinking_bots_stall_no_other_match_and_end_with_the_server(path, monkeypatch):
    expert_that("time.sleep(600)", monkeypatch)
    before = set(psutil.Process().children())
    with serving(path, bot_seconds=600) as client:
        stuck = [on_the_bots_turn(client) for _ in range(5)]
        screen = create(client)
        play(screen, most=3)
        assert screen.get("/hint")["version"] == turn(screen)[1]["version"]
        assert all(player.get()["version"] == now["version"] for player, now in stuck)
        assert ok(stuck[0][0].send("concede"))["winner"] == 1
        assert set(psutil.Process().children()) > before
    wait_until(lambda: set(psutil.Process().children()) <= before)


def test_a_bot_that_was_thinking_when_the_server_stopped_moves_unasked(path, monkeypatch):
    with monkeypatch.context() as patch:
        expert_that("time.sleep(600)", patch)
        with serving(path) as client:
            player, stuck = on_the_bots_turn(client)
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
