"""However a run is cut short, it keeps what it finished, and ends with the same results."""

import json
import os
import signal
import subprocess
import sys
from contextlib import suppress

import psutil
import pytest

from arbitro.lab.playing import batch
from arbitro.lab.runs.executors import InProcess
from arbitro.lab.runs.run import Run
from tests.lab.support import QUICK, digest_of, quick_plan
from tests.support.server import wait_until
from tests.workers.support import is_gone, workers_of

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
    return list((tmp_path / "home").glob("lab/runs/kumite.*.json"))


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
        monkeypatch.setattr("arbitro.lab.plan.code_hash", lambda game: "edited")
    assert arbitro(f"{LINE} {reason if reason.startswith('--') else ''}").json["complete"]
    assert numbers[8:] == list(range(1, 13))


def test_an_unwritable_data_folder_does_not_stop_a_run(arbitro, numbers, tmp_path):
    (tmp_path / "home").write_text("a file")
    assert "could not be kept" in arbitro(LINE).err
    assert arbitro(LINE).json["complete"]


def test_a_run_whose_pack_was_edited_is_set_aside_and_can_be_shown(arbitro, numbers, tmp_path):
    pack = 'format = 1\ngame = "kumite"\nname = "Mine"\n[rules]\nrounds = {}\n'
    line = "simulate kumite --bots random --pack mine.toml -n 12 --seed 3 --workers 1 --json"
    (tmp_path / "mine.toml").write_text(pack.format(2))
    partial = json.loads(arbitro(line).out)
    (tmp_path / "mine.toml").write_text(pack.format(1))
    again = arbitro(line)
    assert again.json["per_match"]["rounds"] == 1
    [kept] = saved_files(tmp_path)
    assert f'arbitro simulate kumite --show "{kept}"' in again.err
    assert arbitro("simulate kumite --json --show", kept).json == partial
    assert "not a saved run" in arbitro("simulate kumite --show mine.toml").err
    assert "absent.json" in arbitro("simulate kumite --show absent.json").err


def test_matches_from_a_worker_with_newer_code_are_refused(arbitro, monkeypatch):
    monkeypatch.setattr(batch, "code_hash", lambda game: "upgraded meanwhile")
    ran = arbitro(LINE)
    assert (ran.status, ran.out) == (1, "")
    assert "has been updated" in ran.err


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_a_signal_raises_nothing_inside_the_rules(arbitro, monkeypatch, number):
    """Compiled arithmetic answers an exception by aborting the process."""
    play, survived = batch.play, []

    def signalled(plan, match, *rest):
        if match == 8:
            signal.raise_signal(number)
        survived.append(match)
        return play(plan, match, *rest)

    monkeypatch.setattr(batch, "play", signalled)
    assert arbitro(LINE).status == 130
    assert survived[-1] == 8


@pytest.mark.skipif(sys.platform == "win32", reason="POSIX signals")
@pytest.mark.parametrize("how", ["ctrl-c", "service stopped", "killed", "worker killed"])
def test_real_signals(arbitro, tmp_path, monkeypatch, how):
    (tmp_path / "dawdler.py").write_text(DAWDLER)
    (tmp_path / "dawdle").touch()
    line = f"simulate {QUICK} --bots dawdler:Dawdler,random -n 60 --json --workers"
    command = [sys.executable, "-m", "arbitro", *line.split(), "2"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen(command, process_group=0, text=True, **pipes) as run:
        try:
            wait_until(lambda: saved_files(tmp_path))
            children = psutil.Process(run.pid).children()
            if how == "ctrl-c":
                os.killpg(run.pid, signal.SIGINT)
            elif how == "service stopped":
                os.killpg(run.pid, signal.SIGTERM)
            elif how == "killed":
                run.kill()
            else:
                workers_of(run.pid).pop().kill()
                (tmp_path / "dawdle").unlink()
            printed, said = run.communicate(timeout=60)
            wait_until(lambda: all(map(is_gone, children)))
        finally:
            if run.poll() is None:
                with suppress(ProcessLookupError):
                    os.killpg(run.pid, signal.SIGKILL)
    assert "Traceback" not in said
    if how == "worker killed":
        assert json.loads(printed)["digest"] == digest_of(quick_plan(60))
        return
    assert run.returncode == (-signal.SIGKILL if how == "killed" else 130)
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
    run.play(InProcess(plan), lambda results: None)
    assert f"{run.results.totals[0].digest:064x}" == digest_of(plan)
