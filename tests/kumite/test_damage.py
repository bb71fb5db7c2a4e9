import pytest

from tests.kumite.dojo import card, facing_off, holding

SCRATCH = (1, 2)


def struck(impacts, saves, rules=None):
    table = facing_off(holding("poke"), rules=rules).attack().score(impacts, 0, saves)
    return table.events("kumite-resisted")[0]["damage"]


@pytest.mark.parametrize(
    ("impacts", "damage"), [(1, 0), (2, 1), (3, 1), (4, 2), (6, 2), (7, 3), (8, 3)]
)
def test_k28_some_damage_cannot_be_saved(impacts, damage):
    assert struck(impacts, 6) == damage


@pytest.mark.parametrize(("saves", "damage"), [(5, 2), (1, 3), (0, 4)])
def test_k28_each_res_success_cancels_one_of_the_other_impacts(saves, damage):
    assert struck(4, saves) == damage


def test_k28_what_a_success_cancels_is_a_house_value():
    assert struck(6, 1, {"saves_per_success": 2}) == 4


def test_k28_the_cards_effects_come_before_the_damage():
    table = facing_off(holding("trip")).wound(4, 5, name="trip")
    assert table.events("kumite-marked-next") == [{"seat": 1, "condition": "disoriented"}]


def test_k29_no_damage_means_no_injury_roll():
    assert facing_off(holding("poke")).graze().asks == (0, "turn")


def test_k29_sturdy_comes_before_the_knock_out():
    table = facing_off(holding("poke"), {"stamina": 1}).wound(1, 1)
    assert (table.away.stamina, table.asks) == (1, (0, "turn"))


def test_k29_one_injury_roll_an_attack_however_much_damage():
    cards = {"x": card("punch", "when: succeeds; do: damage")}
    table = facing_off(holding("x"), cards=cards).attack("x").score(6, 0, 0).roll(*SCRATCH)
    assert (table.away.stamina, table.asks) == (5, (0, "turn"))


@pytest.mark.parametrize(
    ("dice", "square", "now"),
    [
        ((1, 2), "d5", set()),
        ((2, 2), "d5", set()),
        ((2, 3), "d5", set()),
        ((3, 3), "d6", set()),
        ((3, 4), "d7", set()),
        ((4, 4), "d7", set()),
        ((4, 5), "d5", {"down"}),
        ((5, 6), "d5", {"blinded"}),
    ],
)
def test_k29_the_injury_table(dice, square, now):
    table = facing_off(holding("poke")).wound(*dice)
    assert (table.away.stamina, table.squares[1], table.conditions(1)) == (11, square, now)


@pytest.mark.parametrize(("down", "dice"), [(False, (5, 5)), (True, (4, 5))])
def test_k29_disoriented_loses_a_die_from_three_different_pools_next_round(down, dice):
    table = facing_off(holding("poke"), {"down": down}).wound(*dice)
    table.finish_round().roll(1, 3, 3).roll(1).roll(6)
    assert table.events("kumite-muddled")[-1]["lost_attribute"] == ["initiative", "action", "res"]
    assert table.next_round() == [3, 2, 4, 5, 4, 4]
    assert table.next_round() == [3, 3, 4, 5, 4, 5]


def test_k29_stunned_in_round_two_loses_a_die_from_every_pool_in_round_three_only():
    table = facing_off(holding("poke"), round=2).wound(6, 6)

    def pools():
        return list(table.driver.view(1).board["fighters"][1]["pools"].values())

    assert pools() == [3, 4, 5, 4, 4, 3]
    assert (table.next_round(), pools()) == ([3, 2, 4, 5, 3, 4], [2, 3, 4, 3, 3, 2])
    assert (table.next_round(), pools()) == ([3, 3, 4, 5, 4, 5], [3, 4, 5, 4, 4, 3])
