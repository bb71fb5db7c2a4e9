"""The lab's routes, with real jobs in real processes."""

import os
import sys
from contextlib import suppress

import psutil
import sqlalchemy as sa

from arbitro.server.lab import queue, tables, turn
from tests.lab.support import JOBS, digest_of, quick_plan, when
from tests.server.players import another_browser, ok, refused, serving
from tests.support.server import wait_until
from tests.workers.support import workers_of

PACK = 'format = 1\ngame = "kumite"\nname = "Short"\n[rules]\nrounds = 2\n'
QUICK = {"game": "kumite", "packs": [PACK], "bots": ["random", "random"]}


def start(client, **more):
    response = client.post(JOBS, json={**QUICK, **more})
    assert response.status_code == 201, response.text
    return f"{JOBS}/{response.json()['id']}"


def test_a_job_outlives_its_server_and_reports_in_both_languages(serve):
    others = workers_of()
    with serve() as client:
        job = start(client, matches=5)
        assert client.get(f"{job}/report").json()["code"] == "lab-job-no-results"
    assert workers_of() <= others
    with serve() as client:
        assert client.get(job).json()["state"] == "stopped"
        client.post(f"{job}/resume")
        ended = when(client, job, "finished", "failed")
        assert (ended["state"], ended["done"], ended["reported"]) == ("finished", 5, 5)
        english = client.get(f"{job}/report")
        assert digest_of(quick_plan(5)) in english.text
        assert english.headers["content-security-policy"].startswith("sandbox")
        assert "informe de equilibrio" in client.get(f"{job}/report?language=es").text
        assert "Contenido;Short" in client.get(f"{job}/csv?language=es").text
        assert client.delete(job).status_code == 204
        assert client.get(job).status_code == 404
        with client.app.state.hub.database.engine.connect() as connection:
            assert connection.execute(sa.select(tables.files)).all() == []


def test_jobs_queue_within_limits_at_low_priority_and_a_crash_is_told(serve, monkeypatch):
    others = workers_of()
    with serve() as client:
        first, second, third = (start(client, matches=20_000) for _ in range(3))
        assert client.post(JOBS, json=QUICK).json()["code"] == "lab-too-many-jobs"
        monkeypatch.setattr(queue, "MOST_PER_CALLER", 9)
        monkeypatch.setattr(queue, "MOST_WAITING", 3)
        assert client.post(JOBS, json=QUICK).json()["code"] == "lab-queue-full"

        client.post(f"{second}/stop")
        client.delete(third)
        assert when(client, second, "stopped")["done"] == 0
        wait_until(lambda: client.get(first).json()["done"])
        niceness = {worker.nice() for worker in workers_of() - others}
        assert sys.platform == "win32" or min(niceness) == min(19, os.nice(0) + 1)

        def fails_as_its_workers_are_killed():
            for worker in workers_of() - others:
                with suppress(psutil.NoSuchProcess):
                    worker.kill()
            return client.get(first).json()["problem"]

        assert wait_until(fails_as_its_workers_are_killed)["code"] == "lab-job-crashed"


def test_a_job_that_goes_on_gets_a_new_report(serve):
    def play_more(reported):
        wait_until(lambda: client.get(job).json()["done"] > reported)
        client.post(f"{job}/stop")
        return when(client, job, "stopped", "failed")["reported"]

    with serve() as client:
        job = start(client, matches=20_000, sides=["goro", "goro"], packs=[PACK, PACK])
        first = play_more(0)
        report = client.get(f"{job}/report").text
        client.post(f"{job}/resume")
        assert play_more(first) > first
        assert client.get(f"{job}/report").text != report


def test_a_job_out_of_time_stops_with_a_report_of_what_it_played(serve, monkeypatch):
    monkeypatch.setattr(turn, "TURN_SECONDS", 0.5)
    with serve() as client:
        job = start(client, matches=20_000, packs=[PACK, PACK])
        ended = when(client, job, "stopped", "failed", "finished")
        assert ended["problem"]["code"] == "lab-job-out-of-time"
        assert ended["reported"] == ended["done"] < 20_000


async def idle(queue):
    """In place of `Queue._serve`, for a server that dies with its jobs queued."""


def test_a_job_whose_server_was_killed_is_stopped(serve, tmp_path, monkeypatch):
    monkeypatch.setattr(queue.Queue, "_serve", idle)
    with serve() as client:
        job = start(client)
    assert job.rpartition("/")[2].encode() not in (tmp_path / "matches.db").read_bytes()
    with serve() as client:
        assert client.get(job).json()["state"] == "queued"
        with client.app.state.hub.database.engine.begin() as connection:
            connection.execute(sa.update(tables.jobs).values(heartbeat=0))
        assert client.get(job).json()["state"] == "stopped"
        assert ok(client.post(f"{job}/resume"))["state"] == "queued"


def test_at_his_quota_a_player_is_refused_and_nobody_loses_a_job(tmp_path, monkeypatch):
    monkeypatch.setattr(queue.Queue, "_serve", idle)
    with serving(tmp_path / "matches.db", lab_runs=1) as ana:
        bea = another_browser(ana)
        for browser in (ana, bea):
            browser.post("/api/me/visit", json={})
        hers = start(ana)
        assert refused(ana.post(JOBS, json=QUICK)) == (409, "too-many-lab-runs")
        assert refused(ana.post(f"{hers}/repeat")) == (409, "too-many-lab-runs")
        start(bea)
        assert [(f"{JOBS}/{job['id']}", job["packs"]) for job in ok(ana.get(JOBS))] == [
            (hers, ["Short"])
        ]
        ana.delete(hers)
        start(ana)


def test_a_bad_request_is_refused_before_any_work(serve):
    refusals = [
        ({"bots": ["json:JSONDecoder", "random"]}, "request-invalid"),
        ({"bots": ["clever", "random"]}, "unknown-bot"),
        ({"sides": [None, "nobody"]}, "unknown-side"),
        ({"matches": 20_001}, "request-invalid"),
        ({"game": "chess"}, "unknown-game"),
        ({"game": "takkure"}, "match-pack-other-game"),
        ({"packs": ["not a pack"]}, "workshop-refused"),
    ]
    with serve() as client:
        for change, code in refusals:
            assert client.post(JOBS, json={**QUICK, **change}).json()["code"] == code
        assert client.get(JOBS).json() == []
        assert client.get(f"{JOBS}/guess").json()["code"] == "lab-job-unknown"
