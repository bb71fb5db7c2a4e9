from collections import Counter
from fractions import Fraction

import icepool
import pytest

from arbitro.core.action import Action
from arbitro.core.chance import SeededChance
from arbitro.core.rng import Rng
from arbitro.games.kumite.bots.forecast import forecast
from arbitro.games.kumite.game import GAME
from arbitro.games.kumite.rules.vocabulary import Colour
from tests.kumite.dojo import card, facing_off, holding

DIE = icepool.Die([0, 0, 0, 1, 1, 2])
QUESTIONS = [
    (4, 2, 3, 0, "yellow", "yellow", 1),
    (5, 4, 3, 2, "green", "red", 1),
    (3, 2, 1, 1, "red", "green", 2),
    (1, 1, 1, 0, "red", "yellow", 0),
    (7, 1, 5, 3, "green", "yellow", 1),
    (5, 5, 3, -2, "green", "green", 1),
]


def calculated(*numbers):
    calculator = GAME.calculators()["attack"]
    question = dict(zip(calculator.question.model_fields, numbers, strict=False))
    return calculator.answer(calculator.question(**question))


def icepool_successes(dice, zone):
    def rerolled(worths):
        if zone == "green" and min(worths) == 0:
            return sum(worths) + DIE
        if zone == "red" and max(worths) > 0:
            return sum(worths) - max(worths) + DIE
        return sum(worths)

    return DIE.pool(dice).expand().map(rerolled, star=False)


def icepool_damage(dice, defence, resistance, bonus, zone, defence_zone, each_saves):
    def damage(margin, saves):
        impacts = margin + bonus
        automatic = (impacts >= 2) + (impacts >= 4) + (impacts >= 7)
        return automatic + max(0, impacts - automatic - each_saves * saves) if margin > 0 else 0

    margin = icepool_successes(dice, zone) - icepool_successes(defence, defence_zone)
    return margin.probability(">", 0), icepool.map(damage, margin, resistance @ DIE)


@pytest.mark.parametrize("numbers", QUESTIONS)
def test_the_calculator_agrees_with_icepool(numbers):
    hit, damage = icepool_damage(*numbers)
    answer = calculated(*numbers)
    assert Fraction(answer["hit"]) == hit
    assert answer["damage"] == {
        str(n): str(damage.probability(n)) for n in range(damage.max_outcome() + 1)
    }


@pytest.mark.parametrize("numbers", QUESTIONS)
def test_the_bots_forecast_agrees_with_the_calculator(numbers):
    dice, defence, resistance, bonus, zone, defence_zone, saves = numbers
    quick = forecast(dice, Colour(zone), defence, Colour(defence_zone), bonus, resistance, saves)
    answer = calculated(*numbers)
    mean = sum(int(n) * Fraction(share) for n, share in answer["damage"].items())
    assert (quick.hit, quick.mean) == pytest.approx((Fraction(answer["hit"]), mean))


def test_the_calculator_gives_what_play_does_against_a_green_block_that_absorbs():
    cards = {"x": card(zone="G/^"), "y": card("block", "do: impact(rival, -2)", zone="G/^")}
    table = facing_off(holding("x"), holding("y"), cards=cards, profiles=({"dex": 5}, {"ref": 5}))
    (odds,) = table.act("play", card="x").preview("defend", card="y")["odds"]
    assert (
        calculated(5, 5, 3, odds["impact_bonus"], "green", "green")["hit"]
        == odds["hit"]["fraction"]
    )
    assert (odds["impact_bonus"], round(odds["hit"]["value"], 3)) == (-2, 0.423)


def test_the_calculator_takes_the_largest_pools_and_very_large_bonuses():
    def four(modifier, kind):
        return card(kind, *[f"do: {modifier}"] * 4)

    def sizes(attack, defence):
        marks = ["on-fire", "on-guard", "focused", "struggling", "alert", "braced"]
        best = {"dex": 10, "ref": 10, "res": 10, "arts": ["fists"]}
        home, away = holding("x", conditions=marks), holding("y", conditions=marks)
        table = facing_off(home, away, cards={"x": attack, "y": defence}, profiles=(best, best))
        (odds,) = table.act("play", card="x").preview("defend", card="y")["odds"]
        pools = (odds[part]["size"] for part in ("attack", "defence", "resistance"))
        return *pools, odds["impact_bonus"]

    for attack, defence in [
        (four("dice(5)", "punch"), four("dice(rival, 5)", "block")),
        (four("dice(rival, 3)", "punch"), four("dice(3)", "block")),
        (four("impact(3)", "punch") | {"impact": 6}, card("block")),
        (four("impact(-3)", "punch"), four("impact(rival, -3)", "block")),
    ]:
        assert 0 < Fraction(calculated(*sizes(attack, defence))["hit"]) < 1


