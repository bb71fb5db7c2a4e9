"""How long a review takes on one core, whether luck averages zero, and how errors rank the bots.

python -m benchmarks.review [--matches N] [GAME ...]
"""

import argparse
import math
import time
from collections import defaultdict
from itertools import cycle, islice, permutations
from pathlib import Path
from statistics import fmean, median, stdev
from tempfile import TemporaryDirectory

from arbitro import Match
from arbitro.core.record import Record
from arbitro.games import GAME_IDS
from arbitro.review.analysis import review_of
from arbitro.review.timeline import Timeline

BOTS = ("novice", "standard", "expert-fast")


def _mean(values: list[float]) -> str:
    return f"{fmean(values):+.2f} ± {2 * stdev(values) / math.sqrt(len(values)):.2f}"


def measure(game: str, matches: int) -> None:
    seconds, luck = [], []
    errors, mistakes = defaultdict(list), defaultdict(list)
    for seed, bots in enumerate(islice(cycle(permutations(BOTS, 2)), matches)):
        with TemporaryDirectory() as folder:
            Match(game, seed=seed).play(*bots).save(file := Path(folder, "match.json"))
            record = Record.read(file.read_bytes())
        began = time.process_time()
        review = review_of(Timeline(record))
        seconds.append(time.process_time() - began)
        luck.append(review.luck)
        for bot, (seat, error) in zip(bots, review.error, strict=True):
            errors[bot].append(error)
            mistakes[bot].append(sum(moment.seat == seat for moment in review.moments))
    print(f"{game}: a review takes {median(seconds):.1f} s, and at most {max(seconds):.1f} s")
    print(f"  home's luck {_mean(luck)}")
    for bot in BOTS:
        print(f"  {bot}: error {_mean(errors[bot])}, {fmean(mistakes[bot]):.1f} mistakes shown")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=GAME_IDS)
    parser.add_argument("--matches", type=int, default=12, help="a multiple of six")
    arguments = parser.parse_args()
    for game in arguments.games:
        measure(game, arguments.matches)
