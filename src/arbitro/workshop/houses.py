"""The editions of a game's house content.

A pack holds only its changes to the house content, so retuning that content could break it. Each
released edition is therefore kept as `content/editions/NUMBER.json`, for such a pack to use.
"""

import json
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from arbitro.core.rules import Content, GameRules


@dataclass(frozen=True)
class House:
    edition: int
    content: Content


def editions_folder(game: GameRules[Any, Any]) -> Path:
    return game.folder / "content" / "editions"


@cache
def houses(game: GameRules[Any, Any]) -> list[House]:
    """Today's house content, and then each earlier edition, from the latest to the first."""
    paths = sorted(editions_folder(game).glob("*.json"), key=lambda path: -int(path.stem))
    kept = [
        House(int(path.stem), game.load_stored(json.loads(path.read_bytes()))) for path in paths
    ]
    if kept and kept[0].content.data == game.house.data:
        return [House(kept[0].edition, game.house), *kept[1:]]
    return [House(kept[0].edition + 1 if kept else 1, game.house), *kept]
