"""What one decision gave away."""

from dataclasses import dataclass

from arbitro.core.reviewer import Plan
from arbitro.review.comparing import Gap, Trials

LEAST_LOSS = 0.005
"""Below this, the evaluator's own roughness outweighs what the play-outs show."""
_HOPELESS = 0.01
LEAST_MISTAKE = 0.03


def is_likely(gap: Gap) -> bool:
    """Whether the first plan is probably better, so that a reason may be given."""
    return gap.lead > max(LEAST_LOSS, 1.65 * gap.error)


def is_clear(gap: Gap) -> bool:
    """Whether the second plan may be called a mistake."""
    return gap.lead >= max(LEAST_MISTAKE, 3 * gap.error)


@dataclass(frozen=True)
class Doubt:
    """`played` is the best way found to follow up the action that was taken.

    `gap` comes from new play-outs, so it is as likely too low as too high, and may be negative.
    """

    played: Plan
    better: Plan
    gap: Gap


def doubt(trials: Trials, played: Plan, playouts: int) -> Doubt | None:
    """A plan that seems better than the first action of this one, if there is any."""
    plans = trials.plans([played[:1], played])
    own = [plan for plan in plans if plan[0] == played[0]]
    others = [plan for plan in plans if plan[0] != played[0]]
    if not (own and others):
        return None
    (kept, score), (better, hope) = trials.best_of([own, others], 2 * playouts // 3)
    if hope - score < -_HOPELESS:
        return None
    again = trials.gap(better, kept, max(2, playouts // 8))
    # Where the play-outs all agree, only the evaluator's roughness is left to doubt.
    if hope - score + again.lead + 2 * again.error < 4 * LEAST_LOSS:
        return None
    return Doubt(kept, better, trials.gap(better, kept, max(2, playouts // 3)))
