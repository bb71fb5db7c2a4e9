import json
import os
import tarfile
from pathlib import Path

from arbitro.core.rules import Tally
from arbitro.games import find_game
from arbitro.lab.analysis.results import Results
from arbitro.lab.plan import Plan, Version
from arbitro.lab.playing.batch import play_batch
from arbitro.lab.playing.match import Outcome
from tests.support.server import wait_until

JOBS = "/api/lab/jobs"
SHORT = {"rounds": 2}
QUICK = "kumite --bots random --rule rounds=2"
"""On the command line, the same as `quick_plan`."""


def quick_plan(matches, **more):
    version = Version.of(find_game("kumite").house, rules=SHORT)
    return Plan("kumite", (version,), matches, bots=("random", "random"), **more)


def played(plan) -> Results:
    return play_batch(plan, plan.numbers).results


def digest_of(plan):
    return f"{played(plan).totals[0].digest:064x}"


def outcome(sides=("a", "b"), winner=0, forfeit=None, digest=1, **tally):
    empty = {"counts": {}, "facts": {}, "first": 0, "held": ([], []), "played": ([], [])}
    return Outcome(sides, winner, 10, digest, Tally(**{**empty, **tally}), forfeit, None)


def when(client, job, *states):
    def reached():
        found = client.get(job).json()
        return found if found["state"] in states else None

    return wait_until(reached, 120)


def unpack_released(home):
    """Fill a data folder as release a9ffdec left it, and give its jobs by name."""
    with tarfile.open(Path(__file__).parent / "fixtures" / "a9ffdec.tar.xz") as archive:
        archive.extractall(home, filter="data")
    for path in home.rglob("*"):
        os.utime(path, (0, 0) if path.name == "heartbeat" else None)
    return json.loads((home / "jobs.json").read_bytes())
