"""`arbitro simulate`."""

from pathlib import Path
from typing import Annotated

import typer

from arbitro.cli import lab_options as flags
from arbitro.cli.console import GameArgument, JsonFlag, PackOption, content_of
from arbitro.cli.lab_run import Outputs, run_plan, show_saved
from arbitro.lab.plan import Plan, Version


def simulate(
    game: GameArgument,
    home: flags.Home = None,
    away: flags.Away = None,
    bots: flags.Bots = "standard,standard",
    matches: flags.Matches = 100,
    seed: flags.Seed = 0,
    workers: flags.Workers = None,
    scheduler: flags.Scheduler = None,
    pack: PackOption = None,
    rule: flags.Rules = None,
    option: flags.Options = None,
    records: Annotated[
        Path | None, typer.Option("--records", metavar="DIR", help="lab-flag-records")
    ] = None,
    report: flags.Report = None,
    csv: flags.Csv = None,
    first: Annotated[int, typer.Option("--first", metavar="N", min=1, help="lab-flag-first")] = 1,
    fresh: flags.Fresh = False,
    show: Annotated[
        Path | None, typer.Option("--show", metavar="FILE", help="lab-flag-show")
    ] = None,
    as_json: JsonFlag = False,
) -> None:
    outputs = Outputs(report, csv, as_json)
    if show is not None:
        show_saved(game, show, outputs)
        return
    plan = Plan(
        game=game,
        versions=(Version.of(*content_of(game, pack), flags.settings("--rule", rule)),),
        matches=matches,
        seed=seed,
        bots=flags.both_bots(bots),
        home=home,
        away=away,
        options=flags.settings("--option", option),
        first=first,
        records=None if records is None else str(records.absolute()),
        bot_folder=flags.bot_folder(bots),
    )
    run_plan(plan, workers, scheduler, fresh, outputs)
