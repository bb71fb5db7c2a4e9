"""A content pack: versioned TOML that adds to, changes or leaves out a game's house content."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from itertools import islice
from pathlib import Path
from typing import Any

from arbitro.core.authoring.names import Names
from arbitro.core.authoring.problems import MOST_PROBLEMS, Problem, ProblemsError, quoted, refusal
from arbitro.core.authoring.workshop import Workshop
from arbitro.core.basics import Json
from arbitro.core.content import plain
from arbitro.core.errors import ArbitroError, ContentError, FormatError
from arbitro.core.rules import Content, GameRules
from arbitro.core.toml_files import TomlError, parse_toml
from arbitro.games import GAME_IDS, find_game, find_workshop
from arbitro.workshop import toml_text
from arbitro.workshop.checks import load_content, unknown
from arbitro.workshop.files import LARGEST_PACK, LARGEST_PACK_FILE, check_size, read_bytes, text_of
from arbitro.workshop.houses import House, houses
from arbitro.workshop.overlay import ALL, Key, overlay, without_later_additions
from arbitro.workshop.pictures import HASH, MOST_PICTURES, embed_pictures, extract_pictures

LONGEST_NAME = 60
HEADING = ("format", "game", "name", "house", "without", "pictures")


@dataclass(frozen=True)
class Pack:
    name: str
    game: str
    content: Content
    document: Json
    """The pack as it would be saved: in today's format, and naming its edition of the house."""
    house: House
    """Today's house content, unless the pack fits only an earlier edition."""
    also_left_out: tuple[Key, ...] = ()
    source: str = ""
    """The TOML that it came from, whose comments are kept when it is saved."""
    picture_files: Mapping[str, bytes] = field(default_factory=dict)
    """By hash. The server keeps them apart, and adds them only to export or to print."""
    unused_pictures: tuple[str, ...] = ()
    """The paths of pictures that were given to no entry, and so are dropped."""

    @property
    def workshop(self) -> Workshop:
        return find_workshop(self.game)

    @property
    def has_earlier_house(self) -> bool:
        return self.house.content is not self.content.game.house

    @property
    def pictures(self) -> dict[str, dict[str, str]]:
        """The hash of each entry's picture, by section and id."""
        return dict(self.document.get("pictures", {}))

    def edited(self, document: Json) -> "Pack":
        return replace(build_pack(document), source=self.source, picture_files=self.picture_files)

    def changes(self) -> dict[str, dict[str, list[str]]]:
        """The ids `added`, `changed` and `removed`, for each section unlike the house's."""
        found = {}
        for section, house in self.house.content.data.items():
            ours = self.content.data[section]
            if ours != house:
                found[section] = {
                    "added": [name for name in ours if name not in house],
                    "changed": [
                        name for name in house if ours.get(name, house[name]) != house[name]
                    ],
                    "removed": [name for name in house if name not in ours],
                }
        return found

    def of_game(self, game_id: str) -> "Pack":
        if find_game(game_id).id != self.game:
            raise ContentError("workshop-other-game", found=self.game, wanted=game_id)
        return self

    def notes(self, language: str) -> list[Problem]:
        notes = []
        if self.has_earlier_house:
            editions = {"used": self.house.edition, "today": houses(self.content.game)[0].edition}
            notes.append(Problem("workshop-earlier-house", editions))
        house = self.house.content.data
        if names := [house[section][key]["name"][language] for section, key in self.also_left_out]:
            notes.append(Problem("workshop-also-left-out", {"names": names}))
        return notes + [
            Problem("packs-picture-unused", field=each) for each in self.unused_pictures
        ]


def find_side(content: Content, name: str) -> str:
    """A fighter's or team's id, from that id or its name."""
    names = Names.of(content.data[content.game.side_section])
    found = [name] if name in content.sides else names.matches(name)
    if len(found) != 1:
        raise ArbitroError("unknown-side", name=quoted(name), choices=content.sides)
    return found[0]


def new_document(game_id: str, name: str) -> Json:
    game = find_game(game_id)
    heading = {"game": game.id, "name": name, "house": houses(game)[0].edition}
    return game.content_format.stamped(heading)


