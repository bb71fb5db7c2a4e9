"""`--bots my_module:MyBot,standard`."""

import sys

import pytest

from arbitro.lab.playing import watchdog
from tests.lab.support import QUICK, digest_of, quick_plan

BOTS = """\
import sys
from arbitro import Action, Bot

class Chatty(Bot):
    def choose(self, view):
        print("thinking")
        return self.rng.choice(view.actions)

class Crashes(Bot):
    def choose(self, view):
        return {}["plan"]

class Quits(Bot):
    def choose(self, view):
        sys.exit(3)

class Stillborn(Bot):
    def __init__(self):
        raise OSError("no weights")

class Cheats(Bot):
    def choose(self, view):
        return Action("concede", seat=1 - view.seat)

class Silent(Bot):
    def choose(self, view):
        pass

class Odd(Bot):
    def choose(self, view):
        return Action(view.default.kind, what=object())

class Spins(Bot):
    def choose(self, view):
        while True:
            pass
"""


@pytest.fixture(autouse=True)
def _module(tmp_path, monkeypatch):
    (tmp_path / "mine.py").write_text(BOTS)
    (tmp_path / "broken.py").write_text("\ndef oops(:\n")
    (tmp_path / "needy.py").write_text("import a_library_not_installed\n")
    monkeypatch.setattr(sys, "path", list(sys.path))
    yield
    sys.modules.pop("mine", None)


@pytest.mark.parametrize("workers", [1, 2])
def test_a_bot_in_the_current_folder_is_seeded_and_cannot_spoil_the_json(arbitro, workers):
    found = arbitro(f"simulate {QUICK} --bots mine:Chatty,random -n 4 --workers {workers} --json")
    assert found.json["digest"] == digest_of(quick_plan(4))


@pytest.mark.parametrize(
    ("bot", "reason"),
    [
        ("Crashes", "It crashed: KeyError: 'plan' (mine.py:11)"),
        ("Quits", "It crashed: SystemExit: 3"),
        ("Stillborn", "It crashed: OSError: no weights"),
        ("Cheats", "It chose the illegal action Action('concede', seat=0)"),
        ("Silent", "It returned None"),
        ("Odd", "The arguments of Action("),
        ("Spins", "It crashed: "),
    ],
)
def test_a_bad_bot_forfeits_and_the_run_goes_on(arbitro, monkeypatch, bot, reason):
    if bot == "Spins":
        monkeypatch.setattr(watchdog, "PATIENCE", 0.3)
    ran = arbitro(f"simulate {QUICK} --bots random,mine:{bot} -n 2 --workers 1 --json")
    assert (ran.json["home_wins"], ran.json["forfeits"]) == (2, {"home": 0, "away": 2})
    assert "rounds" in ran.json["per_match"]
    assert f"Match 2: mine:{bot} (away) forfeits. {reason}" in ran.err


def test_a_forfeit_is_reported_and_its_record_replays(arbitro, tmp_path):
    ran = arbitro(f"simulate {QUICK} --bots mine:Silent,random -n 1 --records out --report r.html")
    assert "mine:Silent forfeited one match" in ran.out
    assert "It returned None" in (tmp_path / "r.html").read_text(encoding="utf-8")
    verdict = arbitro("replay --json", *(tmp_path / "out").iterdir()).json
    assert (verdict["winner"], verdict["verified"]) == ("away", True)


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("absent:Bot", 'no module "absent"'),
        ("mine:Absent", 'no class "Absent"'),
        ("mine:sys", 'no class "sys"'),
        ("broken:Bot", "(broken.py:2)"),
        ("needy:Bot", "a_library_not_installed"),
        ("../mine:", "Write module:Class"),
    ],
)
def test_a_bot_that_cannot_be_loaded_is_refused_at_once(arbitro, name, cause):
    ran = arbitro(f"simulate kumite --bots {name}")
    assert ran.status == 1
    assert cause in ran.err
    assert "Traceback" not in ran.err
