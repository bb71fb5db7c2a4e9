"""Kumite deck lists, as people type, paste and save them."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache

from arbitro.core.errors import ArbitroError
from arbitro.core.rules import Content
from arbitro.games.kumite.rules.piles import DECK_SIZE, MOST_COPIES
from arbitro.workshop.checks import schema_at
from arbitro.workshop.deck_lines import bare, read_line, readings
from arbitro.workshop.files import LARGEST_DECK, LARGEST_SHEET, check_size, text_of
from arbitro.workshop.names import Names, UnreadableError, spellings
from arbitro.workshop.problems import Problem, Report, folded, quoted, refusal
from arbitro.workshop.sheets.grid import HEADER_WITHIN, Grid, read_csv
from arbitro.workshop.sheets.numbers import whole_number
from arbitro.workshop.sheets.workbook import is_workbook, read_workbook

MOST_LINES = 1000

_COUNT_HEADERS = ("copies", "count", "quantity", "qty", "amount", "number", "n", "no", "x", "num")
_COUNT_HEADERS_ES = ("copias", "cantidad", "cant", "numero", "unidades", "uds")
_NAME_HEADERS = ("name", "card", "card name", "technique", "nombre", "carta", "tecnica", "cards")
_HEADINGS = (
    "deck deck-list decklist main main-deck card total attack defence defense strike grapple sep "
    "mazo baraja lista carta ataque defensa golpe agarre other otra otro neutra proyeccion"
)
_MARKED_HEADING = re.compile(r".*:|\[.*\]|(?:==|\*\*|--|__).*(?:==|\*\*|--|__)|[\W_]*")
_COMMENT = re.compile(r"""(?:^|(?<=[\s,;"]))(?:#|//).*""")


@dataclass(frozen=True)
class DeckList:
    cards: dict[str, int]
    notes: list[Problem]


def deck_text(content: Content, deck: Mapping[str, int], language: str) -> str:
    cards = content.data["cards"]
    names = Names.of(cards)
    return "".join(
        f"{copies} {names.spelling(card, cards[card]['name'][language])}\n"
        for card, copies in deck.items()
        if copies
    )


def find_side(content: Content, name: str) -> str:
    """A fighter's or team's id, from that id or its name."""
    names = Names.of(content.data[content.game.side_section])
    found = [name] if name in content.sides else names.matches(name)
    if len(found) != 1:
        raise ArbitroError("unknown-side", name=quoted(name), choices=content.sides)
    return found[0]


def read_deck(content: Content, data: bytes, file: str, whole: bool = True) -> DeckList:
    """With `whole` false, a list may be short or long: the deck builder takes it from there."""
    report = Report()
    reader = _Reader(content, file, report)
    lines = _lines(data, file, report)
    if len(lines) > MOST_LINES:
        raise refusal("workshop-too-many-rows", file, limit=MOST_LINES)
    for number, line in lines:
        reader.read(number, line)
    reader.settle()
    total = sum(reader.deck.values())
    if not report.problems and (not total or (whole and total != DECK_SIZE)):
        params = {"count": total, "size": DECK_SIZE}
        report.add(Problem("workshop-deck-size", params, file, rule="K7"))
    report.refuse_if_any()
    return DeckList({card: n for card, n in reader.deck.items() if n}, report.notes)


def _header(texts: list[str]) -> tuple[int, int] | None:
    """The columns of the count and the name, if this row names them."""
    words = [folded(text[:40]) for text in texts[:50]]
    counts = [i for i, word in enumerate(words) if word in _COUNT_HEADERS + _COUNT_HEADERS_ES]
    names = [i for i, word in enumerate(words) if word in _NAME_HEADERS]
    return (counts[-1], names[0]) if counts and names else None


def _lines(data: bytes, file: str, report: Report) -> list[tuple[int, str]]:
    if is_workbook(data):
        check_size(len(data), LARGEST_SHEET, file)
        grids = [grid for grid in read_workbook(data, file) if grid.rows]
        grids.sort(key=lambda g: (g.hidden, not any(_header(row.texts) for row in g.rows[:9])))
        for other in grids[1:]:
            report.note(Problem("workshop-other-sheet", file=other.file))
        return _table_lines(grids[0], report) if grids else []
    check_size(len(data), LARGEST_DECK, file)
    text = text_of(data, file)
    grid = read_csv(text, file, lambda texts: _header(texts) is not None)
    if grid.rows:
        return _table_lines(grid, report)
    return [(number, line) for number, line in enumerate(text.split("\n"), 1) if line.strip()]


def _table_lines(grid: Grid, report: Report) -> list[tuple[int, str]]:
    """Under a header, only the two columns that it names are read."""
    start = next((i for i, r in enumerate(grid.rows[:HEADER_WITHIN]) if _header(r.texts)), None)
    columns = None if start is None else _header(grid.rows[start].texts)
    if start is None or columns is None:
        return [(row.line, "\t".join(filter(None, row.texts))) for row in grid.rows]
    header = grid.rows[start]
    for index, text in enumerate(header.texts):
        if text and index not in columns:
            report.note(
                Problem("workshop-ignored-column", {}, grid.file, header.line, quoted(text))
            )
    lines = [(row.line, " ".join(filter(None, row.texts))) for row in grid.rows[:start]]
    for row in grid.rows[start + 1 :]:
        count, name = (row.texts[index] if index < len(row.cells) else "" for index in columns)
        filled = "\t".join(filter(None, row.texts))
        if _header(row.texts) or not filled.strip("-:\t"):
            continue
        try:
            if count and name and not filled.startswith("#"):
                # Cells past the header are a name with a comma in it, or a slip: never dropped.
                rest = " ".join(filter(None, [name, *row.texts[len(header.cells) :]]))
                filled = f"{whole_number(count)}\t{rest}"
            lines.append((row.line, filled))
        except UnreadableError as error:
            report.add_error(error, grid.file, row.line, quoted(header.texts[columns[0]]))
    return lines


@cache
def _stock_headings(types: tuple[str, ...]) -> frozenset[str]:
    words = [*_HEADINGS.split(), *(word for each in types for word in spellings("type", each))]
    return frozenset(folded(word) + ending for word in words for ending in ("", "s", "es"))


class _Reader:
    def __init__(self, content: Content, file: str, report: Report) -> None:
        self.cards = Names.of(content.data["cards"])
        self.fighters = Names.of(content.data["fighters"])
        types = schema_at(content.game, ("cards", "*", "type"))["enum"]
        self.headings = _stock_headings(tuple(types))
        self.file, self.report = file, report
        self.deck: dict[str, int] = {}
        self.strays: list[tuple[int, str, bool]] = []
        """Lines that are no card and have no count, and whether each stands apart."""
        self.last_line = self.last_card = 0
        self.counted = 0
        self.uncounted: list[Problem] = []

    def read(self, number: int, raw: str) -> None:
        apart = number > self.last_line + 1 or not self.deck
        self.last_line = number
        uncommented = _COMMENT.sub("", raw).strip(' \t,;"')
        line = bare(" ".join(uncommented.split()))
        if re.fullmatch(r"\D.*:|[\W_]*", line):
            return
        try:
            card, copies = read_line(line, self.cards)
        except UnreadableError as error:
            if error.code != "workshop-unknown-name" or self._is_counted_card(line):
                self.report.add_error(error, self.file, number)
            elif not _MARKED_HEADING.fullmatch(uncommented) and not self._is_stock_heading(line):
                self.strays.append((number, line, apart))
            return
        self.last_card = number
        if not any(readings(line)):
            self.uncounted.append(
                Problem("workshop-no-copies", {"value": quoted(line)}, self.file, number)
            )
        else:
            self.counted += 1
        before = self.deck.get(card, 0)
        self.deck[card] = before + copies
        if before <= MOST_COPIES < self.deck[card]:
            params = {"value": quoted(line), "count": self.deck[card], "limit": MOST_COPIES}
            self.report.add(
                Problem("workshop-too-many-copies", params, self.file, number, rule="K7")
            )

    def _is_stock_heading(self, line: str) -> bool:
        names = (line, *(name for name, _ in readings(line)))
        return any(folded(n) in self.headings or self.fighters.matches(n) for n in names)

    def _is_counted_card(self, line: str) -> bool:
        """`Punches (12)` and `Deck of 2026` are headings, but `2 Punches` is meant for a card."""
        if folded(line).startswith("total") or _MARKED_HEADING.fullmatch(line):
            return False
        if self._is_stock_heading(line) and not line[:1].isdigit():
            return False
        counts = [re.split("[.,]", count)[0] for _, count in readings(line)]
        leads = bool(re.match(r"\d{1,2}\D", line)) and not self._is_stock_heading(line)
        return leads or any(abs(int(count)) <= MOST_COPIES for count in counts)

    def settle(self) -> None:
        """Judge the lines that only the whole list can explain. No guess goes untold."""
        complete = sum(self.deck.values()) == DECK_SIZE
        all_counted = not self.uncounted
        if not complete and len(self.uncounted) < self.counted:
            for problem in self.uncounted:
                self.report.add(problem)
        for index, (number, line, apart) in enumerate(self.strays):
            placed = number < self.last_card and (apart or all_counted) and index < DECK_SIZE
            words = line.split()[:12]
            holds_card = any(self.cards.matches(" ".join(words[n:])) for n in range(len(words)))
            harmless = complete or (all_counted and not holds_card)
            params = {"value": quoted(line)}
            if placed and harmless and not self.cards.nearest(line, 0.8):
                self.report.note(Problem("workshop-title-row", params, self.file, number))
            else:
                meant = self.cards.nearest(line)
                self.report.add(
                    Problem("workshop-stray-line", params, self.file, number, "", meant)
                )
