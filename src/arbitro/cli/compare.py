"""`arbitro compare`."""

from pathlib import Path
from typing import Annotated

import typer

from arbitro.cli import lab_options as flags
from arbitro.cli.console import GameArgument, JsonFlag, content_of
from arbitro.cli.lab_run import Outputs, run_plan
from arbitro.cli.usage import UsageError
from arbitro.lab.plan import Plan, Version

HOUSE = "house"


def compare(
    game: GameArgument,
    before: Annotated[str | None, typer.Argument(metavar="BEFORE", help="lab-arg-before")] = None,
    after: Annotated[str | None, typer.Argument(metavar="AFTER", help="lab-arg-after")] = None,
    rule: flags.Rules = None,
    home: flags.Home = None,
    away: flags.Away = None,
    bots: flags.Bots = "standard,standard",
    matches: flags.Matches = 500,
    seed: flags.Seed = 0,
    workers: flags.Workers = None,
    scheduler: flags.Scheduler = None,
    option: flags.Options = None,
    report: flags.Report = None,
    csv: flags.Csv = None,
    fresh: flags.Fresh = False,
    as_json: JsonFlag = False,
) -> None:
    rules = flags.settings("--rule", rule)
    if after is None and rules:
        after = before
    elif before is None:
        raise UsageError("lab-nothing-to-compare")
    elif after is None:
        before, after = None, before
    old, new = (
        content_of(game, None if name in (None, HOUSE) else Path(str(name)))
        for name in (before, after)
    )
    plan = Plan(
        game=game,
        versions=(Version.of(*old), Version.of(*new, rules)),
        matches=matches,
        seed=seed,
        bots=flags.both_bots(bots),
        home=home,
        away=away,
        options=flags.settings("--option", option),
        bot_folder=flags.bot_folder(bots),
    )
    run_plan(plan, workers, scheduler, fresh, Outputs(report, csv, as_json))
