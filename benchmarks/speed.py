"""Our engines and the peers, in one run on one core, under random legal play.

    pip install . -r benchmarks/requirements.txt && python benchmarks/speed.py

Only decisions with two or more options count. Every contender is driven from plain Python by the
same loop: list the legal actions, pick one at random, apply it. The peers are other games, so
they are a yardstick and no more.
"""

import argparse
import random
import statistics
import time
from collections.abc import Callable
from functools import partial

import pyspiel
from catanatron import Color, Game, RandomPlayer

from arbitro.core import position
from arbitro.core.chance import SeededChance
from arbitro.core.driver import Driver, Keep
from arbitro.core.rng import Rng
from arbitro.core.rules import Setup
from arbitro.games import GAME_IDS, find_game

Play = Callable[[random.Random], int]
"""Plays one match, and says how many decisions it had."""


def start(game_id: str, rng: random.Random, keep: Keep) -> Driver:
    content = find_game(game_id).house
    home, away = rng.sample(content.sides, 2)
    return Driver.start(Setup(content, (home, away)), SeededChance(Rng(rng.getrandbits(32))), keep)


def ours(game_id: str, keep: Keep, rng: random.Random) -> int:
    driver, decisions = start(game_id, rng, keep), 0
    while (prompt := driver.prompt) is not None:
        actions = prompt.options()
        decisions += len(actions) > 1
        driver.apply(rng.choice(actions))
    return decisions


def open_spiel(game: "pyspiel.Game", loaded_dice: bool, rng: random.Random) -> int:
    state, decisions = game.new_initial_state(), 0
    while not state.is_terminal():
        chance = state.is_chance_node()
        if chance and loaded_dice:
            outcomes, weights = zip(*state.chance_outcomes(), strict=True)
            state.apply_action(rng.choices(outcomes, weights)[0])
            continue
        # Cards are dealt evenly, so their games are spared the slower list of weights.
        actions = state.legal_actions()
        decisions += not chance and len(actions) > 1
        state.apply_action(rng.choice(actions))
    return decisions


def new_catan(rng: random.Random) -> Game:
    return Game([RandomPlayer(color) for color in Color], seed=rng.getrandbits(31) + 1)


def catan(rng: random.Random) -> int:
    game, decisions = new_catan(rng), 0
    while game.winning_color() is None and game.state.num_turns < 1000:
        actions = game.state.playable_actions
        decisions += len(actions) > 1
        game.execute(rng.choice(actions), validate_action=False)
    return decisions


def rate(play: Play, rng: random.Random, seconds: float) -> float:
    began, decisions = time.process_time(), 0
    while (spent := time.process_time() - began) < seconds:
        decisions += play(rng)
    return decisions / spent


def microseconds(copy: Callable[[], object]) -> float:
    began = time.process_time()
    for _ in range(100):
        copy()
    return (time.process_time() - began) * 1e4


def our_copies(game_id: str, rng: random.Random) -> list[float]:
    """At every prompt of the middle third of a few matches, mid-step ones included."""
    costs = []
    for _ in range(3):
        driver, stops = start(game_id, rng, Keep.EVENTS), []
        while (prompt := driver.prompt) is not None:
            stops.append(driver.copy())
            driver.apply(rng.choice(prompt.options()))
        costs += [microseconds(s.copy) for s in stops[len(stops) // 3 : 2 * len(stops) // 3]]
    return costs


def catan_copies(rng: random.Random) -> list[float]:
    costs = []
    for _ in range(10):
        game = new_catan(rng)
        for _ in range(300):
            if game.winning_color() is None:
                game.play_tick()
        costs.append(microseconds(game.copy))
    return costs


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=1.0, help="for each turn of a contender")
    parser.add_argument("--turns", type=int, default=5)
    arguments = parser.parse_args()
    contenders: dict[str, Play] = {}
    for game_id in GAME_IDS:
        contenders[game_id] = partial(ours, game_id, Keep.INPUTS)
        contenders[f"{game_id}, keeping events"] = partial(ours, game_id, Keep.EVENTS)
    for name in ("gin_rummy", "backgammon", "hearts"):
        game = pyspiel.load_game(name)
        contenders[f"OpenSpiel {name}"] = partial(open_spiel, game, name == "backgammon")
    contenders["catanatron"] = catan

    rng = random.Random(1)
    rates: dict[str, list[float]] = {name: [] for name in contenders}
    for play in contenders.values():
        play(rng)
    # Turn about, so that a busy spell on the machine falls on everybody.
    for _ in range(arguments.turns):
        for name, play in contenders.items():
            rates[name].append(rate(play, rng, arguments.seconds))

    print("Engine:", "plain Python" if position.__file__.endswith(".py") else "compiled")
    yardstick = statistics.median(rates["OpenSpiel gin_rummy"])
    print(f"\n{'Decisions a second':28}{'median':>9}{'lowest':>9}{'highest':>9}  × gin rummy")
    for name, found in rates.items():
        middle = statistics.median(found)
        print(
            f"{name:28}{middle:9,.0f}{min(found):9,.0f}{max(found):9,.0f}{middle / yardstick:8.2f}"
        )
    print(f"\n{'Copying mid-match, µs':28}{'mean':>9}{'highest':>9}")
    copies = {game_id: our_copies(game_id, rng) for game_id in GAME_IDS}
    for name, costs in {**copies, "catanatron": catan_copies(rng)}.items():
        print(f"{name:28}{statistics.mean(costs):9.1f}{max(costs):9.1f}")


if __name__ == "__main__":
    main()
