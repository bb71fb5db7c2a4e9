"""Content as matches use it: stored once by its hash, and built once however many share it."""

import hashlib
import json
from functools import cache, cached_property, lru_cache
from typing import Any

from arbitro.core.basics import Json
from arbitro.core.errors import ContentError
from arbitro.core.game import Game
from arbitro.core.language import LANGUAGES
from arbitro.core.rules import Content
from arbitro.games import find_game
from arbitro.server.matches.responses import Details, HouseRule
from arbitro.workshop.packs import load_pack


class Edition:
    """One version of one game's content."""

    def __init__(self, content: Content, text: str | None = None) -> None:
        self.content = content
        self.game = content.game
        # Keys keep their order, since the order of entries is the order of choices.
        self.text = text or json.dumps(content.to_json(), separators=(",", ":"))
        self.hash = hashlib.sha256(self.text.encode()).hexdigest()

    @cached_property
    def catalogue(self) -> dict[str, Json]:
        return {lang: self.game.catalogue(self.content.built, lang) for lang in LANGUAGES}

    @cached_property
    def _differences(self) -> tuple[list[HouseRule], dict[str, list[str]]]:
        ours, theirs = self.game.house.data, self.content.data
        changed = {
            section: [key for key, entry in entries.items() if entry != ours[section].get(key)]
            for section, entries in theirs.items()
            if entries != ours.get(section, entries)
        }
        rules = [
            HouseRule(key=key, value=theirs["rules"][key], default=ours["rules"].get(key))
            for key in changed.pop("rules", [])
        ]
        return rules, changed

    def _glossary(self, sides: tuple[str, str] | None, language: str) -> Json:
        if sides is None:
            return {}
        known = self.content.sides
        if all(side in known for side in sides):
            return dict(self.game.glossary(self.content.built, sides, language))
        # We stand in for content that no longer loads, and can only give its sides' ids.
        names = self.game.glossary(self.content.built, (known[0], known[-1]), language)
        return {**names, "seat": {"0": sides[0], "1": sides[1]}}

    def details(self, sides: tuple[str, str] | None, pack: str | None) -> Details:
        rules, changed = self._differences
        return Details(
            catalogue=self.catalogue,
            glossary={language: self._glossary(sides, language) for language in LANGUAGES},
            pack=pack,
            house_rules=rules,
            # With no pack, any difference is just the house content of an earlier release.
            changed={} if pack is None else changed,
        )


@cache
def house(game_id: str) -> Edition:
    return Edition(find_game(game_id).house)


@lru_cache(maxsize=16)
def from_pack(game: Game[Any, Any], text: str) -> tuple[Edition, str]:
    pack = load_pack(text)
    if pack.content.game is not game:
        raise ContentError("match-pack-other-game", name=pack.name, game=pack.content.game.id)
    return Edition(pack.content), pack.name


@lru_cache(maxsize=32)
def from_text(game_id: str, text: str) -> Edition | None:
    """Stored content, or None if this release cannot play it."""
    try:
        return Edition(find_game(game_id).load_stored(json.loads(text)), text)
    except (ContentError, ValueError):
        return None
