"""The findings as worded tables, for the terminal and the report alike."""

from dataclasses import dataclass

from arbitro.core.numbers import percent
from arbitro.lab.analysis.findings import DRAW, LOSS, WIN, Change, Comparison, Findings
from arbitro.lab.analysis.results import Results
from arbitro.lab.analysis.stats import Estimate
from arbitro.lab.reports.wording import NOTHING, Wording

FAIR_SIDE = (0.45, 0.55)
FAIR_MATCHUP = (0.35, 0.65)
SELDOM_PLAYED = 0.10


@dataclass(frozen=True)
class Table:
    """The first column names the row, and the rest hold figures."""

    headings: list[str]
    rows: list[list[str]]


def standing(score: Estimate, fair: tuple[float, float]) -> int:
    """1 or -1 if the whole interval lies above or below the fair band, and otherwise 0."""
    return (score.low > fair[1]) - (score.high < fair[0])


def _marked(say: Wording, score: Estimate, fair: tuple[float, float]) -> str:
    return ("", "▲ ", "▼ ")[standing(score, fair)] + say.percent(score)


def _shares(say: Wording, heads: tuple[str, str], rows: dict[str, Estimate]) -> Table:
    return Table(
        [*heads, say("lab-interval"), say("lab-matches")],
        [[name, say.percent(one), say.span(one), say.number(one.n)] for name, one in rows.items()],
    )


def particulars(say: Wording, results: Results) -> list[tuple[str, str]]:
    """What was played: enough to play it again."""
    plan = say.plan
    played = say.number(results.matches)
    outdated = [(say("lab-rules"), say("lab-other-rules"))] if results.outdated else []
    if not plan.known:
        return [(say("lab-matches"), played), *outdated]
    if results.matches < plan.matches:
        played = say("lab-some-of", done=played, planned=say.number(plan.matches))
    drawn = say("lab-drawn-side")
    home, away = (say.side(side) if side else drawn for side in (plan.home, plan.away))
    labels = ["lab-content"] if len(plan.versions) == 1 else ["lab-before", "lab-after"]
    options = ", ".join(f"{key}={value}" for key, value in plan.options.items())
    return [
        (say("lab-matches"), played),
        *((say(code), say.version(one)) for code, one in zip(labels, plan.versions, strict=True)),
        (say("lab-home"), say("lab-seated", side=home, name=say.bot(0))),
        (say("lab-away"), say("lab-seated", side=away, name=say.bot(1))),
        *([(say("lab-options"), options)] if options else []),
        *(
            [(say("lab-left-out"), say("lab-settled", names=say.listed(say.settled)))]
            if say.settled
            else []
        ),
        (say("lab-seed"), str(plan.seed)),
        *outdated,
    ]


def outcome(say: Wording, found: Findings) -> str:
    points = found.home_points
    return say("lab-outcome", home=points[WIN], away=points[LOSS], draws=points[DRAW])


def seats(say: Wording, found: Findings) -> Table:
    rows = {"first-score": found.first, "home-score": found.home, "draws": found.draws}
    return _shares(say, ("", ""), {say.term(name): share for name, share in rows.items()})


def judged(say: Wording, found: Findings) -> tuple[dict[str, Estimate], tuple[float, float]]:
    """The sides whose scores mean something, and their fair band.

    With a side named, the others meet nobody else. With both named, there is only a matchup.
    """
    named = [side for side in (say.plan.home, say.plan.away) if side]
    scores = {side: score for side, score in found.sides.items() if side in named or not named}
    return scores, FAIR_MATCHUP if len(named) == 2 else FAIR_SIDE


def sides(say: Wording, found: Findings) -> Table:
    scores, fair = judged(say, found)
    return Table(
        [say.term("side"), say("lab-score"), say("lab-interval"), say("lab-matches")],
        [
            [say.side(side), _marked(say, score, fair), say.span(score), say.number(score.n)]
            for side, score in scores.items()
        ],
    )


