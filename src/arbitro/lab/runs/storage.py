"""A run's progress in a file, and the folder where the command line keeps such files."""

import json
import os
import time
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from arbitro.core.folders import data_folder
from arbitro.games import find_game
from arbitro.lab.analysis.results import Results
from arbitro.lab.plan import Plan, Version, code_hash

FORMAT = "arbitro-run"
VERSION = 2
"""Version 1 lacks `plan` and `code`."""
KEPT_DAYS = 30


@dataclass(frozen=True)
class SavedRun:
    plan: Plan
    fingerprint: str
    results: Results


def write_whole(path: Path, data: bytes) -> None:
    """Being killed leaves the old file or the new one, never half of either.

    Windows refuses to replace a file that is open, so this is not for one that others may read.
    """
    draft = path.with_name(f".{path.name}.{os.getpid()}.part")
    try:
        draft.write_bytes(data)
        draft.replace(path)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from error
    finally:
        with suppress(OSError):
            draft.unlink(missing_ok=True)


def save(file: Path, run: SavedRun) -> None:
    data = {
        "format": FORMAT,
        "version": VERSION,
        "fingerprint": run.fingerprint,
        "code": code_hash(run.plan.game),
        "plan": run.plan.to_json(),
        **run.results.to_json(),
    }
    write_whole(file, json.dumps(data).encode())


def load(file: Path, game: str) -> SavedRun | None:
    """None if the file is missing or damaged. `game` serves for a file that lacks its plan."""
    try:
        data = json.loads(file.read_bytes())
        if data["format"] != FORMAT or not 1 <= data["version"] <= VERSION:
            return None
        results = Results.from_json(data)
        plan = Plan.from_json(data["plan"]) if "plan" in data else _stand_in(game, results)
        results.outdated = data.get("code") != code_hash(plan.game)
        return SavedRun(plan, data["fingerprint"], results)
    except (OSError, ValueError, LookupError, TypeError):
        return None


def _stand_in(game: str, results: Results) -> Plan:
    """The house content lends its names to the sides and the cards."""
    versions = (Version.of(find_game(game).house),) * len(results.totals)
    return Plan(game, versions, results.matches, bots=("", ""), known=False)


def file_for(plan: Plan) -> Path:
    """Where the command line keeps this plan's progress. Runs that nobody came back to expire."""
    folder = data_folder() / "lab" / "runs"
    with suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
        for file in folder.iterdir():
            if time.time() - file.stat().st_mtime > KEPT_DAYS * 24 * 3600:
                file.unlink()
    return folder / f"{plan.game}.{plan.command_hash()}.json"


def set_aside_outdated(plan: Plan, own: Path) -> dict[Path, Results]:
    """Rename the runs that this command might have gone on with, had nothing changed since.

    Files of version 1 are named `GAME-HASH.json`, and do not say which command began them.
    """
    moved = {}
    with suppress(OSError):
        for file in [own, *sorted(own.parent.glob(f"{plan.game}-{'[0-9a-f]' * 24}.json"))]:
            saved = load(file, plan.game)
            if saved is not None and saved.fingerprint != plan.fingerprint():
                file.touch()
                name = f"{plan.game}.outdated.{saved.fingerprint}.json"
                moved[file.replace(file.with_name(name))] = saved.results
    return moved
