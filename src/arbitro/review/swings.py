"""The graph of a match: home's chance, and what each roll and each decision did to it."""

from dataclasses import dataclass
from functools import partial

from arbitro.core.basics import HOME, NOBODY, SEAT_NAMES
from arbitro.core.language import say
from arbitro.core.record import with_cause
from arbitro.core.rng import derive_seed
from arbitro.review.models import Swing, in_each_language
from arbitro.review.playouts import Dice, expected_score
from arbitro.review.timeline import Decision, Point, Timeline

PLAYOUTS = 24
_WORDED = 5
_LEAST_WORDED = 0.03
_EVENTS_TOLD = 4


@dataclass(frozen=True)
class Scores:
    """Home's, at a decision. If no roll follows it, `after` is the next one's `before`."""

    before: float
    after: float | None


def _score(timeline: Timeline, point: Point, rolls: int) -> float:
    # The same dice from one roll to the next, so that their noise cancels between decisions.
    dice = Dice(derive_seed("graph", len(timeline.inputs), rolls), PLAYOUTS)
    return round(expected_score(timeline.reviewer, timeline.position(point), dice), 4)


def scores_at(timeline: Timeline, index: int) -> Scores:
    decision = timeline.decisions[index]
    after = _score(timeline, decision.after, decision.rolls) if decision.led_to_roll else None
    return Scores(_score(timeline, decision.before, decision.rolls), after)


def swings_of(timeline: Timeline, scores: list[Scores]) -> tuple[float, list[Swing]]:
    """Home's chance at the start, and the swings that take it from there to the result."""
    decisions, end = timeline.decisions, timeline.end
    rolls = decisions[-1].rolls + decisions[-1].led_to_roll if decisions else 0
    points = [*(decision.before for decision in decisions), end]
    befores = [*(each.before for each in scores), _score(timeline, end, rolls)]
    opens_with_roll = any(
        isinstance(each, list | str) for each in timeline.inputs[: points[0].inputs]
    )
    start = _score(timeline, timeline.start, -1) if opens_with_roll else befores[0]
    swings: list[Swing] = []
    causes: list[tuple[Decision | None, Point]] = []

    def add(chance: float, event: int, seat: int, decision: Decision | None, since: Point) -> None:
        swings.append(
            Swing(
                cause="roll" if seat == NOBODY else "decision",
                seat=None if seat == NOBODY else SEAT_NAMES[seat],
                event=event,
                chance=chance,
                change=round(chance - (swings[-1].chance if swings else start), 4),
                text=None,
            )
        )
        causes.append((decision, since))

    if opens_with_roll:
        add(befores[0], points[0].events, NOBODY, None, timeline.start)
    for index, decision in enumerate(decisions):
        after, then, events = scores[index].after, befores[index + 1], points[index + 1].events
        if after is None:
            add(then, events, decision.seat, decision, decision.before)
        else:
            add(after, decision.after.events, decision.seat, decision, decision.before)
            add(then, events, NOBODY, None, decision.after)
    if (loser := timeline.conceded_by) is not None:
        add(float(loser != HOME), len(timeline.record.events), loser, None, end)

    # A decision that seems to gain is only the evaluator seeing further after it.
    telling = [
        index
        for index, swing in enumerate(swings)
        if swing.cause == "roll" or (swing.change < 0) == (swing.seat == "home")
    ]
    for index in sorted(telling, key=lambda at: -abs(swings[at].change))[:_WORDED]:
        if abs(swings[index].change) >= _LEAST_WORDED:
            word = partial(_tell, timeline, swings[index], *causes[index])
            swings[index].text = in_each_language(word)
    return start, swings


def _tell(
    timeline: Timeline, swing: Swing, decision: Decision | None, since: Point, language: str
) -> str:
    reviewer, names = timeline.reviewer, timeline.setup.glossary(language)
    if decision is not None:
        choice = reviewer.describe(timeline.view(decision), decision.plan[:1], language)
        what = say(
            language, "review-swing-choice", {"seat": decision.seat, "choice": choice}, names
        )
    else:
        events = timeline.record.history()[1][since.events : swing.event]
        told = [event for event in events if event.code in reviewer.outcomes] or events[-2:]
        seen = [with_cause(event.seen_by(NOBODY), timeline.record.forfeit) for event in told]
        what = " ".join(say(language, e["code"], e["params"], names) for e in seen[:_EVENTS_TOLD])
    return f"{reviewer.when(timeline.position(since).state, language)} · {what}"


def chances(swings: list[Swing]) -> list[float]:
    """Home's after each decision and the roll that follows it."""
    found: list[float] = []
    for swing in swings:
        if swing.cause == "decision":
            found.append(swing.chance)
        else:
            found[-1:] = [swing.chance] if found else []
    return found
