"""What the findings come to, in a few sentences."""

from arbitro.core.basics import SEAT_NAMES
from arbitro.lab.analysis.findings import Comparison, Findings
from arbitro.lab.reports.tables import (
    FAIR_MATCHUP,
    FAIR_SIDE,
    SELDOM_PLAYED,
    amount,
    judged,
    standing,
)
from arbitro.lab.reports.wording import Wording

CARDS_NAMED = 12


def of_comparison(say: Wording, comparison: Comparison) -> list[str]:
    if not comparison.changed:
        return [say("lab-verdict-identical")]
    lines = [say("lab-verdict-differed", changed=comparison.changed, all=comparison.after.matches)]
    clear = [change for change in comparison.changes if change.beyond_noise]
    for change in clear:
        before, after = (amount(say, change, value) for value in (change.before, change.after))
        params = {"kind": change.kind, "measure": say.measure(change)}
        lines.append(say("lab-verdict-moved", **params, before=before, after=after))
    return lines if clear else [*lines, say("lab-verdict-noise")]


def of_balance(say: Wording, found: Findings) -> list[str]:
    """What is out of balance beyond doubt. Between unlike bots, only their own score is told."""
    if not say.plan.known:
        return [say("lab-verdict-unknown")]
    if say.bot(0) != say.bot(1):
        figures = {"score": say.percent(found.home), "span": say.span(found.home)}
        return [say("lab-verdict-bots", name=say.bot(0), rival=say.bot(1), **figures)]
    answer, lines = [], []
    scores, fair = judged(say, found)
    for side, score in scores.items():
        figures = {"side": say.side(side), "score": say.percent(score), "span": say.span(score)}
        if fair == FAIR_SIDE and (way := standing(score, fair)):
            lines.append(say("lab-verdict-side", strong=way > 0, **figures))
        elif len(scores) == 1:
            answer = [say("lab-verdict-named", **figures)]
    for (side, rival), score in found.matchups.items():
        if standing(score, FAIR_MATCHUP) > 0:
            pair = {"side": say.side(side), "rival": say.side(rival)}
            lines.append(say("lab-verdict-matchup", **pair, score=say.percent(score)))
    if found.matchups and not lines:
        margin = max(score.high - score.low for score in scores.values()) * 50
        lines.append(say("lab-verdict-fair", margin=say.number(margin, 1)))
    if standing(first := found.first, (0.5, 0.5)):
        figures = {"score": say.percent(first), "span": say.span(first)}
        lines.append(say("lab-verdict-first", measure=say.term("first-score"), **figures))
    seldom = [say.card(card.card) for card in found.cards if card.played.high < SELDOM_PLAYED]
    if seldom:
        named = seldom[:CARDS_NAMED]
        if more := len(seldom) - len(named):
            named.append(say("lab-more-cards", more=more))
        lines.append(say("lab-verdict-cards", names=say.listed(named)))
    return answer + lines


def of_forfeits(say: Wording, found: Findings) -> list[str]:
    lines = [
        say("lab-forfeits", name=say.bot(seat) or say(f"lab-{SEAT_NAMES[seat]}"), count=count)
        for seat, count in enumerate(found.forfeits)
        if count
    ]
    return [*lines, say("lab-forfeits-note")] if lines else []
