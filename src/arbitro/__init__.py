"""Árbitro: an unofficial digital edition of Takkure and Kumite.

The names in `__all__`, and `arbitro.envs`, are the public API; docs/python-api.md describes them.
Every other module may change between releases.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from arbitro.version import __version__ as __version__

if TYPE_CHECKING:
    from arbitro.api import (
        AWAY,
        HOME,
        Action,
        ArbitroError,
        Bot,
        IllegalActionError,
        MalformedActionError,
        Match,
        View,
        evaluate,
        house_bot,
        odds,
        preview,
        view_from_snapshot,
    )

__all__ = [
    "AWAY",
    "HOME",
    "Action",
    "ArbitroError",
    "Bot",
    "IllegalActionError",
    "MalformedActionError",
    "Match",
    "View",
    "evaluate",
    "house_bot",
    "odds",
    "preview",
    "view_from_snapshot",
]


def __getattr__(name: str) -> object:
    # Late, so that the command line and worker processes load only what they use.
    if name in __all__:
        return getattr(import_module("arbitro.api"), name)
    raise AttributeError(f"module 'arbitro' has no attribute {name!r}")


def __dir__() -> list[str]:
    return [*__all__, "__version__"]
