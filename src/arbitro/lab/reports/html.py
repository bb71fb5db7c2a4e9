"""The balance report: one HTML file that loads nothing and runs nothing."""

import base64

import jinja2

from arbitro.lab.analysis.findings import Comparison, Findings
from arbitro.lab.analysis.results import Results
from arbitro.lab.reports import charts, sections, tables, verdicts, versions
from arbitro.lab.reports.wording import Wording
from arbitro.version import __version__

_TEMPLATES = jinja2.Environment(
    loader=jinja2.PackageLoader(__package__),
    autoescape=True,
    undefined=jinja2.StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_TEMPLATES.filters["base64"] = lambda data: base64.b64encode(data).decode()


def report(say: Wording, results: Results) -> str:
    found = Findings(results.totals[-1])
    edits: list[str] = []
    with charts.styled():
        if len(results.totals) == 2:
            comparison = Comparison(results)
            title = say("lab-compare-title", name=say.game)
            edits = versions.edit_lines(say)
            lines = verdicts.of_comparison(say, comparison) + versions.unpaired_lines(say, results)
            parts = list(sections.of_comparison(say, comparison))
        else:
            title = say("lab-report-title", name=say.game)
            lines = [*verdicts.of_balance(say, found), tables.outcome(say, found)]
            parts = [*sections.of_balance(say, found), *sections.of_play(say, found)]
    lines += [*verdicts.of_forfeits(say, found), *map(say.forfeit, found.totals.forfeits)]
    return _TEMPLATES.get_template("report.html").render(
        say=say,
        title=title,
        particulars=tables.particulars(say, results),
        edits=edits,
        verdicts=lines,
        sections=parts,
        version=__version__,
        digests=", ".join(f"{totals.digest:064x}" for totals in results.totals),
    )
