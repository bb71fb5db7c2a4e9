"""Why one plan is better than another, in the game's own terms."""

from dataclasses import dataclass

from arbitro.core.language import LANGUAGES, say
from arbitro.core.reviewer import Figure, Plan, Reviewer
from arbitro.core.view import View
from arbitro.review.comparing import Gap, Trials
from arbitro.review.judging import is_clear, is_likely
from arbitro.review.models import Comparison, ShownChoice, Text, in_each_language

_LEAST_WORTH = 0.004


def points(score: float) -> int:
    return round(100 * score)


def _shown(figure: Figure, value: float) -> float:
    return points(value) if figure.is_chance else round(value, 1)


@dataclass(frozen=True)
class Explanation:
    reviewer: Reviewer
    view: View
    better: Plan
    worse: Plan
    gap: Gap
    later: Gap
    """The scores where the figures were measured, which may be further on."""
    figures: list[Gap]

    @staticmethod
    def of(trials: Trials, better: Plan, worse: Plan, count: int) -> "Explanation":
        """It plays both plans out afresh, so `gap` owes nothing to how they were picked."""
        first, second = trials.run([better, worse], count, measured=True)
        gap, later, *figures = (
            Gap.between(first, second, column) for column in range(len(first[0]))
        )
        return Explanation(trials.reviewer, trials.view, better, worse, gap, later, figures)

    def reversed(self) -> "Explanation":
        gap, later, *figures = (each.reversed() for each in (self.gap, self.later, *self.figures))
        return Explanation(self.reviewer, self.view, self.worse, self.better, gap, later, figures)

    def shows_a_mistake(self) -> bool:
        """The lead must be clear, and must last when the dice are thrown."""
        return is_clear(self.gap, self.reviewer.least_mistake) and is_likely(self.later)

    def telling_figures(self) -> list[tuple[Figure, Gap]]:
        """Those that speak for the better plan, the weightiest first."""
        telling = [
            (figure, gap)
            for figure, gap in zip(self.reviewer.figures, self.figures, strict=True)
            if figure.worth * gap.lead > _LEAST_WORTH
            and abs(gap.lead) > 2 * gap.error
            and _shown(figure, gap.first) != _shown(figure, gap.second)
        ]
        return sorted(telling, key=lambda pair: -pair[0].worth * pair[1].lead)

    def reason(self, language: str, figures: int = 2) -> str:
        if not is_likely(self.gap):
            return say(language, "review-reason-close")
        sentences = [
            say(
                language,
                f"{self.reviewer.game.id}-review-figure-{figure.name}",
                {"better": _shown(figure, gap.first), "worse": _shown(figure, gap.second)},
            )
            for figure, gap in self.telling_figures()[:figures]
        ]
        return " ".join(sentences) or say(language, "review-reason-position")

    def text(self, plan: Plan) -> Text:
        return in_each_language(lambda lang: self.reviewer.describe(self.view, plan, lang))

    def comparison(self) -> Comparison:
        plans = [self.worse, self.reviewer.with_sequel(self.view, self.better)]
        chances = [self.gap.second, self.gap.first]
        pictures = {lang: self.reviewer.draw(self.view, plans, lang) for lang in LANGUAGES}
        played, better = (
            ShownChoice(
                actions=[action.to_json() for action in plan],
                chance=round(chances[index], 4),
                text=self.text(plan),
                picture={language: both[index] for language, both in pictures.items()},
            )
            for index, plan in enumerate(plans)
        )
        return Comparison(played=played, better=better, reason=in_each_language(self.reason))
