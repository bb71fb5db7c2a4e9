"""Ratings of bots from a round robin, by the Bradley-Terry model on Elo's scale."""

import math
from collections.abc import Mapping, Sequence

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize
from scipy.special import expit, log_expit

from arbitro.lab.analysis.stats import Estimate, Z

MEAN = 1500
_ELO = 400 / math.log(10)


def ratings(names: Sequence[str], scores: Mapping[tuple[str, str], float]) -> dict[str, Estimate]:
    """`scores[a, b]` is what `a` scored against `b`, with a win as 1 and a draw as a half.

    Each pair is given one more draw, or a bot that never lost would have no finite rating.
    """
    real = np.array([[scores.get((one, other), 0.0) for other in names] for one in names])
    won = real + 0.5 * (1 - np.eye(len(names)))

    def unlikelihood(strengths: NDArray[np.float64]) -> float:
        gaps = strengths[:, None] - strengths
        return float(strengths.sum() ** 2 - (won * log_expit(gaps)).sum())

    strengths = minimize(unlikelihood, np.zeros(len(names))).x
    chances = expit(strengths[:, None] - strengths)
    weights = (won + won.T) * chances * (1 - chances)
    errors = np.sqrt(np.diag(np.linalg.pinv(np.diag(weights.sum(1)) - weights)))
    matches = (real + real.T).sum(1)
    found = {}
    for name, strength, error, count in zip(names, strengths, errors, matches, strict=True):
        rating, margin = float(MEAN + _ELO * strength), float(Z * _ELO * error)
        found[name] = Estimate(rating, rating - margin, rating + margin, round(count))
    return found
