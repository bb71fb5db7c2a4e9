import pytest

from tests.takkure.pitch import Pitch, at


def running(home=None, away=None):
    return Pitch("home:wing", {"wing": (10, 10)} | (home or {}), away)


def test_t22_a_move_has_one_turn_and_is_at_most_attack_mov():
    table = running()
    assert table.refused("move", player="home:wing", to=at(17.001, 10)) == ("too-far", "T22")
    assert (
        table.refused("move", player="home:wing", path=[at(13, 14), at(15.001, 14)])[0] == "too-far"
    )
    zigzag = [at(11, 11), at(12, 10), at(13, 11)]
    assert table.refused("move", player="home:wing", path=zigzag) == ("one-turn", "T22")
    table.move("home:wing", (13, 14), (15, 14))
    assert table["home:wing"].at == (10_000, 10_000)
    assert table.defend()["home:wing"].at == (15_000, 14_000)


def test_t22_it_passes_through_everybody():
    table = running({"forward": (12, 10)}, {"wing": (14, 10)}).move("home:wing", (17, 10)).defend()
    assert (table["home:wing"].at, table["away:wing"].at) == ((17_000, 10_000), (14_000, 10_000))


def test_t22_rivals_where_it_ends_are_pushed_the_least_distance():
    table = (
        running(away={"wing": (15, 10.5), "forward": (15, 9.2)})
        .move("home:wing", (15, 10))
        .defend()
    )
    assert (table["away:wing"].at, table["away:forward"].at) == ((15_000, 11_200), (15_000, 8800))


def test_t22_the_defending_coach_settles_a_dead_heat():
    table = running(away={"wing": (15, 10)}).move("home:wing", (15, 10)).defend()
    assert (table.waiting, table.request.seat) == ("push", 1)
    assert table.act("push", to=at(12, 6))["away:wing"].at == (14_280, 9040)


def test_t22_a_rival_at_the_edge_is_pushed_along_it_to_either_side():
    table = (
        Pitch("home:wing", {"wing": (10, 3)}, {"wing": (10, 0.6)})
        .move("home:wing", (10, 1))
        .defend()
    )
    assert len(table.request.options()) == 2
    assert table.refused("push", to=at(10, 2.2)) == ("push-too-far", "T22")
    assert table.default()["away:wing"].at[1] == 600


def test_t22_a_team_mate_where_it_ends_shortens_the_move():
    table = running({"forward": (15, 10)}).move("home:wing", (15.5, 10)).defend()
    assert 13_798 <= table["home:wing"].at[0] <= 13_800
    assert table["home:forward"].at == (15_000, 10_000)


def test_t23_standing_up_removes_one_token_and_leaves_a_second_action():
    table = running({"forward": {"at": [5, 5], "down": 1}})
    assert table.refused("move", player="home:forward") == ("is-down", "T22")
    table.act("stand_up", player="home:forward").defend().act("move", to=at(9, 5))
    assert table["home:forward"].at == (9000, 5000)


def test_t23_ground_tokens_stack():
    table = running({"forward": {"down": 2}}).act("stand_up", player="home:forward").defend()
    assert (table["home:forward"].down, table.waiting) == (1, "first_action")


def grounded(gap, away=None):
    home = {"wing": {"at": [15, 10], "down": 1}, "forward": (13.8 - gap, 10)}
    return Pitch("home:wing", home, away)


def test_t23_the_carrier_may_never_stand_up():
    assert grounded(3).refused("stand_up", player="home:wing") == ("carrier-stays-down", "T23")


@pytest.mark.parametrize(("gap", "target"), [(2, 8), (8, 4)])
def test_t24_a_pass_from_the_ground_is_at_a_further_minus_two(gap, target):
    table = grounded(gap).act("ground_pass", player="home:wing").defend()
    assert table.refused("move", to=at(16, 10))[0] == "is-down"
    table.act("pass", receiver="home:forward").roll(1)
    assert (table.tests(), table.carrier) == ([("pass", target)], table["home:forward"])
    assert table.waiting == "first_action"


def test_t24_over_eight_inches_it_is_annulled_and_he_keeps_the_ball():
    table = grounded(8.001).act("ground_pass", player="home:wing").defend()
    table.act("pass", receiver="home:forward")
    assert (table.tests(), table.carrier, table.waiting) == ([], table["home:wing"], "first_action")


def test_t24_the_pass_opposes_steals():
    table = grounded(2, {"wing": (16.2, 10)}).act("ground_pass", player="home:wing")
    table.defend(wing="steal").act("pass", receiver="home:forward").rolls(5, 4)
    assert (table.tests(), table.carrier) == ([("pass", 8), ("steal", 6)], table["home:forward"])


def test_t24_a_pass_that_is_too_long_never_flies_so_is_not_stolen_in_the_air():
    table = (
        grounded(9, {"wing": (10, 10)}).act("ground_pass", player="home:wing").defend(wing="steal")
    )
    odds = table.preview("pass", receiver="home:forward")["odds"]
    assert [one["outcome"] for one in odds["outcomes"]] == ["failure"]
    assert table.act("pass", receiver="home:forward").waiting == "first_action"
