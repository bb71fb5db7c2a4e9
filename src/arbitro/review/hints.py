"""A hint: a good action, and why it is better than the next best."""

from dataclasses import dataclass

from arbitro.core.basics import Json
from arbitro.core.language import say
from arbitro.core.view import View
from arbitro.games import find_reviewer
from arbitro.review.comparing import Trials
from arbitro.review.explaining import Explanation, points
from arbitro.review.judging import is_likely
from arbitro.review.models import Text, in_each_language


@dataclass(frozen=True)
class Advice:
    action: Json
    text: Text
    reason: Text


def advise(view: View) -> Advice:
    """It leaves the bot's own choice only for a plan that leads by more than the noise."""
    reviewer = find_reviewer(view.setup.game.id)
    trials = Trials(reviewer, view, 0)
    usual, *rest = trials.plans()
    own = [usual, *(plan for plan in rest if plan[0] == usual[0])]
    others = [plan for plan in rest if not reviewer.alike(plan[0], usual[0])] or [
        [action] for action in view.actions if not reviewer.alike(action, usual[0])
    ][:3]
    if not others:
        text = in_each_language(lambda language: reviewer.describe(view, usual, language))
        return Advice(
            usual[0].to_json(), text, in_each_language(lambda lang: say(lang, "hint-only-choice"))
        )
    (best, _), (second, _) = trials.best_of([own, others], reviewer.playouts // 2)
    explanation = Explanation.of(trials, best, second, reviewer.playouts // 3)
    if is_likely(explanation.gap.reversed()):
        best, second, explanation = second, best, explanation.reversed()
    gap, rival = explanation.gap, explanation.text(second)

    def reason(language: str) -> str:
        params = {
            "other": rival[language],
            "reason": explanation.reason(language, figures=1),
            "better": points(gap.first),
            "worse": points(gap.second),
        }
        clear = is_likely(gap) and params["better"] != params["worse"]
        return say(language, "hint-reason" if clear else "hint-close", params)

    return Advice(
        best[0].to_json(),
        explanation.text(reviewer.with_sequel(view, best)),
        in_each_language(reason),
    )
