import json

import pytest

from arbitro.cli import main
from arbitro.games import find_game
from arbitro.workshop.packs import load_pack, pack_text, read_pack
from tests.workshop.support import STORED, stored

PACK = STORED / "kumite-1.toml"
HOUSE = find_game("kumite").house.data


@pytest.fixture
def run(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def command(*args):
        status = main([str(arg) for arg in args])
        return (status, *capsys.readouterr())

    return command


@pytest.mark.parametrize("language", ["en", "es"])
def test_an_exported_deck_checks(run, tmp_path, language):
    _, text, _ = run("deck", "export", "rocio", "--lang", language)
    (tmp_path / "d.txt").write_text(text, encoding="utf-8")
    status, out, _ = run("deck", "check", "d.txt", "--json")
    assert all(line[:2] in ("1 ", "2 ") for line in text.splitlines())
    assert status == 0
    assert json.loads(out)["cards"] == find_game("kumite").house.data["fighters"]["rocio"]["deck"]


def test_a_deck_may_use_a_packs_cards(run, tmp_path):
    _, text, _ = run("deck", "export", "Iñaki", "--pack", PACK)
    (tmp_path / "d.txt").write_text(text, encoding="utf-8")
    assert run("deck", "check", "d.txt", "--pack", PACK)[0] == 0
    status, out, err = run("deck", "check", "d.txt", "--json")
    assert (status, out) == (1, "")
    assert 'd.txt, line 1: Nothing is called "Mule Kick".' in err


def test_an_import_creates_a_pack_and_a_failed_one_leaves_it_alone(run, tmp_path):
    assert run("pack", "import", "takkure", STORED / "roster-1.csv", "--into", "liga.toml")[0] == 0
    before = (tmp_path / "liga.toml").read_bytes()
    assert "buhos" in read_pack(tmp_path / "liga.toml").content.sides
    bad = stored("roster-1.csv").replace("4/2", "7/2").replace("Ala", "Alla")
    (tmp_path / "bad.csv").write_text(bad, encoding="utf-8")
    status, _, err = run(
        "pack", "import", "takkure", "bad.csv", "--into", "liga.toml", "--lang", "es"
    )
    assert status == 1
    assert "bad.csv, línea 4, Posición" in err
    assert (tmp_path / "liga.toml").read_bytes() == before
    assert sorted(path.name for path in tmp_path.iterdir()) == ["bad.csv", "liga.toml"]


def test_an_import_keeps_the_owners_comments_and_layout(run, tmp_path):
    released = stored("takkure-1.toml").replace("strength = 6", "strength = 6  # Ouch")
    # Its effects are rewritten when it is first saved in today's format, but not its comments.
    original = pack_text(load_pack("# Ours.\n" + released))
    assert "strength = 6  # Ouch" in original
    (tmp_path / "p.toml").write_text(original, encoding="utf-8")
    run("pack", "import", "takkure", STORED / "roster-1.csv", "--into", "p.toml")
    lines = iter((tmp_path / "p.toml").read_text(encoding="utf-8").splitlines())
    assert all(line in lines for line in original.splitlines()[2:])
    assert "# Ours." in (tmp_path / "p.toml").read_text(encoding="utf-8")
    assert {"gatos", "buhos"} <= set(read_pack(tmp_path / "p.toml").content.sides)
    assert [path.name for path in tmp_path.iterdir()] == ["p.toml"]


def test_a_file_whose_comments_would_be_lost_is_kept_beside_its_successor(run, tmp_path):
    original = "# Ours.\n" + stored("takkure-1.toml")
    (tmp_path / "p.toml").write_text(original, encoding="utf-8")
    run("pack", "export", "takkure", "--pack", "p.toml", "-o", "p.toml")
    assert (tmp_path / "p.toml.bak").read_text(encoding="utf-8") == original


def test_check_lists_what_a_pack_changes(run):
    assert "Mats: 1 added, 0 changed, 1 left out." in run("pack", "check", PACK)[1]
    assert json.loads(run("pack", "check", PACK, "--json")[1])["changes"]["arts"]["added"] == [
        "gouren"
    ]


def test_templates_exports_and_the_schema(run):
    run("pack", "template", "kumite", "--sheet", "cards", "-o", "t.csv")
    assert (
        len(json.loads(run("pack", "import", "kumite", "t.csv", "--json")[1])["entries"]["cards"])
        == 3
    )
    run("pack", "export", "kumite", "--pack", PACK, "-o", "whole.toml")
    assert read_pack("whole.toml").content.data == read_pack(PACK).content.data
    assert (
        json.loads(run("pack", "schema", "takkure")[1])["properties"]["game"]["const"] == "takkure"
    )


@pytest.mark.parametrize(
    ("options", "cards"),
    [(["--side", "inaki"], 41), (["--deck", STORED / "deck-1.txt"], 40), (["--own"], 3)],
)
def test_print_chooses_what_is_asked_for(run, tmp_path, options, cards):
    run("pack", "print", "kumite", "--pack", PACK, "-o", "p.html", *options)
    assert (tmp_path / "p.html").read_text(encoding="utf-8").count("<article") == cards


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        (["deck", "export", "nobody"], "nobody"),
        (["deck", "check", "absent.txt"], "absent.txt"),
        (["pack", "export", "kumite", "-o", "x.pdf"], ".xlsx"),
        (["pack", "export", "kumite", "-o", "x.csv"], "one sheet"),
        (["pack", "export", "kumite", "-o", "x.csv", "--sheet", "belts"], "fighters"),
        (["pack", "export", "kumite", "-o", "absent/x.xlsx"], "x.xlsx"),
        (["pack", "print", "takkure", "-o", "x.html", "--pack", PACK], "for kumite"),
        (["pack", "print", "takkure", "-o", "x.html", "--own"], "nothing to print"),
        (["pack", "import", "takkure", "x.csv", "--dates", "later"], "day-first"),
    ],
)
def test_a_mistake_is_named(run, tmp_path, args, cause):
    status, _, err = run(*args)
    assert status != 0
    assert cause in err
    assert list(tmp_path.iterdir()) == []


