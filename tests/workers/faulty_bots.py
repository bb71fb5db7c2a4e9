"""Decisions for the server's workers, in which the `expert` goes wrong as a test asks."""

import os
import signal
import time
from dataclasses import dataclass
from pathlib import Path
from unittest.mock import patch

from arbitro.core.action import Action
from arbitro.server.bots import decision
from tests.workers import tasks


@dataclass
class FaultyDecision:
    real: decision.Decision
    fault: str
    mark: Path

    @property
    def bot(self):
        return self.real.bot

    @property
    def hosted(self):
        return self.real.hosted

    def prepare(self):
        self.real.prepare()

    def make(self):
        if self.bot != "expert":
            return self.real.make()
        with patch.object(decision, "factory", lambda *_: lambda _seed: self):
            return self.real.make()

    def choose(self, view):
        """When it does choose, it avoids the default."""
        tries = len(self.mark.read_text().split()) if self.mark.exists() else 0
        tasks.note_pid(self.mark)
        match self.fault:
            case "spins":
                tasks.compute(600)
            case "raises":
                raise KeyError("plan")
            case "segfaults":
                tasks.die(self.mark, signal.SIGSEGV)
            case "cheats":
                return Action("cheat")
            case "waits":
                time.sleep(600)
            case "is killed" if tries < 4:
                os.kill(os.getpid(), signal.SIGKILL)
        return next((action for action in view.actions if action != view.default), view.default)


def install(fault, mark, assign=setattr):
    from arbitro.server.matches import scheduler

    real = scheduler.decision_of
    assign(scheduler, "decision_of", lambda *args: FaultyDecision(real(*args), fault, Path(mark)))
