"""The odds shown for a reroll and for a set play, against what the rules then do."""

from fractions import Fraction
from itertools import product

import pytest

from arbitro.games.takkure.rules.dice.grades import CRITICAL, FAILURE, rank_of
from tests.takkure.pitch import Pitch, at, card, tackled

PACK = {"abilities": ("pack", "none"), "home": {"pool": 3}}
THINK_AGAIN = {
    "cards": {"t-again": card("failure", {"effect": "reroll", "on": "charge"}, int_test=True)}
}


def offered(table):
    (choice,) = [one for one in table.controls()["choices"] if "reroll" in one]
    return choice


def fractions(choice):
    return [Fraction(choice["reroll"][name]["fraction"]) for name in ("wins", "ties")]


@pytest.mark.parametrize(
    ("carrier", "own", "rival", "to_beat"),
    [
        ("full_back", 11, 12, FAILURE),
        ("full_back", 2, 5, 5),
        ("full_back", 5, 5, 5),
        ("full_back", 11, 7, CRITICAL),
        ("forward", (3, 11), 5, 5),
        ("forward", (5, 11), 5, 5),
    ],
)
def test_a_reroll_shows_how_often_each_face_would_win_or_tie(carrier, own, rival, to_beat):
    def beaten():
        return tackled(carrier, **PACK).act("charge").rolls(own, rival)

    ends = [beaten().act("reroll").roll(face) for face in range(1, 13)]
    rolled = [end.told("test")[2] for end in ends]
    ranks = [rank_of(one["kept"] + one["dice"], one["target"], True) for one in rolled]
    wins, ties = sum(rank > to_beat for rank in ranks), sum(bool(end.told("tied")) for end in ends)
    choice = offered(beaten())
    assert (choice["reroll"]["to_beat"], choice["test"]["dice"]) == (to_beat, 1)
    assert fractions(choice) == [Fraction(wins, 12), Fraction(ties, 12)]


def test_a_card_rerolls_both_dice_if_its_int_test_is_passed():
    table = tackled("forward", home={"hand": ["t-again"]}, extra=THINK_AGAIN)
    choice = offered(table.act("charge").rolls((11, 12), 5))
    ranks = [rank_of(list(faces), 9, True) for faces in product(range(1, 13), repeat=2)]
    wins, ties = sum(rank > 5 for rank in ranks), ranks.count(5)
    assert [test["test"] for test in choice["reroll"]["first"]] == ["intelligence"]
    assert fractions(choice) == [Fraction(5, 12) * Fraction(ways, 144) for ways in (wins, ties)]


def holding(play, away=None, **home):
    places = {"wing": (10, 10), "scrum_half": (7, 14), "plays": [play]}
    return Pitch("home:wing", places | home, away)


@pytest.mark.parametrize("play", ["t-switch", "t-pick"])
def test_a_set_play_shows_the_odds_that_its_steps_then_have(play):
    table = holding(play)
    laid = {"play": play, "players": ["home:scrum_half"], "path": [at(11, 12)]}
    rehearsal = table.preview("play", **laid)["rehearsal"]
    assert (len(rehearsal["rolls"]), rehearsal["stop"]) == (1, None)
    table.act("play", **laid).defend().act("move", path=rehearsal["runs"][0]["points"][1:])
    (odds,) = rehearsal["rolls"]
    assert table.preview(odds["test"])["odds"] == odds


def test_a_set_play_says_where_it_would_stop():
    found = holding("t-loop").preview("play", play="t-loop", players=["home:scrum_half"], path=[])
    assert [odds["own"]["target"] for odds in found["rehearsal"]["rolls"]] == [8]
    assert found["rehearsal"]["stop"]["code"] == "takkure-forward-pass"


def test_a_charge_in_a_set_play_meets_the_worst_tackler_in_reach_or_is_skipped():
    table = holding("t-crash", {"forward": (16, 12), "wing": (16, 8)})
    assert table.preview("play", play="t-crash", path=[])["rehearsal"]["rolls"] == []
    (odds,) = table.preview("play", play="t-crash", path=[at(15, 10)])["rehearsal"]["rolls"]
    table.act("play", play="t-crash", path=[at(15, 10)]).defend(forward="tackle")
    assert table.preview("charge")["odds"] == odds


def test_the_defence_learns_nothing_of_a_play_that_is_face_down():
    table = holding("t-switch").act("play", play="t-switch", path=[])
    found = table.preview("orders", orders=[])
    assert (found["next"], "rehearsal" in found) == ([], False)


def responses(table):
    assert table.waiting == "respond"
    choices = table.controls()["choices"]
    return {one["action"]["kind"]: Fraction(one["figure"]["chance"]["fraction"]) for one in choices}


def test_a_defender_sees_what_was_declared_and_how_often_it_fails_with_and_without_his_card():
    slip = {"cards": {"t-slip": card("roll", {"effect": "bonus", "on": "dodge", "amount": 2})}}

    def asked():
        table = tackled(home={"hand": ["t-slip"]}, away={"hand": ["t-hit"]}, extra=slip)
        return table.act("dodge", cards=["t-slip"])

    def answered(kind):
        if kind == "go_on":
            return asked().act("go_on")
        table = asked().act("card", card="t-hit", player="away:a-wing")
        return table.default(2 if table.waiting == "respond" else 1)

    assert asked().controls()["declared"] == {
        "player": "home:h-full_back",
        "action": {"kind": "dodge", "cards": ["t-slip"]},
        "cards": [{"card": "t-slip", "player": "home:h-full_back"}],
    }
    for kind, shown in responses(asked()).items():
        tests = answered(kind).rolls(1, 1).tests()[:2]
        ranks = [[rank_of([face], target, True) for face in range(1, 13)] for _, target in tests]
        assert tests == [("dodge", 8), ("tackle", 9 if kind == "card" else 7)]
        assert shown == Fraction(sum(own <= rival for own, rival in product(*ranks)), 144)


def test_against_a_run_a_defender_sees_how_often_his_tackle_lands():
    table = tackled(away={"hand": ["t-hit"]}).act("move", path=[at(10, 13)])
    assert responses(table) == {"go_on": Fraction(7, 12), "card": Fraction(9, 12)}
