"""Has the bots of live matches think in worker processes."""

import asyncio
import logging
import math
import secrets
import time

from arbitro.core.action import Action
from arbitro.core.bot import PATIENCE
from arbitro.core.stored_view import StoredView
from arbitro.server.bots.decision import BotError, Decision
from arbitro.server.bots.hosted import hosted_bot
from arbitro.server.http.errors import HttpError
from arbitro.server.matches.live_match import LiveMatch
from arbitro.workers.errors import TaskCrashedError, TimeLimitError, WorkerDiedError
from arbitro.workers.pool import Pool, available_cores

log = logging.getLogger("arbitro.server")

MOST_WORKERS = 4
NICENESS = 5
"""People's moves come before a bot's."""


def decision_of(match: LiveMatch, bot: str, limit: float = math.inf) -> Decision:
    """The decision that the match is waiting for. At the `limit` its worker would be stopped.

    The time in the queue counts as thinking time, so that a queue of experts stays short.
    """
    assert match.edition is not None
    view = StoredView.of(match.playing().view(match.row.to_act), match.edition.text)
    due = time.time() + min(PATIENCE, limit / 2)
    return Decision(view, bot, hosted_bot(bot), secrets.randbits(60), due)


class BotPools:
    """Two pools, so that a quick bot or a hint never queues behind one that searches."""

    def __init__(self, seconds: float) -> None:
        self._seconds = seconds
        size = min(available_cores(), MOST_WORKERS)
        self._quick, self._slow = Pool(size, NICENESS), Pool(size, NICENESS)

    async def choose(self, decision: Decision) -> Action | None:
        """The bot's choice, or None if it failed through its own fault.

        Any other failure raises, so that the bot is asked again and loses no move by it.
        """
        pool = self._slow if decision.hosted or decision.bot.startswith("expert") else self._quick
        try:
            return Action.from_json(await pool.run(decision.make, self._seconds, decision.prepare))
        except (BotError, TimeLimitError, TaskCrashedError) as error:
            log.warning("the %s bot failed, so the default is played: %r", decision.bot, error)
            return None
        except WorkerDiedError as error:
            log.warning("the %s bot's worker process keeps dying", decision.bot)
            raise HttpError(503, error.code) from error

    async def close(self) -> None:
        for pool in (self._quick, self._slow):
            await asyncio.to_thread(pool.close)
