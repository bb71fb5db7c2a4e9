"""A bot's process: a line of JSON in, a line out. It ends when the server's pipe closes."""

import json
import os
import signal
import sys
from contextlib import suppress

from arbitro.bots import make_bot
from arbitro.core.basics import Json
from arbitro.core.flow import input_from_json
from arbitro.core.position import Checkpoint, Position
from arbitro.core.rules import Content, Setup
from arbitro.core.view import View
from arbitro.games import find_game

_CONTENTS_KEPT = 16


def answer(job: Json, contents: dict[str, Content]) -> Json:
    """An action; or nothing, when it is given content or lacks the content that it needs."""
    game = find_game(job["game"])
    if "content" in job:
        if len(contents) >= _CONTENTS_KEPT:
            del contents[next(iter(contents))]
        contents[job["hash"]] = game.load_stored(json.loads(job["content"]))
        game.bots()
        return {}
    if job["hash"] not in contents:
        return {}
    content = contents[job["hash"]]
    position = Position(game.step, Checkpoint(game.restore(content.built, job["state"]), 0, 0, {}))
    for given in job["inputs"]:
        position.send(input_from_json(given))
    assert position.request is not None
    setup = Setup(content, (job["sides"][0], job["sides"][1]), job["options"])
    view = View(setup, position, position.request.seat)
    return {"action": make_bot(game, job["bot"], job["seed"]).choose(view).to_json()}


def main() -> None:
    # Ctrl+C is the server's to handle, and people's moves come before a bot's.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        os.nice(5)
    contents: dict[str, Content] = {}
    with suppress(BrokenPipeError):
        for line in sys.stdin.buffer:
            if line.endswith(b"\n"):
                reply = json.dumps(answer(json.loads(line), contents))
                os.write(sys.stdout.fileno(), f"{reply}\n".encode())


if __name__ == "__main__":
    main()
