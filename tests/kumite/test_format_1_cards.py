"""Each effect and condition of format 1 keeps its meaning once it is an ability."""

import pytest

from arbitro.games.kumite.game import GAME
from arbitro.games.kumite.storage.old_cards import abilities_of
from tests.kumite import dojo
from tests.kumite.dojo import facing_off, holding


def effect(name, amount=1, trigger="success", conditions=()):
    return {"trigger": trigger, "effect": name, "amount": amount, "conditions": list(conditions)}


def card(kind, *effects, needs=(), **fields):
    return dojo.card(kind, *abilities_of(list(needs), list(effects)), **fields)


def played(name, amount=1, home=None, away=None, **position):
    cards = {"x": card("neutral", effect(name, amount))}
    table = facing_off(holding("x", **(home or {})), away, cards=cards, **position)
    return table.act("play", card="x")


def test_k23_effects_on_the_rolls():
    def early(*changes):
        return [effect(name, amount, "play") for name, amount in changes]

    cards = {
        "x": card("kick", *early(("dice", 2), ("rival_dice", -1), ("impact", 3), ("pierce", 2))),
        "y": card("block", *early(("dice", 3), ("rival_dice", -1), ("absorb", 2))),
    }
    table = facing_off(holding("x"), holding("y"), cards=cards).act("play", card="x")
    table.act("defend", card="y").score(2, 1, 0)
    assert [len(roll["dice"]) for roll in table.events("kumite-rolled")] == [5, 6, 1]
    assert table.events("kumite-hit")[0]["impacts"] == 2


def test_k23_a_hit_that_is_wholly_absorbed_still_succeeds_and_needs_no_res_roll():
    cards = {"y": card("block", effect("absorb", 3, "play"))}
    table = facing_off(holding("grab"), holding("y"), cards=cards).act("play", card="grab")
    table.act("defend", card="y").score(1, 0)
    assert (table.asks, table.away.stamina, table.state.holder) == ((0, "turn"), 12, 0)


def test_k23_effects_on_points():
    assert (played("damage", 2).away.stamina, played("damage", 2).home.dealt) == (10, 2)
    assert played("damage", 2, away={"stamina": 2}).state.ending == "knockout"
    assert played("heal", 3, {"stamina": 10}).home.stamina == 12
    assert played("draw", 2).draw("poke", "hop").home.hand == ["poke", "hop"]
    assert played("gain_mp", 2).home.mp == 5
    assert played("drain_ap", 2, away={"ap": 1}).away.ap == 0
    assert played("drain_mp", 2).away.mp == 1
    cards = {"x": card("punch", effect("gain_ap", 2))}
    assert facing_off(holding("x"), cards=cards).graze("x").home.ap == 4


def test_k23_effects_on_places():
    assert played("push", 2).squares == ("d4", "d7")
    assert played("advance", 3, away={"square": "d7"}).squares == ("d6", "d7")
    assert played("retreat", 3, {"square": "d2"}).squares == ("d1", "d5")
    assert played("swap").squares == ("d5", "d4")
    assert played("face", home={"facing": "west"}).home.facing == "north"
    assert played("spin").away.facing == "north"


@pytest.mark.parametrize("name", ["retreat", "swap"])
def test_k33_no_effect_moves_a_holder_or_the_one_he_holds(name):
    assert played(name, holder="home").squares == ("d4", "d5")


@pytest.mark.parametrize(
    ("name", "seat", "now", "later"),
    [
        ("knock_down", 1, "down", "down"),
        ("drop", 0, "down", "down"),
        ("blind", 1, "blinded", "blinded"),
        ("stun", 1, None, "stunned"),
        ("slow", 1, None, "slowed"),
        ("wind", 1, None, "winded"),
        ("numb", 1, "numbed", "numbed"),
        ("focus", 0, "focused", "focused"),
        ("alert", 0, "alert", "alert"),
        ("brace", 0, "braced", "braced"),
        ("rally", 0, None, "rallied"),
    ],
)
def test_k23_effects_that_leave_a_condition(name, seat, now, later):
    table = played(name)
    assert table.conditions(seat) == {now} - {None}
    table.next_round()
    assert table.conditions(seat) == {later}
    table.next_round()
    assert table.conditions(seat) == {later} & {"down"}


