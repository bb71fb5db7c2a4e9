"""A real server in a process of its own, on a free loopback port."""

import os
import re
import subprocess
import sys
import time
from pathlib import Path

import httpx

_SERVE = "import sys; from arbitro.cli import main; sys.exit(main(sys.argv[1:]))"
# A real server has no seeds. In a test's, a match whose home player is called "Seed 7" has one.
_SEEDING = """
from arbitro.core.chance import SeededChance
from arbitro.core.rng import Rng
from arbitro.server.matches.live_match import LiveMatch

def chance(match, usual=LiveMatch._chance.fget):
    word, _, seed = (match.row.players[0].name or "").partition(" ")
    seeded = word == "Seed" and not match.row.real_dice
    return SeededChance(Rng(int(seed) + match.row.inputs)) if seeded else usual(match)

LiveMatch._chance = property(chance)
"""


def wait_until(condition, seconds=60, pause=0.02):
    """Poll until the condition gives something true, and return that."""
    deadline = time.monotonic() + seconds
    while not (found := condition()):
        assert time.monotonic() < deadline, "waited too long"
        time.sleep(pause)
    return found


class Server:
    """`with Server(folder) as server:`. A restart keeps the address and the data."""

    def __init__(self, home, db=None, env=None, arguments=(), python=sys.executable, browser=False):
        self.home = Path(home)
        self.home.mkdir(parents=True, exist_ok=True)
        self.python = python
        self.port = 0
        self.process = None
        self._arguments = [*arguments, *(["--db", db] if db else [])]
        self._arguments += [] if browser else ["--no-browser"]
        self._env = {**os.environ, "ARBITRO_HOME": str(self.home), "ARBITRO_DB": "", **(env or {})}
        self._log = self.home / "server.log"

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    @property
    def log(self):
        return self._log.read_text(encoding="utf-8")

    def start(self):
        program = _SEEDING + _SERVE if self.python == sys.executable else _SERVE
        command = [self.python, "-c", program, "serve", "--port", str(self.port)]
        with self._log.open("ab") as log:
            self.process = subprocess.Popen(
                [*command, *self._arguments], env=self._env, stdout=subprocess.PIPE, stderr=log
            )
        try:
            said = re.search(rb"http://127\.0\.0\.1:(\d+)", self.process.stdout.readline())
            assert said, f"the server did not start:\n{self.log}"
            self.port = int(said[1])
            health = httpx.get(f"{self.url}/api/health", timeout=60, trust_env=False, verify=False)
            health.raise_for_status()
        except BaseException:
            self.kill()
            raise
        return self

    def kill(self):
        """SIGKILL, with no chance to tidy up."""
        self.process.kill()
        self.process.wait()
        self.process.stdout.close()

    def stop(self):
        self.process.terminate()
        try:
            self.process.wait(20)
        finally:
            self.kill()

    def restart(self):
        self.kill()
        self.start()

    def __enter__(self):
        return self.start()

    def __exit__(self, *exception):
        self.stop()
