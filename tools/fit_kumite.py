"""Fits the style and the outlook of Kumite's expert, and writes `bots/weights.py`.

The style: in each match, two opposite nudges of it play each other, and it moves a little towards
the winner (SPSA). The outlook: that style plays `standard`, and the terms of each round's opening
are regressed on who won. It takes about ten minutes on the compiled engine.

    python -m tools.fit_kumite --style-matches 200000 --outlook-matches 40000
"""

import argparse
from collections.abc import Callable
from dataclasses import asdict
from pathlib import Path

import numpy as np

from arbitro.core.basics import HOME, NOBODY
from arbitro.core.chance import SeededChance
from arbitro.core.driver import Driver, Keep
from arbitro.core.rng import Rng
from arbitro.core.rules import Setup
from arbitro.games import find_game
from arbitro.games.kumite.bots import outlook, weights
from arbitro.games.kumite.bots.judgement import KumiteJudge, as_bout
from arbitro.games.kumite.bots.style import Style
from arbitro.games.kumite.rules.state import Bout
from arbitro.games.kumite.rules.vocabulary import Ending

TARGET = Path(__file__).parents[1] / "src/arbitro/games/kumite/bots/weights.py"
NUDGE = 0.25
SMALL_NUDGES = {
    "chase": 0.08, "cornering": 0.02, "middle": 0.08, "quickness": 0.04, "follow_up": 0.12,
    "spare_mp": 0.05, "momentum": 0.1, "guard_ap": 0.08, "keep": 0.08, "keep_defence": 0.15,
    "keep_neutral": 0.15, "keep_strong": 0.1, "keep_cheap": 0.1, "keep_opener": 0.12,
    "keep_few": 0.06,
}  # fmt: skip
FIRST_STEP = 0.003
"""In nudges, for each match. It falls to nothing over the run."""


def play(seed: int, styles: list[Style], each_round: Callable[[Bout], None] | None = None) -> Bout:
    rng, content = Rng(seed), find_game("kumite").house
    sides = (rng.choice(content.sides), rng.choice(content.sides))
    chance, judges = SeededChance(rng), [KumiteJudge(style) for style in styles]
    position = Driver.start(Setup(content, sides), chance, Keep.INPUTS).position
    bout, last_round = as_bout(position.state), 1
    while (prompt := position.run(chance)) is not None:
        if each_round is not None and bout.round > last_round:
            last_round = bout.round
            each_round(bout)
        position.send(prompt.accept(judges[prompt.seat].policy(bout, prompt, rng)))
    return bout


def margin(bout: Bout) -> float:
    """For home. A wide win says more about a style than a narrow one."""
    if bout.winner == NOBODY:
        return 0.0
    winner = bout.fighter(bout.winner)
    left = 0.0 if bout.ending is Ending.DECISION else winner.stamina / winner.profile.stamina
    return (0.5 + left) * (1 if bout.winner == HOME else -1)


def fit_style(matches: int) -> dict[str, float]:
    start = asdict(Style(**weights.STYLE))
    fitted, dice = np.array(list(start.values())), np.random.default_rng(0)
    sizes = np.array([SMALL_NUDGES.get(name, NUDGE) for name in start])
    for seed in range(matches):
        nudge = sizes * dice.choice([-1.0, 1.0], len(sizes))
        bout = play(seed, [Style(*(fitted + nudge).tolist()), Style(*(fitted - nudge).tolist())])
        fitted += FIRST_STEP * (1 - seed / matches) * margin(bout) * nudge
    return {name: round(float(value), 3) for name, value in zip(start, fitted, strict=True)}


def openings(seed: int, style: Style) -> list[tuple[dict[str, float], float]]:
    """For each round that the bell is far from: its terms, and home's result."""
    rows: list[dict[str, float]] = []

    def note(bout: Bout) -> None:
        if outlook.bell(bout) == 0.0:
            rows.append(outlook.terms(bout, HOME, style))

    winner = play(seed, [style, Style()] if seed % 2 else [Style(), style], note).winner
    return [(row, 0.5 if winner == NOBODY else float(winner == HOME)) for row in rows]


def fit_outlook(matches: int, style: Style) -> dict[str, float]:
    """Gauss-Newton, on the curve that `outlook` turns a lead into a chance with."""
    names = list(next(row for seed in range(matches) for row, _ in openings(seed, style)))
    table = np.array(
        [[*row.values(), won] for seed in range(matches) for row, won in openings(seed, style)]
    )
    rows, won = table[:, :-1], table[:, -1]
    fitted = np.zeros(rows.shape[1])
    for _ in range(20):
        lead = rows @ fitted
        errors = won - 0.5 - 0.5 * lead / np.sqrt(1 + lead**2)
        slopes = rows * (0.5 / (1 + lead**2) ** 1.5)[:, None]
        fitted += np.linalg.solve(slopes.T @ slopes + np.eye(len(fitted)), slopes.T @ errors)
    print(f"{len(rows)} rounds, mean squared error {np.mean(errors**2):.4f}")
    return {name: round(float(weight), 3) for name, weight in zip(names, fitted, strict=True)}


def as_source(name: str, values: dict[str, float]) -> str:
    lines = "".join(f'    "{key}": {value},\n' for key, value in values.items())
    return f"{name}: Final = {{\n{lines}}}\n"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--style-matches", type=int, default=200_000)
    parser.add_argument("--outlook-matches", type=int, default=40_000)
    args = parser.parse_args()
    style = fit_style(args.style_matches)
    print(style, flush=True)
    fitted = fit_outlook(args.outlook_matches, Style(**style))
    TARGET.write_text(
        '"""The style and the outlook of the expert, as `tools/fit_kumite.py` writes them."""'
        "\n\nfrom typing import Final\n\n"
        + as_source("STYLE", style)
        + as_source("OUTLOOK", fitted)
    )


if __name__ == "__main__":
    main()