def house_pack(game_id: str, name: str = "Árbitro") -> Pack:
    """A pack that changes nothing yet."""
    return build_pack(new_document(game_id, name))


def pack_text(pack: Pack) -> str:
    text = toml_text.written(pack.document, pack.source)
    check_size(len(text.encode()), LARGEST_PACK, pack.name)
    return embed_pictures(text, pack.picture_files)


def complete_copy(pack: Pack) -> Pack:
    """The same content, written out whole, so that no later house content changes it."""
    data = pack.content.data
    without = {section: ALL for section in data if section != "rules"}
    sections = {section: entries for section, entries in data.items() if entries}
    document = {**new_document(pack.game, pack.name), "without": without, **sections}
    whole = build_pack({**document, "pictures": pack.pictures})
    return replace(whole, picture_files=pack.picture_files)


def read_pack(path: Path | str) -> Pack:
    return load_pack(text_of(read_bytes(Path(path), LARGEST_PACK_FILE), str(path)), str(path))


def parse_pack(text: str, file: str = "") -> Json:
    check_size(len(text.encode("utf-8", "replace")), LARGEST_PACK, file)
    try:
        return parse_toml(text)
    except TomlError as error:
        # The line goes in the problem's place, and so not in its message.
        raise refusal(error.code, file, error.line, **{**error.params, "line": 0}) from error


def load_pack(text: str, file: str = "") -> Pack:
    """Raises a `ContentError` that gives each problem's line and field."""
    text, picture_files = extract_pictures(text.removeprefix("\ufeff"), file)
    document = parse_pack(text, file)
    try:
        return replace(build_pack(document), source=text, picture_files=picture_files)
    except ProblemsError as error:
        lines = toml_text.Lines(text)
        placed = [replace(each, file=file, line=lines.of(each.field)) for each in error.problems]
        raise ProblemsError(sorted(placed, key=lambda each: each.line)) from error


def build_pack(document: Json) -> Pack:
    """Check a parsed pack. Its problems have fields, and no lines.

    It gets the latest house content that it fits, back to the edition that it was written for.
    """
    _refuse_any(_heading_problems(document))
    game = find_game(document["game"])
    document = _upgraded(game, document)
    _refuse_any(_shape_problems(document, game.house.data))
    today, *earlier = houses(game)
    candidates = [today, *(each for each in earlier if each.edition >= document.get("house", 1))]
    written_for = candidates[-1]
    fitting, refusals = [], []
    for house in candidates:
        try:
            fitting.append(_on_house(document, house, written_for))
        except ProblemsError as error:
            refusals.append(error)
            continue
        if not _loses_entries(fitting[-1], document, written_for):
            return fitting[-1]
    if fitting:
        return fitting[0]
    # A pack that names its edition was valid with it once, so those are the problems to mend.
    raise refusals[-1 if "house" in document else 0]


def _loses_entries(pack: Pack, document: Json, written_for: House) -> bool:
    """As when the house has since put a card that the pack leaves out into one more deck."""
    if pack.house is written_for or not pack.also_left_out:
        return False
    had = overlay(document, written_for.content.data, pack.workshop.links).data
    return any(name in had[section] for section, name in pack.also_left_out)


def _on_house(document: Json, house: House, written_for: House) -> Pack:
    game, data = house.content.game, house.content.data
    links = find_workshop(game.id).links
    _refuse_any(_unknown_left_out(document, data))
    if house is not written_for:
        document = without_later_additions(document, written_for.content.data, data, links)
    result = overlay(document, data, links)
    if not result.data[game.side_section]:
        raise ProblemsError([Problem("workshop-no-sides", field="without")])
    content = load_content(game, result.data)
    saved = {**document, "name": plain(document["name"]), "house": house.edition}
    pictures, unused = _pictures_of(saved.pop("pictures", {}), content.data)
    if pictures:
        saved["pictures"] = pictures
    left_out = tuple(result.also_left_out)
    return Pack(saved["name"], game.id, content, saved, house, left_out, unused_pictures=unused)


