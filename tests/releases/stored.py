"""What each release stored: the archives that `make.py` wrote. Never regenerate one."""

import json
import tarfile
from functools import cache
from pathlib import Path

ARCHIVES = sorted(Path(__file__).parent.glob("*.tar.xz"))
RELEASES = [path.name.removesuffix(".tar.xz") for path in ARCHIVES]


@cache
def files(release):
    with tarfile.open(ARCHIVES[RELEASES.index(release)]) as archive:
        return {member.name: archive.extractfile(member).read() for member in archive}


def records(release, game):
    return {n: data for n, data in files(release).items() if n.startswith(f"records/{game}-")}


def matches(release, game):
    """What the players held and saw of each match in the database, by name."""
    listed = json.loads(files(release)["matches.json"])
    return {match["name"]: match for match in listed if match["name"].startswith(f"{game}-")}


def write_database(release, path):
    path.write_bytes(files(release)["database.sqlite3"])
    return path
