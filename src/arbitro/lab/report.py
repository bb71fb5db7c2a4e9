"""The balance report: one HTML file that loads nothing and runs nothing."""

from collections.abc import Iterator
from dataclasses import replace
from importlib.metadata import version

from arbitro.lab import charts, tables
from arbitro.lab.batch import Results
from arbitro.lab.findings import ENDING, Comparison, Findings
from arbitro.lab.markup import Markup, picture, table, tag, wide_picture
from arbitro.lab.wording import Wording

POLICY = "default-src 'none'; img-src data:; style-src 'unsafe-inline'"
MATRIX_SIDES = 16
"""More than this cannot be read in a chart, and are left to the table."""
CONDITION_COUNTS = 3

_STYLE = """
:root { color-scheme: light; font: 16px/1.5 system-ui, sans-serif; color: #20242c; }
body { margin: 0; background: #f6f4ef; }
main { max-width: 68rem; margin: auto; padding: clamp(.5rem, 2.5vw, 1.5rem); }
h1 { margin: .5rem 0; font-size: clamp(1.4rem, 4vw, 2rem); line-height: 1.2; }
h2 { margin: 0 0 .25rem; font-size: 1.25rem; }
h1, li, dd { overflow-wrap: anywhere; }
section { margin: 1rem 0; padding: clamp(.7rem, 2vw, 1.25rem); background: #fff;
  border: 1px solid #e0dcd2; border-radius: 10px; }
section > p, footer { margin: 0 0 .75rem; max-width: 50rem; color: #555c69; font-size: .9rem; }
footer { overflow-wrap: anywhere; }
ul { margin: .5rem 0 0; padding-left: 1.2rem; }
dl { display: flex; flex-wrap: wrap; gap: .4rem 2rem; margin: 0; }
dt { color: #555c69; font-size: .8rem; }
dd { margin: 0; font-weight: 600; }
img { display: block; width: 100%; max-width: 38rem; margin: 0 auto; }
.pair, .small { display: grid; gap: 1rem 2rem; align-items: start; margin-top: .75rem; }
.pair { grid-template-columns: repeat(auto-fit, minmax(min(100%, 26rem), 1fr)); }
.small { grid-template-columns: repeat(auto-fill, minmax(min(100%, 17rem), 1fr)); }
.scroll { overflow-x: auto; margin-top: .5rem; }
.scroll > div { margin: auto; }
.scroll img { max-width: none; }
table { width: 100%; border-collapse: collapse; font-size: .9rem;
  font-variant-numeric: tabular-nums; }
th, td { padding: .3rem .45rem; border-bottom: 1px solid #ece9e2; text-align: right; }
td { white-space: nowrap; }
thead th { color: #555c69; font-size: .8rem; vertical-align: bottom; }
tr > :first-child { text-align: left; padding-left: 0; }
summary { margin-top: .5rem; padding: .4rem 0; cursor: pointer; color: #2563a8; }
tbody th { font-weight: 500; }
@media print { body { background: none; } img, tr { break-inside: avoid; } }
"""


def report(say: Wording, results: Results) -> str:
    comparing = len(results.totals) == 2
    title = say(
        "lab-compare-title" if comparing else "lab-report-title", name=say.plan.game.title()
    )
    found = Findings(results.totals[-1])
    with charts.styled():
        if comparing:
            comparison = Comparison(results)
            verdicts = tables.comparison_verdicts(say, comparison)
            sections = list(_comparison(say, comparison))
        else:
            verdicts = [*tables.balance_verdicts(say, found), tables.outcome(say, found)]
            sections = [*_balance(say, found), *_play(say, found)]
    verdicts += [*tables.forfeits(say, found), *map(say.forfeit, found.totals.forfeits)]
    particulars = tables.particulars(say, results)
    digests = ", ".join(f"{totals.digest:064x}" for totals in results.totals)
    head = tag(
        "head",
        tag("meta", charset="utf-8"),
        tag("meta", name="viewport", content="width=device-width, initial-scale=1"),
        tag("meta", http_equiv="Content-Security-Policy", content=POLICY),
        tag("title", title),
        tag("style", Markup(_STYLE)),
    )
    main = tag(
        "main",
        tag("h1", title),
        tag("dl", *(tag("div", tag("dt", key), tag("dd", value)) for key, value in particulars)),
        _section(say("lab-in-short"), "", tag("ul", *(tag("li", line) for line in verdicts))),
        *sections,
        tag("footer", say("lab-footer", version=version("arbitro"), digest=digests)),
    )
    return "<!doctype html>\n" + tag("html", head, tag("body", main), lang=say.language)


def _section(title: str, note: str, *parts: Markup) -> Markup:
    return tag("section", tag("h2", title), *([tag("p", note)] if note else []), *parts)


def _pair(*parts: Markup) -> Markup:
    return tag("div", *parts, class_="pair")