@pytest.mark.parametrize(
    ("condition", "pools"),
    [
        ("slowed", [3, 3, 5, 4, 4, 3]),
        ("winded", [3, 4, 4, 4, 4, 3]),
        ("numbed", [3, 4, 5, 3, 4, 3]),
        ("focused", [3, 4, 5, 5, 4, 3]),
        ("alert", [3, 4, 5, 4, 5, 3]),
        ("braced", [3, 4, 5, 4, 4, 4]),
        ("rallied", [4, 4, 6, 4, 4, 3]),
    ],
)
def test_k23_what_those_conditions_do_to_the_pools(condition, pools):
    board = facing_off({"conditions": [condition]}).driver.view(0).board
    assert list(board["fighters"][0]["pools"].values()) == pools


@pytest.mark.parametrize(
    ("need", "true", "false"),
    [
        ("rival_down", {"away": {"down": True}}, {}),
        ("rival_standing", {}, {"away": {"down": True}}),
        ("rival_held", {"holder": "home"}, {"holder": "away"}),
        ("rival_at_edge", {"away": {"square": "h4"}}, {"away": {"square": "g7"}}),
        ("rival_turned", {"away": {"facing": "east"}}, {}),
        ("self_down", {"home": {"down": True}}, {"away": {"down": True}}),
        ("self_held", {"holder": "away"}, {"holder": "home"}),
        ("self_hurt", {"home": {"stamina": 6}}, {"home": {"stamina": 7}}),
        ("after_hit", {"attacks": ["miss", "hit"]}, {"attacks": ["hit", "miss"]}),
        ("after_defence", {"home": {"conditions": ["countering"]}}, {}),
    ],
)
def test_k23_what_a_card_may_need(need, true, false):
    def refusal(position):
        home = holding("x", **position.get("home", {}))
        cards = {"x": card("neutral", effect("gain_mp"), needs=[need], keywords=["ground"])}
        return facing_off(**{**position, "home": home}, cards=cards).preview("play", card="x")

    assert refusal(true)["refusal"] is None
    assert refusal(false)["refusal"]["params"]["need"] == "cards.x.0.if"


@pytest.mark.parametrize(("attack", "dice"), [("boot", 6), ("poke", 4), ("grab", 5), ("trip", 5)])
def test_k23_a_defence_may_depend_on_the_type_of_attack(attack, dice):
    kicks, grapples = (
        effect("dice", amount, "play", [need])
        for amount, need in ((2, "against_kick"), (1, "against_grapple"))
    )
    table = facing_off(holding(attack), holding("y"), cards={"y": card("block", kicks, grapples)})
    assert table.act("play", card=attack).act("defend", card="y").score(0).request.count == dice


def test_k23_countering_lasts_to_the_end_of_the_defenders_next_turn():
    table = facing_off(holding("poke"), holding("cover"), second_turn=True).act("play", card="poke")
    table.act("defend", card="cover").score(0, 0).next_round()
    assert table.act("end-turn").conditions(1) == {"countering"}
    assert table.act("end-turn").conditions(1) == set()


def test_a_cards_text_follows_from_its_effects():
    effects = effect("push", 2), effect("dice", -1, "play", ["after_hit"]), effect("stun")
    table = facing_off(cards={"x": card("kick", *effects, needs=["rival_standing"])})
    entry = GAME.catalogue(table.state.library, "en")["cards"][-1]
    assert entry["text"] == [
        "Only if the rival is standing.",
        "If your last attack this turn hit, −1 die.",
        "On a success, push the rival 2 squares and the rival is stunned.",
    ]


def test_a_change_to_one_field_of_a_house_card_keeps_the_other():
    changes = {"cards": {"o-soto-gari": {"effects": [effect("push")]}, "stomp": {"needs": []}}}
    cards = GAME.content_format.upgraded(changes)["cards"]
    assert [each["when"]["word"] for each in cards["o-soto-gari"]["abilities"]] == [
        "to_play",
        "succeeds",
    ]
    assert cards["stomp"] == {"abilities": []}
