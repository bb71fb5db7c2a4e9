import tomllib

import jsonschema_rs
import pytest

from arbitro.games import GAME_IDS, find_game
from arbitro.workshop.pack_schema import pack_schema
from arbitro.workshop.packs import (
    build_pack,
    complete_copy,
    house_pack,
    load_pack,
    pack_text,
    read_pack,
)
from tests.workshop.support import STORED, codes, pack_of, places, problems, stored

KICK = """name = { en = "K", es = "K" }
type = "kick"
cost = 1
opportunities = [1]
zone = "G/^"
"""


def test_an_entry_without_a_name_changes_only_the_fields_given():
    jab = find_game("kumite").house.data["cards"]["jab"]
    assert pack_of("[cards.jab]\ncost = 5").content.data["cards"]["jab"] == {**jab, "cost": 5}


def test_an_entry_with_a_name_replaces_its_namesake_whole():
    teep = pack_of(f"[cards.teep]\n{KICK}").content.data["cards"]["teep"]
    assert (teep["name"]["en"], teep["abilities"]) == ("K", [])


def test_house_entries_go_with_what_they_need():
    house = find_game("kumite").house.data["fighters"]
    pack = pack_of('[without]\ncards = ["jab"]')
    jabbers = {name for name, fighter in house.items() if "jab" in fighter["deck"]}
    assert set(house) - set(pack.content.sides) == jabbers
    assert "Rocío Vega" in pack.notes("es")[0].message("es")


def test_a_team_takes_its_players_and_cards_with_it():
    data = pack_of('[without]\nteams = ["yamato"]', "takkure").content.data
    teams = {entry.get("team") for s in ("players", "cards", "plays") for entry in data[s].values()}
    assert teams == {None, "teriomorphs", "dorikin"}


def test_the_packs_own_entries_never_vanish_for_want_of_another():
    found = problems(pack_of, '[without]\ncards = ["jab"]\n[fighters.rocio]\ndex = 5')
    assert places(found) == [(6, "fighters.rocio.deck.jab", "workshop-left-out")]


def test_every_problem_has_its_line_its_field_and_a_suggestion():
    body = '[rules]\nrunds = 3\nmat_size = 99\n[cards.jab]\ntype = "puch"\n'
    found = problems(pack_of, body + '[fighters.zuri]\narts = ["judoo"]')
    assert [(p.file, p.line, p.field, p.suggestion) for p in found] == [
        ("p.toml", 5, "rules.runds", "rounds"),
        ("p.toml", 6, "rules.mat_size", ""),
        ("p.toml", 8, "cards.jab.type", "punch"),
        ("p.toml", 10, "fighters.zuri.arts", "judo"),
    ]
    assert found[1].message("es") == "p.toml, línea 6, rules.mat_size: Debe ser como máximo 12."


def test_faulty_abilities_are_all_refused_at_once_with_their_lines():
    body = '[cards.footwork]\nabilities = "do: draw"\n[cards.kiai]\nabilities = "when: plai"\n'
    found = problems(pack_of, body)
    assert places(found) == [
        (5, "cards.footwork.abilities.0.do.0", "ability-misplaced"),
        (7, "cards.kiai.abilities", "ability-unknown"),
    ]
    assert found[0].message("en").count("cards.footwork") == 1


@pytest.mark.parametrize(
    ("body", "line", "code"),
    [
        ("[cards.jab\n", 4, "not-toml"),
        ('[rules]\nhome_start = "', 5, "not-toml"),
        ("[rules]\nrounds = " + "9" * 5000, 5, "not-toml"),
        ("[cards.jab]\n[cards.jab]", 5, "toml-twice"),
        ("x = " + "[" * 5000, 0, "toml-too-deep"),
        ("a" + ".a" * 100_000 + " = 1", 4, "toml-too-deep"),
        ("#" * 600_000, 0, "workshop-too-large"),
        ("cards = 3", 4, "workshop-needs-table"),
        ("[cards]\njab = 3", 5, "workshop-invalid"),
        ("[card.jab]", 4, "workshop-unknown-key"),
        (f'[cards."Añejo"]\n{KICK}', 4, "workshop-bad-id"),
        ('[cards.jab]\nzone = "GGX"', 5, "kumite-not-a-zone"),
        ("[cards.jab]\ncost = 2026-01-01", 5, "workshop-invalid"),
        ("[rules]\nrounds = 0", 5, "workshop-invalid"),
        ("[rules]\nrounds = nan", 5, "workshop-invalid"),
        ('[without]\ncards = ["jabb"]', 5, "workshop-not-house"),
        ('[without]\ncards = "jab"', 5, "workshop-without-needs-list"),
        ('[without]\nrules = "all"', 5, "workshop-unknown-key"),
        ('[without]\nfighters = "all"', 4, "workshop-no-sides"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_bad_pack_is_refused_with_its_cause(body, line, code):
    assert [(each.line, each.code) for each in problems(pack_of, body)] == [(line, code)]


def test_a_pack_from_a_later_release_says_so():
    assert codes(problems(load_pack, 'format = 99\ngame = "kumite"\nname = "A"\nnovelty = 1')) == [
        "workshop-pack-too-new"
    ]


def test_a_file_that_is_no_pack_is_told_what_a_pack_needs():
    assert [each.field for each in problems(load_pack, "")] == ["format", "game", "name"]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_a_pack_saved_by_any_editor_opens(tmp_path, encoding):
    path = tmp_path / "p.toml"
    path.write_bytes(stored("kumite-1.toml").replace("\n", "\r\n").encode(encoding))
    assert read_pack(path).name == "Club de Móstoles"


@pytest.mark.parametrize("game", GAME_IDS)
def test_a_written_pack_reads_back_the_same(game):
    document = {**read_pack(STORED / f"{game}-1.toml").document, "name": 'a "b" \\ #ñ'}
    assert tomllib.loads(pack_text(build_pack(document))) == document


@pytest.mark.parametrize("game", GAME_IDS)
def test_a_complete_copy_has_the_same_content_and_takes_none_from_the_house(game):
    pack = read_pack(STORED / f"{game}-1.toml")
    again = load_pack(pack_text(complete_copy(pack)))
    assert again.content.data == pack.content.data
    assert {s: again.document.get(s, {}) for s in pack.content.data} == pack.content.data


@pytest.mark.parametrize("game", GAME_IDS)
def test_the_json_schema_accepts_packs_and_refuses_slips(game):
    schema = jsonschema_rs.validator_for(pack_schema(game))
    document = read_pack(STORED / f"{game}-1.toml").document
    assert schema.is_valid(document)
    assert schema.is_valid(complete_copy(house_pack(game)).document)
    effect = {"word": "choose", "options": [{"word": "prevent"}, {"word": "prevnet"}]}
    assert not schema.is_valid({**document, "cards": {"x": {"abilities": [{"do": [effect]}]}}})
    for slip in ({"rules": {"runds": 1}}, {"cards": {"x": {"name": {"en": "a", "es": "a"}}}}):
        assert not schema.is_valid({**document, **slip})
