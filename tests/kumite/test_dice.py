import pytest

from arbitro.bots import make_bot
from arbitro.core.chance import Chance, SeededChance
from arbitro.core.driver import Driver
from arbitro.core.flow import Roll
from arbitro.core.language import LANGUAGES, say
from arbitro.core.rng import Rng
from arbitro.core.rules import Setup
from arbitro.games.kumite.game import GAME
from arbitro.games.kumite.rules.vocabulary import Attribute
from tests.kumite.dojo import Dojo, facing_off, holding


def test_k1_a_four_or_five_is_a_success_and_a_six_is_two():
    table = facing_off(holding("poke")).attack().roll(3, 4, 5, 6)
    assert table.events("kumite-rolled")[0]["successes"] == 4
    assert table.events("kumite-rolled")[0]["expected"] == 2667


def test_k2_modifiers_are_added_before_the_floor_of_one_die():
    position = {"mat": "ancient", "phase": "initiative", "home": {"conditions": ["on-fire"]}}
    table = Dojo(position, home={"movement": 1}).score(1, 0)
    assert (table.asks, table.request.count) == ((0, "movement"), 1)


def test_k2_a_pool_is_never_empty():
    table = facing_off(holding("poke"), {"down": True, "conditions": ["blinded", "stunned"]})
    assert table.attack().score(0).request.count == 1


def test_k3_all_attributes_means_the_six_pools_and_not_stamina():
    table = Dojo({"phase": "initiative", "home": {"conditions": ["on-fire"]}})
    fighter = table.driver.view(0).board["fighters"][0]
    assert list(fighter["pools"].values()) == [4, 5, 6, 5, 5, 4]
    assert fighter["stamina"] == fighter["max_stamina"] == 12


@pytest.mark.parametrize(
    ("arts", "name", "dice"),
    [
        (["fists"], "poke", 5),
        (["fists"], "boot", 3),
        (["fists"], "shove", 4),
        (["hands"], "shove", 5),
        (["fists", "hands"], "poke", 5),
        (["fists", "hands"], "boot", 4),
    ],
)
def test_k4_arts_give_an_attack_at_most_one_bonus_and_one_penalty(arts, name, dice):
    table = facing_off(holding(name), profiles=({"arts": arts}, None))
    assert table.attack(name).request.count == dice


@pytest.mark.parametrize(("name", "dice"), [("cover", 5), ("duck", 3)])
def test_k4_arts_count_in_defence(name, dice):
    table = facing_off(holding("poke"), holding(name), profiles=(None, {"arts": ["fists"]}))
    table.act("play", card="poke").act("defend", card=name).score(0)
    assert table.request.count == dice


def test_k4_a_favoured_attribute_is_named_among_the_modifiers():
    table = Dojo({"phase": "initiative"}, home={"arts": ["hands"]}).score(1, 0, 0)
    assert table.events("kumite-rolled")[-1]["modifiers"] == [
        {"code": "kumite-modifier-favoured", "params": {"art": "hands"}, "value": 1, "rule": "K4"}
    ]


def asked_for(table):
    request = table.request
    params = {"seat": request.seat, **request.params()}
    names = {"seat": {"0": "Ana", "1": "Bea"}, "card": {"aimed": "Jab"}}
    return say("en", f"kumite-roll-{request.kind}", params, names)


def test_each_roll_of_an_attack_says_who_rolls_for_what_and_against_what():
    table = facing_off(holding("aimed", facing="north"), {"square": "c5"}).attack("aimed")
    assert (
        asked_for(table) == "Ana rolls Dexterity to attack with Jab, against the Reflexes of Bea."
    )
    assert asked_for(table.roll(6, 4, 2, 3)).startswith("Ana rerolls a 2 for the green zone.")
    assert (
        asked_for(table.roll(5)) == "Bea rolls Reflexes to stop Ana's Jab. Successes to match: 4."
    )
    assert asked_for(table.score(1)) == "Bea rolls Resistance to reduce the damage of 3 impacts."


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_roll_is_a_whole_sentence(language):
    seen = set()
    for seed, options in enumerate([{}, {"mat": "dojo"}, {"mat": "street"}, {"mat": "ring"}]):
        driver = Driver.start(Setup(GAME.house, ("iara", "rocio"), options), Chance())
        dice, bot = SeededChance(Rng(seed)), make_bot(GAME, "novice", seed)
        while (request := driver.request) is not None:
            if isinstance(request, Roll):
                seen.add(request.kind)
                params = {"seat": request.seat, **request.params()}
                assert say(language, f"kumite-roll-{request.kind}", params).endswith(".")
                driver.apply(dice.roll(request))
            elif driver.prompt is None:
                driver.apply(dice.draw(request))
            else:
                driver.apply(bot.choose(driver.view(request.seat)))
    assert seen == {*Attribute, "reroll", "roll-off", "mat", "injury", "disorientation"}
