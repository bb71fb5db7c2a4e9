"""Positions that learn from one step of search, so that no dice blur what they are taught.

Each has a few candidate actions, and each candidate has leaves with their chances. The position
should score what its best candidate does. It need never have come up in play, which is how the
network learns about the places that a search will try.
"""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

Score = Callable[[np.ndarray], np.ndarray]
"""The network's scores of some rows of inputs, from 0 to 1."""


@dataclass
class Lookaheads:
    # A row for each position.
    inputs: np.ndarray
    played: np.ndarray
    """Whether it came up in play."""
    candidates: np.ndarray
    """How many it has."""
    # A row for each candidate.
    leaves: np.ndarray
    """How many it has."""
    certain: np.ndarray
    """The part of its score that needs no network."""
    side_gain: np.ndarray
    """What no leaf shows, in the log of the odds."""
    # A row for each leaf.
    leaf_inputs: np.ndarray
    weight: np.ndarray
    """Its chance, which is negative if its inputs are told from the rival's side."""

    def targets(self, score: Score) -> np.ndarray:
        owners = np.repeat(np.arange(len(self.leaves)), self.leaves)
        found = self.certain + np.bincount(
            owners, self.weight * score(self.leaf_inputs), len(self.leaves)
        )
        found += self.side_gain * found * (1 - found)
        best = np.maximum.reduceat(found, np.cumsum(self.candidates) - self.candidates)
        # The best of several guesses is too good. In positions of real play it must even out.
        now, spread = score(self.inputs[self.played]), best * (1 - best)
        optimism = (best[self.played] - now).sum() / spread[self.played].sum()
        return np.asarray((best - optimism * spread).clip(0, 1), np.float32)


def joined(parts: list[Lookaheads]) -> Lookaheads:
    return Lookaheads(
        *map(np.concatenate, zip(*[vars(one).values() for one in parts], strict=True))
    )
