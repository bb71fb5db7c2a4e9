"""The games. Each is a package in this folder, whose `game` module holds a `GAME`."""

from functools import cache
from importlib import import_module
from importlib.util import find_spec
from pkgutil import iter_modules
from typing import TYPE_CHECKING, Any

from arbitro.core.errors import ArbitroError
from arbitro.core.game import Game
from arbitro.core.reviewer import Reviewer

if TYPE_CHECKING:
    from arbitro.core.authoring.workshop import Workshop
    from arbitro.core.companion.companion import Companion

_SHOWN_FIRST = ("takkure", "kumite")
_FOLDERS = sorted(module.name for module in iter_modules(__path__) if module.ispkg)

GAME_IDS = tuple(dict.fromkeys(name for name in (*_SHOWN_FIRST, *_FOLDERS) if name in _FOLDERS))


@cache
def find_game(game_id: str) -> Game[Any, Any]:
    game: Game[Any, Any] = _module(game_id, "game").GAME
    return game


def find_workshop(game_id: str) -> "Workshop":
    workshop: Workshop = _module(game_id, "content.workshop").WORKSHOP
    return workshop


@cache
def find_reviewer(game_id: str) -> Reviewer:
    game = find_game(game_id)
    if find_spec(f"{__name__}.{game_id}.review") is None:
        return Reviewer(game)
    reviewer: Reviewer = _module(game_id, "review.reviewer").REVIEWER(game)
    return reviewer


def find_companion(game_id: str) -> "type[Companion[Any]]":
    if find_spec(f"{__name__}.{find_game(game_id).id}.companion") is None:
        raise ArbitroError("companion-none")
    companion: type[Companion[Any]] = _module(game_id, "companion.companion").COMPANION
    return companion


def _module(game_id: str, name: str) -> Any:
    if game_id not in GAME_IDS:
        raise ArbitroError("unknown-game", name=game_id, choices=list(GAME_IDS))
    return import_module(f"{__name__}.{game_id}.{name}")
