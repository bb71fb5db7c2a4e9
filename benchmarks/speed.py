"""Random decisions a second on one core, by the paths that users take, beside gin rummy's.

    pip install ".[envs]" -r benchmarks/requirements.txt && python benchmarks/speed.py

Only decisions with two or more options count. OpenSpiel's gin rummy is another game, so it is a
yardstick and no more. Beside the environments, it too makes its observation and mask at each step.
"""

import argparse
import json
import random
import resource
import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from functools import partial

import numpy as np
import pyspiel

from arbitro import Match
from arbitro.envs import kumite_v1, takkure_v1

Play = Callable[[random.Random], int]
"""Plays for a while, and says how many decisions that was."""

GIN_RUMMY = pyspiel.load_game("gin_rummy")
SIMULATED = {"kumite": 6_000, "takkure": 500}
"""Enough matches for the command's start, which is counted, to be a small part of its time."""


def simulate(game: str, rng: random.Random) -> int:
    flags = ["--bots", "random", "-n", SIMULATED[game], "--seed", rng.getrandbits(30)]
    command = [sys.executable, "-m", "arbitro", "simulate", game, *map(str, flags)]
    done = subprocess.run([*command, "--workers", "1", "--json"], capture_output=True, check=True)
    return json.loads(done.stdout)["decisions"]


def match(game: str, rng: random.Random) -> int:
    played, decisions = Match(game, seed=rng.getrandbits(30)), 0
    while actions := played.actions:
        decisions += len(actions) > 1
        played.apply(rng.choice(actions))
    return decisions


def environment(env, whole: bool, rng: random.Random) -> int:
    """A Takkure action takes several steps. With `whole`, only the rules' decisions count."""
    env.reset(seed=rng.getrandbits(30))
    steps = 0
    for _ in env.agent_iter():
        observation, _, over, _, _ = env.last()
        legal = observation["action_mask"].nonzero()[0]
        steps += len(legal) > 1
        env.step(None if over else rng.choice(legal))
    return env.unwrapped.match._match.decisions if whole else steps


def gin_rummy(observed: bool, rng: random.Random) -> int:
    state, decisions = GIN_RUMMY.new_initial_state(), 0
    while not state.is_terminal():
        chance = state.is_chance_node()
        if observed and not chance:
            np.array(state.observation_tensor(), np.float32)
            actions = np.array(state.legal_actions_mask(), np.int8).nonzero()[0]
        else:
            actions = state.legal_actions()
        decisions += not chance and len(actions) > 1
        state.apply_action(rng.choice(actions))
    return decisions


def processor_seconds() -> float:
    children = resource.getrusage(resource.RUSAGE_CHILDREN)
    return time.process_time() + children.ru_utime + children.ru_stime


def rate(play: Play, rng: random.Random, seconds: float) -> float:
    began, decisions = processor_seconds(), 0
    while (spent := processor_seconds() - began) < seconds:
        decisions += play(rng)
    return decisions / spent


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--seconds", type=float, default=1.0, help="for each turn of a contender")
    parser.add_argument("--turns", type=int, default=5)
    given = parser.parse_args()
    plain: dict[str, Play] = {"gin rummy": partial(gin_rummy, False)}
    for game in SIMULATED:
        plain[f"{game}: arbitro simulate"] = partial(simulate, game)
        plain[f"{game}: Match"] = partial(match, game)
    observed: dict[str, Play] = {
        "gin rummy, observed": partial(gin_rummy, True),
        "kumite: PettingZoo": partial(environment, kumite_v1.env(), True),
        "takkure: PettingZoo": partial(environment, takkure_v1.env(), True),
        "takkure: PettingZoo, in steps": partial(environment, takkure_v1.env(), False),
    }
    rng = random.Random(1)
    rates: dict[str, list[float]] = {name: [] for name in plain | observed}
    # Turn about, so that a busy spell on the machine falls on everybody.
    for _ in range(given.turns):
        for name, play in (plain | observed).items():
            rates[name].append(rate(play, rng, given.seconds))
    print(f"{'Decisions a second':32}{'median':>9}{'lowest':>9}{'highest':>9}  × gin rummy")
    for group in (plain, observed):
        yardstick = statistics.median(rates[next(iter(group))])
        for name in group:
            low, middle, high = min(rates[name]), statistics.median(rates[name]), max(rates[name])
            print(f"{name:32}{middle:9,.0f}{low:9,.0f}{high:9,.0f}{middle / yardstick:8.2f}")


if __name__ == "__main__":
    main()
