"""A game is a folder. Here one is dropped into a copy of the package, and nothing else changes."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import httpx
import pytest

import arbitro
from tests.support.server import Server

pytestmark = pytest.mark.uncompiled

ROSTER = "Nombre;Fuerza;Mano\nÁlex;30;izquierda\n"


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("third-game")
    shutil.copytree(Path(arbitro.__file__).parent, folder / "src" / "arbitro")
    games = folder / "src" / "arbitro" / "games"
    shutil.copytree(Path(__file__).parent / "third_game", games, dirs_exist_ok=True)
    return folder


@pytest.fixture(scope="module")
def env(folder):
    return {"PYTHONPATH": str(folder / "src"), "ARBITRO_HOME": str(folder / "home")}


@pytest.fixture(scope="module")
def run(folder, env):
    def command(line):
        done = subprocess.run(
            [sys.executable, "-m", "arbitro", *line.split()],
            cwd=folder,
            env={**os.environ, **env},
            capture_output=True,
            encoding="utf-8",
            check=False,
        )
        assert done.returncode == 0, done.stderr
        return done.stdout

    return command


@pytest.fixture(scope="module")
def pack(folder, run):
    (folder / "club.csv").write_bytes(ROSTER.encode("cp1252"))
    run("pack import pulso club.csv --into club.toml")
    return (folder / "club.toml").read_text(encoding="utf-8")


def test_its_spreadsheets_are_imported_exported_and_printed(folder, run, pack):
    assert "Luchadores: altas 1" in run("pack check club.toml --lang es")
    run("pack export pulso --pack club.toml -o all.xlsx")
    read = json.loads(run("pack import pulso all.xlsx --json"))["entries"]["wrestlers"]
    assert read["alex"] == {"name": {"en": "Álex", "es": "Álex"}, "strength": 30, "hand": "left"}
    run("pack print pulso --pack club.toml --own -o cards.html")
    assert (folder / "cards.html").read_text(encoding="utf-8").count(">Álex</h2>") == 1


def test_it_is_simulated(run, pack):
    line = "simulate pulso --pack club.toml --home alex --away ana --bots random,random -n 20"
    results = json.loads(run(f"{line} --json --report report.html"))
    assert (results["home_wins"], results["decisions"]) == (20, 40)


def test_it_is_served(folder, env, pack):
    with Server(folder, env=env) as server, httpx.Client(base_url=server.url) as client:
        games = [game["id"] for game in client.get("/api/games").json()]
        assert games == ["takkure", "kumite", "pulso"]
        assert client.get("/api/workshop/house/pulso").json()["sheets"] == ["wrestlers"]
        assert "pulso-title" in client.get("/api/messages/es").text
        assert "PulsoPulledEvent" in client.get("/api/openapi.json").json()["components"]["schemas"]
        wanted = {"game": "pulso", "mode": "shared", "pack": pack, "sides": ["ana", "alex"]}
        made = client.post("/api/matches", json=wanted).json()
        match, token = f"/api/matches/{made['id']}", {"Authorization": f"Bearer {made['token']}"}
        for _ in range(2):
            version = client.get(match, headers=token).json()["version"]
            act = {"type": "act", "version": version, "action": {"kind": "push"}}
            client.post(f"{match}/commands", json=act, headers=token).raise_for_status()
        assert client.get(f"{match}/record", headers=token).json()["winner"] == "away"
