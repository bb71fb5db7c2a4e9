"""A whole match reviewed, in short tasks that need nothing of each other but their results."""

import math
from collections.abc import Callable, Generator
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, cast

from arbitro.core.action import Action
from arbitro.core.basics import AWAY, HOME, SEAT_NAMES
from arbitro.core.language import say
from arbitro.core.rng import derive_seed
from arbitro.review import puzzles, verdicts
from arbitro.review.comparing import Trials
from arbitro.review.explaining import Explanation, points
from arbitro.review.judging import Doubt, doubt
from arbitro.review.models import Errors, Moment, Review, in_each_language
from arbitro.review.swings import Scores, chances, scores_at, swings_of
from arbitro.review.timeline import Timeline

_DECISIONS_A_TASK = 8
_DOUBTS_CHECKED = 5
"""For each seat, its largest doubts are played out again, at length."""
_MOST_MOMENTS = 3
_WORTH_CHECKING = 0.025


@dataclass(frozen=True)
class Task:
    """`done` is the share of the whole review that comes before it."""

    work: Callable[[Timeline], Any]
    done: float


@dataclass(frozen=True)
class _Judged:
    seat: int
    scores: Scores
    doubt: Doubt | None


def tasks() -> Generator[Task, Any, Review]:
    """Send each task's result back. The work and its result pickle, so a worker may do it."""
    count: int = yield Task(_count, 0)
    judged: list[_Judged] = []
    for first in range(0, count, _DECISIONS_A_TASK):
        part = range(first, min(count, first + _DECISIONS_A_TASK))
        judged += yield Task(partial(_judge, part), 0.8 * first / count)
    doubts = {index: each.doubt for index, each in enumerate(judged) if each.doubt}
    losses = {index: each.loss(each.gap) for index, each in doubts.items()}
    largest = sorted(doubts, key=lambda index: -doubts[index].gap.lead)
    largest = [index for index in largest if doubts[index].gap.lead > _WORTH_CHECKING]
    checked = [
        index
        for seat in (HOME, AWAY)
        for index in [each for each in largest if judged[each].seat == seat][:_DOUBTS_CHECKED]
    ]
    moments: list[Moment] = []
    for done, index in enumerate(checked):
        work = partial(_check, index, doubts[index])
        losses[index], moment = yield Task(work, 0.8 + 0.2 * done / len(checked))
        moments += [moment] if moment else []
    review: Review = yield Task(partial(_sum_up, [e.scores for e in judged], losses, moments), 1)
    return review


def review_of(timeline: Timeline, tell: Callable[[float], object] = lambda done: None) -> Review:
    """In this process."""
    steps, result = tasks(), None
    while True:
        try:
            task = steps.send(result)
        except StopIteration as end:
            return cast(Review, end.value)
        tell(task.done)
        result = task.work(timeline)


def _count(timeline: Timeline) -> int:
    return len(timeline.decisions)


def _trials(timeline: Timeline, index: int, purpose: str) -> Trials:
    view = timeline.view(timeline.decisions[index])
    return Trials(timeline.reviewer, view, derive_seed(purpose, index))


def _judge(part: range, timeline: Timeline) -> list[_Judged]:
    reviewer = timeline.reviewer
    share = min(1, max(1 / 3, reviewer.usual_decisions / len(timeline.decisions)))
    playouts = round(share * reviewer.playouts)
    return [
        _Judged(
            timeline.decisions[index].seat,
            scores_at(timeline, index),
            doubt(_trials(timeline, index, "judge"), timeline.decisions[index].plan, playouts),
        )
        for index in part
    ]


def _check(index: int, found: Doubt, timeline: Timeline) -> tuple[float, Moment | None]:
    decision, reviewer = timeline.decisions[index], timeline.reviewer
    trials = _trials(timeline, index, "check")
    better, played = (list(map(Action.from_json, plan)) for plan in (found.better, found.played))
    gap = trials.gap(better, played, max(2, reviewer.playouts // 2))
    if gap.lead + gap.error < reviewer.least_mistake:
        return found.loss(gap), None
    explanation = Explanation.of(trials, better, played, 2 * reviewer.playouts)
    gap = explanation.gap
    if not explanation.shows_a_mistake():
        return found.loss(gap), None

    def heading(language: str) -> str:
        when = reviewer.when(trials.view.state, language)
        return say(language, "review-heading", {"when": when, "points": points(gap.lead)})

    # The action was judged with its best sequel, which is shown only if he did play it.
    if played != decision.plan[: len(played)]:
        explanation = replace(explanation, worse=played[:1])
    return gap.lead, Moment(
        **dict(explanation.comparison()),
        seat=SEAT_NAMES[decision.seat],
        loss=round(gap.lead, 4),
        margin=round(2 * gap.error, 4),
        decision=index,
        event=decision.before.events,
        until=timeline.end_of(index).events,
        heading=in_each_language(heading),
        puzzle=puzzles.of_decision(timeline, decision, better, played),
    )


def _one_a_run(timeline: Timeline, moments: list[Moment]) -> list[Moment]:
    """A chance that is missed at several steps in a row is one mistake."""
    first: dict[tuple[str, int], Moment] = {}
    for moment in moments:
        first.setdefault((moment.seat, timeline.decisions[moment.decision].rolls), moment)
    return list(first.values())


def _sum_up(
    scores: list[Scores], losses: dict[int, float], moments: list[Moment], timeline: Timeline
) -> Review:
    start, swings = swings_of(timeline, scores)
    luck = math.fsum(swing.change for swing in swings if swing.cause == "roll")
    moments = sorted(moments, key=lambda moment: -moment.loss)
    moments = _one_a_run(timeline, moments)
    by_seat = [[each for each in moments if each.seat == name] for name in SEAT_NAMES]
    # The noise of many small losses cancels in their sum, but it must not hide a clear mistake.
    errors = [
        max(
            math.fsum(loss for at, loss in losses.items() if timeline.decisions[at].seat == seat),
            math.fsum(moment.loss for moment in by_seat[seat]),
        )
        for seat in (HOME, AWAY)
    ]
    kept = [moment for own in by_seat for moment in own[:_MOST_MOMENTS]]
    return Review(
        start=start,
        chance=chances(swings),
        luck=round(luck, 4),
        error=Errors(home=round(errors[HOME], 4), away=round(errors[AWAY], 4)),
        verdict=in_each_language(partial(verdicts.verdict, timeline, luck, errors)),
        summaries=[
            in_each_language(partial(verdicts.summary, own_luck, errors[seat], len(by_seat[seat])))
            for seat, own_luck in enumerate((luck, -luck))
        ],
        moments=[moment for moment in moments if moment in kept],
        swings=swings,
    )
