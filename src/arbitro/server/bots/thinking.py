"""Bots think in worker processes, which can be stopped when they take too long."""

import asyncio
import json
import logging
import os
import secrets
import sys
from contextlib import suppress
from dataclasses import dataclass

from arbitro.core.action import Action
from arbitro.core.basics import Json
from arbitro.core.flow import input_to_json
from arbitro.server.matches.live_match import LiveMatch

log = logging.getLogger("arbitro.server")

WORKER = (sys.executable, "-P", "-m", "arbitro.server.bots.worker")
_START_SECONDS = 120


@dataclass(frozen=True)
class Question:
    """A position for a worker, which shows the bot only its seat's view of it."""

    job: Json
    content: str

    @staticmethod
    def of(match: LiveMatch, bot: str) -> "Question":
        position, row = match.playing().position, match.row
        assert match.edition is not None
        job = {
            "game": row.game,
            "hash": row.content,
            "sides": row.sides,
            "options": row.options,
            "state": match.edition.game.store(position.checkpoint.state),
            "inputs": [input_to_json(answer) for answer in position.inputs],
            "bot": bot,
            "seed": secrets.randbits(60),
        }
        return Question(job, match.edition.text)


class _Worker:
    def __init__(self) -> None:
        self._process: asyncio.subprocess.Process | None = None

    async def _exchange(self, message: Json, seconds: float) -> Json:
        process = self._process
        assert process is not None
        assert process.stdin is not None
        assert process.stdout is not None
        async with asyncio.timeout(seconds):
            process.stdin.write(json.dumps(message).encode() + b"\n")
            await process.stdin.drain()
            reply: Json = json.loads(await process.stdout.readline())
        return reply

    async def ask(self, question: Question, seconds: float) -> Action:
        job = question.job
        if self._process is None or self._process.returncode is not None:
            pipe = asyncio.subprocess.PIPE
            self._process = await asyncio.create_subprocess_exec(*WORKER, stdin=pipe, stdout=pipe)
            reply = {}
        else:
            reply = await self._exchange(job, seconds)
        if "action" not in reply:
            # Starting up and building the content are not the bot's thinking time.
            content = {"game": job["game"], "hash": job["hash"], "content": question.content}
            await self._exchange(content, _START_SECONDS)
            reply = await self._exchange(job, seconds)
        return Action.from_json(reply["action"])

    async def stop(self) -> None:
        process, self._process = self._process, None
        if process is not None:
            with suppress(ProcessLookupError):
                process.kill()
            await process.wait()


class Thinkers:
    """Two pools, so that a quick bot or a hint never queues behind one that searches."""

    def __init__(self, seconds: float) -> None:
        self._seconds = seconds
        size = min(os.cpu_count() or 1, 4)
        self._all = [_Worker() for _ in range(2 * size)]
        # Last in, first out: a worker's process starts only when all the others are busy.
        self._quick: asyncio.LifoQueue[_Worker] = asyncio.LifoQueue()
        self._slow: asyncio.LifoQueue[_Worker] = asyncio.LifoQueue()
        for index, worker in enumerate(self._all):
            (self._quick if index < size else self._slow).put_nowait(worker)

    async def choose(self, question: Question) -> Action | None:
        """The bot's choice, or None if it failed or ran out of time."""
        bot = question.job["bot"]
        pool = self._slow if bot.startswith("expert") else self._quick
        worker = await pool.get()
        try:
            return await worker.ask(question, self._seconds)
        except BaseException as error:
            await worker.stop()
            if not isinstance(error, Exception):
                raise
            log.warning("the %s bot gave no answer, so the default is played: %r", bot, error)
            return None
        finally:
            pool.put_nowait(worker)

    async def close(self) -> None:
        for worker in self._all:
            await worker.stop()
