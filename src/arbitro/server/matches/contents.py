"""Content as matches use it: stored once by its hash, and built once however many share it."""

import hashlib
import json
from functools import cache, cached_property
from urllib.parse import urlencode

from pydantic_core import to_json

from arbitro.core.basics import Json
from arbitro.core.errors import ContentError
from arbitro.core.language import LANGUAGES
from arbitro.core.rules import Content
from arbitro.games import find_game
from arbitro.server.matches.responses import Details, HouseRule, Pictures

# Past either size, the catalogue is neither kept in memory nor put in a snapshot.
_LARGE_TEXT = 128 << 10
_LARGE_CATALOGUE = 512 << 10
# Bytes of memory for each byte of JSON, as measured with cards that have the widest zones.
_BUILT_PER_BYTE = 35
_CATALOGUE_PER_BYTE = 7


def compact(data: Json) -> str:
    # Keys keep their order, since the order of entries is the order of choices.
    return json.dumps(data, separators=(",", ":"))


def with_pictures(text: str, pictures: Pictures) -> str:
    """Content as it is stored. The pack's pictures go with it, though the rules know none."""
    return f'{text[:-1]},"pictures":{compact(pictures)}}}' if pictures else text


def parsed(stored: str) -> tuple[Json, Pictures]:
    data = json.loads(stored)
    return data, data.pop("pictures", {})


def digest_of(stored: str) -> str:
    return hashlib.sha256(stored.encode()).hexdigest()


class Edition:
    """One version of one game's content."""

    def __init__(
        self, content: Content, text: str | None = None, pictures: Pictures | None = None
    ) -> None:
        self.content = content
        self.game = content.game
        self.text = text or compact(content.to_json())
        self.pictures = pictures or {}
        self.stored = with_pictures(self.text, self.pictures)
        self.hash = digest_of(self.stored)
        self.large = False
        self.memory = _BUILT_PER_BYTE * len(self.text)

    @cached_property
    def catalogue(self) -> dict[str, Json]:
        return {lang: self.game.catalogue(self.content.built, lang) for lang in LANGUAGES}

    def prepare(self) -> None:
        """Do now the slow work that its snapshots need, and settle `large` and `memory`."""
        _ = self._differences
        size = None if len(self.text) > _LARGE_TEXT else len(to_json(self.catalogue))
        if size is None or size > _LARGE_CATALOGUE:
            self.large = True
            vars(self).pop("catalogue", None)
        else:
            self.memory += _CATALOGUE_PER_BYTE * size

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
        details = Details(
            catalogue={},
            glossary={},
            pack=pack,
            house_rules=rules,
            changed={},
            pictures=self.pictures,
        )
        if self.large:
            query = urlencode([("side", side) for side in sides or ()])
            details.rest = f"/api/games/{self.game.id}/details/{self.hash}?{query}"
        else:
            details.catalogue = self.catalogue
            details.glossary = {lang: self._glossary(sides, lang) for lang in LANGUAGES}
            # With no pack, any difference is just the house content of an earlier release.
            details.changed = {} if pack is None else changed
        return details


@cache
def house(game_id: str) -> Edition:
    return Edition(find_game(game_id).house)


def from_text(game_id: str, stored: str) -> Edition | None:
    """Stored content, or None if this release cannot play it."""
    try:
        data, pictures = parsed(stored)
        text = compact(data) if pictures else stored
        return Edition(find_game(game_id).load_stored(data), text, pictures)
    except (ContentError, ValueError):
        return None
