"""`content list`, `odds` and `replay`, as the contract has them."""

import json
from fractions import Fraction

import pytest

from arbitro.games import GAME_IDS, find_game


@pytest.mark.parametrize("game", GAME_IDS)
def test_content_list(arbitro, game):
    listed = arbitro(f"content list {game} --json").json
    assert [side["id"] for side in listed["sides"]] == find_game(game).house.sides
    shown = arbitro(f"content list {game}").out
    assert all(card["id"] in shown and card["name"] in shown for card in listed["cards"])
    assert arbitro(f"content list {game} --json --lang es").json["cards"] != listed["cards"]


def test_a_pack_must_be_for_the_game_named(arbitro, tmp_path):
    pack = 'format = 1\ngame = "kumite"\nname = "Few"\n[without]\nfighters = ["goro"]\n'
    (tmp_path / "few.toml").write_text(pack)
    sides = arbitro("content list kumite --pack few.toml --json").json["sides"]
    assert {side["id"] for side in sides} == set(find_game("kumite").house.sides) - {"goro"}
    assert "is a pack for kumite" in arbitro("content list takkure --pack few.toml").err


@pytest.mark.parametrize(
    ("line", "question", "outcomes"),
    [
        ("test --target 7", {"target": 7}, ["critical", "success", "failure", "fumble"]),
        (
            "opposed --target 7 --dice 2 --against 6 --against-dice 3",
            {"target": 7, "dice": 2, "against": 6, "against_dice": 3},
            ["win", "lose", "tie", "both_fail"],
        ),
    ],
)
def test_takkure_odds(arbitro, line, question, outcomes):
    answer = arbitro(f"odds takkure {line} --json").json
    calculator = find_game("takkure").calculators()[line.split()[0]]
    assert answer == calculator.answer(calculator.question(**question))
    assert sum(Fraction(answer[outcome]) for outcome in outcomes) == 1


def test_kumite_odds(arbitro):
    line = "odds kumite attack --dice 3 --defence 2 --resistance 2 --bonus 1 --zone red"
    answer = arbitro(f"{line} --json").json
    assert sum(map(Fraction, answer["damage"].values())) == 1
    shown = arbitro(f"{line} --lang es").out
    assert answer["hit"] in shown
    assert "Daño 1" in shown
    assert f"{100 * float(Fraction(answer['hit'])):.2f}".replace(".", ",") in shown


@pytest.mark.parametrize("game", GAME_IDS)
def test_a_simulated_record_replays_until_it_is_tampered_with(arbitro, tmp_path, game):
    played = arbitro(f"simulate {game} -n 1 --bots random --records out --json").json
    [file] = (tmp_path / "out").iterdir()
    winner = "home" if played["home_wins"] else "away" if played["away_wins"] else None
    verdict = arbitro("replay --json", file).json
    assert (verdict["winner"], verdict["verified"]) == (winner, True)

    record = json.loads(file.read_bytes())
    told = arbitro("replay --log --lang es", file).out
    assert len(told.splitlines()) > len(record["events"])
    assert "Verificada" in told

    record["events"][-1]["params"]["forged"] = True
    file.write_text(json.dumps(record))
    verdict = arbitro("replay --json", file).json
    assert (verdict["winner"], verdict["verified"]) == (winner, False)
