import pytest

from tests.takkure.pitch import Pitch, at, tackled

TWO = ("wing", "scrum_half")
PASS = {"receiver": "home:scrum_half"}
ONE_EACH = [{"player": f"away:{name}", "dice": 1} for name in TWO]


def test_t30_he_may_move_again_up_to_attack_mov():
    table = Pitch("home:wing", {"wing": (5, 10)}).move("home:wing", (12, 10)).defend()
    assert table.refused("move", to=at(19.001, 10)) == ("too-far", "T30")
    assert table.act("move", to=at(19, 10))["home:wing"].at == (19_000, 10_000)


@pytest.mark.parametrize(("faces", "y"), [((3, 1), 10_000), ((12, 1), 14_000)])
def test_t30_tackles_are_rolled_first_and_the_move_is_lost_if_he_falls(faces, y):
    assert tackled().act("move", to=at(10, 14)).rolls(*faces)["home:full_back"].at == (10_000, y)


def passing(gap):
    table = Pitch("home:wing", {"wing": (15, 10), "full_back": (13.8 - gap, 10)})
    return table.move("home:wing").defend().act("pass", receiver="home:full_back")


GAPS = (2, 2.01, 4, 4.01, 8, 8.01)


@pytest.mark.parametrize(("gap", "target"), list(zip(GAPS, (10, 8, 8, 6, 6, 4), strict=True)))
def test_t31_a_distance_on_a_boundary_takes_the_better_band(gap, target):
    table = passing(gap).roll(1)
    assert (table.tests(), table.carrier) == ([("pass", target)], table["home:full_back"])


def past_a_mate():
    table = Pitch("home:wing", {"wing": (10, 10), "forward": (13, 13), "full_back": (16.001, 5)})
    return table.move("home:wing", (16, 10)).defend()


def test_t31_a_pass_may_leave_from_any_point_of_the_move_but_never_forward():
    table = past_a_mate()
    assert table.refused("pass", receiver="home:forward", at=at(12, 10)) == ("forward-pass", "T31")
    assert table.refused("pass", receiver="home:forward", at=at(14, 11)) == ("not-on-move", "T31")
    assert table.refused("pass", receiver="home:full_back") == ("forward-pass", "T31")
    for x in (13, 14):
        assert past_a_mate().act("pass", receiver="home:forward", at=at(x, 10)).waiting == "pass"


def test_t31_forward_is_the_other_way_for_away():
    table = Pitch("away:wing", away={"wing": (15, 10), "forward": (14, 5), "full_back": (16, 5)})
    table.move("away:wing").defend()
    assert table.refused("pass", receiver="away:forward")[0] == "forward-pass"
    assert table.act("pass", receiver="away:full_back").waiting == "pass"


def test_t31_the_receiver_must_be_standing():
    table = tackled(home={"scrum_half": {"down": 1}})
    assert table.refused("pass", **PASS) == ("is-down", "T31")


def test_t31_after_a_critical_the_receiver_may_move_two_inches():
    table = passing(4).roll(8)
    assert table.refused("move", to=at(9.8, 12.001)) == ("too-far", "T31")
    assert table.act("move", to=at(9.8, 12)).carrier.at == (9800, 12_000)


def test_t31_when_everybody_fails_there_is_a_reception_and_the_tackler_tests_ref():
    table = tackled().act("pass", **PASS).rolls(10, 9, 1, 1)
    assert table.tests() == [("pass", 8), ("tackle", 7), ("stay_up", 8), ("reception", 8)]
    assert table.carrier is table["home:scrum_half"]


@pytest.mark.parametrize("face", [3, 10])
def test_t31_against_a_winning_tackle_there_is_no_pass_and_no_reception(face):
    table = tackled().act("pass", **PASS).rolls(face, 5, 1)
    assert (table.carrier, table.carrier.down) == (table["home:full_back"], 1)
    assert table.waiting == "first_action"


@pytest.mark.parametrize(
    ("faces", "holder"),
    [
        ((5, 5, 4, 2), "wing"),
        ((5, 5, 12, 12, 1), "scrum_half"),
        ((12, 12, 1, 12, 12, 1, 1), "wing"),
    ],
)
def test_t31_with_split_dice_a_win_makes_the_pass_a_tie_stops_it_and_else_it_is_received(
    faces, holder
):
    table = tackled("scrum_half", TWO, {"wing": (6, 10)})
    table.act("pass", receiver="home:wing", against=ONE_EACH).rolls(*faces)
    assert (table.carrier, table.waiting) == (table[f"home:{holder}"], "first_action")


@pytest.mark.parametrize(("gap", "target"), list(zip(GAPS, (8, 6, 6, 4, 4, 2), strict=True)))
def test_t32_a_reception_has_its_own_bands(gap, target):
    table = passing(gap).rolls(12, 2)
    assert (table.tests()[1], table.carrier) == (("reception", target), table["home:full_back"])


def test_t32_a_dropped_ball_scatters_from_the_receiver():
    table = passing(4).rolls(12, 12, 3)
    assert (table.carrier, table.state.ball) == (None, (9800, 11_800))


def running_by(ball, home=None):
    return Pitch(ball, {"wing": (10, 10)} | (home or {})).move("home:wing", (17, 10)).defend()


