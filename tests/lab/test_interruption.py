"""However a run is cut short, it keeps what it finished, and ends with the same results."""

import json
import os
import signal
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import psutil
import pytest

from arbitro.lab import batch
from arbitro.lab.batch import Results
from arbitro.lab.crew import Alone
from arbitro.lab.findings import Findings
from arbitro.lab.run import Run
from tests.lab.support import QUICK, digest_of, quick_plan
from tests.support.server import wait_until

LINE = f"simulate {QUICK} -n 12 --workers 1 --json"

# It dawdles while the file is there, so that the run cannot end before the test has cut it short.
DAWDLER = """\
import os, time
from arbitro import Bot

class Dawdler(Bot):
    def __init__(self):
        if os.path.exists("dawdle"):
            time.sleep(0.25)

    def choose(self, view):
        return self.rng.choice(view.actions)
"""


@pytest.fixture
def numbers(monkeypatch):
    """The matches played. The eighth is interrupted, the first time."""
    seen, play = [], batch.play

    def spy(plan, number, *rest):
        seen.append(number)
        if seen.count(8) == 1 and number == 8:
            raise KeyboardInterrupt
        return play(plan, number, *rest)

    monkeypatch.setattr(batch, "play", spy)
    return seen


def saved_files(tmp_path):
    return list((tmp_path / "home").glob("lab/runs/kumite-*.json"))


def test_the_same_command_goes_on_from_where_it_stopped(arbitro, numbers, tmp_path):
    stopped = arbitro(LINE)
    partial = json.loads(stopped.out)
    assert (stopped.status, partial["complete"]) == (130, False)
    assert f"Stopped after {partial['matches']} of 12" in stopped.err
    finished = arbitro(LINE).json
    assert numbers[8:] == list(range(partial["matches"] + 1, 13))
    assert finished["digest"] == digest_of(quick_plan(12))
    assert not saved_files(tmp_path)


@pytest.mark.parametrize("reason", ["--fresh", "--seed 1", "damage", "new code"])
def test_it_starts_again_when_it_must(arbitro, numbers, tmp_path, monkeypatch, reason):
    arbitro(LINE)
    [file] = saved_files(tmp_path)
    if reason == "damage":
        file.write_bytes(file.read_bytes()[:200])
    if reason == "new code":
        monkeypatch.setattr("arbitro.lab.plan.code_mark", lambda game: "edited")
    assert arbitro(f"{LINE} {reason if reason.startswith('--') else ''}").json["complete"]
    assert numbers[8:] == list(range(1, 13))


def test_an_unwritable_data_folder_does_not_stop_a_run(arbitro, numbers, tmp_path):
    (tmp_path / "home").write_text("a file")
    assert "could not be kept" in arbitro(LINE).err
    assert arbitro(LINE).json["complete"]


def test_progress_in_its_first_format_still_opens():
    data = json.loads((Path(__file__).parent / "fixtures" / "run-v1.json").read_bytes())
    results = Results.from_json(data)
    assert Findings(results.totals[0]).matches == results.matches == 2
    assert results.missing(range(1, 6)) == [range(3, 6)]


def is_gone(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


@pytest.mark.skipif(sys.platform == "win32", reason="POSIX signals")
@pytest.mark.parametrize("how", ["ctrl-c", "killed", "worker killed"])
def test_real_signals(arbitro, tmp_path, monkeypatch, how):
    (tmp_path / "dawdler.py").write_text(DAWDLER)
    (tmp_path / "dawdle").touch()
    line = f"simulate {QUICK} --bots dawdler:Dawdler,random -n 60 --json --workers"
    command = [sys.executable, "-m", "arbitro", *line.split(), "2"]
    pipes = {"stdout": subprocess.DEVNULL, "stderr": subprocess.PIPE}
    with subprocess.Popen(command, process_group=0, text=True, **pipes) as run:
        try:
            wait_until(lambda: saved_files(tmp_path))
            children = psutil.Process(run.pid).children()
            if how == "ctrl-c":
                os.killpg(run.pid, signal.SIGINT)
            elif how == "killed":
                run.kill()
            else:
                next(one for one in children if "spawn_main" in " ".join(one.cmdline())).kill()
            said = run.communicate(timeout=60)[1]
            wait_until(lambda: all(map(is_gone, children)))
        finally:
            if run.poll() is None:
                with suppress(ProcessLookupError):
                    os.killpg(run.pid, signal.SIGKILL)
    assert run.returncode == {"ctrl-c": 130, "killed": -signal.SIGKILL, "worker killed": 1}[how]
    assert "Traceback" not in said
    assert ("are kept" in said) == (how != "killed")

    (tmp_path / "dawdle").unlink()
    monkeypatch.setattr(sys, "path", list(sys.path))
    again = arbitro(f"{line} 1")
    del sys.modules["dawdler"]
    assert "Going on with an interrupted run" in again.err
    assert again.json["digest"] == digest_of(quick_plan(60))


def test_gaps_left_by_slow_workers_are_filled(tmp_path):
    plan = quick_plan(8)
    run = Run(plan, tmp_path / "run.json")
    for numbers in (range(2, 4), range(6, 8)):
        run.results = run.results.joined(batch.play_batch(plan, numbers).results, 0)
    run.play(Alone(plan), lambda results: None)
    assert f"{run.results.totals[0].digest:064x}" == digest_of(plan)
