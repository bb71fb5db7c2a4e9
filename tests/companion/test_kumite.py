from tests.companion.support import Table, kumite


def pools(table, seat):
    return [size for _, size in table.screen()["columns"][seat][0]["facts"]]


def test_k5_k6_the_mat_is_rolled_and_the_dojo_rolled_for():
    table = Table("kumite", "begin").answer(9, 2, 2, 6, 5)
    assert (table.state.mat.id, table.state.home.marks, table.asked) == ("dojo", {"at-home"}, None)
    assert Table("kumite", "begin").answer(12, 1, 4, "mat/cage").state.mat.id == "cage"


def test_k28_k29_impacts_become_damage_in_three_taps():
    assert kumite("hit away 4").answer(5, 3).state.away.stamina == 21 - 2
    assert kumite("hit away 4").answer(0, 3).state.away.stamina == 21 - 4
    assert kumite("hit away 1").answer(0, 2).state.away.stamina == 21


def test_k29_stunned_is_for_the_next_round_alone():
    table = kumite("hit away 2").answer(0, 12)
    usual = pools(table, 1)
    assert usual == pools(kumite(), 1) == ["3", "4", "5", "4", "4/2", "4"]
    assert pools(table.press("next"), 1) == ["2", "3", "4", "3", "3/1", "3"]
    assert pools(table.press("next"), 1) == usual


def test_k29_disorientation_asks_for_three_different_pools():
    table = kumite("hit away 2").answer(0, 10).press("next").answer(1, 1, 6, "*")
    assert len(table.state.away.disoriented_pools) == 3
    assert table.state.away.disoriented_pools > {"initiative", "res"}


def test_k13_three_hits_set_him_on_fire_unless_the_turn_changes():
    table = kumite()
    for seat in ("away", "away", "home", "home", "home"):
        table.press(f"hit {seat} 1").answer(1)
    table.press("next")
    assert (table.state.home.marks, table.state.away.marks) == (set(), {"on-fire"})


def test_k30_k31_a_push_ends_a_hold_and_the_edge_is_the_mats():
    assert kumite("held away on", "hit away 2").answer(0, 7).state.holder == -1
    assert kumite("edge away", mat="traditional").state.winner == 0
    assert kumite("edge away", mat="street").state.home.dealt == 1


def test_k11_points_are_counted_and_a_card_pays_for_itself():
    table = kumite("first home", "points").answer(2, 5, 3, 4)
    assert (table.state.home.mp, table.state.home.ap, table.state.away.ap) == (2, 5, 4)
    table.press("play home jab").answer("-")
    # Boxing favours punches, and the jab adds a die.
    assert "6 dice" in table.asked
    table.answer(1, 1)
    assert (table.state.home.ap, table.state.attacks) == (4, 1)
    assert table.press("next").state.home.ap == 0


def test_k14_the_last_round_is_decided_on_damage():
    table = kumite("hit home 2").answer(0, 3).press(*["round 1"] * 20, "next")
    assert (table.state.over, table.state.winner) == (True, 1)


def test_a_card_that_depends_on_a_position_asks_as_it_is_played():
    pack = """
    format = 2
    game = "kumite"
    name = "Esquina"
    cards.jab.abilities = ["if: at_edge(rival); do: dice(2)"]
    """
    for answer, dice in (("yes", 7), ("no", 5)):
        table = kumite("play home jab", pack=pack).answer("-")
        assert "edge" in table.asked
        assert f"{dice} dice" in table.answer(answer).asked
