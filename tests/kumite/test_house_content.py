import json
from collections import Counter

import pytest

from arbitro.core.chance import Chance, SeededChance
from arbitro.core.driver import Driver
from arbitro.core.language import LANGUAGES, say
from arbitro.core.rng import Rng
from arbitro.core.rules import Content, Setup
from arbitro.games.kumite.game import GAME
from arbitro.games.kumite.rules.content import Card, Library
from arbitro.games.kumite.rules.grid import square_name
from arbitro.games.kumite.rules.vocabulary import CardType
from tests.kumite.dojo import Dojo, card, content

HOUSE = GAME.house.data
CARDS = HOUSE["cards"]
ATTACK_FOR = {"against_kick": "kick", "against_grapple": "throw", "against_ground": "ground"}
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


def position_for(entry, wanted, cell):
    """Where home may play the card, with the rival on one cell of its zone, and `wanted` true."""
    words = {*entry["keywords"], *entry["needs"], *wanted}
    defending = entry["type"] in ("block", "dodge")
    opportunity = max(entry["opportunities"] or [1])
    right, ahead = cell
    x, y = 3, 7 - ahead if "rival_at_edge" in words else 3
    attack = next((ATTACK_FOR[word] for word in ATTACK_FOR if word in words), "punch")
    return {
        "mat": "street",
        "active": "away" if defending else "home",
        "attacks": ["hit" if "after_hit" in words else "miss"] * (opportunity - 1),
        "holder": "away" if "self_held" in words else "home" if "rival_held" in words else None,
        "home": {
            "square": square_name(x, y),
            "facing": "north",
            "hand": ["tested"],
            "stamina": 5,
            "down": bool(words & {"ground_only", "both_down", "self_down"}),
            "conditions": ["countering"] if "after_defence" in words else [],
        },
        "away": {
            "square": square_name(x + right, y + ahead),
            "facing": "north" if "rival_turned" in words else None,
            "hand": [attack] if defending else [],
            "down": bool(words & {"rival_down", "both_down"}),
        },
    }


def outcome(entry, position, hit):
    """The dice rolled and the state left, when the attack in question hits or misses."""
    data = {**BENCH, "cards": {**BENCH["cards"], "tested": entry}}
    table = Dojo.__new__(Dojo)
    setup = Setup(Content(GAME, data, Library(data)), ("ana", "bea"), {}, position)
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
    shows = {"escape": ["self_held"], "rise": ["self_down"]}
    if any(effect["effect"] == "knock_down" for effect in entry["effects"]):
        # Knocking a standing holder down would break the hold anyway.
        shows["escape"].append("rival_down")
    for effect in entry["effects"]:
        rest = [other for other in entry["effects"] if other is not effect]
        wanted = effect["conditions"] + shows.get(effect["effect"], [])
        yield effect["effect"], {**entry, "effects": rest}, wanted


@pytest.mark.parametrize("name", CARDS)
def test_every_part_of_every_card_takes_effect(name):
    entry = CARDS[name]
    cells = [cell[:2] for cell in Card(name, entry).cells] or [(3, 0)]
    parts = list(lesser_cards(entry))
    assert parts
    for part, lesser, wanted in parts:
        positions = [position_for(entry, wanted, cell) for cell in cells]
        assert any(
            outcome(entry, position, hit) != outcome(lesser, position, hit)
            for position in positions
            for hit in (True, False)
        ), part