def frequencies(table, action, trials=1500):
    """How often each thing befalls away when the action is really played."""
    seen, rng = Counter(), Rng(5)
    for _ in range(trials):
        driver = table.driver.copy()
        driver.chance = SeededChance(rng)
        driver.apply(action)
        while driver.prompt is not None and driver.prompt.kind != "turn":
            driver.apply(driver.prompt.default())
        codes = {event.code for event in driver.events}
        seen[driver.state.home.dealt] += 1
        seen["hit"] += "kumite-hit" in codes
        seen["knockout"] += "kumite-knocked-out" in codes
        seen["ring_out"] += bool(codes & {"kumite-ring-out", "kumite-lost-by-ring-out"})
        seen["knockdown"] += "kumite-knocked-down" in codes
    return {key: count / trials for key, count in seen.items()}


def assert_close(odds, seen):
    claimed = {key: odds[key] for key in ("hit", "knockout", "ring_out", "knockdown")}
    claimed |= dict(enumerate(odds["damage"]))
    assert sum(Fraction(chance["fraction"]) for chance in odds["damage"]) == 1
    assert seen.keys() <= claimed.keys()
    for key, chance in claimed.items():
        assert seen.get(key, 0) == pytest.approx(chance["value"], abs=0.04), key


@pytest.mark.parametrize("mat", ["street", "classic", "traditional"])
def test_an_attacks_preview_agrees_with_simulated_frequencies(mat):
    cards = {
        "x": card(
            "kick", "when: succeeds; do: push | do: dice(rival, res, -1)", impact=1, zone="G/^"
        )
    }
    home, away = holding("x", square="d6"), {"square": "d7", "stamina": 5}
    table = facing_off(home, away, cards=cards, mat=mat)
    (odds,) = table.preview("play", card="x")["odds"]
    assert odds["knockout"]["value"] > 0.05
    assert_close(odds, frequencies(table, Action("play", card="x")))


def test_a_defences_preview_agrees_with_simulated_frequencies():
    cards = {"y": card("block", "do: impact(rival, -1) | when: succeeds; do: damage", zone="R/^")}
    table = facing_off(holding("smash"), holding("y", stamina=3), cards=cards)
    (odds,) = table.act("play", card="smash").preview("defend", card="y")["odds"]
    assert_close(odds, frequencies(table, Action("defend", card="y")))


def test_a_preview_names_each_modifier_and_gives_odds_with_and_without_a_defence():
    home, away = holding("poke", conditions=["blinded"]), holding("poke", down=True)
    table = facing_off(home, away, profiles=({"arts": ["fists"]}, None))
    bare, guarded = table.preview("play", card="poke")["odds"]
    assert [(m["rule"], m["value"]) for m in bare["attack"]["modifiers"]] == [
        ("K4", 1),
        ("K34", -1),
    ]
    assert [odds["defence"]["size"] for odds in (bare, guarded)] == [1, 3]
    assert guarded["hit"]["fraction"] == calculated(4, 3, 3, 0, "yellow")["hit"]


def test_being_set_on_fire_already_is_not_taken_for_a_ring_out():
    table = facing_off(holding("shove", "poke", square="d7"), {"square": "d8"}, mat="classic")
    table.attack("shove").score(1, 0).act("face", facing="south").score(1)
    assert table.preview("play", card="poke")["odds"][0]["ring_out"]["value"] < 0.3


def test_an_escape_and_an_opposed_card_have_odds():
    table = facing_off(holding("sand"), holder="away", mat="street")
    even = calculated(4, 4, 1, 0, "yellow")["hit"]
    assert table.preview("escape")["odds"][0]["hit"]["fraction"] == even
    assert table.preview("play", card="sand")["odds"][0]["hit"]["fraction"] == even
