"""Abilities in spreadsheets, in print, in trial positions and on the reference pages."""

import runpy
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from arbitro.core.abilities.sections import ability_sections
from arbitro.core.authoring.ability_lines import AbilityLine
from arbitro.core.authoring.cells import Cell
from arbitro.core.authoring.columns import Context
from arbitro.core.chance import SeededChance
from arbitro.core.driver import Driver
from arbitro.core.language import LANGUAGES
from arbitro.core.rng import Rng
from arbitro.core.rules import Setup
from arbitro.games import GAME_IDS, find_game, find_workshop
from arbitro.workshop.packs import house_pack
from arbitro.workshop.printing.pages import print_pages
from arbitro.workshop.sheets.importing import import_sheets
from arbitro.workshop.trying import set_up
from tests.abilities.strategies import abilities
from tests.workshop.support import imported, problems

ROOT = Path(__file__).parents[2]
HOUSES = {game: house_pack(game) for game in GAME_IDS}
SECTIONS = [(game, each) for game in GAME_IDS for each in ability_sections(find_game(game).schema)]


@pytest.mark.parametrize(("game", "section"), SECTIONS)
@settings(max_examples=15, derandomize=True, deadline=None, suppress_health_check=list(HealthCheck))
@given(data=st.data())
def test_a_cell_can_say_whatever_the_language_can(game, section, data):
    house = find_game(game).house.data
    [column] = [c for c in find_workshop(game).layouts[section].own if isinstance(c, AbilityLine)]
    known = {name: list(entries) for name, entries in house.items()}
    stored = data.draw(abilities(column.words, column.facts, known, settled=True))
    for language in LANGUAGES:
        context = Context(house, language)
        assert column.parse(Cell(column.spell(stored, context)), context) == stored


def abilities_of(done, card):
    return done.pack.content.data["cards"][card]["abilities"]


def test_a_cell_is_typed_in_spanish_and_names_an_art_as_people_do():
    line = "cuando: para jugar; si: conoce un arte(Boxeo) | cuando: tiene exito; efecto: robar(2)"
    assert abilities_of(imported("kumite", f'Nombre;Qué hace\nJab;"{line}"'), "jab") == [
        {"when": {"word": "to_play"}, "if": {"word": "knows", "art": "boxing"}},
        {"when": {"word": "succeeds"}, "do": [{"word": "draw", "amount": 2}]},
    ]


def test_a_fault_in_a_cell_is_placed_in_the_words_of_its_language():
    rows = 'Nombre;Qué hace\nJab;"cuando: tiene éxito; efecto: robar, empujar(40)"'
    [problem] = problems(imported, "kumite", rows, language="es")
    assert "línea 2, Qué hace: 1 › efecto › 2 › cantidad: debe ser" in problem.message("es")


def test_a_former_column_replaces_only_its_own_kind_of_ability():
    both = imported("kumite", "Name,Needs,Effects\nJab,Rival standing,On success: Draw 1")
    need, effect = abilities_of(both, "jab")

    def after(rows):
        return abilities_of(import_sheets(both.pack, [("f", rows.encode())]), "jab")

    assert after("Name,Needs\nJab,-") == [effect]
    assert after("Name,Effects\nJab,-") == [need]
    assert after("Name,Needs,What it does\nJab,Rival standing,do: dice") == [
        need,
        {"do": [{"word": "dice"}]},
    ]


def test_a_trait_is_imported_given_to_a_fighter_and_printed():
    sheets = {
        "fighters.csv": "Name,Traits\nZuri,Iron Chin",
        "traits.csv": 'Name,What it does\nIron Chin,"when: would_fall; do: prevent; limit: 1"',
    }
    files = [(name, text.encode()) for name, text in sheets.items()]
    pack = import_sheets(house_pack("kumite"), files).pack
    assert "Iron Chin." in print_pages(pack, "en", "zuri")
    tried, trial = set_up(pack, "traits", "iron-chin")
    assert (trial.sides[0], tried.content.data) == ("zuri", pack.content.data)


def trial_of(game, section, entry_id):
    pack, trial = set_up(HOUSES[game], section, entry_id)
    return Driver.start(Setup(pack.content, trial.sides, {}, trial.position), SeededChance(Rng(1)))


def test_every_house_attack_and_neutral_card_can_be_played_at_once_in_its_trial():
    for card_id, card in find_game("kumite").house.data["cards"].items():
        driver = trial_of("kumite", "cards", card_id)
        if card["type"] in ("block", "dodge"):
            assert (driver.prompt.seat, card_id in driver.state.home.hand) == (1, True)
        else:
            assert card_id in [each.args.get("card") for each in driver.prompt.options()], card_id


@pytest.mark.parametrize("game", GAME_IDS)
def test_every_kind_of_entry_has_a_trial(game):
    for section in find_workshop(game).tried:
        for entry_id in list(find_game(game).house.data[section])[::6]:
            assert trial_of(game, section, entry_id).prompt


def test_the_reference_pages_are_current():
    pages = runpy.run_path(str(ROOT / "tools" / "list_words.py"))["pages"]()
    stale = [path.name for path, text in pages.items() if path.read_text("utf-8") != text]
    assert stale == [], "run: python tools/list_words.py"
