"""The first release kept each job in a folder named by the hash of its id. This reads one."""

import json
from pathlib import Path

from arbitro.core.basics import Json
from arbitro.core.language import LANGUAGES
from arbitro.lab.runs import storage
from arbitro.server.lab.store import ACTIVE, PLAN, RUN, report_name

_REPORTS = [report_name(language, kind) for language in LANGUAGES for kind in ("html", "csv")]


def read_folder(folder: Path) -> tuple[Json, dict[str, bytes]] | None:
    """The job's columns and its files, or None if there is no readable job."""
    try:
        status = json.loads((folder / "status.json").read_bytes())
        paths = [folder / name for name in (PLAN, RUN, *_REPORTS)]
        files = {path.name: path.read_bytes() for path in paths if path.exists()}
        kept = ("game", "matches", "done", "seconds", "reported", "problem")
        facts = {name: status[name] for name in kept}
        facts["state"] = "stopped" if status["state"] in ACTIVE else status["state"]
        facts["packs"] = [version["pack"] for version in json.loads(files[PLAN])["versions"]]
        facts["created"] = (folder / PLAN).stat().st_mtime
    except (OSError, ValueError, LookupError, TypeError):
        return None
    if saved := storage.load(folder / RUN, facts["game"]):
        # That release did not note its code, and it is not today's.
        facts |= {"code": "", "done": saved.results.matches, "seconds": saved.results.seconds}
    return facts, files
