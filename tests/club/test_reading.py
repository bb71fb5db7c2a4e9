"""Results files as organisers save them, and the mistakes that they make."""

import pytest

from arbitro.club.reading import LARGEST_RESULTS, read_results
from arbitro.club.results import Entry, Result
from arbitro.club.writing import results_csv, results_workbook, with_entries
from arbitro.core.authoring.problems import ProblemsError
from arbitro.core.language import LANGUAGES
from arbitro.workshop.sheets.workbook import Page, write_workbook
from tests.club.support import SAMPLE, joins

ROWS = [line.split(",") for line in SAMPLE.splitlines()]


def read(data):
    return read_results(data.encode() if isinstance(data, str) else data, "r.csv")


def spanish():
    text = SAMPLE.replace(",", ";").replace("round", "Ronda").replace("result", "RESULTADO")
    words = {"home": "Local", "away": "visitante", "draw": "Empate", "bye": "descansa"}
    for english, word in {**words, "join": "alta", "drop": "BAJA"}.items():
        text = text.replace(english, word)
    return text


SAVED = {
    "spanish excel": spanish().replace("\n", "\r\n").encode("cp1252"),
    "byte-order mark": SAMPLE.encode("utf-8-sig"),
    "unicode text": SAMPLE.replace(",", "\t").encode("utf-16"),
    "titles and blanks": "Liga de otoño,,,\n\n" + SAMPLE.replace("\n2,", "\n,,,\nRonda 2\n2,"),
    "repeated headings": SAMPLE.replace("2,Eva", "round,home,away,result\n2,Eva"),
    "spellings": SAMPLE.replace("2,José Peña", "2, JOSE \xa0pena\u200b "),
    "decomposed": SAMPLE.replace("é", "e\u0301"),
    "other columns": "\n".join(",".join(["x", *reversed(row), "y"]) for row in ROWS),
    "rounds": SAMPLE.replace("\n1,", "\n1.0,").replace("\n2,", "\nRonda 2,"),
    "winner by name": SAMPLE.replace("Ana,away", "Ana,ana").replace("Fran,home", "Fran,Dani"),
    "filled blanks": SAMPLE.replace(",,join", ",-,join").replace(",,bye", ",BYE,bye"),
    "workbook": write_workbook([Page("Notes", [["Hello"]]), Page("Results", ROWS)]),
    "two sheets": write_workbook([Page("A", ROWS[:6]), Page("B", [ROWS[0], *ROWS[6:]])]),
}


@pytest.mark.parametrize("kind", SAVED)
def test_a_file_reads_as_the_clean_one(kind):
    assert read(SAVED[kind]) == read(SAMPLE)


