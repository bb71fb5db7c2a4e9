"""Spreadsheets as people really have them."""

import csv
import io
import zipfile
from datetime import datetime

import pytest

from arbitro.core.abilities.lines import write_line
from arbitro.games import find_game
from arbitro.games.kumite.abilities.words import WORDS
from arbitro.workshop.packs import house_pack
from arbitro.workshop.sheets.exporting import export_sheets
from arbitro.workshop.sheets.importing import import_sheets
from tests.workshop.support import STORED, codes, imported, places, problems, stored, workbook

ROSTER = stored("roster-1.csv")
ROWS = list(csv.reader(io.StringIO(ROSTER)))
RAMON = {
    "name": {"en": "Ramón", "es": "Ramón"},
    "team": "buhos",
    "position": "wing",
    "move_attack": 6,
    "move_defence": 3,
    "control": 6,
    "control_try": 9,
    "strength": 4,
    "reflexes": 8,
    "intelligence": 6,
    "armour": 1,
    "body": 3,
    "skills": ["safe-hands", "offload"],
}
ENGLISH = (
    "name,TEAM,Position,Move (in),Ball control,Strength,Reflexes,Intelligence,Armor,Body,Skills"
)


def written(rows, **dialect):
    stream = io.StringIO()
    csv.writer(stream, **dialect).writerows(rows)
    return stream.getvalue()


def ramon(data, **options):
    done = imported("takkure", data, **options)
    assert len(done.entries["players"]) == 4
    return done.pack.content.data["players"]["ramon"]


def with_move(value, number_format="d-mmm"):
    def change(sheet):
        sheet["D4"] = value
        sheet["D4"].number_format = number_format

    return workbook(ROWS, change)


FORMS = {
    "plain": ROSTER,
    "english": written([ENGLISH.split(","), *ROWS[1:]]),
    "reversed": written(row[::-1] for row in ROWS),
    "semicolons": written(ROWS, delimiter=";"),
    "tabs in utf-16": written(ROWS, delimiter="\t").encode("utf-16"),
    "windows-1252": ROSTER.encode("cp1252"),
    "mark": ROSTER.encode("utf-8-sig"),
    "old mac": ROSTER.replace("\n", "\r"),
    "decimal commas": written(ROWS, delimiter=";").replace(";4;8;", ";4,0;8,00;"),
    "inches": ROSTER.replace("6/3", '6"/3"'),
    "quoted inches": ROSTER.replace("6/3", '"6"" / 3"""'),
    "curly inches": ROSTER.replace("6/3", "6”/3″"),
    "titles and gaps": "sep=,\nLiga, 2026\n,,\n\n" + ROSTER.replace("\n", "\n,,,\n"),
    "totals": ROSTER + "Total,,,,,25,25,26,9,13,\n",
    "repeated header": written([*ROWS[:3], ROWS[0], *ROWS[3:]]),
    "fenced": f"```csv\n{ROSTER}```\n",
    "shouting": ROSTER.replace("Ala", "ALA").replace("Manos seguras", "safe  hands"),
    "xlsx": workbook([["Liga"], [], *([None, *row] for row in ROWS)]),
    "merged team": workbook(ROWS, lambda sheet: sheet.merge_cells("B2:B5")),
}


@pytest.mark.parametrize("form", FORMS)
def test_a_roster_in_any_form_gives_the_same_player(form):
    assert ramon(FORMS[form]) == RAMON


def test_a_pair_may_be_split_over_two_columns():
    split = ROSTER.replace("MOV,CdB", "MOV ataque,MOV defensa,CdB general,CdB ensayo")
    assert ramon(split.replace("/", ",")) == RAMON


def test_all_that_was_assumed_is_told():
    rows = [["Liga"], [*ROWS[0], "Apodo"], *([*row, "x"] for row in ROWS[1:])]
    notes = imported("takkure", written(rows)).notes
    assert codes(notes) == ["workshop-title-row", "workshop-ignored-column", "takkure-new-team"]


@pytest.mark.parametrize(
    ("data", "options", "move"),
    [
        (with_move(datetime(2026, 4, 4)), {}, (4, 4)),
        (with_move(datetime(2026, 3, 6), "d/m"), {}, (6, 3)),
        (with_move(datetime(2026, 6, 3), "mm/dd/yy"), {}, (6, 3)),
        (with_move(datetime(2026, 3, 6)), {"dates": "day-first"}, (6, 3)),
        (with_move(datetime(2026, 6, 3)), {"dates": "month-first"}, (6, 3)),
        (with_move(datetime(2026, 3, 6), "mm/dd/yy"), {"dates": "day-first"}, (6, 3)),
        (ROSTER.replace("6/3", "06/03/2026"), {"dates": "month-first"}, (6, 3)),
        ((STORED / "roster-libreoffice.xlsx").read_bytes(), {}, (6, 3)),
        (ROSTER.replace("6/3", "06/03/2026"), {}, (6, 3)),
        (ROSTER.replace("6/3", "06-abr"), {}, (6, 4)),
        (ROSTER.replace("6/3", "06-mar").replace("5/8", "05-ago"), {}, (6, 3)),
    ],
    ids=range(11),
)
def test_a_pair_that_became_a_date_is_recovered_where_that_is_certain(data, options, move):
    done = imported("takkure", data, **options)
    player = done.pack.content.data["players"]["ramon"]
    assert (player["move_attack"], player["move_defence"]) == move
    assert (4, "MOV", "workshop-date-recovered") in places(done.notes)
    assert codes(done.notes)


