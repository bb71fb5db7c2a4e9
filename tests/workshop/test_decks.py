import pytest

from arbitro.games import find_game
from arbitro.workshop.decks.reading import read_deck
from arbitro.workshop.decks.ready import deck_text
from tests.workshop.support import codes, pack_of, places, problems, workbook

HOUSE = find_game("kumite").house
DECK = dict.fromkeys(list(HOUSE.data["cards"])[::5][:19], 2) | {"liver-shot": 1, "teep": 1}
ROWS = [(n, HOUSE.data["cards"][card]["name"]["es"]) for card, n in DECK.items()]
PLAIN = [f"{n} {name}" for n, name in ROWS]


def read(lines, encoding="utf-8", content=HOUSE, whole=True):
    return read_deck(content, "\n".join(lines).encode(encoding), "d.txt", whole)


@pytest.mark.parametrize(
    "form",
    [
        "{n} {name}",
        "{n}x {name}",
        "{n} X {name}",
        "{n} × {name}",
        "{n}×{name}",
        "x{n} {name}",
        "{name} x{n}",
        "{name} x {n}",
        "{name} ×{n}",
        "{name} ({n})",
        "{name} (x{n})",
        "{name}: {n}",
        "{name} - {n}",
        "- {n} {name}",
        "* {n}x {name}",
        "• {name} x{n}",
        "7. {n} {name}",
        "  {n}\xa0{name}  # the best",
        "{n} {name} // note",
        "{n}\t{name}",
        "{n},{name}",
        "{name};{n};;",
        "{name};{n},0",
        '"{name}","{n}"',
        "| {n} | {name} |",
    ],
)
def test_every_way_to_write_a_line(form):
    deck = read(form.format(n=n, name=name) for n, name in ROWS)
    assert (deck.cards, deck.notes) == (DECK, [])


def test_a_line_for_each_copy():
    assert read(f"- {name}" for n, name in ROWS for _ in range(n)).cards == DECK


@pytest.mark.parametrize(
    "name",
    ["GOLPE AL HÍGADO", "golpe al higado", "Golpe al hi\u0301gado", "liver shot", "liver-shot"],
)
def test_a_name_in_either_language_any_case_and_with_or_without_accents(name):
    assert read([f"2 {name}"], whole=False).cards == {"liver-shot": 2}


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
def test_any_encoding(encoding):
    assert read([f"{line}\r" for line in PLAIN], encoding).cards == DECK


@pytest.mark.parametrize(
    "heading",
    ["# Mine", "// x", "Golpes:", "[Main]", "== Ataques ==", "**Strikes**", "Patadas (12)", "Kicks",
     "-----", "Total: 40", "Rocío Vega"],
)  # fmt: skip
def test_headings_and_comments(heading):
    deck = read([heading, *PLAIN[:5], "", heading, *PLAIN[5:], heading])
    assert (deck.cards, deck.notes) == (DECK, [])


def test_a_title_that_is_not_marked_as_one_is_mentioned():
    deck = read(["Mi mazo del torneo 2026", *PLAIN])
    assert (deck.cards, codes(deck.notes)) == (DECK, ["workshop-title-row"])


def test_a_spreadsheet_with_a_header_in_either_order():
    csv = ["Carta;Tipo;Copias", *(f"{name};x;{n}" for n, name in ROWS)]
    assert read(csv).cards == DECK
    assert places(read(csv).notes) == [(1, "Tipo", "workshop-ignored-column")]
    for rows in ([("Qty", "Name"), *ROWS], ROWS, [row[::-1] for row in ROWS]):
        assert read_deck(HOUSE, workbook(rows), "d.xlsx").cards == DECK


@pytest.mark.parametrize(
    ("line", "code", "suggestion"),
    [
        ("2 Patada bja", "workshop-unknown-name", "Patada baja"),
        ("Low Kik x2", "workshop-unknown-name", "Low Kick"),
        ("Low Kik", "workshop-stray-line", "Low Kick"),
        ("zzzz qqqq", "workshop-stray-line", ""),
        ("1,5 Low Kick", "workshop-bad-copies", ""),
        ("Low Kick;-1", "workshop-bad-copies", ""),
        ("3 Low Kick", "workshop-too-many-copies", ""),
        ("2 Push Kick", "workshop-too-many-copies", ""),
    ],
)
def test_no_line_is_dropped_in_silence(line, code, suggestion):
    found = problems(read, [*PLAIN, line])
    assert [(p.file, p.line, p.code, p.suggestion) for p in found] == [
        ("d.txt", len(PLAIN) + 1, code, suggestion)
    ]


@pytest.mark.parametrize(
    ("row", "code"),
    [
        ("NaN,Jab", "workshop-not-whole"),
        ("#N/A,Jab", "workshop-not-whole"),
        ("dos,Jab", "workshop-not-whole"),
        (",Jab", "workshop-no-copies"),
    ],
)
def test_a_row_with_a_bad_count_is_not_taken_for_a_heading(row, code):
    found = problems(read, ["Copias,Carta", row, "2,Hook", "2,Cross"])
    assert [(each.line, each.code) for each in found] == [(2, code)]


def test_a_deck_must_have_forty_cards():
    (problem,) = problems(read, PLAIN[1:])
    assert (problem.params["count"], problem.rule) == (38, "K7")


def test_long_files_are_refused():
    assert codes(problems(read, ["#" * 70_000])) == ["workshop-too-large"]
    assert codes(problems(read, ["#"] * 1001)) == ["workshop-too-many-rows"]


@pytest.mark.parametrize("language", ["en", "es"])
def test_every_house_deck_reads_back(language):
    for fighter in HOUSE.data["fighters"].values():
        text = deck_text(HOUSE, fighter["deck"], language)
        assert read([text]).cards == fighter["deck"]
        assert "<" not in text


def test_awkward_names_read_back():
    names = ["Jab", "2 Hook", "Hook x2", "#1, really", "Kicks", "Punch:", "1-2", "!!!", "X-Block"]
    card = '[cards.c%d]\nname = { en = "%s", es = "%s" }\ntype = "neutral"\ncost = 1\n'
    content = pack_of("".join(card % (i, name, name) for i, name in enumerate(names))).content
    deck = {f"c{i}": 1 for i in range(len(names))} | {"jab": 2, "hook": 2}
    assert read([deck_text(content, deck, "en")], content=content, whole=False).cards == deck
    assert codes(problems(read, ["2 jab"], content=content)) == ["workshop-ambiguous-name"]
