"""The example pack, and the scenario of each of its entries."""

from pathlib import Path

import pytest

from arbitro.core.chance import SeededChance
from arbitro.core.driver import Driver
from arbitro.core.rng import Rng
from arbitro.core.rules import Setup
from arbitro.scenarios.format import parse_scenario
from arbitro.scenarios.run import Run
from arbitro.workshop.packs import read_pack
from tests.support.matches import prompts, stored
from tests.takkure.pitch import GAME

EXAMPLES = Path(__file__).parents[2] / "examples"
PACK = read_pack(EXAMPLES / "takkure.toml").content
ENTRIES = [
    (section, name)
    for section in ("cards", "skills", "plays")
    for name in PACK.data[section]
    if name not in GAME.house.data[section]
] + [("teams", "scavengers")]
SETTLED = "crowd-trouble"


def scenario_of(name):
    return parse_scenario((EXAMPLES / "takkure" / f"{name}.toml").read_text(encoding="utf-8"))


@pytest.mark.parametrize(("section", "name"), ENTRIES)
def test_each_entry_plays_as_its_scenario_says(section, name):
    scenario = scenario_of(name)
    staged = scenario.setup.content.data[section]["yamato" if section == "teams" else name]
    for key in {"abilities", "moment", "copies", "kind", "tokens"} & set(staged):
        assert staged[key] == PACK.data[section][name][key]
    assert Run(scenario).finish().surprises == []


def test_some_player_has_each_skill():
    known = {skill for player in PACK.data["players"].values() for skill in player["skills"]}
    assert {name for section, name in ENTRIES if section == "skills"} <= known


def test_the_standard_bot_finds_uses_for_them_and_goes_without_the_settled_card():
    setup = Setup(PACK, ("scavengers", "foundry"), GAME.options_for_bots(PACK.built, {}))
    unused = {"skills.calculated", "cards.jammer", "cards.seen-it-before"}
    for seed in range(4):
        driver = Driver.start(setup, SeededChance(Rng(seed)))
        for _ in prompts(driver, seed, "standard"):
            assert SETTLED not in driver.state.teams[1].club.cards
        unused -= {event.params.get("ability") for event in driver.events}
        if not unused:
            break
    assert not unused
    restored = GAME.restore(PACK.built, stored(driver))
    assert SETTLED not in restored.teams[1].club.cards


@pytest.mark.parametrize(
    ("language", "name", "text"),
    [
        ("en", "captain", "Team-mates within 3″ have +1 to REF rolls."),
        ("es", "captain", "Los compañeros a 3″ o menos tienen +1 a las tiradas de REF."),
        (
            "es",
            "bulldozer",
            "Juega esta carta cuando logres una percusión. "
            "Empuja a ese rival hasta 3″ en línea recta.",
        ),
    ],
)
def test_texts_read_as_printed_ones_do(language, name, text):
    catalogue = GAME.catalogue(PACK.built, language)
    assert {one["id"]: one["text"] for one in catalogue["cards"] + catalogue["skills"]}[
        name
    ] == text
