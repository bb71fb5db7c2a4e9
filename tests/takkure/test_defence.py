import math

import pytest

from tests.takkure.pitch import Pitch, at, named

HOME = {"wing": (10, 10), "forward": (5.8, 10)}


def passing(away, **orders):
    table = Pitch("home:wing", HOME, away).move("home:wing").defend(**orders)
    return table.act("pass", receiver="home:forward")


@pytest.mark.parametrize(("x", "target"), [(13.2, 6), (13.201, 7)])
def test_t25_each_pressing_defender_within_two_inches_gives_minus_one(x, target):
    away = {"wing": (x, 10), "forward": (10, 12), "full_back": (10, 8)}
    assert passing(away, wing="press", forward="press").roll(1).tests() == [("pass", target)]


def test_t25_pressure_covers_a_reception_but_not_resistance():
    assert passing({"wing": (4, 10)}, wing="press").rolls(12, 1).tests() == [
        ("pass", 8),
        ("reception", 4),
    ]
    table = Pitch("home:wing", HOME, {"wing": (12, 10), "forward": (10, 12)}).move("home:wing")
    table.defend(wing="press", forward="tackle").act("end").rolls(1, 1)
    assert table.tests()[-1] == ("resistance", 4)


def test_t25_pressure_is_measured_where_the_test_is_made():
    table = (
        Pitch("home:wing", HOME, {"wing": (16, 12)})
        .move("home:wing", (16, 10))
        .defend(wing="press")
    )
    odds = [table.preview("pass", receiver="home:forward", at=at(x, 10))["odds"] for x in (12, 15)]
    assert [one["own"]["target"] for one in odds] == [6, 5]


def test_t25_defenders_move_in_the_order_given_and_round_each_other():
    table = Pitch("home:wing", HOME, {"wing": (20, 10), "forward": (21.5, 10)}).move("home:wing")
    blocked = table.orders(forward=("press", 20, 10), wing=("press", 18, 10))
    assert table.refused("orders", orders=blocked) == ("place-taken", "T9")
    assert table.refused("orders", orders=blocked[1:] * 2)[0] == "named-twice"
    assert table.act("orders", orders=blocked[::-1])["away:forward"].at == (20_000, 10_000)


def test_t26_a_loose_ball_is_stolen_at_plus_four_and_needs_contact():
    table = Pitch((10, 10), away={"wing": (13.9, 10), "forward": (10, 12.903)})
    table.idle(forward=("steal", 10, 10.903), wing="steal").roll(10)
    assert (table.tests(), table.carrier) == ([("steal", 10)], table["away:wing"])


def test_t26_a_failed_steal_from_a_downed_carrier_changes_nothing():
    table = Pitch("home:wing", {"wing": {"at": [10, 10], "down": 1}}, {"wing": (13, 10)})
    table.idle(wing="steal").roll(7)
    assert (table.tests(), table.carrier) == ([("steal", 6)], table["home:wing"])
    assert table.waiting == "first_action"


def test_t26_nothing_is_stolen_from_a_standing_carrier():
    table = Pitch("home:wing", HOME, {"wing": (11.2, 10)}).idle(wing="steal")
    assert (table.tests(), table.waiting) == ([], "first_action")


def test_t26_a_pass_is_stolen_at_minus_two_by_a_base_on_its_line():
    table = passing({"wing": (8, 10.6)}, wing="steal").rolls(2, 3)
    assert (table.tests()[-1], table.carrier) == (("steal", 4), table["away:wing"])
    assert passing({"wing": (8, 10.601)}, wing="steal").roll(2).told("received")
    assert passing({"wing": (8, 10)}, wing="press").roll(2).told("received")


def test_t27_only_a_standing_carrier_may_be_tackled():
    for table in (Pitch((10, 10)), Pitch("home:wing", {"wing": {"down": 1}})):
        table.move("home:forward")
        assert table.refused("orders", orders=table.orders(wing="tackle")) == (
            "nobody-to-tackle",
            "T27",
        )


def run_past(y):
    table = Pitch("home:wing", HOME, {"forward": (13, y)}).move("home:wing", (17, 10))
    return table.defend(forward="tackle").act("end")


def test_t27_a_tackle_anywhere_on_the_move_fells_him_where_it_ended():
    table = run_past(13.2).rolls(3, 4)
    wing = table["home:wing"]
    assert (wing.at, wing.down, wing.bruises, table.carrier) == ((17_000, 10_000), 1, 0, wing)
    tackler = table["away:forward"].at
    assert 1200 <= math.dist(tackler, wing.at) <= 1202
    assert math.dist(tackler, at(13, 11.2)) == pytest.approx(math.hypot(4000, 1200) - 1200, abs=3)


