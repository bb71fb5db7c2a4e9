"""One decision of a bot, as a worker process makes it."""

import time
import traceback
from dataclasses import dataclass

from arbitro.core.basics import Json
from arbitro.core.stored_view import StoredView, content_from_text
from arbitro.games import find_game
from arbitro.lab.playing.bots import factory
from arbitro.server.bots.hosted import HostedBot

LEAST_THOUGHT = 0.2
"""Seconds, however long the decision has waited for a worker."""


class BotError(Exception):
    """The bot's own code raised an exception."""


@dataclass(frozen=True)
class Decision:
    view: StoredView
    bot: str
    hosted: HostedBot | None
    seed: int
    due: float
    """By `time.time`. A bot that searches then gives its best choice so far."""

    def prepare(self) -> None:
        """Load the content and the bots, which is no part of the bot's thinking time."""
        game = find_game(self.view.game)
        content_from_text(game, self.view.content)
        game.bots()

    def make(self) -> Json:
        """The action that the bot chooses."""
        game, own = find_game(self.view.game), self.hosted
        view = self.view.restored(game)
        try:
            make = factory(game, own.source, own.folder) if own else factory(game, self.bot, None)
            bot = make(self.seed)
            bot.deadline = time.monotonic() + max(LEAST_THOUGHT, self.due - time.time())
            return bot.choose(view).to_json()
        except MemoryError:
            raise
        except Exception as error:
            raise BotError(traceback.format_exc()) from error
