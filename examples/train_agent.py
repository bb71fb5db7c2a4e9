"""Trains a Kumite agent on the CPU by imitating `standard`, and then plays it against `novice`.

    pip install ".[envs]" torch
    python examples/train_agent.py

After the first round the agent plays for itself, and `standard` says what it would have done. So
the agent also learns to get out of the positions that only its own mistakes lead to.
"""

import numpy as np
import torch
from torch import nn

from arbitro import Match, house_bot
from arbitro.envs import Agent, Decision

ROUNDS, MATCHES, EPOCHS, TRIALS = 4, 800, 3, 1000
FIGHTER = "rocio"


def inputs(observation):
    """Small numbers learn better. The mask is an input too, since it shows what is in reach."""
    values = observation["observation"]
    return np.concatenate([np.sign(values) * np.log1p(abs(values)), observation["action_mask"]])


class Policy(nn.Module):
    def __init__(self, observation):
        super().__init__()
        size, self.actions = len(inputs(observation)), len(observation["action_mask"])
        self.layers = nn.Sequential(
            nn.Linear(size, 256),
            nn.ReLU(),
            nn.Linear(256, 256),
            nn.ReLU(),
            nn.Linear(256, self.actions),
        )

    def forward(self, rows):
        return self.layers(rows).masked_fill(rows[..., -self.actions :] == 0, -1e9)


class Pupil(Agent):
    def __init__(self, policy):
        super().__init__()
        self.policy = policy

    @torch.no_grad()
    def act(self, observation):
        return int(self.policy(torch.from_numpy(inputs(observation))).argmax())


def lessons(player, seeds):
    """What `player` saw in matches against `novice`, each with the index that `standard` chose."""
    teacher = house_bot("kumite", "standard")
    for seed in seeds:
        match = Match("kumite", FIGHTER, FIGHTER, seed=seed)
        while not match.play(away="novice", seed=seed).over:
            view = match.view(match.to_act)
            decision, best = Decision(view), teacher.choose(view)
            yield inputs(decision.observation()), decision.closest(best)
            match.apply(player.choose(view) if player else best)


def train():
    policy = Policy(Decision(Match("kumite").view(0)).observation())
    optimiser, seen = torch.optim.AdamW(policy.parameters(), 2e-3, weight_decay=0.1), []
    for number in range(ROUNDS):
        seeds = range(number * MATCHES, (number + 1) * MATCHES)
        seen += lessons(Pupil(policy) if number else None, seeds)
        rows, wanted = (torch.from_numpy(np.array(part)) for part in zip(*seen, strict=True))
        for _ in range(EPOCHS):
            for batch in torch.randperm(len(rows)).split(256):
                optimiser.zero_grad()
                nn.functional.cross_entropy(policy(rows[batch]), wanted[batch]).backward()
                optimiser.step()
        optimiser.param_groups[0]["lr"] /= 2
        print(f"Round {number + 1}: learnt from {len(rows):,} decisions.")
    return Pupil(policy)


def score(agent):
    points = 0
    for seed in range(10**6, 10**6 + TRIALS):
        match = Match("kumite", FIGHTER, FIGHTER, seed=seed).play(agent, "novice", seed=seed)
        points += 0.5 if match.winner is None else match.winner == 0
    return points / TRIALS


if __name__ == "__main__":
    torch.set_num_threads(1)
    torch.manual_seed(0)
    print(f"It scored {score(train()):.0%} against novice, in {TRIALS:,} matches.")