def test_t33_a_ball_touched_anywhere_on_the_move_is_picked_up_at_plus_four():
    table = running_by((13, 10.902)).act("pick_up").roll(10)
    assert (table.tests(), table.carrier) == ([("pick_up", 10)], table["home:wing"])
    assert running_by((13, 10.903)).refused("pick_up") == ("ball-not-touched", "T33")


@pytest.mark.parametrize("down", [0, 1])
@pytest.mark.parametrize(("face", "holder"), [(5, "home:wing"), (11, "home:forward")])
def test_t33_so_is_one_held_by_a_team_mate_and_a_failure_changes_nothing(down, face, holder):
    table = running_by("home:forward", {"forward": {"at": [13, 11.2], "down": down}})
    assert table.act("pick_up").roll(face).carrier is table[holder]


@pytest.mark.parametrize(
    ("faces", "holder"), [((5, 4), "home:wing"), ((4, 5), "away:wing"), ((4, 4), "")]
)
def test_t33_a_pick_up_opposes_a_steal(faces, holder):
    table = Pitch((10, 10), {"wing": (9.1, 10)}, {"wing": (12, 10)}).move("home:wing")
    assert table.defend(wing="steal").act("pick_up").rolls(*faces).carrier is table[holder]


@pytest.mark.parametrize(("kind", "rule"), [("dodge", "T34"), ("charge", "T35")])
def test_t34_t35_only_if_a_tackle_was_declared(kind, rule):
    assert tackled(tacklers=()).refused(kind) == ("not-tackled", rule)


@pytest.mark.parametrize(("face", "inches"), [(5, 2), (6, 4)])
def test_t34_a_dodge_moves_two_inches_or_four_on_a_critical_round_other_players(face, inches):
    table = tackled().act("dodge").rolls(face, 1)
    assert table.refused("move", to=at(10, 10.001 + inches)) == ("too-far", "T34")
    assert table.refused("move", path=[at(11, 10)]) == ("way-blocked", "T9")
    assert table.act("move", to=at(10, 10 + inches)).carrier.at == tuple(at(10, 10 + inches))


def test_t34_he_moves_once_however_many_he_dodges():
    table = tackled("wing", TWO).act("dodge", against=ONE_EACH).rolls(5, 1, 5, 1)
    assert table.act("move", to=at(10, 11)).waiting == "first_action"


def test_t35_a_charge_fells_the_tackler_who_tests_resistance():
    table = tackled().act("charge").rolls(5, 2, 5)
    assert table.tests()[-1] == ("resistance", 4)
    assert (table["away:wing"].down, table["away:wing"].bruises) == (1, 1)


def test_t35_a_critical_bruises_and_one_collision_means_one_fall():
    table = tackled().act("charge").rolls(7, 12)
    assert (table["away:wing"].down, table["away:wing"].bruises, table.waiting) == (
        1,
        1,
        "first_action",
    )


def test_t35_it_hits_only_a_tackler_who_reached():
    table = Pitch("home:wing", {"wing": (10, 10)}, {"wing": (20, 10)}).move("home:wing")
    table.defend(wing="tackle").act("charge").rolls(1, 2)
    assert (table["away:wing"].down, table.waiting) == (0, "first_action")


def test_t36_each_pressure_and_each_fatigue_token_gives_minus_one():
    home = {"forward": {"at": [29, 10], "fatigue": 1, "inactive_fatigue": 1}}
    table = Pitch("home:forward", home, {"wing": (29, 12), "forward": (29, 8)}).move("home:forward")
    table.defend(wing="press", forward="press").act("try").roll(4)
    assert (table.tests(), table.state.teams[0].score) == ([("try", 4)], 1)


def test_t36_the_base_must_touch_the_line():
    assert tackled(tacklers=(), x=28.397).refused("try") == ("short-of-line", "T36")
    assert tackled(tacklers=(), x=28.4).act("try").waiting == "try"


@pytest.mark.parametrize(
    ("faces", "score", "bruises"), [((5, 4), 1, 0), ((4, 4), 0, 0), ((4, 7), 0, 1)]
)
def test_t36_a_kick_off_follows_whatever_happens_and_a_tackle_still_hurts(faces, score, bruises):
    table = tackled(x=29).act("try").rolls(*faces)
    assert (table.state.teams[0].score, table["home:full_back"].bruises) == (score, bruises)
    assert table.waiting == "choose_kicker"


def test_t37_markers_go_and_attackers_who_were_not_activated_get_up():
    home = {"wing": {"down": 1}, "forward": {"down": 2}, "full_back": {"down": 2}}
    table = Pitch("home:wing", home, {"wing": {"down": 1}}).idle("home:full_back", forward="press")
    assert [player.down for player in table.state.squad(0)] == [1, 0, 1, 2]
    assert (table["away:wing"].down, table["away:forward"].order) == (1, "none")


def test_t37_a_downed_player_who_held_the_ball_counts_as_activated():
    table = (
        running_by("home:forward", {"forward": {"at": [13, 11.2], "down": 1}})
        .act("pick_up")
        .roll(1)
    )
    assert table["home:forward"].down == 1
    assert table.idle("home:wing")["home:forward"].down == 0