def _folded(say: Wording, listed: Markup) -> Markup:
    """A table that repeats its charts."""
    return tag("details", tag("summary", say("lab-as-table")), listed)


def _grid(chart: bytes, title: str, columns: int) -> Markup:
    span = columns + 2
    return wide_picture(chart, title, 4 * span, 5.5 * span)


def _matrix(say: Wording, found: Findings, order: list[str], title: str) -> list[Markup]:
    if len(order) > MATRIX_SIDES:
        return []
    rows = [side for side in order if side in tables.judged(say, found)[0]]
    columns = [side for side in order if [side] != rows]
    cells = {
        (rows.index(side), columns.index(rival)): score
        for (side, rival), score in found.matchups.items()
        if side in rows
    }
    chart = charts.matrix(say, list(map(say.side, rows)), list(map(say.side, columns)), cells)
    return [_grid(chart, title, len(columns))]


def _balance(say: Wording, found: Findings) -> Iterator[Markup]:
    if found.sides:
        title = say("lab-sides-title")
        scores, fair = tables.judged(say, found)
        rows = [(say.side(side), score) for side, score in scores.items()]
        chart = picture(charts.scores(say, rows, fair), title)
        listed = table(tables.sides(say, found), title)
        yield _section(
            title,
            say("lab-sides-note", low=round(100 * fair[0]), high=round(100 * fair[1])),
            _pair(chart, listed),
        )
        title = say("lab-matchups-title")
        matrix = _matrix(say, found, list(found.sides), title)
        listed = table(tables.matchups(say, found), title)
        yield _section(
            title, say("lab-matchups-note"), *matrix, _folded(say, listed) if matrix else listed
        )
    title = say("lab-first-title")
    rows = [(say("lab-first-score"), found.first), (say("lab-home-score"), found.home)]
    chart = picture(charts.scores(say, rows, tables.FAIR_SIDE), title)
    listed = table(tables.seats(say, found), title)
    yield _section(title, say("lab-first-note"), _pair(chart, listed))
    for fact in found.conditions:
        yield _condition(say, found, fact)


def _condition(say: Wording, found: Findings, fact: str) -> Markup:
    title, values = say.fact(fact), list(found.facts[fact])
    sides = list(tables.judged(say, found)[0])
    counts = list(found.means)[:CONDITION_COUNTS]
    parts = [table(tables.conditions(say, found, fact, counts), title)]
    if 0 < len(sides) <= MATRIX_SIDES:
        cells = {
            (row, sides.index(side)): score
            for row, value in enumerate(values)
            for side, score in found.sides_when(fact, value).items()
            if side in sides
        }
        names = [say.fact_value(fact, value) for value in values]
        chart = charts.matrix(say, names, [say.side(side) for side in sides], cells)
        parts.append(_grid(chart, title, len(sides)))
    return _section(title, say("lab-condition-note"), *parts)


def _play(say: Wording, found: Findings) -> Iterator[Markup]:
    if not found.played_out:
        return
    if found.endings:
        title = say("lab-endings-title")
        rows = [(say.fact_value(ENDING, value), share) for value, share in found.endings.items()]
        chart = picture(charts.shares(say, rows), title)
        yield _section(title, "", _pair(chart, table(tables.endings(say, found), title)))
    title = say("lab-length-title")
    counted = found.spreads()
    spreads = [(say.count(name), counted[name]) for name in found.means if name in counted]
    spreads.append((say("lab-decisions"), found.sample("length")))
    small = [picture(charts.histogram(say, sample, name), name) for name, sample in spreads]
    listed = table(tables.means(say, found), title)
    yield _section(
        title, say("lab-length-note"), tag("div", *small, class_="small"), _folded(say, listed)
    )
    if found.spots:
        maps = [(say.count(name), spots) for name, spots in found.spots.items()]
        drawn = [picture(charts.heat_map(say, spots, name), name) for name, spots in maps]
        yield _section(say("lab-spots-title"), say("lab-spots-note"), _pair(*drawn))
    if found.cards:
        title = say("lab-cards-title")
        played = [card for card in found.cards if card.score_played.n]
        scatter = [picture(charts.cards(say, played), title)] if played else []
        listed = table(tables.cards(say, found), title)
        yield _section(title, say("lab-cards-note"), *scatter, listed)


def _comparison(say: Wording, comparison: Comparison) -> Iterator[Markup]:
    title = say("lab-changes-title")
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
            drawn.append(picture(charts.shifts(say, rows, marks, say(code)), say(code)))
    listed = table(tables.changes(say, comparison), title)
    yield _section(title, say("lab-changes-note"), _pair(*drawn), listed)
    order = list(comparison.before.sides)
    if 0 < len(order) <= MATRIX_SIDES:
        halves = [
            tag("div", tag("h3", say(code)), *_matrix(say, found, order, say(code)))
            for code, found in (("lab-before", comparison.before), ("lab-after", comparison.after))
        ]
        yield _section(say("lab-matchups-title"), say("lab-matchups-note"), *halves)