def test_a_fighter_is_given_a_further_deck_which_is_listed_exported_and_printed(run, tmp_path):
    run("deck", "import", "Gorō", STORED / "deck-1.txt", "--deck", "Arena ñ", "--into", "p.toml")
    text = run("deck", "export", "goro", "--deck", "arena n", "--pack", "p.toml")[1]
    decks = json.loads(run("deck", "list", "--pack", "p.toml", "--json")[1])["decks"]
    his = [deck["cards"] for deck in decks if deck["side"] == "goro"]
    assert "2 Liver Shot\n" in text
    assert (his[0], his[-1]["liver-shot"]) == (HOUSE["fighters"]["goro"]["deck"], 2)
    run("pack", "print", "kumite", "--pack", "p.toml", "--side", "goro", "-o", "p.html")
    html = (tmp_path / "p.html").read_text(encoding="utf-8")
    enough = sum(max(deck.get(card, 0) for deck in his) for card in HOUSE["cards"])
    assert (html.count("<article"), html.count(">Arena ñ</h2>")) == (1 + len(his) + enough, 1)


def test_an_imported_deck_replaces_its_namesake_or_the_first_deck(run, tmp_path):
    (tmp_path / "d.txt").write_text(run("deck", "export", "zuri")[1], encoding="utf-8")
    run("deck", "import", "goro", STORED / "deck-1.txt", "--deck", "Mine", "--into", "p.toml")
    run("deck", "import", "goro", "d.txt", "--deck", "MINE", "--into", "p.toml")
    run("deck", "import", "rocio", "d.txt", "--into", "p.toml")
    document, deck = read_pack("p.toml").document, HOUSE["fighters"]["zuri"]["deck"]
    assert {key: each["cards"] for key, each in document["decks"].items()} == {"mine": deck}
    assert document["fighters"] == {"rocio": {"deck": deck}}
