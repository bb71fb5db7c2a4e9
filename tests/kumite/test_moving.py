import pytest

from tests.kumite.dojo import facing_off

FAR = {"square": "h8"}


def test_k15_a_step_costs_one_mp_and_keeps_the_facing():
    table = facing_off({"facing": "north"}, FAR).act("step", direction="west")
    assert (table.squares[0], table.home.mp, table.home.facing) == ("c4", 2, "north")
    assert table.refusal("step", direction="north-east").code == "action-bad-argument"


def test_k15_a_turn_goes_to_any_facing_for_one_mp():
    table = facing_off({"facing": "north", "mp": 1}, FAR).act("turn", facing="south")
    assert (table.home.mp, table.home.facing) == (0, "south")
    assert table.refused("turn", facing="east") == ("K15", "too-few-mp")


def test_k15_nobody_steps_onto_the_rival_or_off_the_mat():
    table = facing_off({"square": "a1"}, {"square": "a2"}, mat="classic")
    assert table.refused("step", direction="north") == ("K15", "square-taken")
    assert table.refused("step", direction="west") == ("K15", "off-the-mat")


@pytest.mark.parametrize(
    ("rival", "rules", "cost"),
    [
        ({"square": "d5"}, None, 2),
        ({"square": "e5"}, None, 2),
        ({"square": "b4"}, None, 1),
        ({"square": "e5"}, {"control_diagonals": False}, 1),
        ({"square": "b4"}, {"control_counts_at": "end"}, 2),
        ({"square": "e5"}, {"control_counts_at": "end"}, 1),
    ],
)
def test_k16_a_step_that_begins_in_the_zone_of_control_costs_double(rival, rules, cost):
    assert facing_off(None, rival, rules).act("step", direction="west").home.mp == 3 - cost


def test_k16_a_turn_in_the_zone_of_control_costs_double():
    table = facing_off().act("turn", facing="east")
    assert table.refused("turn", facing="north") == ("K16", "too-few-mp-in-control")


def test_every_walk_on_offer_arrives_for_the_price_given():
    start = {"square": "c3", "mp": 4}
    walks = facing_off(start).controls()["walks"]
    assert {walk["square"]: walk["mp"] for walk in walks}.items() >= {"c5": 3, "e4": 3}.items()
    for walk in walks:
        table = facing_off(start)
        for action in walk["actions"]:
            table.act("step", direction=action["direction"])
        assert (table.squares[0], table.home.mp) == (walk["square"], 4 - walk["mp"])
