"""The flags that `simulate` and `compare` share."""

import json
from pathlib import Path
from typing import Annotated

from typer import Option

from arbitro.cli.usage import UsageError
from arbitro.core.basics import Json
from arbitro.lab.playing.bots import is_users_bot

Home = Annotated[str | None, Option("--home", metavar="ID", help="lab-flag-home")]
Away = Annotated[str | None, Option("--away", metavar="ID", help="lab-flag-away")]
Bots = Annotated[str, Option("--bots", metavar="HOME_AWAY", help="lab-flag-bots")]
Matches = Annotated[
    int, Option("-n", "--matches", metavar="N", min=1, max=10**9, help="lab-flag-matches")
]
Seed = Annotated[int, Option("--seed", metavar="SEED", help="lab-flag-seed")]
Workers = Annotated[
    int | None, Option("--workers", metavar="N", min=1, max=256, help="lab-flag-workers")
]
Scheduler = Annotated[
    str | None, Option("--scheduler", metavar="ADDRESS", help="lab-flag-scheduler")
]
Rules = Annotated[list[str] | None, Option("--rule", metavar="KEY_VALUE", help="lab-flag-rule")]
Options = Annotated[
    list[str] | None, Option("--option", metavar="KEY_VALUE", help="lab-flag-option")
]
Report = Annotated[Path | None, Option("--report", metavar="FILE", help="lab-flag-report")]
Csv = Annotated[Path | None, Option("--csv", metavar="FILE", help="lab-flag-csv")]
Fresh = Annotated[bool, Option("--fresh", help="lab-flag-fresh")]


def both_bots(text: str) -> tuple[str, str]:
    """One name stands for both seats."""
    names = [name.strip() for name in text.split(",")]
    if len(names) > 2 or not all(names):
        raise UsageError("lab-bad-bots", value=text)
    return names[0], names[-1]


def bot_folder(bots: str) -> str | None:
    return str(Path.cwd()) if is_users_bot(bots) else None


def settings(flag: str, pairs: list[str] | None) -> Json:
    """`KEY=VALUE`, where a value that is not JSON is text."""
    found: Json = {}
    for pair in pairs or []:
        key, equals, value = (part.strip() for part in pair.partition("="))
        if not key or not equals:
            raise UsageError("lab-bad-setting", flag=flag, value=pair)
        try:
            found[key] = json.loads(value)
        except (ValueError, RecursionError):
            found[key] = value
    return found
