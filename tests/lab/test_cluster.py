"""`--scheduler`, on a real Dask cluster over loopback."""

import socket
import subprocess
import sys

import psutil
import pytest
from distributed import LocalCluster

from arbitro.core.errors import ArbitroError
from arbitro.lab.analysis.results import Results
from arbitro.lab.runs import cluster
from arbitro.lab.runs.run import Run
from tests.lab.support import QUICK, digest_of, played, quick_plan


@pytest.fixture
def workers(tmp_path_factory):
    with LocalCluster(
        n_workers=2,
        threads_per_worker=1,
        host="127.0.0.1",
        protocol="tcp",
        dashboard_address=None,
        scheduler_kwargs={"dashboard_address": "127.0.0.1:0"},
        worker_dashboard_address=None,
        local_directory=str(tmp_path_factory.mktemp("dask")),
    ) as made:
        yield made


def test_a_cluster_gives_the_same_results_though_a_worker_is_killed(arbitro, workers, tmp_path):
    address = workers.scheduler_address
    found = arbitro(f"simulate {QUICK} -n 6 --scheduler {address} --records out --json").json
    assert found["digest"] == digest_of(quick_plan(6))
    assert len(list((tmp_path / "out").iterdir())) == 6

    plan = quick_plan(80)
    run = Run(plan, tmp_path / "run.json")
    victim = psutil.Process(workers.workers[0].pid)
    killed_at = []

    def kill_once(results: Results):
        if results.matches and not killed_at:
            victim.kill()
            killed_at.append(results.matches)

    with cluster.connect(plan, address) as executor:
        run.play(executor, kill_once)
    assert killed_at[0] < plan.matches
    assert run.results.totals == played(plan).totals

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(cluster, "code_hash", lambda game: "another release")
        assert "lacks this version" in arbitro(f"simulate {QUICK} --scheduler {address}").err


FOREIGN_CLUSTER = """
import sys, types
sys.modules["arbitro"] = {}
from distributed import LocalCluster
with LocalCluster(
    n_workers=1, processes=False, host="127.0.0.1", protocol="tcp", dashboard_address=None,
    scheduler_kwargs=dict(dashboard_address="127.0.0.1:0"), worker_dashboard_address=None,
) as cluster:
    print(cluster.scheduler_address, flush=True)
    sys.stdin.read()
"""


@pytest.mark.parametrize("package", ["None", "types.ModuleType('arbitro')"], ids=["none", "other"])
def test_a_cluster_without_this_version_is_named_in_words(arbitro, package):
    command = [sys.executable, "-c", FOREIGN_CLUSTER.format(package)]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    with subprocess.Popen(command, text=True, **pipes) as foreign:
        ran = arbitro(f"simulate {QUICK} --scheduler {foreign.stdout.readline()}")
    assert ran.status == 1
    assert ran.err.startswith("A worker of the cluster lacks this version")


def test_a_lost_scheduler_is_named_and_the_matches_are_kept(workers, tmp_path, monkeypatch):
    monkeypatch.setattr(cluster, "CONNECT_SECONDS", 4)
    plan = quick_plan(5000)
    run = Run(plan, tmp_path / "run.json")
    with (
        pytest.raises(ArbitroError, match="was lost"),
        cluster.connect(plan, workers.scheduler_address) as executor,
    ):
        run.play(executor, lambda results: results.matches and workers.close())
    assert 0 < Run(plan, run.file).results.matches < plan.matches


def test_a_scheduler_that_does_not_answer(arbitro, monkeypatch):
    monkeypatch.setattr(cluster, "CONNECT_SECONDS", 0.2)
    with socket.socket() as ours:
        ours.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{ours.getsockname()[1]}"
        ran = arbitro(f"simulate {QUICK} --scheduler {address}")
    assert (ran.status, ran.err) == (1, f"No Dask scheduler answers at {address}.\n")


def test_without_dask_it_says_what_to_install(arbitro, monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    assert '"cluster" extra' in arbitro(f"simulate {QUICK} --scheduler tcp://127.0.0.1:0").err
