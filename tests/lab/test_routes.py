"""The lab's routes, with real jobs in real processes."""

import json
import os
import sys

import psutil
import pytest

from arbitro.server.lab import jobs as lab_jobs
from tests.lab.support import digest_of, quick_plan
from tests.server.players import serving
from tests.support.server import wait_until

JOBS = "/api/lab/jobs"
PACK = 'format = 1\ngame = "kumite"\nname = "Short"\n[rules]\nrounds = 2\n'
QUICK = {"game": "kumite", "packs": [PACK], "bots": ["random", "random"]}


@pytest.fixture
def serve(tmp_path, monkeypatch):
    monkeypatch.setenv("ARBITRO_HOME", str(tmp_path))
    # Or the tests that run beside these would starve them.
    monkeypatch.setattr(lab_jobs, "NICENESS", 1)
    return lambda: serving(tmp_path / "matches.db")


def start(client, **more):
    response = client.post(JOBS, json={**QUICK, **more})
    assert response.status_code == 201, response.text
    return f"{JOBS}/{response.json()['id']}"


def when(client, job, *states):
    def reached():
        found = client.get(job).json()
        return found if found["state"] in states else None

    return wait_until(reached, 120)


def errands():
    children = psutil.Process().children()
    return [child for child in children if "arbitro.lab.errand" in child.cmdline()]


def test_a_job_outlives_its_server_and_reports_in_both_languages(serve, tmp_path):
    with serve() as client:
        job = start(client, matches=5)
        assert client.get(f"{job}/report").json()["code"] == "lab-job-no-results"
    assert not errands()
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
    assert not list((tmp_path / "lab" / "jobs").iterdir())


def test_jobs_queue_within_limits_at_low_priority_and_a_crash_is_told(serve, monkeypatch):
    with serve() as client:
        first, second, third = (start(client, matches=20_000) for _ in range(3))
        assert client.post(JOBS, json=QUICK).json()["code"] == "lab-too-many-jobs"
        monkeypatch.setattr(lab_jobs, "MOST_PER_CALLER", 9)
        monkeypatch.setattr(lab_jobs, "MOST_WAITING", 3)
        assert client.post(JOBS, json=QUICK).json()["code"] == "lab-queue-full"

        client.post(f"{second}/stop")
        client.delete(third)
        assert when(client, second, "stopped")["done"] == 0
        when(client, first, "running")
        [errand] = errands()
        assert sys.platform == "win32" or errand.nice() == min(19, os.nice(0) + 1)
        errand.kill()
        assert when(client, first, "failed")["problem"]["code"] == "lab-job-crashed"


def test_a_job_out_of_time_stops_with_a_report_of_what_it_played(serve, monkeypatch):
    monkeypatch.setattr(lab_jobs, "TURN_SECONDS", 0.5)
    with serve() as client:
        job = start(client, matches=20_000, packs=[PACK, PACK])
        ended = when(client, job, "stopped", "failed", "finished")
        assert ended["problem"]["code"] == "lab-job-out-of-time"
        assert ended["reported"] == ended["done"] < 20_000


def test_a_job_whose_server_was_killed_can_go_on_and_old_jobs_are_cleared(tmp_path, monkeypatch):
    monkeypatch.setattr(lab_jobs.Jobs, "_serve", lambda self: None)
    monkeypatch.setattr(lab_jobs, "MOST_KEPT", 1)
    job_id = lab_jobs.Jobs(tmp_path).create(quick_plan(1), "caller")
    [folder] = tmp_path.iterdir()
    assert job_id not in folder.name + json.dumps([f.read_text() for f in folder.iterdir()])
    other = lab_jobs.Jobs(tmp_path)
    assert other.status(job_id)["state"] == "queued"
    os.utime(folder / "heartbeat", (0, 0))
    assert other.status(job_id)["state"] == "stopped"
    other.create(quick_plan(1), "caller")
    assert not folder.exists()


def test_a_bad_request_is_refused_before_any_work(serve, tmp_path):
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
        assert client.get(JOBS).status_code == 405
        assert client.get(f"{JOBS}/guess").json()["code"] == "lab-job-unknown"
        assert not (tmp_path / "lab").exists()
        (tmp_path / "lab").write_text("a file")
        assert client.post(JOBS, json=QUICK).json()["code"] == "lab-job-not-stored"
