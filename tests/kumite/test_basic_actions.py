import pytest

from tests.kumite.dojo import facing_off, holding


def test_k17_momentum_turns_one_ap_into_one_mp_once():
    table = facing_off().act("momentum")
    assert (table.home.ap, table.home.mp) == (2, 4)
    assert table.refused("momentum") == ("K17", "momentum-comes-first")


def test_k17_k18_after_a_step_both_are_refused_with_the_reason():
    table = facing_off().act("step", direction="south")
    assert table.refused("momentum") == ("K17", "momentum-comes-first")
    assert table.refused("recover") == ("K18", "recover-comes-first")


@pytest.mark.parametrize(("kind", "rule"), [("momentum", "K17"), ("recover", "K18")])
def test_k17_k18_on_guard_rules_both_out_for_that_round(kind, rule):
    table = facing_off().act("guard").act("end-turn")
    assert table.refused(kind) == (rule, f"{kind}-after-guard")
    table.next_round()
    assert table.act(kind).home.ap == 2


@pytest.mark.parametrize("kind", ["momentum", "recover"])
def test_k17_a_defence_card_does_not_count_as_an_earlier_action(kind):
    table = facing_off(holding("poke"), holding("cover")).act("play", card="poke")
    table.act("defend", card="cover").score(0, 0).act("end-turn")
    assert table.act(kind).away.ap == 1


@pytest.mark.parametrize(("before", "after"), [(5, 6), (12, 12)])
def test_k18_recover_gives_one_stamina_up_to_the_starting_value(before, after):
    assert facing_off({"stamina": before}).act("recover").home.stamina == after


def test_k18_recover_rules_out_attacks_and_basic_actions_but_not_moving():
    table = facing_off(holding("poke", "hop")).act("recover")
    assert table.refused("play", card="poke") == ("K18", "recovering")
    assert table.refused("drop", facing="north") == ("K18", "recovering")
    assert table.act("play", card="hop").act("step", direction="south").squares[0] == "d3"


def test_k19_dropping_and_getting_up_face_any_way_for_free():
    table = facing_off().act("drop", facing="west")
    assert (table.home.down, table.home.facing, table.home.ap, table.home.mp) == (
        True,
        "west",
        2,
        3,
    )
    table.act("rise", facing="south")
    assert (table.home.down, table.home.facing, table.home.ap, table.home.mp) == (
        False,
        "south",
        1,
        3,
    )


def test_k19_not_while_held():
    table = facing_off({"down": True}, holder="away")
    assert table.refused("rise", facing="north") == ("K19", "posture-while-held")


def test_k20_on_guard_lets_the_rival_go_first_for_a_dex_die_in_that_round():
    table = facing_off(holding("poke", "poke")).act("guard")
    assert table.asks == (1, "turn")
    assert table.refused("guard") == ("K20", "guard-taken")
    assert table.act("end-turn").attack().request.count == 5
    table.score(0, 0).act("end-turn").next_round()
    assert table.attack().request.count == 4


def test_k20_only_the_initiative_winner_and_before_anything_else():
    table = facing_off().act("momentum")
    assert table.refused("guard") == ("K20", "guard-comes-first")
    assert table.act("end-turn").refused("guard") == ("K20", "guard-needs-initiative")


def test_k21_struggling_adds_a_ref_die_in_combat_and_to_escape_once_a_round():
    table = facing_off(None, holding("poke"), holder="away").act("struggle")
    assert table.refused("struggle") == ("K21", "already-struggling")
    assert table.act("escape").request.count == 5
    assert table.score(0, 0).attack().score(0).request.count == 3
    assert facing_off().refused("struggle") == ("K21", "not-held")


def test_k22_release_frees_the_rival_and_ends_the_holders_turn():
    table = facing_off(holder="home").act("release")
    assert (table.home.ap, table.state.holder, table.asks) == (2, -1, (1, "turn"))
    assert table.refused("release") == ("K22", "not-holding")


@pytest.mark.parametrize(
    ("key", "kind", "args"),
    [
        ("momentum_cost", "momentum", {}),
        ("recover_cost", "recover", {}),
        ("posture_cost", "drop", {"facing": "north"}),
        ("guard_cost", "guard", {}),
        ("struggle_cost", "struggle", {}),
        ("escape_cost", "escape", {}),
    ],
)
def test_the_costs_of_basic_actions_are_house_values(key, kind, args):
    held = {"holder": "away"} if kind in ("struggle", "escape") else {}
    assert facing_off(rules={key: 3}, **held).act(kind, **args).home.ap == 0
    assert facing_off(rules={key: 4}, **held).refused(kind, **args) == ("K11", "too-few-ap")
