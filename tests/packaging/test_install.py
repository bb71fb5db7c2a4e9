"""Installed outside the checkout, as users install it. These tests download packages."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import httpx
import pytest

from arbitro.games import GAME_IDS
from tests.support.matches import SHORT
from tests.support.server import Server

ROOT = Path(__file__).parents[2]
UV = (sys.executable, "-m", "uv")

pytestmark = pytest.mark.xdist_group("packaging")


def run(*command, cwd, **env):
    done = subprocess.run(
        list(map(str, command)),
        cwd=cwd,
        env={**os.environ, "PYTHONPATH": "", **env},
        capture_output=True,
        text=True,
        check=False,
    )
    assert done.returncode == 0, done.stdout[-4000:] + done.stderr[-4000:]
    return done.stdout


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    """The working tree as a fresh clone would have it: nothing built, nothing installed."""
    folder = tmp_path_factory.mktemp("repository")
    listed = run("git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", cwd=ROOT)
    for name in listed.split("\0"):
        if (ROOT / name).is_file():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, folder / name)
    git = ["git", "-c", "user.name=Test", "-c", "user.email=test@example.invalid"]
    for step in (["init"], ["add", "."], ["commit", "--no-gpg-sign", "-m", "Snapshot"]):
        run(*git, *step, cwd=folder)
    return folder


@pytest.fixture(scope="module")
def wheel(repository, tmp_path_factory):
    """The one that `manage.py test` has built, or else one built in the same way."""
    if given := os.environ.get("ARBITRO_WHEEL"):
        return given
    folder = tmp_path_factory.mktemp("wheel")
    run(*UV, "build", "--out-dir", folder, cwd=repository, MYPYC_OPT_LEVEL="0")
    return next(folder.glob("*.whl"))


@pytest.fixture(scope="module")
def python(tmp_path_factory):
    """An environment with none of the development tools."""
    folder = tmp_path_factory.mktemp("environment")
    run(*UV, "venv", "--seed", "--python", sys.executable, folder, cwd=folder)
    return folder / "bin" / "python"


@pytest.fixture(scope="module")
def bare_path(tmp_path_factory):
    """A PATH with neither Node nor a C compiler."""
    folder = tmp_path_factory.mktemp("bin")
    for program in ("git", "sh", "env", "uname"):
        (folder / program).symlink_to(shutil.which(program))
    return str(folder)


def digests(python, folder, **env):
    found = []
    for game in GAME_IDS:
        # A search is slow in plain Python, so its match is short.
        search = ["expert-fast,standard", "-n", 1, "--rule", SHORT[game]]
        for flags in (["random,novice", "-n", 6], ["standard", "-n", 4], search):
            command = ["simulate", game, "--workers", 1, "--fresh", "--json", "--bots", *flags]
            said = run(python, "-m", "arbitro", *command, cwd=folder, **env)
            found.append(json.loads(said)["digest"])
    return found


def check_that_it_serves_and_plays(python, folder):
    installed = Server(folder, python=python, env={"ARBITRO_STATIC": "", "PYTHONPATH": ""})
    with installed as server, httpx.Client(base_url=server.url, trust_env=False) as client:
        script = re.search(r'src="\.?(/assets/[^"]+\.js)"', client.get("/").text)[1]
        assert client.get(script).status_code == 200
        assert "Rendirse" in client.get("/api/messages/es").text
        for game in GAME_IDS:
            assert len(client.get(f"/api/games/{game}/lessons").json()) >= 5
            match = client.post("/api/matches", json={"game": game, "mode": "shared"}).json()
            url, token = (
                f"/api/matches/{match['id']}",
                {"Authorization": f"Bearer {match['token']}"},
            )
            for _ in range(10):
                seat = {"seat": client.get(url, headers=token).json()["to_act"]}
                seen = client.get(url, headers=token, params=seat).json()
                move = {"type": "act", "version": seen["version"], "action": seen["default"]}
                answer = client.post(f"{url}/commands", headers=token, params=seat, json=move)
                assert answer.json()["version"] > seen["version"]


def test_a_wheel_is_compiled_needs_no_node_and_plays_the_same_matches(
    wheel, python, bare_path, tmp_path
):
    install = ["pip", "install", "--python", python, "--reinstall-package", "arbitro", wheel]
    run(*UV, *install, cwd=tmp_path, PATH=bare_path)
    assert "compiled with mypyc" in run(python.parent / "arbitro", "--version", cwd=tmp_path)
    assert digests(python, tmp_path) == digests(
        sys.executable, tmp_path, PYTHONPATH=str(ROOT / "src")
    )
    check_that_it_serves_and_plays(python, tmp_path)
    run(python, "-m", "arbitro", "simulate", "kumite", "-n", 4, "--report", "r.html", cwd=tmp_path)
    examples = re.findall(r"```python\n(.*?)```", (ROOT / "docs/python-api.md").read_text(), re.S)
    run(python, "-c", "\n".join(text for text in examples if "envs" not in text), cwd=tmp_path)


def test_a_git_url_installs_with_neither_node_nor_a_compiler(
    repository, python, bare_path, tmp_path
):
    run(python, "-m", "pip", "uninstall", "--yes", "arbitro", cwd=tmp_path)
    run(python, "-m", "pip", "install", f"git+{repository.as_uri()}", cwd=tmp_path, PATH=bare_path)
    assert "not compiled" in run(python.parent / "arbitro", "--version", cwd=tmp_path)
    check_that_it_serves_and_plays(python, tmp_path)
