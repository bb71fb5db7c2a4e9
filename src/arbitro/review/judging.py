"""What one decision gave away."""

from dataclasses import dataclass

from arbitro.core.basics import Json
from arbitro.core.reviewer import Plan
from arbitro.review.comparing import Gap, Trials

_LEAST_LEAD = 0.005
_NO_DICE = 0.001
_HOPELESS = 0.01


def is_likely(gap: Gap) -> bool:
    """Whether the first plan is probably better, so that a reason may be given."""
    return gap.lead > max(_LEAST_LEAD, 1.65 * gap.error)


def is_clear(gap: Gap, least: float) -> bool:
    """Whether the second plan may be called a mistake."""
    return gap.lead >= max(least, 3 * gap.error)


@dataclass(frozen=True)
class Doubt:
    """`played` is the best way found to follow up the action that was taken.

    `gap` comes from new play-outs, so it is as likely too low as too high, and may be negative.
    The plans are JSON because a doubt passes between processes, which a compiled `Action` cannot.
    """

    played: list[Json]
    better: list[Json]
    gap: Gap
    bot_agrees: bool
    roughness: float

    def loss(self, gap: Gap) -> float:
        """Short of a clear mistake. In a sum the dice's noise cancels, but not the evaluator's.

        So a small lead over a good bot's own choice is not counted, and one that owes nothing to
        dice, which new play-outs merely repeat, is counted in part.
        """
        if self.bot_agrees:
            return 0.0
        return max(0.0, gap.lead - self.roughness) if gap.error < _NO_DICE else gap.lead


def doubt(trials: Trials, played: Plan, playouts: int) -> Doubt | None:
    """A plan that seems better than the first action of this one, if there is any."""
    reviewer, plans = trials.reviewer, trials.plans([played[:1], played])
    own = [plan for plan in plans if plan[0] == played[0]]
    others = [plan for plan in plans if plan[0] != played[0]]
    if not (own and others):
        return None
    bot_agrees = reviewer.alike(plans[0][0], played[0])
    (kept, score), (better, hope) = trials.best_of([own, others], 2 * playouts // 3)
    if hope - score < (0 if bot_agrees else -_HOPELESS):
        return None
    again = trials.gap(better, kept, max(2, playouts // 8))
    roughness = reviewer.least_mistake / 3
    worth_it = 0.8 * reviewer.least_mistake if bot_agrees else roughness
    if (hope - score + again.lead) / 2 + again.error < worth_it:
        return None
    gap = trials.gap(better, kept, max(2, playouts // 3))
    ours, theirs = ([action.to_json() for action in plan] for plan in (kept, better))
    return Doubt(ours, theirs, gap, bot_agrees, roughness)
