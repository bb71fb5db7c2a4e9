"""`arbitro round-robin`: every bot against every other, with ratings."""

from collections import Counter, defaultdict
from itertools import permutations
from typing import Annotated

import typer

from arbitro.cli import lab_options as flags
from arbitro.cli.console import (
    GameArgument,
    JsonFlag,
    PackOption,
    content_of,
    rich_console,
    show,
    show_json,
    table,
    words,
)
from arbitro.cli.frame import INTERRUPTED
from arbitro.cli.lab_run import plan_checked, play_plan
from arbitro.cli.usage import UsageError
from arbitro.core.basics import Json
from arbitro.lab.plan import Plan, Version
from arbitro.lab.runs.run import Run


def round_robin(
    game: GameArgument,
    bots: Annotated[list[str], typer.Argument(metavar="BOT", help="round-robin-arg-bots")],
    matches: Annotated[
        int, typer.Option("-n", "--matches", metavar="N", min=1, help="round-robin-flag-matches")
    ] = 50,
    seed: flags.Seed = 0,
    workers: flags.Workers = None,
    pack: PackOption = None,
    fresh: flags.Fresh = False,
    as_json: JsonFlag = False,
) -> None:
    names = [name.strip() for given in bots for name in given.split(",") if name.strip()]
    if len(names) < 2 or len(set(names)) < len(names):
        raise UsageError("round-robin-bad-bots")
    versions = (Version.of(*content_of(game, pack)),)
    plans = [
        plan_checked(
            Plan(game, versions, matches, seed, pair, bot_folder=flags.bot_folder(",".join(pair)))
        )
        for pair in permutations(names, 2)
    ]
    runs = []
    for plan in plans:
        runs.append(play_plan(plan, workers, None, fresh))
        if not runs[-1].complete:
            raise typer.Exit(INTERRUPTED)
    rows = _standings(names, runs)
    if as_json:
        show_json({"game": game, "seed": seed, "bots": rows})
    else:
        _show(rows)
    for run in runs:
        run.forget()


def _standings(names: list[str], runs: list[Run]) -> list[Json]:
    from arbitro.lab.analysis.ratings import ratings

    scores: defaultdict[tuple[str, str], float] = defaultdict(float)
    forfeits: Counter[str] = Counter()
    for run in runs:
        (home, away), counts = run.plan.bots, run.results.totals[0].counts
        points = sum(int(key[-1]) * count for key, count in counts.items() if key[0] == "matchup")
        scores[home, away] += points / 2
        scores[away, home] += run.plan.matches - points / 2
        forfeits.update({home: counts["forfeit", 0], away: counts["forfeit", 1]})
    a_pair = 2 * runs[0].plan.matches
    return [
        {
            "name": name,
            "rating": round(rating.value),
            "low": round(rating.low),
            "high": round(rating.high),
            "matches": rating.n,
            "forfeits": forfeits[name],
            "against": {other: scores[name, other] / a_pair for other in names if other != name},
        }
        for name, rating in sorted(ratings(names, scores).items(), key=lambda row: -row[1].value)
    ]


def _show(rows: list[Json]) -> None:
    names = [row["name"] for row in rows]
    cells = [
        [row["name"], f"{row['rating']} ±{row['high'] - row['rating']}"]
        + [f"{row['against'][name]:.0%}" if name in row["against"] else "" for name in names]
        for row in rows
    ]
    headings = [words("round-robin-bot"), words("round-robin-rating"), *names]
    rich_console().print(table(headings, cells))
    show(words("round-robin-note", matches=rows[0]["matches"]))
    for row in rows:
        if row["forfeits"]:
            show(words("round-robin-forfeits", name=row["name"], count=row["forfeits"]))
