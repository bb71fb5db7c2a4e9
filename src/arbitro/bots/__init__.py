"""Bots that know no game, and finding any bot by name."""

from collections.abc import Callable
from typing import Any

from arbitro.bots.random_bot import RandomBot
from arbitro.core.bot import Bot
from arbitro.core.errors import ArbitroError
from arbitro.core.game import Game
from arbitro.core.rng import Rng

LADDER = ("random", "novice", "standard", "expert-fast", "expert")


def make_bot(game: Game[Any, Any], name: str, seed: int) -> Bot:
    """One of the bots that ship. It never imports by name, so a name from the network is safe."""
    makers: dict[str, Callable[[], Bot]] = {"random": RandomBot, **game.bots()}
    if name not in makers:
        raise ArbitroError("unknown-bot", name=name, choices=list(makers))
    bot = makers[name]()
    bot.rng = Rng(seed)
    return bot
