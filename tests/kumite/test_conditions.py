import pytest

from tests.kumite.dojo import facing_off, holding


def test_k32_a_fighter_who_is_down_cannot_step_or_turn():
    table = facing_off({"down": True})
    assert table.refused("step", direction="south") == ("K32", "moving-while-down")
    assert table.refused("turn", facing="south") == ("K32", "moving-while-down")
    assert table.controls()["walk_refusal"]["rule"] == "K32"


@pytest.mark.parametrize("lost", [1, 2])
def test_k32_he_has_no_zone_of_control_and_fewer_ref_dice(lost):
    table = facing_off(holding("poke"), holding("duck", down=True), {"down_dice": lost})
    assert table.act("step", direction="east").home.mp == 2
    table.act("play", card="poke").act("defend", card="duck").score(0)
    assert table.request.count == 4 - lost


@pytest.mark.parametrize("holder", ["home", "away"])
def test_k33_neither_fighter_can_step_or_turn(holder):
    table = facing_off(holder=holder)
    assert table.refused("step", direction="south") == ("K33", "moving-in-hold")
    assert table.refused("turn", facing="south") == ("K33", "moving-in-hold")


def test_k33_the_holder_cannot_drop_or_get_up():
    assert facing_off(holder="home").refused("drop", facing="north")[0] == "K33"
    assert facing_off({"down": True}, holder="home").refused("rise", facing="north")[0] == "K33"


def test_k33_the_held_one_attacks_only_with_cards_that_say_so():
    table = facing_off(holding("poke", "nip"), holder="away")
    assert table.refused("play", card="poke") == ("K33", "attack-while-held")
    assert table.miss("nip").state.holder == 1


def test_k33_he_escapes_when_the_holder_misses():
    table = facing_off(holding("poke", "poke"), holder="home")
    assert table.graze().state.holder == 0
    assert table.miss().state.holder == -1


def test_k33_he_may_try_once_a_turn_to_beat_the_holders_dex_with_his_ref():
    table = facing_off(holder="away").act("escape").score(2, 2)
    assert (table.state.holder, table.home.ap) == (1, 2)
    assert table.refused("escape") == ("K33", "escape-tried")
    table.next_round()
    assert table.act("escape").score(3, 2).state.holder == -1


@pytest.mark.parametrize(("name", "injury"), [("nip", (3, 3)), ("nip", (4, 5)), ("trip", (1, 2))])
def test_k33_a_hold_ends_when_the_holder_is_pushed_or_knocked_down(name, injury):
    assert facing_off(holding(name), holder="away").wound(*injury, name=name).state.holder == -1


@pytest.mark.parametrize("rounds", [1, 2])
def test_k33_a_hold_ends_by_itself_at_the_end_of_the_next_round(rounds):
    table = facing_off(holding("grab"), rules={"hold_rounds": rounds}).graze("grab")
    for _ in range(rounds):
        table.next_round()
        assert table.state.holder == 0
    assert table.finish_round().state.holder == -1


def test_k33_a_hold_on_the_holder_reverses_it():
    table = facing_off(holding("reverse"), holder="away").graze("reverse")
    assert (table.conditions(0), table.conditions(1)) == ({"holding"}, {"held"})


def test_k34_blindness_takes_a_dex_and_a_ref_die_until_the_end_of_the_next_round():
    table = facing_off(holding("poke")).wound(5, 6)

    def dice():
        pools = table.driver.view(1).board["fighters"][1]["pools"]
        return pools["dex"], pools["ref"]

    assert dice() == (3, 3)
    assert (table.next_round(), dice()) == ([3, 3, 4, 5, 4, 5], (3, 3))
    table.next_round()
    assert dice() == (4, 4)


@pytest.mark.parametrize(("mat", "ref", "blinded"), [("street", 1, True), ("ancient", 2, False)])
def test_k34_sand_rolls_dex_against_whole_ref(mat, ref, blinded):
    table = facing_off(holding("sand"), holding("cover"), mat=mat).act("play", card="sand").score(2)
    assert (table.asks, table.request.count) == ((1, "ref"), 4)
    assert ("blinded" in table.score(ref).conditions(1)) == blinded
    assert table.state.attacks == 0


@pytest.mark.parametrize("mat", ["traditional", "classic", "cage", "dojo", "ring"])
def test_k34_sand_needs_a_mat_that_has_some(mat):
    assert facing_off(holding("sand"), mat=mat).refused("play", card="sand") == ("K34", "no-sand")


def test_k35_a_condition_does_not_stack_with_itself():
    table = facing_off(holding("poke", "poke")).wound(6, 6).wound(6, 6)
    assert table.next_round() == [3, 2, 4, 5, 3, 4]


def test_k35_a_condition_can_be_renewed():
    table = facing_off(holding("poke", "grab"), {"conditions": ["blinded"]}, holder="home")
    table.next_round()
    table.wound(5, 6).graze("grab").next_round()
    assert table.conditions(1) == {"blinded", "held"}
    assert table.driver.view(1).board["fighters"][1]["pools"]["dex"] == 3


def test_k35_different_conditions_add_up():
    away = holding("duck", down=True, conditions=["blinded", "stunned"])
    table = facing_off(holding("poke"), away, profiles=(None, {"ref": 6})).act("play", card="poke")
    assert table.act("defend", card="duck").score(0).request.count == 3
