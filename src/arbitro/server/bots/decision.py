"""One decision of a bot, as a worker process makes it."""

import json
import traceback
from dataclasses import dataclass
from functools import lru_cache

from arbitro.bots import make_bot
from arbitro.core.basics import Json
from arbitro.core.flow import input_from_json
from arbitro.core.position import Checkpoint, Position
from arbitro.core.rules import Content, Setup
from arbitro.core.view import View
from arbitro.games import find_game


class BotError(Exception):
    """The bot's own code raised an exception."""


@dataclass(frozen=True)
class Decision:
    """It holds the whole position, and shows the bot only its seat's view."""

    game: str
    content: str
    sides: tuple[str, str]
    options: Json
    state: Json
    inputs: list[object]
    bot: str
    seed: int

    def prepare(self) -> None:
        """Load the content and the bots, which is no part of the bot's thinking time."""
        _content(self.game, self.content)
        find_game(self.game).bots()

    def make(self) -> Json:
        """The action that the bot chooses."""
        game, content = find_game(self.game), _content(self.game, self.content)
        position = Position(
            game.step, Checkpoint(game.restore(content.built, self.state), 0, 0, {})
        )
        for given in self.inputs:
            position.send(input_from_json(given))
        assert position.request is not None
        view = View(Setup(content, self.sides, self.options), position, position.request.seat)
        try:
            return make_bot(game, self.bot, self.seed).choose(view).to_json()
        except MemoryError:
            raise
        except Exception as error:
            raise BotError(traceback.format_exc()) from error


# Few, since a large pack takes tens of megabytes.
@lru_cache(maxsize=4)
def _content(game_id: str, text: str) -> Content:
    return find_game(game_id).load_stored(json.loads(text))
