"""Whatever a pack is allowed to hold, its matches end."""

import contextlib
import random

import pytest

from arbitro.core.authoring.problems import ProblemsError
from arbitro.core.authoring.schema import schema_at
from arbitro.core.chance import SeededChance
from arbitro.core.driver import Driver, Keep
from arbitro.core.language import LANGUAGES
from arbitro.core.rng import Rng
from arbitro.core.rules import Setup
from arbitro.games import GAME_IDS, find_game
from arbitro.workshop.packs import build_pack, new_document
from tests.support.matches import prompts
from tests.workshop.support import pack_of

_LEFT_ALONE = ("name", "blurb", "deck", "team", "position", "arts", "skills", "traits")


def extreme(game, path, rng):
    """A value at one of the bounds that the schema allows, or None if there are none."""
    node = schema_at(game.schema, path)
    if "enum" in node:
        return rng.choice(node["enum"])
    if "minimum" in node:
        return rng.choice([node["minimum"], node["maximum"]])
    if node.get("type") == "boolean":
        return rng.random() < 0.5
    if node.get("type") == "array":
        size = rng.choice([1, 1, 2, node["maxItems"]])
        items = [extreme(game, [*path, "0"], rng) for _ in range(size)]
        return None if None in items else items
    if "properties" in node:
        keys = [k for k in node["properties"] if k in node["required"] or rng.random() < 0.5]
        return {key: extreme(game, [*path, key], rng) for key in keys}
    return None


def extreme_pack(game_id, seed, tries):
    """Piles extreme changes on one side and the rules, and keeps each that is accepted."""
    game, rng = find_game(game_id), random.Random(seed)
    house = game.house.data
    side = rng.choice(game.house.sides)
    deck = house[game.side_section][side].get("deck")
    pack = build_pack(new_document(game_id, "Extreme"))
    for _ in range(tries):
        section = rng.choice([*filter(house.get, house), "rules", "cards", "cards"])
        ids = [
            k
            for k, e in house[section].items()
            if section == "rules" or e.get("team", side) == side
        ]
        ids = {"cards": deck, game.side_section: [side]}.get(section) or ids
        key = rng.choice(list(ids))
        change = extreme(game, [section, key], rng) if section == "rules" else None
        if section != "rules":
            fields = [f for f in house[section][key] if f not in _LEFT_ALONE and rng.random() < 0.5]
            values = {field: extreme(game, [section, key, field], rng) for field in fields}
            change = {field: value for field, value in values.items() if value is not None}
        if change is not None:
            entries = {**pack.document.get(section, {}), key: change}
            with contextlib.suppress(ProblemsError):
                pack = build_pack({**pack.document, section: entries})
    return pack, side


def play_out(pack, side, seed, bot):
    driver = Driver.start(Setup(pack.content, (side, side)), SeededChance(Rng(seed)), Keep.EVENTS)
    return sum(1 for _ in prompts(driver, seed, bot))


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("game", GAME_IDS)
def test_every_accepted_pack_has_words_and_plays_to_its_end(game, seed):
    pack, side = extreme_pack(game, seed, tries=60)
    assert len(pack.changes()) > 2
    assert all(find_game(game).catalogue(pack.content.built, each) for each in LANGUAGES)
    assert play_out(pack, side, seed, "random") > 0


@pytest.mark.parametrize("bot", ["random", "standard"])
def test_a_team_with_no_cards_and_no_plays_can_play(bot):
    body = '[without]\ncards = "all"\nplays = "all"\n[rules]\ntime_levels = 2'
    assert play_out(pack_of(body, "takkure"), "yamato", 1, bot) > 0


def test_a_pack_whose_only_mat_no_roll_gives_can_play():
    body = '[without]\nmats = "all"\n[rules]\nagreed_mat = false\n[mats.cage]\nrolls = []'
    assert play_out(pack_of(body), "rocio", 1, "random") > 0