def test_t27_a_tackle_that_does_not_reach_is_a_failure():
    table = run_past(13.21)
    assert (bool(table.told("tackle-short")), table.waiting) == (True, "stay_up")


def test_t27_a_critical_bruises_with_no_resistance_test():
    table = run_past(12).roll(9)
    assert (table["home:wing"].bruises, table.waiting) == (1, "first_action")


def test_t27_a_tackler_who_fails_tests_ref_and_then_resistance():
    assert run_past(12).rolls(10, 5)["away:forward"].down == 0
    table = run_past(12).rolls(10, 6, 8)
    assert table.tests() == [("tackle", 9), ("stay_up", 5), ("resistance", 7)]
    assert (table["away:forward"].down, table["away:forward"].bruises) == (1, 1)


def test_t27_a_carrier_who_is_not_active_is_tackled_first_and_unopposed():
    table = Pitch("home:wing", HOME, {"forward": (12, 10)}).move("home:forward", (8.8, 10))
    table.defend(forward="tackle").act("pick_up").rolls(1, 1, 1)
    assert [test for test, _ in table.tests()] == ["tackle", "resistance", "pick_up"]
    assert table.told("fell") == [{"player": table["home:wing"].id}]
    assert table.carrier is table["home:forward"]


def test_t27_a_tackler_finds_his_own_way_round_other_bases():
    table = Pitch("home:wing", HOME, {"full_back": (15, 10), "forward": (12.5, 10)})
    assert table.move("home:wing").defend(full_back="tackle")["away:full_back"].reached


def test_t27_a_tackle_is_judged_before_the_tackler_is_pushed():
    table = Pitch("home:wing", HOME, {"forward": (14.5, 10)}).move("home:wing", (14, 10))
    assert table.defend(forward="tackle").act("end").waiting == "tackle"


def test_t28_a_downed_defender_may_only_stand_up_or_rest_with_no_move():
    table = Pitch("home:wing", away={"wing": {"at": [20, 10], "down": 2, "fatigue": 1}}).move(
        "home:wing"
    )
    for order in ("move", "press", "steal", "tackle"):
        assert table.refused("orders", orders=table.orders(wing=order)) == ("is-down", "T28")
    walking = table.orders(wing=("stand_up", 19, 10))
    assert table.refused("orders", orders=walking) == ("no-move-with-that", "T28")
    assert table.defend(wing="stand_up").act("end").idle(wing="rest")["away:wing"].down == 1


def test_t29_resting_removes_an_inactive_token_or_else_turns_an_active_one():
    table = Pitch("home:wing", away={"wing": {"fatigue": 1, "inactive_fatigue": 1}})
    wing = table["away:wing"]
    for tokens in [(1, 0), (0, 1), (0, 0)]:
        table.idle(wing="rest")
        assert (wing.fatigue, wing.inactive_fatigue) == tokens
    assert table.refused("rest", player="home:wing")[0] == "action-not-on-offer"


def test_t25_pressure_lowers_an_attackers_int_test_where_his_pass_is_made():
    def int_target(x):
        home = {"full_back": (10, 10), "wing": (8, 14), "hand": ["t-think"]}
        table = Pitch("home:full_back", home, {"forward": (10, 8)})
        table.move("home:full_back", (15, 10)).defend(forward="press")
        thrown = {"receiver": "home:wing", "at": [x, 10_000], "cards": ["t-think"]}
        (shown,) = table.preview("pass", **thrown)["odds"]["first"]
        return shown["target"], table.act("pass", **thrown).roll(3).tests()[0]

    assert int_target(10_000) == (6, ("intelligence", 6))
    assert int_target(15_000) == (7, ("intelligence", 7))


def test_t25_a_defenders_int_test_feels_no_pressure_from_his_team_mates():
    wits = named(
        "Wits", kind="training", int_test=True, effects=[{"effect": "reroll", "on": "tackle"}]
    )
    table = Pitch(
        "home:wing",
        {"wing": (10, 10)},
        {"wing": (11.2, 10), "forward": (12, 12)},
        stats={"away:wing": {"skills": ["wits"]}},
        extra={"skills": {"wits": wits}},
    )
    assert table.idle(wing="tackle", forward="press").rolls(12, 1).tests()[1] == ("intelligence", 6)
