"""`arbitro event`, as an organiser runs it."""

import pytest

from tests.club.support import SAMPLE


@pytest.fixture(autouse=True)
def results(tmp_path):
    path = tmp_path / "r.csv"
    path.write_text(SAMPLE, encoding="utf-8")
    return path


def test_the_next_round_and_the_standings(arbitro, results):
    answer = arbitro("event pair r.csv --json").json
    assert (answer["round"], answer["bye"]) == (3, "Fran")
    assert answer["pairs"] == [["Ana", "Dani"], ["José Peña", "Eva"]]
    keys = ("place", "name", "points", "buchholz", "sonneborn_berger", "active")
    assert [tuple(row[key] for key in keys) for row in answer["standings"]] == [
        (1, "Ana", 6, 6, 6, True),
        (2, "Dani", 4, 1, 0.5, True),
        (3, "José Peña", 3, 7, 1, True),
        (4, "Eva", 3, 6, 0, True),
        (5, "Carla", 1, 7, 2, False),
        (6, "Fran", 0, 4, 0, True),
    ]
    assert results.read_text(encoding="utf-8") == SAMPLE


@pytest.mark.parametrize(
    ("flags", "expected"),
    [("--win 1 --draw 0,5", [2, 1.5, 1]), ("--win 5 --draw 2 --loss 1 --bye 0.1", [10, 7, 1.1])],
)
def test_the_organiser_chooses_the_points(arbitro, flags, expected):
    rows = arbitro(f"event pair r.csv --json {flags}").json["standings"]
    points = {row["name"]: row["points"] for row in rows}
    assert [points[name] for name in ("Ana", "Dani", "Eva")] == expected


@pytest.mark.parametrize("flags", ["--win nan", "--bye 1.000", "--draw 4", "--append -o x.csv"])
def test_flags_that_make_no_sense_are_refused(arbitro, flags):
    ran = arbitro(f"event pair r.csv {flags}")
    assert (ran.status, ran.out) == (2, "")
    assert flags.split()[0] in ran.err


def test_a_round_is_never_paired_twice(arbitro, results):
    assert "Round 3 is now in r.csv" in arbitro("event pair r.csv --append").out
    paired = SAMPLE + "3,Ana,Dani,\n3,José Peña,Eva,\n3,Fran,,bye\n"
    again = arbitro("event pair r.csv --append")
    assert (again.status, again.out, results.read_text(encoding="utf-8")) == (1, "", paired)
    assert "line 15: Round 3 is still in progress: Ana against Dani" in again.err
    assert "a falta de 2 resultados" in arbitro("event standings r.csv --lang es").out
    results.write_text(paired.replace(",\n", ",draw\n"), encoding="utf-8")
    assert arbitro("event pair r.csv --json").json["round"] == 4


@pytest.mark.parametrize("name", ["next.csv", "next.xlsx"])
def test_a_copy_holds_the_new_round_and_replaces_nothing(arbitro, name):
    assert arbitro(f"event pair r.csv -o {name} --lang es").status == 0
    assert "already exists" in arbitro(f"event pair r.csv -o {name}").err
    answer = arbitro(f"event standings {name} --json").json
    assert (answer["round"], answer["unfinished"]) == (3, 2)


def test_a_misspelt_name_gets_a_suggestion(arbitro, results):
    results.write_text(SAMPLE.replace("2,Dani", "2,Dany"), encoding="utf-8")
    ran = arbitro("event pair r.csv --json")
    assert (ran.status, ran.out) == (1, "")
    assert 'line 12: "Dany" never joined' in ran.err
    assert 'Did you mean "Dani"?' in ran.err


@pytest.mark.parametrize(("language", "bye"), [("en", "Bye: "), ("es", "Descansa: ")])
def test_names_stay_text_in_the_terminal(arbitro, results, language, bye):
    results.write_text(SAMPLE.replace("Fran", "[red]:smile:{ $x }\u202e"), encoding="utf-8")
    out = arbitro(f"event pair r.csv --lang {language}").out
    assert f"{bye}[red]:smile:{{ $x }}\n" in out
    assert out.count("[red]:smile:") == 2


def test_one_player_is_not_a_round(arbitro, results):
    results.write_text("round,home,away,result\n0,Ana,,join\n")
    assert "at least two players" in arbitro("event pair r.csv").err


def test_a_file_never_grows_past_what_can_be_read(arbitro, results):
    full = SAMPLE + "Ronda 3\n" * 4985
    results.write_text(full, encoding="utf-8")
    assert arbitro("event pair r.csv").status == 0
    assert "The limit is 5,000 rows" in arbitro("event pair r.csv --append").err
    assert results.read_text(encoding="utf-8") == full
