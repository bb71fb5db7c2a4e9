"""What users stored with one release opens in every later one. Add fixtures, and change none."""

import json

import pytest

from arbitro.games import GAME_IDS, find_game, find_workshop
from arbitro.workshop.decks.reading import read_deck
from arbitro.workshop.houses import houses
from arbitro.workshop.packs import read_pack
from tests.workshop.support import STORED, imported, stored

RELEASED = json.loads(stored("released-1.json"))


def test_a_kumite_pack_of_format_1_opens_whole():
    pack = read_pack(STORED / "kumite-1.toml")
    data = pack.content.data
    assert (data["rules"]["rounds"], data["cards"]["cross"]["cost"]) == (12, 3)
    assert {"word": "push", "amount": 2} in data["cards"]["mule-kick"]["abilities"][-1]["do"]
    assert sum(data["fighters"]["inaki"]["deck"].values()) == 40
    assert pack.changes()["mats"] == {"added": ["beach"], "changed": [], "removed": ["ring"]}
    assert "vesna" not in pack.content.sides


def test_a_takkure_pack_of_format_1_opens_whole():
    content = read_pack(STORED / "takkure-1.toml").content
    assert "gatos" in content.sides
    assert "dorikin" not in content.sides
    assert content.data["rules"]["pitch_length"] == 30.5
    assert content.data["players"]["nata"]["skills"] == ["nine-lives"]
    assert len(content.built.plays["rooftop"].steps) == 3


@pytest.mark.parametrize("game", GAME_IDS)
def test_a_workbook_that_the_first_release_exported_means_what_it_did(game):
    data = (STORED / f"{game}-house-1.xlsx").read_bytes()
    read = imported(game, data, without_house=True)
    released = houses(find_game(game))[-1].content.data
    assert {section: read.pack.content.data[section] for section in read.entries} == {
        section: entries for section, entries in released.items() if entries and section != "rules"
    }


def test_an_exported_deck_list_opens_whole():
    data = (STORED / "deck-1.txt").read_bytes()
    deck = read_deck(find_game("kumite").house, data, "deck-1.txt")
    assert (sum(deck.cards.values()), deck.cards["liver-shot"], deck.notes) == (40, 2, [])


@pytest.mark.parametrize("game", GAME_IDS)
def test_house_entries_keep_the_ids_and_names_that_users_files_refer_to(game):
    house = find_game(game).house.data
    for section, entries in RELEASED[game].items():
        assert {key: " | ".join(house[section][key]["name"].values()) for key in entries} == entries


def test_the_vocabulary_keeps_the_words_that_spreadsheets_hold():
    kept = {}
    for game in GAME_IDS:
        terms = find_workshop(game).terms
        for group, value in terms_of(game):
            group_then = f"{game}-effect" if group == "effect" else group
            kept.setdefault((group_then, value), set()).update(terms.spellings(group, value))
    for group, words in RELEASED["terms"].items():
        for value, released in words.items():
            assert set(released.split(" | ")) <= kept[group, value]


def terms_of(game):
    for layout in find_workshop(game).layouts.values():
        yield "section", layout.section
        for column in layout.own:
            yield "column", column.key
            yield from ((each.name, value) for each in column.vocabulary() for value in each.values)


@pytest.mark.parametrize("game", GAME_IDS)
def test_every_term_is_translated(game):
    terms = find_workshop(game).terms
    assert [term for term in terms_of(game) if term[1] in terms.spellings(*term)] == []
