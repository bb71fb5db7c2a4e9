"""Deck lists that hold more than the deck: sideboards, remarks, and several cards to a line."""

import io

import pytest
from openpyxl import Workbook

from arbitro.workshop.decks.reading import read_deck
from tests.workshop.support import codes, imported, places, problems
from tests.workshop.test_decks import DECK, HOUSE, PLAIN, ROWS, read

SIDEBOARDS = [
    "Sideboard:", "Sideboard", "SIDEBOARD (2)", "Sideboard: 2", "Sideboard - 2 cards",
    "// Sideboard", "# Side", "#sideboard vs grapplers", "[Side]", "!side", "== Side deck ==",
    "**Maybeboard**", "SB:", "Banquillo:", "Reserva", "Cartas de reserva (2):",
    "Mi banquillo contra Gorō:", "Fuera del mazo:", "Para probar:", "Extras",
    "Sideboard: 2 cartas", "Sideboard;;",
]  # fmt: skip


@pytest.mark.parametrize("heading", SIDEBOARDS)
def test_cards_that_are_set_aside_are_left_out_with_a_note(heading):
    deck = read([*PLAIN, heading, "2 Americana"])
    assert (deck.cards, codes(deck.notes)) == (DECK, ["workshop-section-set-aside"])
    size, cause = problems(read, [*PLAIN[1:], "", heading, PLAIN[0]])
    assert (size.params["count"], cause.code) == (38, "workshop-section-set-aside")


@pytest.mark.parametrize(
    "heading", ["Deck", "Mazo:", "// Main deck", "[Mazo principal]", "Mainboard (40)"]
)
def test_the_deck_may_follow_its_sideboard(heading):
    assert read(["Sideboard:", "2 Americana", heading, *PLAIN]).cards == DECK


def test_a_sideboard_may_have_headings_unknown_cards_and_further_copies():
    deck = read([*PLAIN, "Sideboard:", "Golpes:", PLAIN[0], "Otras cosas:", "1 Zzz", "Americana"])
    assert (deck.cards, deck.notes[0].params["count"]) == (DECK, 4)


@pytest.mark.parametrize(
    "line",
    ["SB: 2 Americana", "2 Americana (sideboard)", "Americana x2 [SB]", "2 Americana # banquillo",
     "2 Americana - reserva"],
)  # fmt: skip
def test_one_line_may_be_set_aside(line):
    deck = read([*PLAIN[:3], line, *PLAIN[3:]])
    assert (deck.cards, codes(deck.notes)) == (DECK, ["workshop-card-set-aside"])


@pytest.mark.parametrize(
    "heading",
    [
        "Side kicks:",
        "Mazo sin banquillo:",
        "# no sideboard yet",
        "# reserva PA para defender",
        "# Ideas",
        "# Sideboard: 2 Americana",
    ],
)
def test_a_heading_that_only_looks_like_a_sideboard_is_none(heading):
    assert read([heading, *PLAIN]).cards == DECK


@pytest.mark.parametrize("heading", ["Plan B:", "== Plan B ==", "[Plan B]", "Plan B"])
def test_a_section_that_is_not_understood_is_never_counted_in_silence(heading):
    deck = read([*PLAIN[1:], "", heading, PLAIN[0]])
    assert (deck.cards, [note.params["value"] for note in deck.notes]) == (DECK, ["Plan B"])
    size, cause = problems(read, [*PLAIN, "", heading, "1 Low Kick"])
    assert (size.params["count"], cause.params["value"]) == (41, "Plan B")


def test_a_table_may_set_rows_aside_in_another_column():
    csv = [
        "Copias;Carta;Sección",
        *(f"{n};{name};Mazo" for n, name in ROWS),
        "1;Americana;Banquillo",
    ]
    deck = read(csv)
    assert (deck.cards, codes(deck.notes)[-1]) == (DECK, "workshop-card-set-aside")


def test_a_workbook_may_begin_with_its_sideboard():
    book, stream = Workbook(), io.BytesIO()
    book.active.title = "Sideboard"
    book.active.append([1, "Americana"])
    deck = book.create_sheet("Zuri")
    for row in ROWS:
        deck.append(row)
    book.save(stream)
    assert read_deck(HOUSE, stream.getvalue(), "d.xlsx").cards == DECK


@pytest.mark.parametrize(
    "form",
    ["{n} {name} (Caja #1)", "{n} {name} (KUM) 14", "{n}x {name} [KUM:2] *F*", "{n} [KUM] {name}",
     "{name} (KUM) x{n}", "{name} x{n} (de Ana, prestada)", "{n} {name} - la mejor",
     "{n} {name} (KUM) 7 # note"],
)  # fmt: skip
def test_a_set_or_a_remark_is_passed_over_with_one_note(form):
    deck = read(form.format(n=n, name=name) for n, name in ROWS)
    assert (deck.cards, codes(deck.notes)) == (DECK, ["workshop-remarks-not-read"])


@pytest.mark.parametrize(
    "line", ["Jab (KUM) 2", "2 Jab (x1)", "1 Jab (y 1 Directo)", "2 Jab 2 Directo", "1 Jab - 2"]
)
def test_a_remark_that_may_hold_a_count_is_not_passed_over(line):
    assert codes(problems(read, ["2 Hook", line], whole=False)) == ["workshop-unknown-name"]


@pytest.mark.parametrize(
    "text",
    [
        *(gap.join(PLAIN) for gap in (", ", ",", "; ", " | ", " / ", " - ")),
        "Mazo: " + ", ".join(PLAIN[:-1]) + f" y {PLAIN[-1]}.",
        ", ".join(f"{name} x{n} (KUM, 2.ª)" for n, name in ROWS),
        ", ".join(name for n, name in ROWS for _ in range(n)),
        "Golpes: " + ", ".join(PLAIN[:9]) + ",\n" + ", ".join(PLAIN[9:]),
        ", ".join(PLAIN) + ", Sideboard: 1 Americana, 1 Kimura",
        ", ".join(PLAIN) + "\nBanquillo: 1 Americana, 1 Kimura",
    ],
    ids=range(12),
)
def test_a_list_on_one_line(text):
    assert read([text]).cards == DECK


def test_a_slip_in_a_list_on_one_line_is_named():
    (problem,) = problems(read, [", ".join([*PLAIN[1:], "2 Patada bja"])])
    assert (problem.params["value"], problem.suggestion) == ("Patada bja", "Patada baja")


def test_a_deck_in_a_cell_leaves_out_what_is_set_aside():
    cell = "; ".join([*PLAIN, "1 Americana (banquillo)"])
    done = imported("kumite", f'Luchador,Mazo\nzuri,"{cell}"')
    assert done.pack.content.data["fighters"]["zuri"]["deck"] == DECK
    assert places(done.notes) == [(2, "Mazo", "workshop-card-set-aside")]
