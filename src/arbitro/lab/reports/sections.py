"""Which charts and tables the HTML report shows, section by section."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from arbitro.lab.analysis.findings import ENDING, Comparison, Findings
from arbitro.lab.reports import charts, tables
from arbitro.lab.reports.wording import Wording

MATRIX_SIDES = 16
"""More than this cannot be read in a chart, and are left to the table."""
CONDITION_COUNTS = 3


@dataclass(frozen=True)
class Chart:
    title: str
    svg: bytes
    columns: int = 0
    """Those of a matrix, which decide its width."""


@dataclass(frozen=True)
class Section:
    title: str
    note: str
    charts: Sequence[Chart] = ()
    table: tables.Table | None = None
    table_place: Literal["beside", "below", "folded"] = "below"
    matrices: Sequence[Chart] = ()
    small: bool = False
    """Whether the charts are small ones, several to a row."""


def of_balance(say: Wording, found: Findings) -> Iterator[Section]:
    if found.sides:
        title = say.term("sides-title")
        scores, fair = tables.judged(say, found)
        rows = [(say.side(side), score) for side, score in scores.items()]
        note = say("lab-sides-note", low=round(100 * fair[0]), high=round(100 * fair[1]))
        chart = Chart(title, charts.scores(say, rows, fair))
        yield Section(title, note, [chart], tables.sides(say, found), "beside")

        title = say("lab-matchups-title")
        matrices = _matchups(say, found, list(found.sides), title)
        yield Section(
            title,
            say("lab-matchups-note"),
            table=tables.matchups(say, found),
            table_place="folded" if matrices else "below",
            matrices=matrices,
        )
    title = say.term("first-title")
    rows = [(say.term("first-score"), found.first), (say("lab-home-score"), found.home)]
    chart = Chart(title, charts.scores(say, rows, tables.FAIR_SIDE))
    yield Section(title, say("lab-first-note"), [chart], tables.seats(say, found), "beside")
    for fact in found.conditions:
        yield _condition(say, found, fact)


def _matchups(say: Wording, found: Findings, order: list[str], title: str) -> list[Chart]:
    if len(order) > MATRIX_SIDES:
        return []
    rows = [side for side in order if side in tables.judged(say, found)[0]]
    columns = [side for side in order if [side] != rows]
    cells = {
        (rows.index(side), columns.index(rival)): score
        for (side, rival), score in found.matchups.items()
        if side in rows
    }
    svg = charts.matrix(say, list(map(say.side, rows)), list(map(say.side, columns)), cells)
    return [Chart(title, svg, len(columns))]


def _condition(say: Wording, found: Findings, fact: str) -> Section:
    title, values = say.fact(fact), list(found.facts[fact])
    sides = list(tables.judged(say, found)[0])
    matrices = []
    if 0 < len(sides) <= MATRIX_SIDES:
        cells = {
            (row, sides.index(side)): score
            for row, value in enumerate(values)
            for side, score in found.sides_when(fact, value).items()
            if side in sides
        }
        names = [say.fact_value(fact, value) for value in values]
        svg = charts.matrix(say, names, [say.side(side) for side in sides], cells)
        matrices.append(Chart(title, svg, len(sides)))
    table = tables.conditions(say, found, fact, list(found.means)[:CONDITION_COUNTS])
    return Section(title, say("lab-condition-note"), table=table, matrices=matrices)


def of_play(say: Wording, found: Findings) -> Iterator[Section]:
    if not found.played_out:
        return
    if found.endings:
        title = say("lab-endings-title")
        rows = [(say.fact_value(ENDING, value), share) for value, share in found.endings.items()]
        chart = Chart(title, charts.shares(say, rows))
        yield Section(title, "", [chart], tables.endings(say, found), "beside")

    samples = [(say.count(name), sample) for name, sample in found.counts.items() if sample]
    samples.append((say("lab-decisions"), found.sample("length")))
    drawn = [Chart(name, charts.histogram(say, sample, name)) for name, sample in samples]
    title, note = say("lab-length-title"), say("lab-length-note")
    yield Section(title, note, drawn, tables.means(say, found), "folded", small=True)

    if found.spots:
        maps = [(say.count(name), spots) for name, spots in found.spots.items()]
        drawn = [Chart(name, charts.heat_map(say, spots, name)) for name, spots in maps]
        yield Section(say("lab-spots-title"), say("lab-spots-note"), drawn)
    if found.cards:
        title = say("lab-cards-title")
        played = [card for card in found.cards if card.score_played.n]
        drawn = [Chart(title, charts.cards(say, played))] if played else []
        yield Section(title, say("lab-cards-note"), drawn, tables.cards(say, found))
    if found.abilities:
        table = tables.abilities(say, found)
        yield Section(say("lab-abilities-title"), say("lab-abilities-note"), table=table)


def of_comparison(say: Wording, comparison: Comparison) -> Iterator[Section]:
    scores = [change for change in comparison.changes if change.kind != "count"]
    counts = [change for change in comparison.changes if change.kind == "count" and change.before]
    drawn = []
    for changes, code in ((scores, "lab-change-in-points"), (counts, "lab-change-in-percent")):
        rows = []
        for change in changes:
            moved, unit = change.difference, change.before if change.kind == "count" else 1
            ends = {name: getattr(moved, name) / unit for name in ("value", "low", "high")}
            rows.append((say.measure(change), replace(moved, **ends)))
        if rows:
            marks = [change.beyond_noise for change in changes]
            drawn.append(Chart(say(code), charts.shifts(say, rows, marks, say(code))))
    table = tables.changes(say, comparison)
    yield Section(say("lab-changes-title"), say("lab-changes-note"), drawn, table)

    order = list(comparison.before.sides)
    if 0 < len(order) <= MATRIX_SIDES:
        before = _matchups(say, comparison.before, order, say("lab-before"))
        after = _matchups(say, comparison.after, order, say("lab-after"))
        yield Section(say("lab-matchups-title"), say("lab-matchups-note"), matrices=before + after)
