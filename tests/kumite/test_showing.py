import pytest
from pydantic import TypeAdapter

from arbitro.core.action import Action
from arbitro.core.language import LANGUAGES, say
from arbitro.games.kumite.game import GAME
from arbitro.games.kumite.presentation import types
from arbitro.games.kumite.presentation.board import CONDITIONS
from tests.kumite.dojo import facing_off, holding
from tests.support.matches import new_match, played, prompts

ADAPTERS = {shape: TypeAdapter(shape) for shape in types.PAGE_TYPES}


def assert_shaped(value, shape):
    # Validating drops any key that the type does not declare, so equality finds those too.
    assert ADAPTERS[shape].validate_python(value, strict=True) == value


@pytest.mark.parametrize("seed", range(3))
def test_all_that_the_page_gets_has_its_declared_shape_and_every_refusal_has_words(seed):
    driver = new_match(GAME, seed)
    names = driver.setup.glossary("es")
    for prompt in prompts(driver, seed, "novice"):
        view = driver.view(prompt.seat)
        controls = GAME.controls(view)
        assert_shaped(view.board, types.KumiteBoard)
        assert_shaped(view.hand, types.KumiteHand)
        assert_shaped(controls, types.KumiteControls)
        assert_shaped(GAME.preview(view, view.actions[:2][-1]), types.KumitePreview)
        offered = controls["others"] + [way["action"] for way in controls["ways"]]
        offered += [walk["actions"][0] for walk in controls["walks"]]
        for offer in controls["cards"] + controls["facings"] + controls["basics"]:
            if offer["refusal"] is None:
                offered += offer.get("actions") or [offer["action"]]
            else:
                assert say("es", offer["refusal"]["code"], offer["refusal"]["params"], names)
        assert set(map(Action.from_json, offered)) == set(view.actions)


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_catalogue_has_its_shape_and_every_condition_is_explained(language):
    assert_shaped(GAME.catalogue(GAME.house.built, language), types.KumiteCatalogue)
    assert all(say(language, f"kumite-condition-{name}-text") for name in CONDITIONS)


def test_a_walk_says_which_attacks_it_brings_into_reach():
    walks = facing_off(holding("aimed"), {"square": "d7"}).controls()["walks"]
    assert {walk["square"] for walk in walks if walk["cards"]} == {"d5", "c6", "d6", "e6"}


def test_the_text_board():
    home, away = holding("poke", square="a1"), {"square": "b3", "down": True}
    rules = {"mat_size": 4, "away_start": "d4"}
    assert str(facing_off(home, away, rules).driver.view(0)).splitlines() == [
        "Round 1 of 15. Mat: Ring",
        " 4  .  .  .  .",
        " 3  . _2v .  .",
        " 2  .  .  .  .",
        " 1  1^ .  .  .",
        "    a  b  c  d",
        "1: Test (1), a1, Stamina 12/12, 3 AP, 3 MP",
        "2: Test (2), b3, Stamina 12/12, 3 AP, 3 MP [Down]",
        "Hand: Test",
    ]


def test_a_name_stays_text_in_the_svg():
    profile = {"name": {"en": "<script>", "es": "x"}}
    svg = facing_off(profiles=(profile, None)).driver.view(0)._repr_svg_()
    assert "&lt;script&gt;" in svg
    assert "<script>" not in svg


def test_the_terminals_line_gives_cost_odds_and_text():
    view = facing_off(holding("trip")).driver.view(0)
    assert GAME.describe(view, Action("step", direction="west"), "en") == "Step west (2 MP)"
    assert GAME.describe(view, Action("play", card="trip"), "es") == (
        "Jugar Prueba (1 PA; sin defensa, acierta un 67 %, 0,8 de daño medio): "
        "Bajo presa. En caso de éxito, derriba al rival."
    )


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_tally_counts_what_happened_and_has_words(language):
    driver = played(GAME, 4, "standard")
    tally = GAME.tally(driver.state, driver.events)
    assert tally.counts["rounds"] == driver.state.round
    assert 0 < tally.counts["hits"] <= tally.counts["attacks"]
    assert all(set(tally.played[seat]) < set(tally.held[seat]) for seat in range(2))
    codes = [f"count-{name}" for name in tally.counts] + [f"fact-{name}" for name in tally.facts]
    assert all(say(language, f"kumite-{code}") for code in codes)
    assert say(language, f"kumite-ending-{tally.facts['ending']}")
