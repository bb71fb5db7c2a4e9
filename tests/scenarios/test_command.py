"""`arbitro scenario`. Never edit `version-1.toml`: it stands for the files that users keep."""

import json
from pathlib import Path

import pytest

from arbitro.cli import main

STORED = (Path(__file__).parent / "version-1.toml").read_text("utf-8")


@pytest.fixture
def run(tmp_path, capsys):
    def run(text, *flags, encoding="utf-8"):
        (tmp_path / "case.toml").write_bytes(text.encode(encoding))
        status = main(["scenario", str(tmp_path / "case.toml"), *flags])
        return status, *capsys.readouterr()

    return run


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_scenario_prints_its_log_and_passes(run, encoding):
    status, out, _ = run("# ¿Ensayo?\r\n" + STORED, encoding=encoding)
    assert status == 0
    assert " T36  " in out
    assert out.endswith("Everything went as the scenario expects.\n")


@pytest.mark.parametrize(("seat", "status"), [("away", 0), ("home", 1), ("nobody", 1)])
def test_a_scenario_can_expect_whose_prompt_it_is(run, seat, status):
    assert run(STORED.replace('prompt = "choose_kicker"', f'to_act = "{seat}"'))[0] == status


@pytest.mark.parametrize(
    ("deck", "refused", "status", "said"),
    [
        ("decks.home = { jab = 2 }", "K7", 0, "as the scenario expects"),
        ("decks.home = { jab = 2 }", "K5", 1, 'expected "K5", found ["K7"'),
        ("", "K7", 1, 'expected "K7", found null'),
        ("[[steps]]", "K7", 1, "it can have no steps"),
    ],
)
def test_a_scenario_can_expect_a_refusal_at_set_up(run, deck, refused, status, said):
    heading = 'version = 1\ngame = "kumite"\nhome = "zuri"\naway = "vesna"'
    ended, *streams = run(f'{heading}\nrefused = "{refused}"\n[options]\n{deck}')
    assert ended == status
    assert said in "".join(streams)


def test_json_has_the_outcome(run):
    answer = json.loads(run(STORED, "--json")[1])
    assert (answer["passed"], answer["prompt"]) == (True, "choose_kicker")
    assert [event["dice"] for event in answer["events"] if "dice" in event] == [[12]]


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("roll = [12]", "roll = [1]", "Step 4, events"),
        ('prompt = "choose_kicker"', 'prompt = "kick"', 'expected "kick", found "choose_kicker"'),
        ('prompt = "choose_kicker"', 'winner = "home"', "Step 4, winner"),
        ('prompt = "choose_kicker"', 'absent = ["takkure-no-try"]', "Step 4, absent"),
        ('prompt = "choose_kicker"', "board.teams.0.score = 1", '{"0": {"score": 0}}'),
        ('refused = "T34"', 'refused = "T1"', "Step 3, refused"),
        ('kind = "dodge"', 'kind = "try"', "Step 3, refused"),
        ("roll = [12]", "roll = [12, 3]", "refuse step 4. This roll needs one die"),
        ("[29000, 3000]", "[1000, 3000]", "refuse step 1"),
        ("version = 1", "version = 2", "version: it must be 1"),
        ("roll =", "rol =", "steps.3.rol: there is no such key"),
        ("[position]", "[position", "Line 7"),
        ('"yamato"', '"real"', "no team or fighter"),
    ],
)
def test_whatever_differs_is_named(run, old, new, cause):
    status, _, err = run(STORED.replace(old, new))
    assert status == 1
    assert cause in err
