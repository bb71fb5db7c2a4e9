"""`arbitro simulate` and `arbitro compare`."""

import json
import os
import subprocess
import sys

import pytest

from arbitro.bots.random_bot import RandomBot
from arbitro.core.action import Action
from arbitro.lab.analysis.results import Results
from arbitro.lab.playing import match, watchdog
from arbitro.lab.playing.batch import play_batch
from tests.kumite.test_examples import EXAMPLES
from tests.lab.support import QUICK, digest_of, played, quick_plan

MEANS = {
    "kumite": {"rounds", "knockouts", "on_fire"},
    "takkure": {"tries", "passes", "tackles", "injuries"},
}


@pytest.mark.parametrize(("game", "bots"), [("kumite", ""), ("takkure", "--bots random,random")])
def test_the_contract(arbitro, game, bots):
    found = arbitro(f"simulate {game} {bots} -n 2 --workers 1 --json").json
    decided = found["home_wins"] + found["away_wins"]
    assert found["matches"] == decided + found["draws"] == 2
    added = {key: sum(side[key] for side in found["sides"].values()) for key in ("played", "wins")}
    assert added == {"played": 4, "wins": decided}
    assert found["decisions"] > 20
    assert found["seconds"] > 0
    assert MEANS[game] <= set(found["per_match"])


def test_the_digest_follows_the_seed_and_nothing_else():
    plan = quick_plan(9)
    pieces = Results.empty(plan)
    for numbers in (range(7, 10), range(1, 2), range(2, 7)):
        pieces = pieces.joined(play_batch(plan, numbers).results, 0)
    assert pieces.totals == played(plan).totals
    assert pieces.done == [(1, 10)]
    assert len({digest_of(plan), digest_of(quick_plan(9, seed=1)), digest_of(quick_plan(8))}) == 3


@pytest.mark.parametrize("bots", ["standard", "novice,random", "trick-run,trick-hold"])
@pytest.mark.parametrize("pack", ["", f"--pack {EXAMPLES / 'kumite.toml'}"], ids=["house", "pack"])
def test_bots_that_are_given_no_views_play_as_they_do_with_them(arbitro, tmp_path, bots, pack):
    command = f"simulate kumite -n 6 --bots {bots} {pack} --workers 1 --json"
    # Keeping records makes every bot take views.
    quick, recorded = (arbitro(f"{command} {more}").json for more in ("", f"--records {tmp_path}"))
    assert quick["digest"] == recorded["digest"]


def test_workers_with_other_hash_seeds_give_the_same_results(arbitro, tmp_path):
    alone = arbitro(f"simulate {QUICK} -n 12 --workers 1 --json").json
    line = f"-m arbitro simulate {QUICK} -n 12 --workers 2 --records out --json"
    environment = {**os.environ, "PYTHONHASHSEED": "random"}
    ran = subprocess.run([sys.executable, *line.split()], capture_output=True, env=environment)
    assert (ran.returncode, json.loads(ran.stdout) | {"seconds": 0}) == (0, alone | {"seconds": 0})
    numbers = sorted(int(file.name.split("-")[1]) for file in (tmp_path / "out").iterdir())
    assert numbers == list(range(1, 13))


def test_unnamed_sides_are_drawn_and_never_mirror():
    plan = quick_plan(1)
    pool = plan.pool()
    drawn = {plan.sides(number, pool) for number in range(2000)}
    assert drawn == {(home, away) for home in pool for away in pool if home != away}
    named = quick_plan(1, away=pool[0])
    assert {named.sides(n, pool) for n in range(200)} == {(side, pool[0]) for side in pool[1:]}
    assert plan.sides(1, ["alone"]) == ("alone", "alone")


def test_a_named_mirror_counts_in_both_seats(arbitro):
    found = arbitro(f"simulate {QUICK} --home goro --away goro -n 3 --workers 1 --json").json
    goro = found["sides"]["goro"]
    assert (goro["played"], goro["wins"]) == (6, 3 - found["draws"])


@pytest.mark.parametrize(("language", "word"), [("en", "Least played"), ("es", "menos jugadas")])
def test_the_summary(arbitro, language, word):
    shown = arbitro(f"simulate {QUICK} -n 6 --workers 1 --lang {language}").out
    assert word in shown
    assert digest_of(quick_plan(6)) in shown


def test_a_terminal_gets_a_progress_bar(arbitro, monkeypatch):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    monkeypatch.setenv("TERM", "xterm")
    ran = arbitro(f"simulate {QUICK} -n 3 --workers 1 --json")
    assert "3/3" in ran.err
    assert ran.json["matches"] == 3


