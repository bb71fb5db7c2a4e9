"""The lab's throughput on one worker and on two, and its memory over a long run.

    python benchmarks/lab.py [--game kumite] [--bots standard] [-n 2000] [--long 100000]

Run it on an idle machine. Memory is that of the largest process, in each tenth of the run.
"""

import argparse
import json
import subprocess
import sys
import tempfile
import time
from contextlib import suppress

import psutil


def simulate(
    game: str, bots: str, matches: int, workers: int
) -> tuple[dict[str, float], list[int]]:
    """The run's JSON, and the size of its largest process from moment to moment."""
    flags = f"simulate {game} --bots {bots} -n {matches} --workers {workers} --fresh --json"
    sizes = []
    with tempfile.TemporaryFile() as output:
        run = psutil.Popen([sys.executable, "-m", "arbitro", *flags.split()], stdout=output)
        while run.poll() is None:
            with suppress(psutil.Error):
                sizes.append(max(each.memory_info().rss for each in [run, *run.children()]))
            time.sleep(0.5)
        if run.returncode:
            raise subprocess.CalledProcessError(run.returncode, flags)
        output.seek(0)
        return json.load(output), sizes


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", default="kumite")
    parser.add_argument("--bots", default="standard")
    parser.add_argument("-n", type=int, default=2000, help="matches for throughput; 0 skips it")
    parser.add_argument("--long", type=int, default=100_000, help="matches for memory; 0 skips it")
    asked = parser.parse_args()
    if asked.n:
        one, two = (simulate(asked.game, asked.bots, asked.n, workers)[0] for workers in (1, 2))
        assert one["digest"] == two["digest"]
        print(f"One worker:  {asked.n / one['seconds']:.1f} matches a second")
        print(f"Two workers: {one['seconds'] / two['seconds']:.2f} times as many")
    if asked.long:
        sizes = simulate(asked.game, asked.bots, asked.long, 2)[1]
        step = -(-len(sizes) // 10)
        peaks = [max(sizes[start : start + step]) >> 20 for start in range(0, len(sizes), step)]
        print(f"MB over {asked.long} matches:", *peaks)


if __name__ == "__main__":
    main()
