"""Fits the weights by which Takkure's bots value a position, and writes `bots/weights.py`.

Each round plays `standard` against itself, and regresses the terms of every position on what the
next activations made of it (temporal differences). Positions that a bot only imagined are valued
too, or it would never learn why not to go there.

    python -m tools.fit_takkure --rounds 8 --matches 60
"""

import argparse
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from arbitro.bots.judge import PolicyBot
from arbitro.core.chance import SeededChance
from arbitro.core.driver import Driver, Keep
from arbitro.core.rng import Rng
from arbitro.core.rules import Setup
from arbitro.games import find_game
from arbitro.games.takkure.bots import weights
from arbitro.games.takkure.bots.candidates import best_of
from arbitro.games.takkure.bots.first_actions import first_candidates
from arbitro.games.takkure.bots.judgement import Coach
from arbitro.games.takkure.bots.outlook import GROUNDED, STANDING, outlook, weighed
from arbitro.games.takkure.bots.second_actions import best_second
from arbitro.games.takkure.bots.situation import Situation, situation_of
from arbitro.games.takkure.bots.terms import Weights
from arbitro.games.takkure.rules.state import TakkureState

TARGET = Path(__file__).parents[1] / "src/arbitro/games/takkure/bots/weights.py"
HEADER = '''"""The weights of `outlook` with the carrier standing, and with the ball on the ground.

`tools/fit_takkure.py` fits them and writes this file.
"""

from typing import Final

'''
DISCOUNT = 0.95
"""For each activation. Without it a bot would as soon score later as now, and would dither."""
TRACE = 0.6
MEMORY = 0.5
"""How much of the earlier rounds' evidence each round keeps."""
STIFFNESS = 2.0

Sample = tuple[Situation, float]


@dataclass
class Activation:
    situation: Situation
    expected: float
    ends_play: bool = False


def play(seed: int) -> list[Sample]:
    rng, content = Rng(seed), find_game("takkure").house
    sides = (rng.choice(content.sides), rng.choice(content.sides))
    driver = Driver.start(Setup(content, sides), SeededChance(rng), Keep.EVENTS)
    bot = PolicyBot(Coach())
    bot.rng = rng
    samples: list[Sample] = []
    history: list[Activation] = []
    while (prompt := driver.prompt) is not None:
        state = driver.state
        assert isinstance(state, TakkureState)
        action = bot.choose(driver.view(prompt.seat))
        if prompt.kind == "first_action" and action.kind not in ("card", "token", "recall"):
            situation = situation_of(state, prompt.seat, rng)
            candidates = first_candidates(situation, 0)
            history.append(Activation(situation, best_of(candidates).worth))
            ends = [end for end in rng.choice(candidates).ends if end.goes_on()]
            if ends:
                end = rng.choice(ends)
                samples.append((end, DISCOUNT * best_of(first_candidates(end.cleared(), 0)).worth))
        elif prompt.kind == "second_action":
            history[-1].expected = best_second(situation_of(state, prompt.seat, rng), 1).worth
        elif prompt.kind == "set_up" and history:
            history[-1].ends_play = True
        driver.apply(action)
    return samples + looking_back(history)


def looking_back(history: list[Activation]) -> list[Sample]:
    """Each position's worth: what its activation expected, and part of the later surprises."""
    samples: list[Sample] = []
    surprise_to_home = 0.0
    for one in reversed(history):
        sign = 1 - 2 * one.situation.seat
        later = 0.0 if one.ends_play else TRACE * sign * surprise_to_home
        worth = DISCOUNT * (one.expected + later)
        samples.append((one.situation, worth))
        surprise_to_home = sign * (worth - outlook(one.situation))
    return samples


class Regression:
    """Least squares, held near the present weights where the evidence is thin."""

    def __init__(self, fitted: dict[str, float], in_use: Weights) -> None:
        self.fitted = fitted
        self.in_use = in_use
        self.gram = np.zeros((len(fitted), len(fitted)))
        self.moments = np.zeros(len(fitted))

    def learn(self, samples: list[Sample]) -> float:
        """Changes the weights in place, and returns the error that remains."""
        # The worth is linear in the weights, so a term is the worth when it alone has any weight.
        alone = [Weights(**{name: 1.0}) for name in self.fitted]
        rows = np.array([[weighed(situation, one) for one in alone] for situation, _ in samples])
        worths = np.array([worth for _, worth in samples])
        self.gram = MEMORY * self.gram + rows.T @ rows
        self.moments = MEMORY * self.moments + rows.T @ worths
        solved = np.linalg.solve(
            self.gram + STIFFNESS * np.eye(len(self.fitted)),
            self.moments + STIFFNESS * np.array(list(self.fitted.values())),
        )
        self.fitted.update(zip(list(self.fitted), solved.round(3).tolist(), strict=True))
        for name, weight in self.fitted.items():
            setattr(self.in_use, name, weight)
        return float(np.std(rows @ solved - worths))


def labelled(name: str, fitted: dict[str, float]) -> str:
    rows = "".join(f'    "{term}": {weight},\n' for term, weight in fitted.items())
    return f"{name}: Final = {{\n{rows}}}\n"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=8)
    parser.add_argument("--matches", type=int, default=60)
    args = parser.parse_args()
    carry, ruck = Regression(weights.CARRY, STANDING), Regression(weights.RUCK, GROUNDED)
    for number in range(args.rounds):
        seeds = range(number * args.matches, (number + 1) * args.matches)
        samples = [sample for seed in seeds for sample in play(seed)]
        standing = carry.learn([one for one in samples if not one[0].on_ground()])
        grounded = ruck.learn([one for one in samples if one[0].on_ground()])
        print(f"round {number + 1}: errors {standing:.3f} and {grounded:.3f}", flush=True)
    TARGET.write_text(HEADER + labelled("CARRY", weights.CARRY) + labelled("RUCK", weights.RUCK))


if __name__ == "__main__":
    main()
