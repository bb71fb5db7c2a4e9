"""The example pack, and the scenario of each of its cards and traits."""

from pathlib import Path

import pytest

from arbitro.core.chance import SeededChance
from arbitro.core.driver import Driver
from arbitro.core.rng import Rng
from arbitro.core.rules import Setup
from arbitro.envs.kumite_v1 import env
from arbitro.games.kumite.game import GAME
from arbitro.lab.plan import Plan, Version
from arbitro.lab.playing.batch import play_batch
from arbitro.lab.reports.document import document
from arbitro.scenarios.format import parse_scenario
from arbitro.scenarios.run import Run
from arbitro.workshop.packs import read_pack
from tests.support.matches import prompts

EXAMPLES = Path(__file__).parents[2] / "examples"
PACK = read_pack(EXAMPLES / "kumite.toml").content
ENTRIES = [
    (section, name)
    for section in ("cards", "traits")
    for name in PACK.data[section]
    if name not in GAME.house.data[section]
]
SETTLED = "give-and-take"


@pytest.mark.parametrize(("section", "name"), ENTRIES)
def test_each_entry_plays_as_its_scenario_says_and_some_fighter_has_it(section, name):
    scenario = parse_scenario((EXAMPLES / "kumite" / f"{name}.toml").read_text(encoding="utf-8"))
    assert scenario.setup.content.data[section][name] == PACK.data[section][name]
    assert Run(scenario).finish().surprises == []
    assert any(name in [*each["deck"], *each["traits"]] for each in PACK.data["fighters"].values())


def test_the_standard_bot_finds_a_use_for_each_and_goes_without_the_settled_one():
    setup, named = Setup(PACK, ("nuria", "tomas"), GAME.options_for_bots(PACK.built, {})), set()
    for seed in range(12):
        driver = Driver.start(setup, SeededChance(Rng(seed)))
        assert all(
            SETTLED not in driver.state.home.deck_list for _ in prompts(driver, seed, "standard")
        )
        named |= {
            card for cards in GAME.tally(driver.state, driver.events).played for card in cards
        }
    # It is seldom On Fire, which the remaining card asks for.
    assert {name for section, name in ENTRIES if section == "cards"} - named <= {
        SETTLED,
        "crowd-pleaser",
    }


@pytest.mark.parametrize(
    ("language", "name", "text"),
    [
        ("en", "running-knee", "+1 impact for each square that you have moved this turn, up to 3."),
        ("es", "old-trick", "Pon en tu mano un bloqueo o una esquiva de tus descartes."),
        (
            "es",
            "stare-down",
            "Las patadas del rival cuestan 1 PA más hasta el final de la próxima ronda.",
        ),
    ],
)
def test_texts_read_as_printed_ones_do(language, name, text):
    cards = {card["id"]: card for card in GAME.catalogue(PACK.built, language)["cards"]}
    assert cards[name]["text"] == [text]


def test_the_lab_reports_on_abilities_and_names_what_it_leaves_out():
    plan = Plan("kumite", (Version.of(PACK),), 3, home="nuria", away="tomas")
    report = document(plan, play_batch(plan, plan.numbers).results)
    assert report["left_out"] == [f"cards.{SETTLED}"]
    assert SETTLED not in report["cards"]
    assert report["abilities"]["traits.slow-starter"]["matches"] == 3


def test_the_environment_has_an_index_for_whatever_an_ability_asks():
    table = env(home="nuria", away="tomas", pack=EXAMPLES / "kumite.toml")
    table.reset(seed=3)
    rng = Rng(3)
    for _ in table.agent_iter():
        seen, _, over, _, _ = table.last()
        table.step(None if over else rng.choice(seen["action_mask"].nonzero()[0].tolist()))
    assert table.action_space("home").n > env().action_space("home").n + 64
