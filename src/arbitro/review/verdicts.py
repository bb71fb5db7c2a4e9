"""Luck and error in plain words."""

from arbitro.core.basics import HOME, NOBODY
from arbitro.core.language import say
from arbitro.review.explaining import points
from arbitro.review.timeline import Timeline

_SOME = 0.1
_MUCH = 0.35


def _band(luck: float) -> str:
    if abs(luck) < _SOME:
        return "even"
    return ("good" if luck > 0 else "bad") + ("-much" if abs(luck) >= _MUCH else "")


def summary(luck: float, error: float, mistakes: int, language: str) -> str:
    return " ".join(
        [
            say(language, "review-luck", {"band": _band(luck), "points": points(abs(luck))}),
            say(language, "review-error", {"points": points(error), "mistakes": mistakes}),
        ]
    )


def _cause(luck: float, skill: float) -> str:
    """Why the winner won, from his luck and from how much less he gave away than his rival."""
    if skill >= _SOME and luck < 2 * skill:
        if luck <= -_SOME:
            return "despite-luck"
        return "skill" if luck < skill / 2 else "both"
    if luck >= _SOME:
        return "despite-errors" if skill <= -_SOME else "luck"
    return "other"


def verdict(timeline: Timeline, home_luck: float, errors: list[float], language: str) -> str:
    record, seat = timeline.record, timeline.record.winning_seat
    if seat == NOBODY:
        return say(language, "review-drawn" if record.finished else "review-unfinished")
    cause = _cause(home_luck if seat == HOME else -home_luck, errors[1 - seat] - errors[seat])
    if timeline.conceded_by is not None and cause == "other":
        cause = "conceded"
    params = {"seat": seat, "cause": cause}
    return say(language, "review-verdict", params, timeline.setup.glossary(language))
