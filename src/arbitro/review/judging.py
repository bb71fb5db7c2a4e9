"""What one decision gave away."""

from dataclasses import dataclass

from arbitro.core.reviewer import Plan
from arbitro.review.comparing import Gap, Trials

LEAST_LOSS = 0.005
"""Below this, the evaluator's own roughness outweighs what the play-outs show."""
LEAST_MISTAKE = 0.03


def counted_loss(gap: Gap) -> float:
    """For the sum of a seat's errors: a lead that the dice of the play-outs hardly explain."""
    return gap.lead if gap.lead > max(LEAST_LOSS, 1.65 * gap.error) else 0.0


def is_clear(gap: Gap) -> bool:
    """Whether the second plan may be called a mistake."""
    return gap.lead >= max(LEAST_MISTAKE, 3 * gap.error)


@dataclass(frozen=True)
class Doubt:
    """`played` is the best way found to follow up the action that was taken."""

    played: Plan
    better: Plan
    gap: Gap


def doubt(trials: Trials, played: Plan) -> Doubt | None:
    """A plan that seems better than the first action of this one, if there is any."""
    plans = trials.plans([played[:1], played])
    own = [plan for plan in plans if plan[0] == played[0]]
    others = [plan for plan in plans if plan[0] != played[0]]
    if not (own and others):
        return None
    playouts = trials.reviewer.playouts
    (kept, score), (better, hope) = trials.best_of([own, others], playouts)
    if hope - score <= LEAST_LOSS:
        return None
    return Doubt(kept, better, trials.gap(better, kept, playouts // 2))
