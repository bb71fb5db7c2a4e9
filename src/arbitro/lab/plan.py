"""What a run is to play. A plan is plain data, so that any worker anywhere can be sent it."""

import hashlib
import json
from dataclasses import asdict, dataclass, field
from functools import cache
from pathlib import Path

from arbitro.core.basics import Json
from arbitro.core.errors import ArbitroError
from arbitro.core.rng import Rng, derive_seed
from arbitro.core.rules import Content, Setup, draw_sides
from arbitro.core.stored_view import content_from_text
from arbitro.games import find_game
from arbitro.lab.playing import bots

_PACKAGE = Path(__file__).parent.parent


@dataclass(frozen=True)
class Version:
    """One version of a game's content. `pack` and `rules` only say where it came from."""

    data: str
    pack: str = ""
    rules: Json = field(default_factory=dict)

    @staticmethod
    def of(content: Content, pack: str = "", rules: Json | None = None) -> "Version":
        """The content, with some of its ⚙ values changed."""
        if rules:
            changed = {**content.data, "rules": {**content.data["rules"], **rules}}
            content = content.game.load(changed)
        return Version(json.dumps(content.to_json()), pack, rules or {})


@dataclass(frozen=True)
class Plan:
    """The matches numbered from `first`. With two versions, each match is played with both."""

    game: str
    versions: tuple[Version, ...]
    matches: int
    seed: int = 0
    bots: tuple[str, str] = ("standard", "standard")
    home: str | None = None
    away: str | None = None
    options: Json = field(default_factory=dict)
    first: int = 1
    records: str | None = None
    """The folder for a record of each match."""
    bot_folder: str | None = None
    """Where users' own bots are. Without it, no bot is ever imported by name."""
    known: bool = True
    """False for a stand-in, made for results that were saved without their plan."""

    @staticmethod
    def from_json(data: Json) -> "Plan":
        versions = tuple(Version(**version) for version in data["versions"])
        return Plan(**{**data, "versions": versions, "bots": tuple(data["bots"])})

    def to_json(self) -> Json:
        return asdict(self)

    @property
    def numbers(self) -> range:
        return range(self.first, self.first + self.matches)

    def contents(self) -> list[Content]:
        return [content_from_text(find_game(self.game), version.data) for version in self.versions]

    def pool(self) -> list[str]:
        """The sides that may be drawn: those in every version, so that the matches pair up."""
        first, *others = (content.sides for content in self.contents())
        return sorted(set(first).intersection(*others))

    def sides(self, number: int, pool: list[str]) -> tuple[str, str]:
        rng = Rng(derive_seed(self.seed, number, "sides"))
        return draw_sides(pool, self.home, self.away, rng.choice)

    def new_sides(self) -> list[str]:
        """Those that only the later of two versions has."""
        contents = self.contents()
        return sorted(set(contents[-1].sides) - set(contents[0].sides))

    def new_side_match(self, number: int, pool: list[str]) -> tuple[str, str] | None:
        """New sides have no earlier matches to pair with, so they take turns in a further one."""
        new = self.new_sides()
        seats = [seat for seat, named in enumerate((self.home, self.away)) if named is None]
        if not new or not seats:
            return None
        turn, at = divmod(number, len(new))
        home, away = self.sides(number, pool)
        return (home, new[at]) if seats[turn % len(seats)] else (new[at], away)

    def check(self) -> None:
        """Refuse now whatever would fail in every match."""
        pool = self.pool()
        if not pool:
            raise ArbitroError("lab-no-common-side")
        for content in self.contents():
            Setup(content, self.sides(self.first, pool), self.options).opening()
        for name in self.bots:
            bots.factory(find_game(self.game), name, self.bot_folder)

    def fingerprint(self) -> str:
        """Equal only for runs whose matches may be added together."""
        own = [bots.source_hash(name, self.bot_folder) for name in self.bots]
        return _hash([self.to_json(), code_hash(self.game), own])

    def command_hash(self) -> str:
        """Equal for runs asked for in the same words, whatever has been edited between them."""
        versions = [(version.pack, version.rules) for version in self.versions]
        return _hash({**self.to_json(), "versions": versions})


def _hash(data: object) -> str:
    return hashlib.sha256(json.dumps(data, sort_keys=True).encode()).hexdigest()[:24]


@cache
def code_hash(game_id: str) -> str:
    """A hash of the source that decides a match, whether it runs compiled or not."""
    digest = hashlib.sha256()
    shared = [_PACKAGE / name for name in ("core", "bots", "lab")]
    for folder in [*shared, find_game(game_id).folder]:
        for path in sorted(
            [*folder.glob("**/*.py"), *folder.glob("bots/*.json")], key=Path.as_posix
        ):
            digest.update(path.read_text(encoding="utf-8").encode())
    return digest.hexdigest()