@pytest.mark.parametrize(
    "data",
    [with_move(datetime(2026, 3, 6), shown) for shown in ("d-mmm", "mm-dd-yy")]
    + [ROSTER.replace("6/3", text) for text in ("6-Mar", "Mar-06", "2026-03-06", "46087")],
    ids=range(6),
)
def test_a_date_that_could_be_either_pair_names_the_cause(data):
    (problem,) = problems(imported, "takkure", data)
    assert places([problem]) == [(4, "MOV", "workshop-date-unsure")]
    assert "6/3 or 3/6" in problem.message("en")


def test_every_problem_has_its_line_its_column_and_a_suggestion():
    text = (
        ROSTER.replace("Delantero", "Delantro").replace("8/8,5", "8,5").replace(",4,8,", ",40,8.5,")
    )
    text = text.replace("seguras", "segura") + "Eva,Yamatto,Ala,6/3,6/9,4,8,6,1,,\n"
    assert [
        (p.line, p.field, p.code, p.suggestion) for p in problems(imported, "takkure", text)
    ] == [
        (2, "Posición", "workshop-not-a-choice", "Delantero"),
        (3, "CdB", "workshop-not-pair", ""),
        (4, "REF", "workshop-not-whole", ""),
        (4, "Habilidades", "workshop-unknown-name", "Manos seguras"),
        (4, "FUE", "workshop-invalid", ""),
        (6, "Equipo", "workshop-unknown-name", "Yamato"),
        (6, "TCO", "workshop-invalid", ""),
    ]


@pytest.mark.parametrize(
    ("data", "expected"),
    [
        (ROSTER.replace("Habilidades", "Habilidaes"), (1, "Habilidaes", "workshop-unknown-column")),
        (written(row[:-2] for row in ROWS), (1, "Body", "workshop-missing-column")),
        (written([*row, row[5]] for row in ROWS), (1, "FUE", "workshop-column-twice")),
        (written([*ROWS, ROWS[1]]), (6, "Nombre", "workshop-row-twice")),
        (ROSTER.replace("Inés", ""), (5, "Nombre", "workshop-no-name")),
        (ROSTER.replace('"', ""), (4, "", "workshop-extra-cell")),
        (ROSTER.replace('Descarga"', "Descarga"), (4, "", "workshop-open-quote")),
        (ROSTER.replace(",9,5,", ",1.000,5,"), (2, "FUE", "workshop-not-whole")),
        (ROSTER.replace("Zaguero", "Ala"), (2, "Nombre", "takkure-content-no-position")),
        (with_move("=A1"), (4, "MOV", "workshop-broken-cell")),
        (with_move("#REF!"), (4, "MOV", "workshop-broken-cell")),
        (written(ROWS[:1]), (0, "", "workshop-no-rows")),
        (written(ROWS[1:]), (0, "", "workshop-no-header")),
        (b"", (0, "", "workshop-no-header")),
        (b"\x89PNG\r\n\x1a\n\x00", (0, "", "not-text")),
        (b"\xd0\xcf\x11\xe0 an old workbook", (0, "", "workshop-not-xlsx")),
        (workbook(ROWS)[:900], (0, "", "workshop-not-xlsx")),
        (b"x" * 3_000_000, (0, "", "workshop-too-large")),
        (ROSTER + "x,y\n" * 5000, (5001, "", "workshop-too-many-rows")),
    ],
    ids=range(19),
)
def test_a_bad_file_is_refused_with_its_cause(data, expected):
    assert places(problems(imported, "takkure", data)) == [expected]


def test_a_hopeless_file_gives_the_first_problems_and_stops():
    assert len(problems(imported, "takkure", ROSTER + "x,y,z\n" * 4000)) == 50


def repacked(change):
    source, stream = zipfile.ZipFile(io.BytesIO(workbook(ROWS))), io.BytesIO()
    with zipfile.ZipFile(stream, "w", zipfile.ZIP_DEFLATED) as archive:
        for name in source.namelist():
            data = source.read(name)
            archive.writestr(name, change(data) if name.endswith("sheet1.xml") else data)
    return stream.getvalue()


@pytest.mark.parametrize(
    ("change", "code"),
    [
        (lambda xml: xml + b" " * 9_000_000, "workshop-unpacks-too-large"),
        (lambda xml: b'<!DOCTYPE a [<!ENTITY b "c">]>' + xml, "workshop-not-xlsx"),
        (lambda xml: xml.replace(b'<row r="5"', b'<row r="2000000000"'), "workshop-too-many-rows"),
    ],
    ids=["zip bomb", "entities", "distant row"],
)
def test_a_small_workbook_that_would_grow_is_refused(change, code):
    assert codes(problems(imported, "takkure", repacked(change))) == [code]


