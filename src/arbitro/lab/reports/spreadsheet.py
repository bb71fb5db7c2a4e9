"""Results as one CSV table, with a row for each figure, as the language's spreadsheets read it."""

from collections.abc import Iterator

from arbitro.core.spreadsheets import write_csv
from arbitro.lab.analysis.findings import ENDING, Comparison, Findings
from arbitro.lab.analysis.results import Results
from arbitro.lab.analysis.stats import Estimate
from arbitro.lab.reports import tables, versions
from arbitro.lab.reports.wording import Wording

Row = list[str | float]

_HEADINGS = (
    "lab-csv-table",
    "lab-csv-name",
    "lab-csv-detail",
    "lab-measure",
    "lab-csv-value",
    "lab-csv-low",
    "lab-csv-high",
    "lab-csv-sample",
)


def spreadsheet(say: Wording, results: Results) -> bytes:
    rows: list[Row] = [[say(code) for code in _HEADINGS]]
    rows += [[say("lab-csv-run"), key, value] for key, value in tables.particulars(say, results)]
    if len(results.totals) == 1:
        found = Findings(results.totals[0])
        rows += [*_balance(say, found), *_conditions(say, found), *_cards(say, found)]
        rows += _abilities(say, found)
    else:
        rows += [[say("lab-edits-title"), line] for line in versions.edit_lines(say)]
        rows += _changes(say, Comparison(results))
        for side, score in versions.new_side_scores(say.plan, results).items():
            rows.append(_row(say("lab-new-sides"), say.side(side), "", say("lab-score"), score))
    return write_csv((row + [""] * (len(_HEADINGS) - len(row)) for row in rows), say.language)


def _row(table: str, name: str, detail: str, measure: str, one: Estimate | None) -> Row:
    figures: Row = [one.value, one.low, one.high, one.n] if one and one.n else []
    return [table, name, detail, measure, *figures]


def _balance(say: Wording, found: Findings) -> Iterator[Row]:
    score = say("lab-score")
    for side, one in found.sides.items():
        yield _row(say.term("sides-title"), say.side(side), "", score, one)
    for (side, rival), one in found.matchups.items():
        yield _row(say("lab-matchups-title"), say.side(side), say.side(rival), score, one)
    yield _row(say("lab-matches"), say.term("first-score"), "", score, found.first)
    yield _row(say("lab-matches"), say("lab-home-score"), "", score, found.home)
    yield _row(say("lab-matches"), say("lab-draws"), "", say("lab-share"), found.draws)
    for name, one in found.means.items():
        yield _row(say("lab-per-match"), say.count(name), "", say("lab-mean"), one)
    for value, one in found.endings.items():
        yield _row(say("lab-ending"), say.fact_value(ENDING, value), "", say("lab-share"), one)


def _conditions(say: Wording, found: Findings) -> Iterator[Row]:
    for fact in found.conditions:
        for value, share in found.facts[fact].items():
            where = (say.fact(fact), say.fact_value(fact, value))
            yield _row(*where, "", say("lab-share"), share)
            yield _row(*where, "", say.term("first-score"), found.first_when(fact, value))
            for name, one in found.means_when(fact, value).items():
                yield _row(*where, say.count(name), say("lab-mean"), one)
            for side, one in found.sides_when(fact, value).items():
                yield _row(*where, say.side(side), say("lab-score"), one)


def _cards(say: Wording, found: Findings) -> Iterator[Row]:
    for card in found.cards:
        what = (say("lab-cards-title"), say.card(card.card), card.card)
        yield _row(*what, say("lab-played-when-held"), card.played)
        yield _row(*what, say("lab-score-played"), card.score_played)
        yield _row(*what, say("lab-lift"), card.lift)


def _abilities(say: Wording, found: Findings) -> Iterator[Row]:
    for key, each in found.abilities.items():
        what = (say("lab-abilities-title"), say.ability(key), key)
        yield _row(*what, say("lab-acted"), each.acted)
        yield _row(*what, say("lab-times"), each.times)


def _changes(say: Wording, comparison: Comparison) -> Iterator[Row]:
    for change in comparison.changes:
        what = (say("lab-changes-title"), say.measure(change), "")
        yield [*what, say("lab-before"), change.before]
        yield [*what, say("lab-after"), change.after]
        yield _row(*what, say("lab-change"), change.difference)
        yield [*what, say("lab-p"), change.p]
