"""The lab's routes, with real jobs in real processes."""

import json
import os
import sys
from contextlib import suppress

import psutil

from arbitro.server.lab import jobs as lab_jobs
from arbitro.server.lab import turn
from arbitro.server.lab.folder import JobFolder
from tests.lab.support import JOBS, digest_of, quick_plan, when
from tests.support.server import wait_until
from tests.workers.support import workers_of

PACK = 'format = 1\ngame = "kumite"\nname = "Short"\n[rules]\nrounds = 2\n'
QUICK = {"game": "kumite", "packs": [PACK], "bots": ["random", "random"]}


def start(client, **more):
    response = client.post(JOBS, json={**QUICK, **more})
    assert response.status_code == 201, response.text
    return f"{JOBS}/{response.json()['id']}"


def test_a_job_outlives_its_server_and_reports_in_both_languages(serve, tmp_path):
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
    assert not list((tmp_path / "lab" / "jobs").iterdir())


def test_jobs_queue_within_limits_at_low_priority_and_a_crash_is_told(serve, monkeypatch):
    others = workers_of()
    with serve() as client:
        first, second, third = (start(client, matches=20_000) for _ in range(3))
        assert client.post(JOBS, json=QUICK).json()["code"] == "lab-too-many-jobs"
        monkeypatch.setattr(lab_jobs, "MOST_PER_CALLER", 9)
        monkeypatch.setattr(lab_jobs, "MOST_WAITING", 3)
        assert client.post(JOBS, json=QUICK).json()["code"] == "lab-queue-full"

        client.post(f"{second}/stop")
        client.delete(third)
        assert when(client, second, "stopped")["done"] == 0
        wait_until(lambda: client.get(first).json()["done"])
        niceness = {worker.nice() for worker in workers_of() - others}
        assert sys.platform == "win32" or niceness == {min(19, os.nice(0) + 1)}

        def fails_as_its_workers_are_killed():
            for worker in workers_of() - others:
                with suppress(psutil.NoSuchProcess):
                    worker.kill()
            return client.get(first).json()["problem"]

        assert wait_until(fails_as_its_workers_are_killed)["code"] == "lab-job-crashed"


def test_nothing_that_a_request_reads_is_ever_replaced(serve, tmp_path):
    """Windows would refuse to do so while the file is open."""

    def play_more(reported):
        wait_until(lambda: client.get(job).json()["done"] > reported)
        client.post(f"{job}/stop")
        return when(client, job, "stopped", "failed")["reported"]

    with serve() as client:
        job = start(client, matches=20_000, sides=["goro", "goro"], packs=[PACK, PACK])
        [folder] = map(JobFolder, (tmp_path / "lab" / "jobs").iterdir())
        with (folder.path / "status.jsonl").open() as log:
            first = play_more(0)
            report = folder.report("en", "html")
            client.post(f"{job}/resume")
            assert play_more(first) > first
            assert json.loads(log.readlines()[-1]) == folder.status()
        assert folder.report("en", "html") != report
        assert len(list(folder.path.glob("results*"))) == 4


def test_a_status_cut_short_by_a_crash_is_passed_over(tmp_path):
    folder = JobFolder(tmp_path)
    folder.set_status({"done": 1})
    with (tmp_path / "status.jsonl").open("a") as log:
        log.write('\n{"done": 2')
    assert folder.status()["done"] == 1
    folder.update(done=3)
    assert folder.status()["done"] == 3


def test_a_job_out_of_time_stops_with_a_report_of_what_it_played(serve, monkeypatch):
    monkeypatch.setattr(turn, "TURN_SECONDS", 0.5)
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
