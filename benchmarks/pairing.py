"""The time that `arbitro event pair` takes, from starting the program to its answer.

    python -m benchmarks.pairing [--players 256] [--rounds 37]

It plays one event with seeded results, and pairs every round by the command. The default is the
longest event of 256 players that a results file holds. Run it on an idle machine.
"""

import argparse
import json
import os
import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path

TARGET_SECONDS = 5


def result(home: float, away: float, rng: random.Random) -> str:
    """The stronger player wins more often, so that the field spreads out as a real one does."""
    margin = home - away + rng.gauss(0, 1)
    return "draw" if abs(margin) < 0.2 else "home" if margin > 0 else "away"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--players", type=int, default=256)
    parser.add_argument("--rounds", type=int, default=37)
    options = parser.parse_args()
    rng = random.Random(1)
    strength = {f"Player {number}": rng.gauss(0, 1) for number in range(options.players)}
    rows = ["round,home,away,result", *(f"0,{name},,join" for name in strength)]
    slowest = 0.0
    print(f"{'Round':>5}{'seconds':>9}{'CPU':>7}{'rematches':>11}")
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "results.csv")
        command = [sys.executable, "-m", "arbitro", "event", "pair", str(file), "--json"]
        for number in range(1, options.rounds + 1):
            file.write_text("\n".join(rows), encoding="utf-8")
            start, used = time.perf_counter(), os.times().children_user
            answer = json.loads(subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout)
            seconds, cpu = time.perf_counter() - start, os.times().children_user - used
            slowest = max(slowest, seconds)
            rematches = len(answer["rematches"])
            print(f"{number:>5}{seconds:>9.2f}{cpu:>7.2f}{rematches:>11}", flush=True)
            for home, away in answer["pairs"]:
                rows.append(f"{number},{home},{away},{result(strength[home], strength[away], rng)}")
            if answer["bye"]:
                rows.append(f"{number},{answer['bye']},,bye")
    print(f"The slowest round took {slowest:.2f} s. The target is {TARGET_SECONDS} s for 256.")


if __name__ == "__main__":
    main()