@pytest.mark.parametrize(
    ("row", "code"),
    [
        ("3,Anna,Eva,home", "club-never-joined"),
        ("3,Carla,Eva,home", "club-has-dropped"),
        ("3,Carla,,drop", "club-has-dropped"),
        ("2,ana,,bye", "club-plays-twice"),
        ("3,Ana,ANA,draw", "club-own-rival"),
        ("1,jose pena,,join", "club-joins-twice"),
        ("0,Ana,Eva,home", "club-plays-in-round-zero"),
        ("0,Fran,,drop", "club-joins-later"),
        ("22,Ana,Eva,home", "club-round-skipped"),
        (",Ana,Eva,home", "club-no-round"),
        ("2.5,Ana,Eva,home", "club-bad-round"),
        ("-1,Ana,Eva,home", "club-bad-round"),
        ("3,,Eva,home", "club-no-home"),
        ("3,Ana,,home", "club-no-away"),
        ("3,Ana,,", "club-no-away"),
        ("3,Ana,Eva,bye", "club-needless-away"),
        ("3,Ana,Eva,win", "club-bad-result"),
        ("3;Ana;Eva;home", "club-one-cell"),
        (f"3,{'x' * 81},,join", "club-long-name"),
        ("3,A\x9bB,,join", "club-control-in-name"),
        ('3,"Ana,Eva,home', "workshop-open-quote"),
    ],
)
def test_a_mistake_is_named_with_its_line(row, code):
    with pytest.raises(ProblemsError) as caught:
        read(f"{SAMPLE}\n{row}\n")
    assert [(each.code, each.line) for each in caught.value.problems] == [(code, 16)]
    assert "r.csv, line 16: " in caught.value.message("en")
    assert "r.csv, línea 16: " in caught.value.message("es")


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("Ana\nEva\n", "club-no-header"),
        ("round,home,away\n0,Ana,\n", "club-missing-column"),
        ("round,home,away,result,winner\n", "club-column-twice"),
        ("round,home,away,result\n", "club-nobody-joins"),
        ("round,home,away,result\n1,Ana,Eva,home\n", "club-nobody-joins"),
        ("0,Zoe,,join\n" + SAMPLE, "club-above-header"),
        (SAMPLE + "".join(f"0,P{n},,join\n" for n in range(512)), "club-too-many-players"),
        (SAMPLE + "0,Ana,,join\n" * 5000, "workshop-too-many-rows"),
        (SAMPLE + " " * LARGEST_RESULTS, "workshop-too-large"),
    ],
    ids=lambda value: value[:25],
)
def test_a_whole_file_is_refused(text, code):
    with pytest.raises(ProblemsError) as caught:
        read(text)
    assert [each.code for each in caught.value.problems] == [code]
    assert caught.value.message("en") != caught.value.message("es")


@pytest.mark.parametrize(
    ("rows", "name", "plays"),
    [
        ("2,Gil,,join", "Gil", True),
        ("3,Gil,,join", "Gil", True),
        ("4,Gil,,join", "Gil", False),
        ("3,Ana,,drop", "Ana", False),
        ("4,Ana,,drop", "Ana", True),
        ("2,carla,,join", "Carla", True),
        ("3,Carla,,join", "Carla", True),
        ("2,Gil,,drop\n2,Gil,,join", "Gil", False),
    ],
)
def test_who_plays_round_three(rows, name, plays):
    history = read(SAMPLE + rows)
    assert (history.rounds, name in history.active) == (2, plays)


def test_what_was_assumed_is_noted():
    notes = read(SAMPLE.replace("2,Eva,Ana,away\n", "") + "Thanks!\n9,Ana,,drop").notes
    assert [note.code for note in notes] == ["club-row-skipped", "club-sat-out", "club-later-round"]
    assert all("Ana, Eva" in notes[1].message(language) for language in LANGUAGES)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("write", [results_csv, results_workbook])
def test_names_stay_text_there_and_back(write, language):
    names = ["=1+1", "+1+1", "@Ana", "'=x", 'Díaz, "Dani"; Jr', "007", "🐙", "🦊", "王", "bye"]
    entries = [*joins(names), Entry(1, "=1+1", "007"), Entry(1, "🐙", "bye", Result.DRAW)]
    data = write(entries, language)
    assert set(read(data).entries) == set(entries)
    if write is results_csv:
        assert b"'=1+1" in data


@pytest.mark.parametrize("kind", [k for k in SAVED if k not in ("workbook", "two sheets")])
def test_rows_are_added_to_a_file_as_it_was_saved(kind):
    data = SAVED[kind] if isinstance(SAVED[kind], bytes) else SAVED[kind].encode()
    more = [*joins(["=Gil"], 3), Entry(3, "José Peña", "=Gil"), Entry(3, "Eva", result=Result.BYE)]
    longer = with_entries(data, "r.csv", more)
    assert set(read(longer).entries) == {*read(SAMPLE).entries, *more}
    assert b"'=Gil" in longer
    if kind == "spanish excel":
        assert longer.decode("utf-8-sig").endswith("3;José Peña;'=Gil;\r\n3;Eva;;descanso\r\n")
    elif kind != "unicode text":
        assert longer.startswith(data)
