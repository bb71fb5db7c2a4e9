import pytest

from tests.kumite.dojo import card, facing_off, holding

DRIVEN_BACK = (3, 4)


def at_the_edge(mat, rules=None, **away):
    home = holding("poke", "poke", "boot", square="d7")
    return facing_off(home, {"square": "d8", **away}, rules, mat=mat).wound(*DRIVEN_BACK)


def test_k30_a_push_follows_the_longer_axis_and_keeps_the_facing():
    cards = {"long": card(zone="..Y/.../.^.")}
    home, away = holding("long", facing="north"), {"square": "e6", "facing": "west"}
    table = facing_off(home, away, cards=cards).wound(*DRIVEN_BACK, name="long")
    assert (table.squares[1], table.away.facing) == ("e8", "west")


@pytest.mark.parametrize(("direction", "square"), [("north", "e7"), ("east", "g5")])
def test_k30_the_defender_picks_on_a_tie(direction, square):
    table = facing_off(holding("poke"), {"square": "e5"}).wound(*DRIVEN_BACK)
    assert table.asks == (1, "give-way")
    assert table.refusal("give-way", direction="south").rule == "K30"
    assert table.act("give-way", direction=direction).squares[1] == square


def test_k30_the_default_is_the_way_with_more_room():
    table = facing_off(holding("poke", square="d7"), {"square": "e8"}).wound(*DRIVEN_BACK)
    assert table.request.default()["direction"] == "east"
    assert [way["meets_edge"] for way in table.controls()["ways"]] == [False, True]


def test_k30_a_held_fighter_is_pushed_like_any_other_and_that_ends_the_hold():
    table = facing_off(holding("poke"), holder="home").wound(*DRIVEN_BACK)
    assert (table.squares[1], table.state.holder) == ("d7", -1)


@pytest.mark.parametrize("holder", ["home", "away"])
@pytest.mark.parametrize(("mat", "lasts"), [("ring", True), ("street", True), ("classic", False)])
def test_k30_at_the_edge_a_hold_ends_only_if_he_leaves_his_square(holder, mat, lasts):
    table = facing_off(holding("nip", square="d7"), {"square": "d8"}, mat=mat, holder=holder)
    assert (table.wound(*DRIVEN_BACK, name="nip").state.holder != -1) == lasts


def test_k31_reaching_the_edge_square_is_not_meeting_the_edge():
    table = facing_off(holding("poke", square="d5"), {"square": "d6"}, mat="traditional")
    assert (table.wound(*DRIVEN_BACK).squares[1], table.state.over) == ("d8", False)


@pytest.mark.parametrize("mat", ["ring", "ancient"])
def test_k31_the_ropes_stop_him_and_give_an_mp_in_his_next_turn(mat):
    table = at_the_edge(mat)
    assert (table.squares[1], table.away.mp) == ("d8", 3)
    assert table.act("end-turn").away.mp == 4


def test_k31_the_ropes_mp_waits_for_a_turn_in_the_next_round():
    home = holding("poke", square="d7")
    table = facing_off(home, {"square": "d8"}, {"ropes_mp": 2}, second_turn=True)
    table.wound(*DRIVEN_BACK).next_round()
    assert table.act("end-turn").away.mp == 5


def test_k31_the_fence_takes_a_ref_die_against_the_next_attack_only():
    table = at_the_edge("cage")
    assert table.attack().score(0).request.count == 1
    assert table.score(0).attack("boot").score(0).request.count == 2


def test_k31_the_fence_is_forgotten_when_the_turn_ends():
    assert "fenced" not in at_the_edge("cage").act("end-turn").conditions(1)


@pytest.mark.parametrize("damage", [1, 3])
def test_k31_a_wall_does_damage_for_the_pusher_with_no_injury_roll(damage):
    table = at_the_edge("street", {"wall_damage": damage})
    assert (table.away.stamina, table.home.dealt) == (11 - damage, 1 + damage)
    assert table.asks == (0, "turn")


def test_k31_a_wall_can_knock_out():
    assert at_the_edge("street", stamina=2).state.ending == "knockout"


def test_k31_leaving_the_traditional_mat_loses():
    state = at_the_edge("traditional").state
    assert (state.over, state.winner, state.ending) == (True, 0, "ring-out")


@pytest.mark.parametrize("mat", ["classic", "dojo"])
def test_k31_k13_elsewhere_he_is_put_back_and_the_rival_goes_on_fire(mat):
    table = at_the_edge(mat).act("face", facing="east")
    assert (table.squares[1], table.away.facing) == ("d8", "east")
    assert table.next_round() == [4, 3, 5, 6, 4, 5]
