"""Where unfinished runs wait, in the user's data folder."""

import os
import time
from contextlib import suppress
from pathlib import Path

import platformdirs

from arbitro.lab.plan import Plan

KEPT_DAYS = 30


def data_folder() -> Path:
    chosen = os.environ.get("ARBITRO_HOME") or platformdirs.user_data_dir("arbitro", False)
    return Path(chosen).expanduser()


def saved_run(plan: Plan) -> Path:
    """The file for this plan's progress. Runs that nobody came back to are cleared away."""
    folder = data_folder() / "lab" / "runs"
    with suppress(OSError):
        for file in folder.iterdir():
            if time.time() - file.stat().st_mtime > KEPT_DAYS * 24 * 3600:
                file.unlink()
    return folder / f"{plan.game}-{plan.fingerprint()}.json"