def _pictures_of(given: Json, data: Json) -> tuple[Json, tuple[str, ...]]:
    """Those whose entries exist, and the paths of the rest."""
    kept: Json = {}
    unused = []
    for section, hashes in given.items():
        for name, digest in hashes.items():
            if name in data[section]:
                kept.setdefault(section, {})[name] = digest
            else:
                unused.append(quoted(f"pictures.{section}.{name}"))
    return kept, tuple(unused)


def _refuse_any(problems: Iterable[Problem]) -> None:
    if found := list(islice(problems, MOST_PROBLEMS + 1)):
        raise ProblemsError(found)


def _upgraded(game: GameRules[Any, Any], document: Json) -> Json:
    formats = game.content_format
    if document["format"] > formats.version:
        problem = Problem("workshop-pack-too-new", {"supported": formats.version}, field="format")
        raise ProblemsError([problem])
    try:
        return formats.stamped(formats.upgraded(document))
    except FormatError as error:
        # A section that is no table explains the failure better than the upgrade can.
        _refuse_any(_shape_problems(document, game.house.data))
        raise ProblemsError([Problem(error.code, error.params, field="format")]) from error


def _heading_problems(document: Json) -> Iterator[Problem]:
    game, name = document.get("game"), document.get("name")
    if not _is_number(document.get("format")):
        yield Problem("workshop-pack-needs-format", {"format": 1}, field="format")
    if game is None:
        yield Problem("workshop-pack-needs-game", {"choices": list(GAME_IDS)}, field="game")
    elif game not in GAME_IDS:
        yield unknown("workshop-not-a-choice", "game", game, GAME_IDS)
    if not isinstance(name, str) or not name.strip() or not _is_title(name):
        yield Problem("workshop-pack-needs-name", {"limit": LONGEST_NAME}, field="name")
    if not _is_number(document.get("house", 1)):
        yield Problem("workshop-pack-bad-house", field="house")


def _is_number(value: object) -> bool:
    return type(value) is int and value >= 1


def _is_title(name: str) -> bool:
    return len(name) <= LONGEST_NAME and not any(c < " " or "\ud800" <= c <= "\udfff" for c in name)


def _shape_problems(document: Json, house: Json) -> Iterator[Problem]:
    sections = [each for each in house if each != "rules"]
    for key, value in document.items():
        if key not in (*HEADING, *house):
            yield unknown("workshop-unknown-key", key, key, (*HEADING, *house))
        elif key in ("without", "pictures", *house) and not isinstance(value, dict):
            yield Problem("workshop-needs-table", field=key)
        elif key == "without":
            yield from _without_problems(value, sections)
        elif key == "pictures":
            yield from _picture_problems(value, sections)


def _picture_problems(pictures: Json, sections: list[str]) -> Iterator[Problem]:
    count = 0
    for section, hashes in pictures.items():
        path = f"pictures.{section}"
        if section not in sections:
            yield unknown("workshop-unknown-key", path, section, sections)
        elif not isinstance(hashes, dict):
            yield Problem("workshop-needs-table", field=path)
        else:
            count += len(hashes)
            for name, digest in hashes.items():
                if not (isinstance(digest, str) and re.fullmatch(HASH, digest)):
                    yield Problem("packs-picture-needs-data", field=quoted(f"{path}.{name}"))
    if count > MOST_PICTURES:
        yield Problem("packs-too-many-pictures", {"limit": MOST_PICTURES})


def _without_problems(without: Json, sections: list[str]) -> Iterator[Problem]:
    for section, ids in without.items():
        if section not in sections:
            yield unknown("workshop-unknown-key", f"without.{section}", section, sections)
        elif ids != ALL and not isinstance(ids, list):
            yield Problem("workshop-without-needs-list", field=f"without.{section}")


def _unknown_left_out(document: Json, house: Json) -> Iterator[Problem]:
    for section, ids in document.get("without", {}).items():
        for name in ids if ids != ALL else ():
            if not isinstance(name, str) or name not in house[section]:
                yield unknown("workshop-not-house", f"without.{section}", name, house[section])
