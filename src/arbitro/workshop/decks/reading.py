"""Reading a deck list: its cards, its headings, and the sections that are not the deck."""

import re
from dataclasses import dataclass, replace

from arbitro.core.authoring import deck_sections as sections
from arbitro.core.authoring.deck_lines import (
    BRACKETS,
    CardLine,
    bare,
    find_card,
    names_and_counts,
    unknown_card,
)
from arbitro.core.authoring.names import Names, UnreadableError
from arbitro.core.authoring.problems import Problem, Report, folded, quoted, refusal
from arbitro.core.rules import Content
from arbitro.workshop.decks.files import numbered_lines
from arbitro.workshop.decks.ready import deck_format

MOST_LINES = 1000

_HEADINGS = (
    "deck deck-list decklist main main-deck card total sep mazo baraja lista carta other otra otro"
)
_CHANGE_THE_COUNT = ("workshop-card-set-aside", "workshop-deck-heading")
_MARKED_HEADING = re.compile(r".*:|\[.*\]|(?:==|\*\*|--|__).*(?:==|\*\*|--|__)|[\W_]*")
_COMMENT = re.compile(rf"""{BRACKETS}|(?:^|(?<=[\s,;"]))(?P<comment>(?:#|//).*)""")
_SEPARATOR = re.compile(rf"{BRACKETS}|(?P<gap>[,;|·•/+]| (?:y|and|[-–—]) (?=\d))")
_HEADING_AND_REST = re.compile(r"([^\d:][^:]{0,60}):(.+)")


@dataclass(frozen=True)
class DeckList:
    cards: dict[str, int]
    notes: list[Problem]


@dataclass
class _Section:
    """A heading, and how many cards are listed under it."""

    heading: str = ""
    line: int = 0
    aside: bool = False
    understood: bool = True
    cards: int = 0


def read_deck(content: Content, data: bytes, file: str, whole: bool = True) -> DeckList:
    """With `whole` false, a list may be short or long: the deck builder takes it from there."""
    report = Report()
    reader = _Reader(content, file, report)
    lines = numbered_lines(data, file, report)
    if len(lines) > MOST_LINES:
        raise refusal("workshop-too-many-rows", file, limit=MOST_LINES)
    for number, line in lines:
        reader.read_line(number, line)
    reader.judge_doubtful_lines()
    total, size = sum(reader.deck.values()), reader.format.size
    told = reader.section_notes()
    if not report.problems and (not total or (whole and total != size)):
        params = {"count": total, "size": size}
        report.add(Problem("workshop-deck-size", params, file, rule=reader.format.rule))
        for note in (*told, *(n for n in report.notes if n.code in _CHANGE_THE_COUNT)):
            report.add(note)
    report.refuse_if_any()
    notes = sorted([*report.notes, *told], key=lambda note: note.line)
    return DeckList({card: copies for card, copies in reader.deck.items() if copies}, notes)


