"""One bot's score against another, with most of the luck taken out.

    python -m benchmarks.bots kumite expert standard --pairs 100

Each seed is played twice, with the bots in each other's seats. After each decision the evaluator
scores the dice and cards that came against others that might have. That luck averages zero
whether the evaluator is right or wrong, so taking it off the result narrows the interval and
leaves the mean as it was.
"""

import argparse
import statistics
import time
from collections.abc import Callable
from typing import Any

from scipy.special import stdtrit

from arbitro.bots import make_bot
from arbitro.core.bot import Bot
from arbitro.core.chance import SeededChance
from arbitro.core.driver import Driver, Keep
from arbitro.core.evaluator import WIN, Evaluator, for_seat, result
from arbitro.core.flow import Prompt
from arbitro.core.position import Position
from arbitro.core.rng import Rng, derive_seed
from arbitro.core.rules import Setup, draw_sides
from arbitro.games import GAME_IDS, find_game

Maker = Callable[[int], Bot]


def luck(evaluator: Evaluator, before: Position, after: Position, rng: Rng, samples: int) -> float:
    """What chance gave home between an action and the next decision."""
    while isinstance(before.request, Prompt) and (forced := before.request.forced()) is not None:
        before.send(forced)
    if before.request is None or isinstance(before.request, Prompt):
        return 0.0
    chance, others = SeededChance(rng), []
    for _ in range(samples):
        other = before.copy()
        other.run(chance)
        others.append(evaluator.play_on(other, chance, rng))
    return evaluator.of_position(after, rng, samples) - statistics.fmean(others)


def play(
    game: Any, makers: list[Maker], seed: int, seat: int, samples: int, times: list[float]
) -> tuple[float, float]:
    """The first bot's score from that seat, and the same less its luck."""
    rng, spare = Rng(seed), Rng(derive_seed(seed, seat, "luck"))
    setup = Setup(game.house, draw_sides(game.house.sides, None, None, rng.choice))
    driver, evaluator = Driver.start(setup, SeededChance(rng), Keep.INPUTS), game.evaluator()
    bots, lucky = [makers[each != seat](derive_seed(seed, each)) for each in (0, 1)], 0.0
    while (prompt := driver.prompt) is not None:
        began = time.process_time()
        action = prompt.accept(bots[prompt.seat].choose(driver.view(prompt.seat)))
        if prompt.seat == seat:
            times.append(time.process_time() - began)
        before = driver.position.copy()
        before.send(action)
        driver.apply(action)
        lucky += luck(evaluator, before, driver.position, spare, samples) if samples else 0.0
    score = result(driver.state)
    return for_seat(score, seat) / WIN, for_seat(round(score - lucky), seat) / WIN


def interval(scores: list[float]) -> str:
    error = statistics.stdev(scores) / len(scores) ** 0.5
    return f"{statistics.fmean(scores):.1%} ± {100 * stdtrit(len(scores) - 1, 0.975) * error:.1f}"


def contest(game: Any, makers: list[Maker], seeds: range, samples: int) -> str:
    times: list[float] = []
    plain, adjusted = [], []
    for seed in seeds:
        pair = [play(game, makers, seed, seat, samples, times) for seat in (0, 1)]
        plain.append(statistics.fmean(score for score, _ in pair))
        adjusted.append(statistics.fmean(score for _, score in pair))
    return (
        f"{interval(adjusted)} without luck, {interval(plain)} as played (95%; {len(seeds)} pairs);"
        f" a decision takes {statistics.median(times):.3f} s (median), {max(times):.2f} at most"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=GAME_IDS)
    parser.add_argument("bots", nargs=2)
    parser.add_argument("--pairs", type=int, default=100)
    parser.add_argument("--seed", type=int, default=2026, help="of the first pair")
    parser.add_argument("--samples", type=int, default=32, help="of what chance might have given")
    args = parser.parse_args()
    game = find_game(args.game)
    makers = [lambda seed, name=name: make_bot(game, name, seed) for name in args.bots]
    print(contest(game, makers, range(args.seed, args.seed + args.pairs), args.samples))


if __name__ == "__main__":
    main()
