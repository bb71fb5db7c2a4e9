"""A run's results, for a person at the terminal."""

from arbitro.cli.console import rich_console, show, table
from arbitro.lab.analysis.findings import Comparison, Findings
from arbitro.lab.analysis.results import Results
from arbitro.lab.reports import tables, verdicts, versions
from arbitro.lab.reports.wording import Wording

CARDS_SHOWN = 8


def show_summary(say: Wording, results: Results) -> None:
    for label, value in tables.particulars(say, results):
        show(f"{label}: {value}")
    found = Findings(results.totals[-1])
    if len(results.totals) == 1:
        show(tables.outcome(say, found))
        _show_balance(say, found)
        lines = verdicts.of_balance(say, found)
    else:
        comparison = Comparison(results)
        if edits := versions.edit_lines(say):
            for line in ("", say("lab-edits-title"), *(f"  {edit}" for edit in edits)):
                show(line)
        # The last column would not fit a terminal, and the verdicts say the same.
        changes = tables.changes(say, comparison)
        _show_table(tables.Table(changes.headings[:-1], [row[:-1] for row in changes.rows]))
        lines = verdicts.of_comparison(say, comparison) + versions.unpaired_lines(say, results)
    show()
    for line in [*lines, *verdicts.of_forfeits(say, found)]:
        show(line)
    show()
    seconds = max(results.seconds, 1e-6)
    decisions = sum(totals.decisions for totals in results.totals)
    speed = {
        "seconds": say.number(seconds, 1),
        "matches": say.number(results.matches * len(results.totals) / seconds, 1),
        "decisions": say.number(decisions / seconds),
    }
    show(say("lab-speed", **speed))
    for totals in results.totals:
        show(f"{say('lab-digest')}: {totals.digest:064x}")


def _show_balance(say: Wording, found: Findings) -> None:
    for make in (tables.sides, tables.matchups, tables.seats, tables.means, tables.endings):
        _show_table(make(say, found))
    for fact in found.conditions:
        _show_table(tables.conditions(say, found, fact, []))
    cards = tables.cards(say, found, CARDS_SHOWN)
    headings = [say("lab-least-played"), *cards.headings[1:4]]
    _show_table(tables.Table(headings, [row[:4] for row in cards.rows]))
    _show_table(tables.abilities(say, found))


def _show_table(shown: tables.Table) -> None:
    if shown.rows:
        show()
        rich_console().print(table(shown.headings, shown.rows))
