"""One simulation for the page, in a process of its own: `python -m arbitro.lab.errand FOLDER`.

It and the server speak through the files of a `Folder`, so any server process can answer for it.
"""

import _thread
import json
import os
import signal
import sys
import threading
import time
from dataclasses import dataclass
from pathlib import Path

from arbitro.core.basics import Json
from arbitro.core.errors import ArbitroError
from arbitro.core.language import LANGUAGES
from arbitro.lab.crew import available_cores, local_crew
from arbitro.lab.plan import Plan
from arbitro.lab.run import Run, write_whole
from arbitro.lab.wording import Wording

VERSION = 1
POLL_SECONDS = 0.1


@dataclass(frozen=True)
class Folder:
    path: Path

    @property
    def plan(self) -> Path:
        return self.path / "plan.json"

    @property
    def stop(self) -> Path:
        """Its presence asks the errand to stop playing, and to report on what it has."""
        return self.path / "stop"

    @property
    def heartbeat(self) -> Path:
        """Touched by the server that has the errand queued or running."""
        return self.path / "heartbeat"

    def result(self, language: str, kind: str) -> Path:
        return self.path / f"results.{language}.{kind}"

    def status(self) -> Json:
        status: Json = json.loads((self.path / "status.json").read_bytes())
        return status

    def set_status(self, status: Json) -> None:
        write_whole(self.path / "status.json", json.dumps({**status, "version": VERSION}).encode())

    def update(self, **changes: object) -> None:
        self.set_status({**self.status(), **changes})


def carry_out(folder: Folder, seconds: float) -> None:
    run = Run(Plan.from_json(json.loads(folder.plan.read_bytes())), folder.path / "run.json")
    folder.update(state="running", done=run.results.matches, seconds=run.results.seconds)
    deadline = time.monotonic() + seconds
    try:
        _play(run, folder, deadline)
    except ArbitroError as error:
        # A fault's traceback is for the server's log, and not for whoever is at the page.
        print(error, file=sys.stderr)
        error.params.pop("trace", None)
        code = "lab-job-fault" if error.code == "lab-fault" else error.code
        folder.update(state="failed", problem={**error.to_json(), "code": code})
        return
    late = not run.complete and time.monotonic() > deadline
    results = run.results
    folder.update(state="reporting", done=results.matches, seconds=results.seconds)
    if results.matches:
        _write_results(run, folder)
    folder.update(
        state="finished" if run.complete else "stopped",
        reported=results.matches,
        problem=ArbitroError("lab-job-out-of-time").to_json() if late else None,
    )


def _play(run: Run, folder: Folder, deadline: float) -> None:
    over = threading.Event()

    def interrupt(*_: object) -> None:
        if not over.is_set():
            over.set()
            raise KeyboardInterrupt

    def watch() -> None:
        while not over.wait(POLL_SECONDS):
            if folder.stop.exists() or time.monotonic() > deadline:
                _thread.interrupt_main()

    signal.signal(signal.SIGINT, interrupt)
    try:
        threading.Thread(target=watch, daemon=True).start()
        # One core is left to the matches that people are playing.
        with local_crew(run.plan, available_cores() - 1) as crew:
            run.play(crew, lambda now: folder.update(done=now.matches, seconds=now.seconds))
        over.set()
    except KeyboardInterrupt:
        pass
    finally:
        over.set()


def _write_results(run: Run, folder: Folder) -> None:
    # Late, so that the server, which imports `Folder`, never loads matplotlib.
    from arbitro.lab.export import spreadsheet
    from arbitro.lab.report import report

    for language in LANGUAGES:
        say = Wording(run.plan, language)
        write_whole(folder.result(language, "html"), report(say, run.results).encode())
        write_whole(folder.result(language, "csv"), spreadsheet(say, run.results))


def _die_with_the_server() -> None:
    """It holds our standard input open for as long as it lives."""
    os.read(sys.stdin.fileno(), 1)
    os._exit(1)


if __name__ == "__main__":
    threading.Thread(target=_die_with_the_server, daemon=True).start()
    carry_out(Folder(Path(sys.argv[1])), float(sys.argv[2]))