def matchups(say: Wording, found: Findings) -> Table:
    """Each pair once, highest score first, and seen from a named side or else the stronger."""
    order, named = list(found.sides), say.plan.home or say.plan.away
    rows = [
        [
            say("lab-against", side=say.side(side), rival=say.side(rival)),
            _marked(say, score, FAIR_MATCHUP),
            say.span(score),
            say.number(score.n),
        ]
        for (side, rival), score in sorted(found.matchups.items(), key=lambda one: -one[1].value)
        if (
            side == named if named else (score.value, order.index(rival)) > (0.5, order.index(side))
        )
    ]
    heads = ("lab-matchup", "lab-score", "lab-interval", "lab-matches")
    return Table([say(code) for code in heads], rows)


def means(say: Wording, found: Findings) -> Table:
    return Table(
        [say("lab-per-match"), say("lab-mean"), say("lab-interval")],
        [
            [say.count(name), say.number(mean.value, 2), say.span(mean, 1, 2)]
            for name, mean in found.means.items()
            if mean.n
        ],
    )


def endings(say: Wording, found: Findings) -> Table:
    return Table(
        [say("lab-ending"), say("lab-share"), say("lab-interval"), say("lab-matches")],
        [
            [
                say.fact_value("ending", value),
                say.percent(share),
                say.span(share),
                say.number(share.value * share.n),
            ]
            for value, share in found.endings.items()
        ],
    )


def conditions(say: Wording, found: Findings, fact: str, counts: list[str]) -> Table:
    """How play goes under each value of a fact, such as on each mat."""
    rows = []
    for value in found.facts[fact]:
        first, means = found.first_when(fact, value), found.means_when(fact, value)
        rows.append(
            [
                say.fact_value(fact, value),
                say.number(first.n),
                say.percent(first),
                say.span(first),
                *(say.number(means[name].value, 2) for name in counts),
            ]
        )
    heads = [say("lab-matches"), say.term("first-score"), say("lab-interval")]
    return Table([say.fact(fact), *heads, *map(say.count, counts)], rows)


def cards(say: Wording, found: Findings, limit: int | None = None) -> Table:
    rows = []
    for card in found.cards[:limit]:
        lift = card.lift
        rows.append(
            [
                say.card(card.card),
                say.number(card.played.n),
                ("▼ " if card.played.high < SELDOM_PLAYED else "") + say.percent(card.played),
                say.span(card.played),
                say.percent(card.score_played),
                NOTHING if lift is None else say.number(100 * lift.value, 1, signed=True),
                NOTHING if lift is None else say.span(lift, signed=True),
            ]
        )
    heads = ["lab-card", "lab-held", "lab-played", "lab-interval"]
    heads += ["lab-score-played", "lab-lift", "lab-interval"]
    return Table([say(code) for code in heads], rows)


def abilities(say: Wording, found: Findings) -> Table:
    heads = ("lab-ability", "lab-acted", "lab-interval", "lab-times", "lab-interval")
    return Table(
        [say(code) for code in heads],
        [
            [
                say.ability(key),
                say.percent(each.acted),
                say.span(each.acted),
                say.number(each.times.value, 2),
                say.span(each.times, 1, 2),
            ]
            for key, each in found.abilities.items()
        ],
    )


def amount(say: Wording, change: Change, value: float) -> str:
    return say.number(value, 2) if change.kind == "count" else percent(value, say.language)


def _step(say: Wording, change: Change) -> tuple[str, str]:
    scale, digits = (1, 2) if change.kind == "count" else (100, 1)
    moved = change.difference
    return say.number(scale * moved.value, digits, signed=True), say.span(
        moved, scale, digits, signed=True
    )


def changes(say: Wording, comparison: Comparison) -> Table:
    heads = ["lab-measure", "lab-before", "lab-after", "lab-change", "lab-interval", "lab-p"]
    rows = [
        [
            say.measure(change),
            amount(say, change, change.before),
            amount(say, change, change.after),
            *_step(say, change),
            f"<{say.number(0.001, 3)}" if change.p < 0.001 else say.number(change.p, 3),
            say("lab-beyond-noise" if change.beyond_noise else "lab-within-noise"),
        ]
        for change in comparison.changes
    ]
    return Table([*map(say, heads), say("lab-verdict")], rows)