def spin(*given):
    while True:
        pass


@pytest.mark.parametrize(
    ("choose", "cause"),
    [
        (lambda *given: 1 / 0, "ZeroDivisionError"),
        (lambda *given: Action("cheat"), "ActionError"),
        (spin, "StallError"),
    ],
)
@pytest.mark.parametrize("with_view", [False, True])
@pytest.mark.uncompiled
def test_a_fault_of_a_bot_that_ships_stops_the_run(arbitro, monkeypatch, choose, cause, with_view):
    monkeypatch.setattr(RandomBot, "choose", choose)
    monkeypatch.setattr(
        RandomBot, "choose_without_view", (lambda *given: None) if with_view else choose
    )
    monkeypatch.setattr(watchdog, "PATIENCE", 0.3)
    ran = arbitro(f"simulate {QUICK} --bots random,novice --workers 1 --seed 1234 --json")
    assert (ran.status, ran.out) == (1, "")
    assert cause in ran.err
    assert "--seed 1234 --first 1 -n 1" in ran.err


@pytest.mark.parametrize("language", ["en", "es"])
@pytest.mark.uncompiled
def test_a_long_fault_is_reported_whole(arbitro, monkeypatch, language):
    long = "a long story " * 1000 + "and its end"

    def fail(*given):
        raise ValueError(long)

    monkeypatch.setattr(RandomBot, "choose_without_view", fail)
    ran = arbitro(f"simulate {QUICK} --bots random,novice --workers 1 --lang {language}")
    assert ran.status == 1
    assert long in ran.err
    assert "--seed 0 --first 1 -n 1" in ran.err


def test_playing_for_json_loads_no_heavy_library():
    code = f"""
import sys
from arbitro.cli import main
main("simulate {QUICK} -n 3 --workers 1 --json".split())
sys.exit(" ".join({{"scipy", "numpy", "matplotlib", "jinja2"}} & set(sys.modules)) or 0)
"""
    ran = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert (ran.returncode, ran.stderr) == (0, "")


def test_a_match_that_never_ends_stops_the_run(arbitro, monkeypatch):
    monkeypatch.setattr(match, "MAX_DECISIONS", 3)
    ran = arbitro(f"simulate {QUICK} --workers 1")
    assert ran.status == 1
    assert "not over after 3 decisions" in ran.err


@pytest.fixture
def packs(tmp_path):
    for rounds in (1, 3):
        text = f'format = 1\ngame = "kumite"\nname = "R{rounds}"\n[rules]\nrounds = {rounds}\n'
        (tmp_path / f"r{rounds}.toml").write_text(text)


@pytest.mark.usefixtures("packs")
def test_compare_finds_a_change_and_plays_the_seeds_of_simulate(arbitro):
    flags = "--bots random -n 16 --workers 1 --json"
    found = arbitro(f"compare kumite r1.toml r3.toml {flags}").json
    [rounds] = [change for change in found["changes"] if change["name"] == "rounds"]
    assert (rounds["before"], rounds["beyond_noise"], found["beyond_noise"]) == (1, True, True)
    assert rounds["difference"]["value"] == pytest.approx(rounds["after"] - 1)
    alone = arbitro(f"simulate kumite --pack r3.toml {flags}").json
    assert found["after"]["digest"] == alone["digest"]


@pytest.mark.usefixtures("packs")
def test_compare_finds_nothing_between_equals(arbitro):
    line = "compare kumite r1.toml --rule rounds=1 --bots random -n 6 --workers 1"
    assert "exactly the same way" in arbitro(line).out
    found = arbitro(f"{line} --json").json
    assert (found["changed_matches"], found["beyond_noise"]) == (0, False)


@pytest.mark.usefixtures("packs")
@pytest.mark.parametrize(
    ("versions", "expected"),
    [
        ("r1.toml", [(None, {}), ("R1", {})]),
        ("r1.toml house", [("R1", {}), (None, {})]),
        ("--rule rounds=2", [(None, {}), (None, {"rounds": 2})]),
        ("r1.toml r3.toml --rule rounds=2", [("R1", {}), ("R3", {"rounds": 2})]),
    ],
)
def test_what_compare_compares(arbitro, versions, expected):
    found = arbitro(f"compare kumite {versions} --bots random -n 1 --json").json
    assert [(found[key]["pack"], found[key]["rules"]) for key in ("before", "after")] == expected
