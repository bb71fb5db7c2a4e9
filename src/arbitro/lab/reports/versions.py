"""What a comparison compares: how its two versions differ, and the sides that only one has."""

from arbitro.games import find_workshop
from arbitro.lab.analysis.findings import Findings
from arbitro.lab.analysis.results import Results
from arbitro.lab.analysis.stats import Estimate
from arbitro.lab.plan import Plan
from arbitro.lab.reports.wording import Wording
from arbitro.workshop.differences import Difference, differences

MOST_LINES = 40


def edits(plan: Plan, language: str) -> list[Difference]:
    before, after = plan.contents()
    return differences(before, after, language)


def edit_lines(say: Wording) -> list[str]:
    """A line for each changed entry, and one for all that a section gains or loses."""
    if not say.plan.known:
        return []
    terms, lines = find_workshop(say.plan.game).terms, []
    grouped: dict[tuple[str, str], list[str]] = {}
    for edit in edits(say.plan, say.language):
        section = terms.word(say.language, "section", edit.section)
        if edit.kind == "changed":
            details = "; ".join(map(str, edit.details))
            lines.append(say("lab-edit-changed", section=section, name=edit.name, details=details))
        else:
            grouped.setdefault((section, edit.kind), []).append(edit.name)
    if (more := len(lines) - MOST_LINES) > 0:
        lines[MOST_LINES:] = [say("lab-edit-more", count=more)]
    for (section, kind), names in grouped.items():
        lines.append(say("lab-edit-listed", section=section, kind=kind, names=say.listed(names)))
    return lines or [say("lab-edit-none")]


def new_side_scores(plan: Plan, results: Results) -> dict[str, Estimate]:
    scores = Findings(results.newcomers).sides
    return {side: scores[side] for side in plan.new_sides() if side in scores}


def unpaired_lines(say: Wording, results: Results) -> list[str]:
    """No side goes unmentioned, though only those in both versions can be compared."""
    scores, lines = new_side_scores(say.plan, results), []
    for side in say.plan.new_sides():
        if score := scores.get(side):
            figures = {"score": say.percent(score), "span": say.span(score), "count": score.n}
            lines.append(say("lab-verdict-new", side=say.side(side), **figures))
        else:
            lines.append(say("lab-verdict-new-unplayed", side=say.side(side)))
    before, after = say.plan.contents()
    if gone := [say.side(side) for side in before.sides if side not in after.sides]:
        lines.append(say("lab-verdict-gone", names=say.listed(gone)))
    return lines
