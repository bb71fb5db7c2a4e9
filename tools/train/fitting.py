"""Fits a network to played positions by TD(λ), and turns its weights into whole numbers.

A match's result is mostly luck. So a position learns chiefly from the network's own scores of the
next few, which are worked out again before each epoch.
"""

import itertools
import math

import numpy as np

from arbitro.bots.network import DROPPED_BITS, ODDS_STEP, SUM_BITS, UNIT_BITS
from arbitro.core.basics import Json
from tools.train.lookaheads import Lookaheads
from tools.train.self_play import Positions

BATCH = 1024
LEARNING_RATE = 3e-3
HELD_OUT = 0.04
"""The share of the positions, from the last matches, that only show whether it overfits."""
PLAYED_SHARE = 0.4
"""How many played positions an epoch takes for each lookahead."""
LEAST_SPREAD = 0.3
"""So that a rare flag is not blown up into a huge input."""

Layers = list[tuple[np.ndarray, np.ndarray]]


def targets(played: Positions, scores: np.ndarray, trace: float) -> np.ndarray:
    """What each position should score for home, given what each one scores now."""
    found = np.where(played.strayed, scores, played.outcome)
    order = np.argsort(played.to_go, kind="stable")
    for rows in np.split(order, np.cumsum(np.bincount(played.to_go)))[1:]:
        rows = rows[~played.strayed[rows]]
        found[rows] = (1 - trace) * scores[rows + 1] + trace * found[rows + 1]
    return found


def fit(
    played: Positions,
    hidden: list[int],
    epochs: int,
    trace: float,
    decay: float,
    ahead: Lookaheads | None = None,
) -> Json:
    """Lookaheads have sharper targets, so with them each epoch takes only some of the rest."""
    import torch
    from torch import nn

    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    torch.manual_seed(0)
    sample = played.inputs[:: 1 + len(played.inputs) // 200_000].astype(np.float32)
    mean, spread = sample.mean(0), np.maximum(sample.std(0), LEAST_SPREAD)

    centre, scale = torch.from_numpy(mean), torch.from_numpy(spread)

    def scaled(table: np.ndarray) -> torch.Tensor:
        return torch.from_numpy(table).float().sub_(centre).div_(scale)

    def score(table: np.ndarray) -> np.ndarray:
        parts = np.array_split(table, 1 + len(table) // (4 * BATCH))
        with torch.no_grad():
            return torch.cat([model(scaled(part)) for part in parts]).squeeze(1).sigmoid().numpy()

    every = played.inputs if ahead is None else np.concatenate([played.inputs, ahead.inputs])
    linear = [nn.Linear(*sizes) for sizes in itertools.pairwise([len(mean), *hidden, 1])]
    model = nn.Sequential(*[part for layer in linear for part in (layer, nn.ReLU())][:-1])
    learnt = int(len(played.inputs) * (1 - HELD_OUT))
    rows = torch.from_numpy(np.flatnonzero(~played.strayed[:learnt]))
    optimiser = torch.optim.AdamW(model.parameters(), weight_decay=decay, fused=True)
    extra = torch.arange(len(played.inputs), len(every))
    taken = len(rows) if ahead is None else min(len(rows), int(PLAYED_SHARE * len(extra)))
    # Lookaheads pass on only what the network knows, so it first learns from results alone.
    first = epochs if ahead is None else epochs // 10
    steps = first * math.ceil(len(rows) / BATCH)
    steps += (epochs - first) * math.ceil((taken + len(extra)) / BATCH)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, LEARNING_RATE, steps, pct_start=0.1)

    def turned(scores: np.ndarray) -> np.ndarray:
        return np.where(played.from_home, scores, 1 - scores)

    print(f"{len(every):,} positions of {len(mean)} inputs")
    # The first epoch has no scores to go by.
    wanted, foreseen = played.outcome, np.zeros(0, np.float32)
    for epoch in range(epochs):
        chosen = rows[torch.randperm(len(rows))]
        if ahead is not None and epoch >= first:
            chosen = torch.cat([chosen[:taken], extra])[torch.randperm(taken + len(extra))]
            foreseen = foreseen if (epoch - first) % 2 else ahead.targets(score)
        goals = torch.from_numpy(np.concatenate([turned(wanted), foreseen]))
        for batch in chosen.split(BATCH):
            leads = model(scaled(every[batch.numpy()])).squeeze(1)
            optimiser.zero_grad()
            nn.functional.binary_cross_entropy_with_logits(leads, goals[batch]).backward()
            optimiser.step()
            schedule.step()
        scores = turned(score(played.inputs))
        wanted = played.outcome if ahead and epoch < first else targets(played, scores, trace)
        errors, surprises = (scores - played.outcome) ** 2, (scores - wanted) ** 2
        print(
            f"Epoch {epoch + 1}: Brier {errors[:learnt].mean():.4f}, held out "
            f"{errors[learnt:].mean():.4f}; against the targets {surprises[:learnt].mean():.5f}, "
            f"held out {surprises[learnt:].mean():.5f}",
            flush=True,
        )
    if ahead is not None:
        print(f"Against the lookaheads: {np.mean((score(ahead.inputs) - foreseen) ** 2):.5f}")
    layers = [
        (layer.weight.detach().double().numpy().T, layer.bias.detach().double().numpy())
        for layer in linear
    ]
    weights = layers[0][0] / spread[:, None]
    layers[0] = (weights, layers[0][1] - mean @ weights)
    return in_whole_numbers(layers, every.min(0), every.max(0))


def in_whole_numbers(layers: Layers, lowest: np.ndarray, highest: np.ndarray) -> Json:
    """The file of a network that takes inputs as they are, and ends in the log of the odds."""
    step = math.log(ODDS_STEP[0] / ODDS_STEP[1])
    data: Json = {"lowest": lowest.tolist(), "highest": highest.tolist(), "layers": []}
    low, high, unit = lowest.astype(float), highest.astype(float), 1.0
    for number, (weights, biases) in enumerate(layers, 1):
        scale = 2.0 ** (UNIT_BITS + DROPPED_BITS) / (step if number == len(layers) else 1)
        weights, biases = weights * scale / unit, biases * scale
        most = biases + high @ weights.clip(min=0) + low @ weights.clip(max=0)
        least = biases + low @ weights.clip(min=0) + high @ weights.clip(max=0)
        # A neuron that could outgrow its bits is scaled down, and the next layer makes up for it.
        room = 0.9 * 2 ** (SUM_BITS - 1)
        share = 1.0 if number == len(layers) else room / np.maximum(room, np.maximum(most, -least))
        data["layers"].append(
            {
                "weights": (weights * share).round().astype(int).tolist(),
                "biases": (biases * share).round().astype(int).tolist(),
            }
        )
        low, high = np.zeros(len(biases)), most.clip(min=0) * share / 2**DROPPED_BITS
        unit = (2.0**UNIT_BITS * share * np.ones(len(biases)))[:, None]
    return data
