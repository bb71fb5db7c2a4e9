import pytest

from tests.takkure.pitch import Pitch, tackled

TWO = ("wing", "scrum_half")
PASS = {"receiver": "home:scrum_half"}


def picking_up(control, **keys):
    stats = {"home:wing": {"control": control}}
    table = Pitch((10, 10), {"wing": (9.1, 10)}, stats=stats, **keys)
    return table.move("home:wing").defend().act("pick_up")


@pytest.mark.parametrize(
    ("face", "result"),
    [(1, "success"), (6, "success"), (7, "critical"), (8, "failure"), (12, "fumble")],
)
def test_t1_at_or_under_succeeds_and_exactly_is_a_critical(face, result):
    table = picking_up(3).roll(face)
    assert table.told("test")[0]["result"] == result
    assert (table.carrier is not None) == (face <= 7)


def test_t1_a_target_above_11_counts_as_11():
    assert picking_up(10).roll(11).told("test")[0]["result"] == "critical"
    assert picking_up(10).roll(12).carrier is None


def test_t1_a_target_below_1_cannot_succeed():
    home = {"wing": (20, 10), "forward": (5, 10)}
    table = Pitch("home:wing", home, stats={"home:wing": {"control": 2}})
    table.move("home:wing").defend().act("pass", receiver="home:forward").roll(1)
    assert table.tests() == [("pass", 0)]
    assert table.waiting == "reception"


def test_t1_the_highest_target_and_criticals_are_house_values():
    table = picking_up(10, extra={"rules": {"highest_target": 9, "criticals": False}}).roll(9)
    assert (table.tests(), table.told("test")[0]["result"]) == ([("pick_up", 9)], "success")


@pytest.mark.parametrize(
    ("faces", "result"),
    [((8, 3), "critical"), ((12, 3), "success"), ((12, 9), "failure"), ((12, 12), "fumble")],
)
def test_t2_the_best_of_two_dice_counts(faces, result):
    assert tackled("wing").act("dodge").roll(*faces).told("test")[0]["result"] == result


def test_t2_the_higher_success_is_the_better_die():
    assert tackled("wing").act("dodge").rolls((2, 6), 5).told("dodged")


@pytest.mark.parametrize(
    ("own", "rival", "passed", "down"),
    [
        (7, 7, False, 1),
        (8, 6, True, 0),
        (6, 5, True, 0),
        (5, 6, False, 1),
        (8, 7, False, 0),
        (5, 5, False, 0),
    ],
)
def test_t3_criticals_beat_successes_higher_beats_lower_and_equals_tie(own, rival, passed, down):
    table = tackled().act("pass", **PASS).rolls(own, rival)
    assert bool(table.told("received")) == passed
    assert table["home:full_back"].down == down


def test_t3_an_annulled_tackle_is_no_failure():
    table = tackled(stats={"home:full_back": {"reflexes": 7}}).act("dodge").rolls(6, 4).act("end")
    assert table.told("annulled")[0]["player"] == table["away:wing"].id
    assert (table["away:wing"].down, table.waiting) == (0, "first_action")


def against(*shares):
    return [{"player": f"away:{name}", "dice": dice} for name, dice in shares]


def test_t4_the_active_player_orders_the_rivals_and_shares_out_his_dice():
    table = tackled("wing", TWO).act("dodge", against=against(("scrum_half", 1), ("wing", 1)))
    table.rolls(6, 2, 5, 3)
    rollers = [event["player"] for event in table.told("test")]
    assert rollers[1::2] == [table["away:scrum_half"].id, table["away:wing"].id]
    assert table.waiting == "free_move"


def test_t4_a_rival_with_no_die_against_him_rolls_unopposed_and_stops_the_action():
    table = tackled("wing", TWO).act("dodge", against=against(("wing", 2), ("scrum_half", 0)))
    table.rolls((8, 7), 2, 1)
    assert (table["home:wing"].down, table.told("dodged")) == (1, [])


def test_t4_once_the_active_player_is_down_what_remains_is_annulled():
    table = tackled("wing", TWO).act("dodge", against=against(("wing", 1), ("scrum_half", 1)))
    table.rolls(2, 5, 1)
    assert [test for test, _ in table.tests()] == ["dodge", "tackle", "resistance"]
    assert table.waiting == "first_action"


@pytest.mark.parametrize(
    "shares", [[("wing", 2)], [("wing", 2), ("scrum_half", 1)], [("wing", 3), ("scrum_half", -1)]]
)
def test_t4_every_rival_is_named_and_every_die_assigned(shares):
    assert tackled("wing", TWO).refused("dodge", against=against(*shares)) == ("bad-split", "T4")


def trying():
    stats = {f"away:{name}": {"strength": 8} for name in TWO}
    return tackled(tacklers=TWO, x=29, stats=stats).act("try")


def test_t5_the_highest_success_wins_a_scrum():
    table = trying().rolls(5, 6, 10)
    assert table.tests() == [("try", 7), ("tackle", 8), ("tackle", 8)]
    assert table.told("tackled")[0]["player"] == table["away:scrum_half"].id
    assert table.state.teams[0].score == 0


def test_t5_a_critical_wins_a_scrum():
    assert trying().rolls(7, 6, 10).state.teams[0].score == 1


def test_t5_only_tied_players_roll_again():
    table = trying().rolls(5, 5, 3, 4, 2)
    assert table.told("scrum-tied") == [
        {"players": [table["home:full_back"].id, table["away:scrum_half"].id]}
    ]
    assert (table.state.teams[0].score, table.waiting) == (1, "choose_kicker")


def test_t5_tied_team_mates_roll_again_until_one_of_them_wins():
    table = trying().rolls(2, 5, 5).rolls(12, 11).rolls(3, 3).rolls(1, 4)
    assert len(table.told("scrum-tied")) == 3
    assert table.told("tackled")[0]["player"] == table["away:wing"].id
    assert table.state.teams[0].score == 0


def test_t5_nobody_wins_a_tie_break_between_rivals_who_both_fail():
    table = trying().rolls(5, 5, 3).rolls(12, 12)
    assert (len(table.told("no-try")), table.told("tackled")) == (1, [])


def scrum_for_loose_ball():
    table = Pitch((10, 10), {"wing": (9.1, 10)}, {"wing": (10.9, 10), "forward": (10, 10.9)})
    return table.move("home:wing").defend(wing="steal", forward="steal").act("pick_up")


def test_t5_three_players_scrum_for_a_loose_ball():
    table = scrum_for_loose_ball().rolls(4, 6, 5)
    assert table.carrier is table["away:forward"]


def test_t5_if_all_fail_nobody_wins():
    table = scrum_for_loose_ball().rolls(12, 11, 11)
    assert (table.carrier, table.waiting, table.state.attacker) == (None, "first_action", 0)
