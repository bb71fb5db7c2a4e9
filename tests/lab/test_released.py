"""What release a9ffdec left in a data folder. It made every file in `fixtures/a9ffdec.tar.xz`.

There is an interrupted run of each game, with the JSON that Kumite's printed, and three jobs:
a finished comparison, a stopped one, and a simulation whose server was killed.
"""

import hashlib
import json

import pytest

from arbitro.server.lab import store
from tests.lab.support import JOBS, QUICK, unpack_released, when


def files_of(home, job):
    folder = home / "lab" / "jobs" / hashlib.sha256(job["id"].encode()).hexdigest()[:40]
    return {file.name: file.read_bytes() for file in folder.iterdir()}


def rounded(document):
    return json.loads(json.dumps(document), parse_float=lambda text: round(float(text), 9))


def test_an_interrupted_run_is_announced_once_never_added_to_and_opens_whole(arbitro, tmp_path):
    home = tmp_path / "home"
    unpack_released(home)
    line = f"simulate {QUICK} -n 2 --workers 1 --json"
    ran = arbitro(line)
    assert ran.json["matches"] == 2
    [kept] = home.glob("lab/runs/kumite*")
    assert "begun with another version" in ran.err
    assert str(kept) in ran.err
    assert arbitro(line).err == ""

    printed = json.loads((home / "kumite-run-printed.json").read_bytes())
    shown = arbitro("simulate kumite --json --show", kept).json
    added = {"outdated": True, "abilities": {}, "left_out": []}
    assert rounded(shown) == rounded(printed | {"seed": None, "bots": None} | added)


def test_an_interrupted_run_has_a_report_that_claims_no_plan(arbitro, tmp_path):
    unpack_released(tmp_path / "home")
    [file] = tmp_path.glob("home/lab/runs/takkure*")
    ran = arbitro("simulate takkure --lang es --report r.html --csv r.csv --show", file)
    for text in (ran.out, (tmp_path / "r.html").read_text(encoding="utf-8")):
        assert "otra versión de Árbitro" in text
        assert "no se juzga su equilibrio" in text
        assert "Ensayos" in text
        assert "Semilla" not in text


@pytest.mark.parametrize("name", ["finished", "stopped"])
def test_a_job_keeps_its_reports_and_its_matches(serve, tmp_path, name):
    stored = unpack_released(tmp_path)[name]
    files, job = files_of(tmp_path, stored), f"{JOBS}/{stored['id']}"
    with serve() as client:
        client.post(f"{job}/resume")
        now = when(client, job, "finished", "stopped", "failed")
        expected = stored | {"outdated": name == "stopped"}
        assert {key: now[key] for key in expected} | {"problem": None} == expected
        for language in ("en", "es"):
            for route, kind in (("report", "html"), ("csv", "csv")):
                served = client.get(f"{job}/{route}?language={language}").content
                assert served == files[f"results.{language}.{kind}"]


def test_a_killed_job_gets_its_report_and_is_repeated_apart(serve, tmp_path):
    stored = unpack_released(tmp_path)["killed"]
    saved, job = files_of(tmp_path, stored)["run.json"], f"{JOBS}/{stored['id']}"
    with serve() as client:
        before = client.get(job).json()
        assert (before["state"], before["problem"]["code"]) == ("stopped", "lab-job-outdated")
        client.post(f"{job}/resume")
        after = when(client, job, "stopped", "failed", "finished")
        assert after == before | {"reported": before["done"]}
        report = client.get(f"{job}/report").text
        assert json.loads(saved)["totals"][0]["digest"] in report
        assert "another version of Árbitro" in report

        again = client.post(f"{job}/repeat").json()
        assert (again["matches"], again["done"], again["outdated"]) == (20_000, 0, False)
        with client.app.state.hub.database.engine.connect() as connection:
            assert store.read_files(connection, store.hash_of(stored["id"]))["run.json"] == saved
