"""A pack that is sent with a new match or a simulation."""

import json
from dataclasses import dataclass
from functools import partial

from arbitro.core.errors import ContentError
from arbitro.server.packs.workers import ClientWorkers
from arbitro.workshop.packs import load_pack


@dataclass(frozen=True)
class PlayablePack:
    name: str
    content: str
    """`Content.to_json()`, as compact JSON."""
    pictures: dict[str, dict[str, str]]


def _read(game_id: str, text: str) -> PlayablePack:
    pack = load_pack(text)
    if pack.game != game_id:
        raise ContentError("match-pack-other-game", name=pack.name, game=pack.game)
    content = json.dumps(pack.content.to_json(), separators=(",", ":"))
    return PlayablePack(pack.name, content, pack.pictures)


async def check_pack(workers: ClientWorkers, game_id: str, text: str) -> PlayablePack:
    """Raises a `ContentError` unless it is a valid pack of that game."""
    return await workers.run(partial(_read, game_id, text))