def test_a_row_with_a_known_name_changes_only_its_columns():
    jab = find_game("kumite").house.data["cards"]["liver-shot"]
    done = imported("kumite", "Carta;Coste\ngolpe al higado;5")
    assert done.pack.content.data["cards"]["liver-shot"] == {**jab, "cost": 5}


def test_a_new_play_may_have_the_name_of_a_card():
    assert imported("takkure", "Name,Steps\nSprint,carrier move 3").entries == {
        "plays": ["sprint-2"]
    }


def test_an_owner_may_replace_the_house_players():
    done = imported("takkure", ROSTER.replace("Búhos", "Yamato"), without_house=True)
    assert done.pack.content.sides == ["yamato"]
    assert list(done.pack.content.data["players"]) == ["inigo", "begona", "ramon", "ines"]


def test_a_fighter_with_no_deck_borrows_one_and_is_told():
    done = imported(
        "kumite", "Luchador;INI;MOV;ACC;DES;REF;RES;Stamina;Artes\nAna;3;4;5;4d6;3;3;9;Judo"
    )
    fighters = done.pack.content.data["fighters"]
    assert (fighters["ana"]["dex"], fighters["ana"]["deck"]) == (4, fighters["goro"]["deck"])
    assert codes(done.notes) == ["kumite-lent-deck"]


def card(opportunities="1", zone="G/^", effects=""):
    header = ["Name", "Nombre", "Type", "Cost", "Opportunities", "Zone", "Effects"]
    rows = [header, ["Mule", "Coz", "patada", 1, opportunities, zone, effects]]
    return imported("kumite", workbook(rows)).pack.content.data["cards"]["mule"]


@pytest.mark.parametrize(
    "typed", ["1 2", "1, 2", 1.2, 12, "1-2", "1.ª y 2.ª", datetime(2026, 2, 1)]
)
def test_opportunities_as_typed_and_as_excel_leaves_them(typed):
    assert card(typed)["opportunities"] == [1, 2]


def test_a_range_of_opportunities_is_not_guessed():
    assert codes(problems(card, "1-3")) == ["workshop-range-unsure"]
    assert codes(problems(card, datetime(2026, 3, 1))) == ["workshop-is-date"]


def test_a_card_typed_by_hand():
    made = card(
        zone="a v a\nr ^ r",
        effects="al jugarla: dados del rival −1 si rival de pie\nsuccess push 2",
    )
    assert (made["name"], made["zone"]) == ({"en": "Mule", "es": "Coz"}, "YGY/R^R")
    assert write_line(WORDS, made["abilities"], None) == (
        "when: play; if: standing(rival); do: dice(rival, -1) | when: succeeds; do: push(2)"
    )


def test_a_bad_effect_is_explained():
    assert problems(card, effects="a " * 200)[0].params["problem"] == "long"
    assert problems(card, effects="success draw;" * 9)[0].params["problem"] == "many"
    assert problems(card, effects="On success: Pusj 2")[0].suggestion == "Push"
    assert places(problems(card, effects="Push 2")) == [(2, "Effects", "workshop-half-phrase")]
    assert places(problems(card, effects="On success: Stun 2")) == [
        (2, "Effects", "ability-unknown")
    ]


def test_further_decks_have_a_sheet_which_may_come_before_their_fighters():
    decks = "Nombre;Luchador;Mazo\nArena;Ana;zuri\nArena;goro;Ana"
    fighters = "Luchador;INI;MOV;ACC;DES;REF;RES;Stamina;Mazo\nAna;3;4;5;4;3;3;9;rocio"
    files = [("a.csv", decks.encode()), ("b.csv", fighters.encode())]
    done = import_sheets(house_pack("kumite"), files)
    data = done.pack.content.data
    assert [
        (data["decks"][key]["fighter"], data["decks"][key]["cards"])
        for key in done.entries["decks"]
    ] == [
        ("ana", data["fighters"]["zuri"]["deck"]),
        ("goro", data["fighters"]["rocio"]["deck"]),
    ]
    exported = export_sheets(done.pack, None, "xlsx", "es")
    assert imported("kumite", exported).pack.content.data == data


def test_a_sheet_of_fighters_and_their_decks_still_changes_first_decks():
    done = import_sheets(house_pack("kumite"), [("decks.csv", b"Fighter,Deck\nzuri,goro")])
    assert done.entries == {"fighters": ["zuri"]}


def test_an_import_stops_at_the_row_that_a_pack_cannot_hold():
    rows = "".join(f"Ruse {number},Neutral,1\n" for number in range(4000))
    found = problems(imported, "kumite", f"Name,Type,Cost\n{rows}")
    assert places(found) == [(2002, "", "workshop-section-full")]
