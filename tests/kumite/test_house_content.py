import json
from collections import Counter

import pytest

from arbitro.core.abilities.lines import write_clauses
from arbitro.core.chance import Chance, SeededChance
from arbitro.core.driver import Driver
from arbitro.core.language import LANGUAGES, say
from arbitro.core.rng import Rng
from arbitro.core.rules import Setup
from arbitro.games.kumite.abilities.words import WORDS
from arbitro.games.kumite.game import GAME
from arbitro.games.kumite.rules.content import zone_cells
from arbitro.games.kumite.rules.grid import square_name
from arbitro.games.kumite.rules.vocabulary import CardType
from tests.kumite.dojo import Dojo, card, content

HOUSE = GAME.house.data
CARDS = HOUSE["cards"]
ATTACK_FOR = {"against(kick)": "kick", "against(grapple)": "throw", "against(ground)": "ground"}
FAR_REACHING = "YYYYY/YYYYY/YY^YY/YYYYY/YYYYY"
ATTACKS = {kind: card(kind, zone=FAR_REACHING) for kind in ("punch", "kick", "throw", "ground")}
BENCH = GAME.load(content(cards=ATTACKS)).data


def test_there_are_twelve_cards_of_each_type_and_enough_arts_and_fighters():
    assert Counter(entry["type"] for entry in CARDS.values()) == dict.fromkeys(CardType, 12)
    assert len(HOUSE["arts"]) >= 12
    assert len(HOUSE["fighters"]) >= 8
    assert len(HOUSE["mats"]) == 7


def test_no_two_cards_are_the_same_but_for_the_name_even_across_types():
    bodies = {json.dumps({**entry, "name": 0, "type": 0}) for entry in CARDS.values()}
    assert len(bodies) == len(CARDS)


def test_no_name_belongs_to_two_cards_in_any_language():
    names = [name for entry in CARDS.values() for name in {*map(str.lower, entry["name"].values())}]
    assert len(names) == len(set(names))


def test_every_card_is_in_some_ready_deck():
    assert {name for deck in GAME.house.built.decks.values() for name in deck} == set(CARDS)


@pytest.mark.parametrize("mat", HOUSE["mats"])
def test_k5_each_fighter_has_a_choice_of_decks_and_none_holds_a_dead_card(mat):
    library = GAME.house.built
    for fighter in HOUSE["fighters"]:
        driver = Driver.start(
            Setup(GAME.house, (fighter, fighter), {"mat": mat}), SeededChance(Rng(1))
        )
        offered = [action["deck"] for action in driver.prompt.options()]
        sand = any("throw-sand" in library.decks[deck] for deck in offered)
        assert len(offered) > 1
        assert sand == HOUSE["mats"][mat]["sand"]


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_house_value_has_words(language):
    assert all(say(language, f"kumite-rule-{key}") for key in HOUSE["rules"])


def written(condition):
    return write_clauses(WORDS, {"if": condition})["if"]


def position_for(entry, wanted, cell):
    """Where home may play the card, with the rival on one cell of its zone, and `wanted` true."""
    needs = [each["if"] for each in entry["abilities"] if "do" not in each]
    words = {*entry["keywords"], *map(written, needs), *wanted}
    defending = entry["type"] in ("block", "dodge")
    opportunity = max(entry["opportunities"] or [1])
    right, ahead = cell
    x, y = 3, 7 - ahead if "at_edge(rival)" in words else 3
    attack = next((ATTACK_FOR[word] for word in ATTACK_FOR if word in words), "punch")
    return {
        "mat": "street",
        "active": "away" if defending else "home",
        "attacks": ["hit" if "after_hit" in words else "miss"] * (opportunity - 1),
        "holder": "away" if "held" in words else "home" if "held(rival)" in words else None,
        "home": {
            "square": square_name(x, y),
            "facing": "north",
            "hand": ["tested"],
            "stamina": 5,
            "down": bool(words & {"ground_only", "both_down", "down"}),
            "conditions": ["countering"] if "is(countering)" in words else [],
        },
        "away": {
            "square": square_name(x + right, y + ahead),
            "facing": "north" if "turned_away(rival)" in words else None,
            "hand": [attack] if defending else [],
            "down": bool(words & {"down(rival)", "both_down"}),
        },
    }


def bench_with(entry):
    return GAME.load({**BENCH, "cards": {**BENCH["cards"], "tested": entry}})


def outcome(bench, position, hit):
    """The dice rolled and the state left, when the attack in question hits or misses."""
    table = Dojo.__new__(Dojo)
    setup = Setup(bench, ("ana", "bea"), {}, position)
    table.driver = Driver.start(setup, Chance())
    if position["active"] == "away":
        table.act("play", card=position["away"]["hand"][0])
    offered = [action for action in table.request.options() if action.args.get("card") == "tested"]
    if not offered:
        return None
    table.driver.apply(offered[0])
    while table.request is not None and table.request.kind not in ("turn", "card"):
        if table.driver.prompt is not None:
            table.driver.apply(table.request.default())
        else:
            face = 6 if hit and table.request.kind == "dex" else 2
            table.roll(*[face] * table.request.count)
    return [event.params.get("dice") for event in table.driver.events], GAME.store(table.state)


def lesser_cards(entry):
    """The card without each thing that it does, and the conditions under which that shows."""
    if entry["impact"]:
        yield "impact", {**entry, "impact": 0}, []
    if "hold" in entry["keywords"]:
        yield "hold", {**entry, "keywords": [k for k in entry["keywords"] if k != "hold"]}, []
    shows = {"escape": ["held"], "rise": ["down"]}
    parts = [(each, effect) for each in entry["abilities"] for effect in each.get("do", [])]
    if any(effect["word"] == "knock_down" for _, effect in parts):
        # Knocking a standing holder down would break the hold anyway.
        shows["escape"].append("down(rival)")
    for ability, effect in parts:
        less = {**ability, "do": [other for other in ability["do"] if other is not effect]}
        rest = [less if each is ability else each for each in entry["abilities"]]
        wanted = [written(ability["if"])] if "if" in ability else []
        lesser = {**entry, "abilities": [each for each in rest if each.get("do") != []]}
        yield effect["word"], lesser, wanted + shows.get(effect["word"], [])


@pytest.mark.parametrize("name", CARDS)
def test_every_part_of_every_card_takes_effect(name):
    entry = CARDS[name]
    cells = [cell[:2] for cell in zone_cells(entry["zone"])] or [(3, 0)]
    whole = bench_with(entry)
    parts = list(lesser_cards(entry))
    assert parts
    for part, lesser, wanted in parts:
        positions = [position_for(entry, wanted, cell) for cell in cells]
        less = bench_with(lesser)
        assert any(
            outcome(whole, position, hit) != outcome(less, position, hit)
            for position in positions
            for hit in (True, False)
        ), part
