"""`arbitro scenario`."""

from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from arbitro.cli.console import JsonFlag, language, show, show_json, warn, words
from arbitro.cli.narration import tell
from arbitro.core.basics import NOBODY, seat_name
from arbitro.scenarios.format import Scenario, parse_scenario
from arbitro.scenarios.run import (
    Run,
    ScriptError,
    Surprise,
    flattened,
    refusal_at_set_up,
    unexpected,
)
from arbitro.workshop.files import LARGEST_PACK, read_bytes, text_of


def scenario(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="scenario-arg-file")],
    as_json: JsonFlag = False,
) -> None:
    script = parse_scenario(text_of(read_bytes(file, LARGEST_PACK), str(file)))
    if script.refused is None:
        problems = _play(Run(script), as_json)
    else:
        problems = _expect_refusal(script, script.refused, as_json)
    if not (problems or as_json):
        show(words("scenario-as-expected"))
    for problem in problems:
        warn(problem)
    if problems:
        raise typer.Exit(1)


def _worded(surprises: list[Surprise]) -> list[str]:
    return [words("scenario-surprise", **asdict(each)) for each in surprises]


def _expect_refusal(script: Scenario, expected: str, as_json: bool) -> list[str]:
    refusal = refusal_at_set_up(script)
    problems = _worded(unexpected(0, expected, refusal))
    if as_json:
        found = refusal and refusal.to_json()
        show_json({"passed": not problems, "problems": problems, "refusal": found})
    elif refusal is not None:
        show(refusal.message(language()))
    return problems


def _play(run: Run, as_json: bool) -> list[str]:
    setup, driver = run.scenario.setup, run.driver
    problems = []
    try:
        run.finish()
    except ScriptError as error:
        why = error.refusal.message(language(), setup.glossary(language()))
        problems.append(f"{error.message(language())} {why}")
    problems[:0] = _worded(run.surprises)
    view = driver.view(NOBODY)
    if as_json:
        show_json(
            {
                "passed": not problems,
                "problems": problems,
                "over": driver.state.over,
                "winner": seat_name(driver.state.winner),
                "to_act": seat_name(view.to_act),
                "prompt": view.prompt or None,
                "events": [flattened(event) for event in driver.events],
                "board": view.board,
            }
        )
    else:
        # Whoever wrote the scenario wrote both hands, so nothing is kept from him.
        tell(setup, (event.seen_by(event.owner) for event in driver.events))
        show(f"\n{view.text(language())}\n")
    return problems
