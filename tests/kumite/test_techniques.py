import pytest

from tests.kumite.dojo import card, facing_off, holding


def test_k23_effects_fire_on_play_whatever_happens_and_on_success_only_then():
    cards = {"x": card("kick", "when: play; do: gain_mp | when: succeeds; do: lose_mp(2)", cost=2)}
    missed = facing_off(holding("x"), cards=cards).miss("x")
    assert (missed.home.ap, missed.home.mp, missed.away.mp) == (1, 4, 3)
    assert facing_off(holding("x"), cards=cards).graze("x").away.mp == 1
    assert missed.home.discards == ["x"]


def test_k24_each_attack_uses_the_next_of_three_opportunities_even_if_it_misses():
    table = facing_off(holding("second", "second", "poke", "poke", "boot", ap=9))
    assert table.refused("play", card="second") == ("K24", "wrong-opportunity")
    table.miss().miss("second")
    assert table.refused("play", card="second") == ("K24", "wrong-opportunity")
    assert table.miss().refused("play", card="boot") == ("K24", "no-opportunity-left")


def test_k24_a_defence_must_fit_the_attacks_opportunity():
    table = facing_off(holding("poke", "poke"), holding("late-cover", "duck", "boot"))
    table.act("play", card="poke")
    assert table.refused("defend", card="late-cover") == ("K24", "wrong-opportunity")
    assert table.refused("defend", card="boot") == ("K27", "not-a-defence-card")
    table.act("no-defence").score(0, 0).act("play", card="poke").act("defend", card="late-cover")
    assert table.away.discards == ["late-cover"]


@pytest.mark.parametrize(("rolls", "stamina"), [((1, 1), 10), ((2, 1, 1), 12)])
def test_k24_a_defence_succeeds_when_the_attack_misses(rolls, stamina):
    table = facing_off(holding("poke"), holding("riposte")).act("play", card="poke")
    assert table.act("defend", card="riposte").score(*rolls).home.stamina == stamina


def test_k24_a_neutral_card_rolls_nothing_and_neither_breaks_nor_joins_a_streak():
    table = facing_off(holding("poke", "hop", "poke", "boot", "cover", ap=5))
    assert table.refused("play", card="cover") == ("K24", "defence-card-only")
    table.graze().act("play", card="hop").graze()
    assert not table.events("kumite-three-in-a-row")
    assert table.graze("boot").events("kumite-three-in-a-row")


@pytest.mark.parametrize(
    ("user_down", "rival_down", "playable"),
    [
        (False, False, {"poke", "nip"}),
        (False, True, {"poke", "nip"}),
        (True, False, {"nip", "floored"}),
        (True, True, {"nip", "floored", "tangle"}),
    ],
)
def test_k25_keywords_say_who_must_be_down(user_down, rival_down, playable):
    home = holding("poke", "nip", "floored", "tangle", down=user_down)
    offers = facing_off(home, {"down": rival_down}).controls()["cards"]
    assert {offer["card"] for offer in offers if offer["refusal"] is None} == playable
    assert {offer["refusal"]["rule"] for offer in offers if offer["refusal"]} == {"K25"}


def test_k25_hold_holds_the_rival_on_a_success_only():
    table = facing_off(holding("grab", "grab")).miss("grab")
    assert "held" not in table.conditions(1)
    assert "held" in table.graze("grab").conditions(1)


@pytest.mark.parametrize(
    ("facing", "green", "red"),
    [("north", "c5", "e5"), ("east", "e5", "e3"), ("south", "e3", "c3"), ("west", "c3", "c5")],
)
def test_k26_the_zone_turns_with_its_user(facing, green, red):
    for square, colour in ((green, "green"), (red, "red")):
        table = facing_off(holding("aimed", facing=facing), {"square": square})
        offer = table.controls()["cards"][0]
        assert {"x": table.away.x, "y": table.away.y, "colour": colour} in offer["zone"]
        assert table.attack("aimed").events("kumite-attacked")[0]["colour"] == colour


def test_k26_the_rival_must_be_on_a_coloured_square():
    table = facing_off(holding("aimed", facing="east"))
    assert table.refused("play", card="aimed") == ("K26", "out-of-zone")


@pytest.mark.parametrize(
    ("square", "dice", "again", "total"),
    [
        ("c5", (1, 2, 4), 6, 3),
        ("c5", (4, 5, 6), None, 4),
        ("d5", (1, 4, 6), None, 3),
        ("e5", (6, 4, 2), 1, 1),
        ("e5", (5, 4, 2), 6, 3),
        ("e5", (1, 2, 3), None, 0),
    ],
)
def test_k26_green_rerolls_a_failure_and_red_the_highest_success(square, dice, again, total):
    home = holding("aimed", facing="north")
    table = facing_off(home, {"square": square}, profiles=({"dex": 3}, None))
    table.attack("aimed").roll(*dice)
    if again:
        table.roll(again)
    assert table.asks == (1, "ref")
    assert sum(hit["impacts"] for hit in table.score(0).events("kumite-hit")) == total


def test_k26_colours_count_for_a_defence_card_too():
    table = facing_off(holding("poke"), holding("aimed-cover", square="c5", facing="south"))
    table.act("play", card="poke").act("defend", card="aimed-cover").score(1).roll(1, 1, 1, 1)
    assert table.roll(4).events("kumite-missed")


def test_k27_a_card_defends_with_whole_ref_and_impacts_are_the_difference_plus_the_bonus():
    table = facing_off(holding("smash"), holding("cover")).act("play", card="smash")
    table.act("defend", card="cover").roll(6, 6, 4, 1).roll(4, 4, 1, 1)
    assert table.events("kumite-hit")[0]["impacts"] == 5


@pytest.mark.parametrize(
    ("ref", "conditions", "percent", "dice"),
    [
        (4, [], 50, 2),
        (5, [], 50, 3),
        (4, ["on-fire"], 50, 3),
        (5, ["stunned"], 50, 2),
        (4, [], 100, 4),
    ],
)
def test_k27_with_no_card_ref_is_halved_up_before_modifiers(ref, conditions, percent, dice):
    rules, profiles = {"bare_defence_percent": percent}, (None, {"ref": ref})
    table = facing_off(holding("poke"), {"conditions": conditions}, rules, profiles=profiles)
    assert table.attack().score(0).request.count == dice


def test_k27_a_tie_is_a_miss():
    assert facing_off(holding("smash")).attack("smash").score(2, 2).events("kumite-missed")


def test_k27_the_defence_prompt_does_not_depend_on_the_hand():
    for name in ("cover", "poke"):
        table = facing_off(holding("poke"), holding(name))
        table.driver.discreet = True
        assert table.act("play", card="poke").asks == (1, "defend")


@pytest.mark.parametrize(("binds", "after_ref"), [(True, "reroll"), (False, "turn")])
def test_k26_the_house_may_let_red_bind_only_the_attacker(binds, after_ref):
    cards = {"x": card(zone="R/^"), "y": card("block", zone="R/^")}
    table = facing_off(holding("x"), holding("y"), {"red_binds_defence": binds}, cards)
    table.act("play", card="x").act("defend", card="y").score(1)
    assert table.asks == (0, "reroll")
    assert table.roll(1).score(1).request.kind == after_ref
