"""The host's own bots. Only his command line adds one, so no request can name code to import."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from arbitro.bots import LADDER, make_bot
from arbitro.core.errors import ArbitroError
from arbitro.core.game import Game
from arbitro.lab.playing.bots import imported_bot


@dataclass(frozen=True)
class HostedBot:
    source: str
    """As in `module:Class`."""
    folder: str
    game: str | None
    """The only game that it plays, if its class says so."""


_HOSTED: dict[str, HostedBot] = {}


def host_bots(sources: Sequence[str], folder: str) -> None:
    """Each is offered by the name of its class."""
    for source in sources:
        name, kind = source.partition(":")[2], imported_bot(source, folder)
        if name in _HOSTED or name in LADDER:
            raise ArbitroError("serve-bot-name-taken", name=name)
        _HOSTED[name] = HostedBot(source, folder, getattr(kind, "game", None))


def hosted_bot(name: str) -> HostedBot | None:
    return _HOSTED.get(name)


def bots_on_offer(game: Game[Any, Any]) -> list[str]:
    house = [name for name in LADDER if name == "random" or name in game.bots()]
    return house + [name for name, bot in _HOSTED.items() if bot.game in (None, game.id)]


def check_bot(game: Game[Any, Any], name: str) -> None:
    if name not in bots_on_offer(game):
        make_bot(game, name, 0)
