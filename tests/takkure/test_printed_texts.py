"""Texts of our own, in the manner of printed ones, that combine words as no example does."""

import pytest

from arbitro.core.basics import AWAY
from tests.takkure.pitch import Pitch, at, named, tackled
from tests.takkure.test_abilities import PASS, answer, carded, play, skilled, use

NEARLY_INJURED = {"full_back": {"at": [10, 10], "bruises": 2}}


def test_a_hand_off_helps_against_a_tackle_and_tires_the_beaten_tackler():
    line = "when: to_play(ordered(rivals, tackle)); if: carries | do: bonus(2)"
    line += " | when: loses(rivals, tackle); do: fatigue(that)"
    table = answer(tackled(home={"hand": ["new"]}, **carded(line)), "home:full_back")
    table.act("dodge").rolls(8, 2)
    assert table.tests()[0] == ("dodge", 8)
    assert table["away:wing"].fatigue == 1


def test_smelling_salts_reach_those_near_the_ball():
    line = "when: play; do: for_each(team, branch(distance_to_ball(that) <= 4, recover(that)))"
    home = {"forward": {"at": [13, 10], "fatigue": 1}, "full_back": {"at": [3, 10], "fatigue": 1}}
    table = play(line, home)
    assert (table["home:forward"].fatigue, table["home:full_back"].fatigue) == (0, 1)


@pytest.mark.parametrize(("conceded", "target"), [(1, 7), (0, 6)])
def test_a_home_crowd_helps_only_while_its_team_is_behind(conceded, target):
    line = "when: play; do: whenever(before_roll(team, intelligence), this_half, losing,"
    line += " bonus(that, 1)), test(success: draw)"
    assert play(line, away={"score": conceded}).roll(12).tests() == [("intelligence", target)]


@pytest.mark.parametrize(("face", "faces"), [(7, [5]), (3, [])])
def test_a_wreckers_critical_adds_to_the_injury_roll(face, faces):
    line = "when: rolled(tackle, critical);"
    line += " do: next(injury_rolled(rivals), this_activation, do: change_table_roll(2))"
    table = tackled(home=NEARLY_INJURED, **skilled("away:wing", line)).act("end").roll(face)
    table = table.roll(12) if table.waiting == "resistance" else table
    assert [changed["face"] for changed in table.roll(3).told("injury-changed")] == faces


@pytest.mark.parametrize("trigger", ["injury_rolled", "injured"])
@pytest.mark.parametrize(
    ("bearer", "who", "used"),
    [
        ("home:scrum_half", "team", True),
        ("home:scrum_half", "mates(4)", True),
        ("home:scrum_half", "mates(2)", False),
        ("home:scrum_half", "rivals", False),
        ("away:wing", "nearest", True),
        ("away:wing", "active", True),
        ("away:wing", "everybody", True),
        ("away:wing", "team", False),
    ],
)
def test_others_answer_an_injury_though_the_player_has_left_the_pitch(trigger, bearer, who, used):
    keys = skilled(bearer, f"when: {trigger}({who}); do: fatigue(team)")
    table = tackled(home=NEARLY_INJURED, **keys).act("end").rolls(7, 3)
    while table.waiting != "first_action":
        table.roll(*[1] * table.request.count)
    assert (table[bearer].fatigue, table["home:full_back"].fatigue) == (int(used), 0)


@pytest.mark.parametrize(("marker", "waiting"), [((20, 5), "reroll"), ((4.6, 10), "scatter")])
def test_safe_hands_reroll_a_reception_unless_a_rival_is_in_contact(marker, waiting):
    line = "when: rolled(reception, failure); if: count(rivals(0)) = 0; may; do: reroll"
    keys = skilled("home:scrum_half", f"{line}; limit: 1; per: activation")
    table = tackled(tacklers=(), away={"forward": marker}, **keys).act("pass", **PASS).rolls(11, 11)
    assert table.waiting == waiting


def test_a_loop_gives_the_ball_back_with_a_bonus():
    line = "when: play; do: pass(carrier, first), run(carrier, 4), pass(first, carrier, 1)"
    home = {"wing": (10, 10), "scrum_half": (10, 13), "plays": ["new"]}
    table = Pitch("home:wing", home, extra={"plays": {"new": named("New", abilities=line)}})
    table.act("play", play="new", players=["home:scrum_half"], path=[]).defend()
    table.act("pass").roll(1).act("move", to=at(7, 10.5)).act("pass").roll(1, 1)
    assert (table.carrier, table.tests()) == (table["home:wing"], [("pass", 10), ("pass", 11)])


def test_underdogs_earn_tokens_from_a_try_conceded_and_spend_them():
    line = "when: wins(rivals, try); do: tokens(2) | when: at_will; cost: spend_tokens; do: draw"
    line += " | when: card_played(rivals); cost: spend_tokens(3); do: prevent"
    extra = {"teams": {"a": named("A", tokens="shared", abilities=line)}}
    assert tackled(tacklers=(), x=29, extra=extra).act("try").roll(1).state.teams[AWAY].pool == 2
    table = Pitch("home:wing", {"hand": ["t-tire"]}, {"pool": 3}, extra=extra)
    use(table.act("card", card="t-tire", player="home:wing"))
    assert (table["home:wing"].fatigue, table.state.teams[AWAY].pool) == (0, 0)
