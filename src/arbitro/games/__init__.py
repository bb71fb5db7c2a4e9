"""The registry of games. Each is a package here whose `game` module holds a `GAME`."""

from importlib import import_module
from typing import Any

from arbitro.core.errors import ArbitroError
from arbitro.core.game import Game

GAME_IDS = ("takkure", "kumite")


def find_game(game_id: str) -> Game[Any, Any]:
    if game_id not in GAME_IDS:
        raise ArbitroError("unknown-game", name=game_id, choices=list(GAME_IDS))
    game: Game[Any, Any] = import_module(f"{__name__}.{game_id}.game").GAME
    return game
