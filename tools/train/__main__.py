"""Trains a game's evaluator again, writes its `bots/network.json`, and reports how good it is.

    pip install ".[train]" && python -m tools.train kumite

Each game has a module here with `MATCHES`, `TEST_MATCHES`, `MATCHES_A_PACK`, `EXPLORATION`,
`HIDDEN`, `EPOCHS`, `TRACE`, `DECAY`, `kept`, `vary` and `yardstick`. It may `gather` its own
positions instead, with lookaheads.
"""

import argparse
import json
import tempfile
from pathlib import Path

from arbitro.bots.learned import NETWORK_FILE
from arbitro.bots.network import Network
from arbitro.games import GAME_IDS
from arbitro.workers.pool import available_cores
from tools.train import fitting, report, self_play

ROOT = Path(__file__).parents[2]


def arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m tools.train", description=__doc__)
    parser.add_argument("game", choices=GAME_IDS)
    parser.add_argument("--matches", type=int, help="of self-play to learn from")
    parser.add_argument("--test-matches", type=int, help="on each content, for the report")
    parser.add_argument("--epochs", type=int, help="with 0, only play and report")
    parser.add_argument("--hidden", type=int, nargs="+", help="layers' sizes")
    parser.add_argument("--trace", type=float, help="the λ of TD(λ)")
    parser.add_argument("--decay", type=float, help="AdamW's weight decay")
    parser.add_argument("--jobs", type=int, default=available_cores())
    parser.add_argument(
        "--keep",
        type=Path,
        help="a folder that keeps the matches for the next run; empty it if the inputs change",
    )
    return parser.parse_args()


def main() -> None:
    args = arguments()
    recipe = self_play.recipe_of(args.game)
    target = ROOT / "src/arbitro/games" / args.game / "bots" / NETWORK_FILE
    with tempfile.TemporaryDirectory() as scratch:
        folder = args.keep or Path(scratch)
        folder.mkdir(parents=True, exist_ok=True)
        matches = recipe.MATCHES if args.matches is None else args.matches
        if hasattr(recipe, "gather"):
            played, ahead = recipe.gather(matches, folder, args.jobs)
        else:
            played, ahead = self_play.gather(args.game, matches, folder, args.jobs), None
        epochs = recipe.EPOCHS if args.epochs is None else args.epochs
        if epochs:
            trace = recipe.TRACE if args.trace is None else args.trace
            decay = recipe.DECAY if args.decay is None else args.decay
            fitted = fitting.fit(played, args.hidden or recipe.HIDDEN, epochs, trace, decay, ahead)
            target.write_text(json.dumps(fitted, separators=(",", ":")) + "\n")
        tests = recipe.TEST_MATCHES if args.test_matches is None else args.test_matches
        if tests:
            network = Network(json.loads(target.read_text()))
            report.show(args.game, network, tests, ROOT / "examples" / f"{args.game}.toml", folder)


if __name__ == "__main__":
    main()
