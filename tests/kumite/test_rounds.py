import pytest

from tests.kumite.dojo import OPENING_HAND, Dojo, facing_off, holding


def test_k9_each_draws_to_six_and_may_discard_three_without_replacing_them():
    hands = {"home": holding(*OPENING_HAND[:4]), "away": holding(*OPENING_HAND)}
    table = Dojo({"phase": "draw", "round": 2, **hands}).draw("hop", "hop")
    assert table.refused("discard", card="duck") == ("K7", "not-in-hand")
    for name in ("hop", "poke", "hop"):
        table.act("discard", card=name)
    assert table.asks == (1, "discard")
    table.act("keep")
    assert (table.home.hand, table.asks) == (["smash", "boot", "second"], (0, "initiative"))


def test_k10_more_successes_goes_first_and_a_tie_is_rolled_again():
    table = Dojo({"phase": "initiative"}).roll(6, 1, 1).roll(4, 5, 1)
    assert table.asks == (0, "initiative")
    assert table.score(1, 2, 1, 1, 1, 1).asks == (1, "turn")


def test_k11_each_success_is_a_point_and_points_end_with_the_round():
    table = Dojo({"phase": "initiative"}).score(1, 0, 2, 6, 1, 3)
    assert (table.home.mp, table.home.ap, table.away.mp, table.away.ap) == (2, 6, 1, 3)
    table.finish_round()
    assert (table.home.mp, table.home.ap, table.away.mp, table.away.ap) == (0, 0, 0, 0)


def test_k11_defence_cards_are_paid_from_the_same_ap():
    table = facing_off(holding("poke", "poke"), holding("cover", "cover", "duck", ap=1))
    table.act("play", card="poke").act("defend", card="cover").score(0, 0).act("play", card="poke")
    assert table.away.ap == 0
    assert table.refused("defend", card="cover") == ("K11", "too-few-ap")


def test_k12_each_takes_one_whole_turn_mixing_moves_and_actions():
    table = facing_off(holding("poke", "poke", mp=4)).miss().act("step", direction="east").miss()
    assert table.act("end-turn").asks == (1, "turn")
    assert table.act("end-turn").state.round == 2


def test_k12_ending_the_turn_is_legal_even_when_held_and_down():
    assert facing_off({"down": True}, holder="away").act("end-turn").asks == (1, "turn")


def test_k13_three_hits_in_a_row_give_a_die_to_every_pool_for_the_next_round():
    table = facing_off(holding("poke", "poke", "boot", ap=4)).graze().graze().graze("boot")
    assert "on-fire" not in table.conditions(0)
    assert table.next_round() == [4, 3, 5, 6, 4, 5]
    assert table.next_round() == [3, 3, 4, 5, 4, 5]


def test_k13_hit_hit_miss_is_not_on_fire():
    table = facing_off(holding("poke", "poke", "boot")).graze().graze().miss("boot")
    assert table.next_round()[0] == 3


def test_k13_hits_do_not_carry_over_to_the_next_turn():
    table = facing_off(holding("poke", "poke", "boot")).graze().graze()
    table.next_round()
    assert table.graze("boot").next_round()[0] == 3


def test_k13_on_fire_does_not_stack():
    home = holding("shove", square="d7", conditions=["on-fire"])
    table = facing_off(home, {"square": "d8"}, mat="classic", attacks=["hit", "hit"])
    table.attack("shove").score(1, 0).act("face", facing="south").score(1)
    assert table.events("kumite-three-in-a-row")
    assert table.next_round()[0] == 4


def test_k14_no_stamina_is_a_knock_out():
    table = facing_off(holding("poke"), {"stamina": 1}).wound(1, 2)
    assert (table.request, table.state.winner, table.state.ending) == (None, 0, "knockout")


@pytest.mark.parametrize(("dealt", "winner"), [(4, 1), (5, -1), (6, 0)])
def test_k14_after_fifteen_rounds_more_damage_wins(dealt, winner):
    table = facing_off({"dealt": dealt, "stamina": 1}, {"dealt": 5}, round=14)
    table.next_round()
    assert not table.state.over
    assert (table.finish_round().state.over, table.state.winner) == (True, winner)


def test_k14_damage_counts_after_sturdy_and_recover_takes_none_back():
    table = facing_off(holding("smash")).attack("smash").score(1, 0, 0).roll(1, 1)
    table.act("end-turn").act("recover")
    assert (table.home.dealt, table.away.stamina) == (2, 11)


def test_k14_a_player_may_concede():
    table = facing_off()
    table.driver.concede(0)
    assert (table.state.winner, table.driver.events[-1].rule) == (1, "K14")
    assert table.driver.view(0).board["ending"] == "concession"