class _Reader:
    def __init__(self, content: Content, file: str, report: Report) -> None:
        self.format = deck_format(content)
        self.cards = Names.of(content.data[self.format.card_section])
        self.sides = Names.of(content.data[content.game.side_section])
        words = [*_HEADINGS.split(), *self.format.headings()]
        self.headings = {folded(word) + ending for word in words for ending in ("", "s", "es")}
        self.file, self.report = file, report
        self.deck: dict[str, int] = {}
        self.sections = [_Section()]
        self.strays: list[tuple[int, str, bool]] = []
        """Lines that are no card and have no count, and whether each stands apart."""
        self.number = self.first_card = self.last_card = self.items = self.counted = 0
        self.apart = self.told_of_remarks = False
        self.uncounted: list[Problem] = []

    def read_line(self, number: int, raw: str) -> None:
        self.apart = number > self.number + 1 or not self.deck
        self.number = number
        comment = next((found for found in _COMMENT.finditer(raw) if found["comment"]), None)
        text = " ".join(raw[: comment.start() if comment else None].split()).strip(' ,;"')
        if comment and not text:
            self._read_comment(comment["comment"].strip(' \t#/,;"'))
        elif comment and sections.marks_aside(comment["comment"]) and self._card(bare(text)):
            self._note("workshop-card-set-aside", raw)
        else:
            for item in self._items(text):
                self._read_item(item)

    def _read_comment(self, text: str) -> None:
        """Some programs write their headings as comments."""
        if sections.means_deck(text) or sections.marks_aside(text):
            self._begin_section(text)

    def _card(self, line: str) -> CardLine | None:
        try:
            return find_card(line, self.cards)
        except UnreadableError:
            return None

    def _items(self, text: str) -> list[str]:
        """The line itself, or the items of a list that is written on one line."""
        if self._card(bare(text)):
            return [text]
        marked = _SEPARATOR.sub(lambda found: "\n" if found["gap"] else found[0], text)
        items = [item.strip() for item in marked.split("\n") if item.strip()]
        if len(items) < 2:
            return [text]
        self.items += len(items)
        if self.items > MOST_LINES:
            raise refusal("workshop-too-many-rows", self.file, self.number, limit=MOST_LINES)
        cards = [
            self._card(bare(item.rpartition(": ")[2])) or self._card(bare(item)) for item in items
        ]
        counted = sum(bool(card and card.counted) for card in cards)
        leading_counts = sum(bool(re.match(r"\d\D+$", item)) for item in items)
        is_list = (
            counted > 1
            or (counted and leading_counts > 1)
            or sum(map(bool, cards)) > max(1, len(cards) / 2)
        )
        return items if is_list else [text]

    def _read_item(self, text: str) -> None:
        line = bare(text)
        if re.fullmatch(r"[\W_]*", line):
            return
        if re.fullmatch(r"\D.*:", line):
            self._begin_section(line)
            return
        try:
            if found := find_card(line, self.cards):
                self._add(found, line)
            elif self._read_other(text, line):
                return
            elif self.sections[-1].aside:
                self.sections[-1].cards += 1
            else:
                raise unknown_card(line, self.cards)
        except UnreadableError as error:
            self.report.add_error(error, self.file, self.number)

    def _read_other(self, text: str, line: str) -> bool:
        """Takes a line that is no card, unless it was meant for one."""
        inline = _HEADING_AND_REST.fullmatch(line)
        if inline and self._read_after_heading(inline[1], inline[2].strip()):
            return True
        is_counted = self._is_counted_card(line)
        if (sections.means_aside(line) and not line[0].isdigit()) or sections.means_deck(line):
            self._begin_section(line)
        elif is_counted:
            return False
        elif (
            _MARKED_HEADING.fullmatch(text)
            or self._is_stock_heading(line)
            or (sections.mentions_aside(line) and not inline)
        ):
            self._begin_section(line)
        elif not self.sections[-1].aside:
            self.strays.append((self.number, line, self.apart))
        return True

    def _read_after_heading(self, heading: str, rest: str) -> bool:
        """Such as `Punches: 2 Jab`, or `SB: 2 Jab`, which speaks of its own line alone."""
        card = self._card(rest)
        is_aside = sections.mentions_aside(heading)
        if is_aside and folded(heading) == "sb" and not rest.isdigit():
            self._note("workshop-card-set-aside", rest)
        elif (card and card.counted) or (is_aside and (card or re.match(r"\d\D", rest))):
            self._begin_section(heading)
            if not sections.means_aside(f"{heading} {rest}"):
                self._read_item(rest)
        else:
            return False
        return True

    def _begin_section(self, heading: str) -> None:
        heading = heading.strip(" :=*_-[]")
        if sections.means_deck(heading):
            self.sections.append(_Section(heading, self.number))
        elif sections.mentions_aside(heading):
            self.sections.append(_Section(heading, self.number, aside=True))
        elif not self.sections[-1].aside:  # Cards that are set aside may have headings too.
            understood = self._is_stock_heading(heading)
            self.sections.append(_Section(heading, self.number, understood=understood))

    def _add(self, found: CardLine, line: str) -> None:
        if sections.marks_aside(found.remark):
            self._note("workshop-card-set-aside", line)
            return
        self.sections[-1].cards += found.copies
        if self.sections[-1].aside:
            return
        if found.remark and not self.told_of_remarks:
            self.told_of_remarks = True
            self._note("workshop-remarks-not-read", found.remark)
        self.first_card, self.last_card = self.first_card or self.number, self.number
        if found.counted:
            self.counted += 1
        else:
            self.uncounted.append(self._problem("workshop-no-copies", line))
        before, most = self.deck.get(found.card, 0), self.format.most_copies
        self.deck[found.card] = before + found.copies
        if before <= most < self.deck[found.card]:
            problem = self._problem(
                "workshop-too-many-copies", line, count=self.deck[found.card], limit=most
            )
            self.report.add(replace(problem, rule=self.format.rule))

    def _problem(self, code: str, value: str, **params: object) -> Problem:
        return Problem(code, {"value": quoted(value), **params}, self.file, self.number)

    def _note(self, code: str, value: str) -> None:
        self.report.note(self._problem(code, value))

    def _is_stock_heading(self, line: str) -> bool:
        names = (line, *(name for name, _ in names_and_counts(line)))
        return any(folded(name) in self.headings or self.sides.matches(name) for name in names)

    def _is_counted_card(self, line: str) -> bool:
        """`Punches (12)` and `Deck of 2026` are headings, but `2 Punches` is meant for a card."""
        if folded(line).startswith("total") or _MARKED_HEADING.fullmatch(line):
            return False
        if self._is_stock_heading(line) and not line[:1].isdigit():
            return False
        counts = [re.split("[.,]", count)[0] for _, count in names_and_counts(line)]
        leads = bool(re.match(r"\d{1,2}\D", line)) and not self._is_stock_heading(line)
        return leads or any(abs(int(count)) <= self.format.most_copies for count in counts)

    def section_notes(self) -> list[Problem]:
        """Each section that was left out, or counted though its heading is not understood."""
        total = sum(self.deck.values())
        return [
            Problem(
                "workshop-section-set-aside" if each.aside else "workshop-section-counted",
                {"value": quoted(each.heading), "count": each.cards},
                self.file,
                each.line,
            )
            for each in self.sections
            # A heading over all the cards is the deck's title.
            if each.cards and (each.aside or (not each.understood and each.cards < total))
        ]

    def judge_doubtful_lines(self) -> None:
        """Only the whole list can explain them. No guess goes untold."""
        complete = sum(self.deck.values()) == self.format.size
        all_counted = not self.uncounted
        if not complete and len(self.uncounted) < self.counted:
            for problem in self.uncounted:
                self.report.add(problem)
        for index, (number, line, apart) in enumerate(self.strays):
            placed = number < self.last_card and (apart or all_counted) and index < self.format.size
            words = line.split()[:12]
            holds_card = any(self.cards.matches(" ".join(words[n:])) for n in range(len(words)))
            harmless = complete or (all_counted and not holds_card)
            params = {"value": quoted(line)}
            if placed and harmless and not self.cards.nearest(line, 0.8):
                code = "workshop-title-row" if number < self.first_card else "workshop-deck-heading"
                self.report.note(Problem(code, params, self.file, number))
            else:
                meant = self.cards.nearest(line)
                self.report.add(
                    Problem("workshop-stray-line", params, self.file, number, "", meant)
                )
