"""A content pack: versioned TOML that adds to, changes or leaves out a game's house content."""

import copy
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import islice
from pathlib import Path

from arbitro.core.basics import Json
from arbitro.core.content import overlaid
from arbitro.core.errors import ContentError
from arbitro.core.rules import Content
from arbitro.games import GAME_IDS, find_game
from arbitro.workshop import toml_text
from arbitro.workshop.checks import content_schema, load_content, unknown
from arbitro.workshop.files import LARGEST_PACK, check_size, read_bytes, text_of
from arbitro.workshop.links import stranded
from arbitro.workshop.problems import MOST_PROBLEMS, Problem, ProblemsError

FORMAT = 1
LONGEST_NAME = 60
ALL = "all"
HEADING = ("format", "game", "name", "without")


@dataclass(frozen=True)
class Pack:
    name: str
    game: str
    content: Content
    document: Json
    """The pack as written."""
    stranded: tuple[tuple[str, str], ...] = ()
    """House entries, by section and id, that go because they need something left out."""

    def changes(self) -> dict[str, dict[str, list[str]]]:
        """The ids `added`, `changed` and `removed`, for each section unlike the house's."""
        found = {}
        for section, house in self.content.game.house.data.items():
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
        house = self.content.game.house.data
        names = [house[section][name]["name"][language] for section, name in self.stranded]
        return [Problem("workshop-stranded", {"names": names})] if names else []


def new_document(game_id: str, name: str) -> Json:
    return {"format": FORMAT, "game": find_game(game_id).id, "name": name}


def house_pack(game_id: str, name: str = "Árbitro") -> Pack:
    """A pack that changes nothing yet."""
    return build_pack(new_document(game_id, name))


def pack_text(pack: Pack) -> str:
    text = toml_text.dumps(pack.document)
    check_size(len(text.encode()), LARGEST_PACK, pack.name)
    return text


def pinned(pack: Pack) -> Pack:
    """The same content, written out whole, so that no later house content changes it."""
    data = pack.content.data
    without = {section: ALL for section in data if section != "rules"}
    return build_pack({**new_document(pack.game, pack.name), "without": without, **data})


def pack_schema(game_id: str) -> Json:
    """The JSON Schema of a game's packs. It cannot know which ids the entries may name."""
    schema = copy.deepcopy(content_schema(find_game(game_id)))
    sections = schema["properties"]
    for section in sections.values():
        section.pop("minProperties", None)
        for entry in section.get("patternProperties", {}).values():
            model = schema["$defs"][entry["$ref"].rpartition("/")[2]]
            model["dependentRequired"] = {"name": model.pop("required")}
            section["additionalProperties"] = False
    del schema["$defs"][sections["rules"]["$ref"].rpartition("/")[2]]["required"]
    ids = {"anyOf": [{"const": ALL}, {"type": "array", "items": {"type": "string"}}]}
    heading = {
        "format": {"const": FORMAT},
        "game": {"const": game_id},
        "name": {"type": "string", "minLength": 1, "maxLength": LONGEST_NAME},
        "without": {
            "type": "object",
            "properties": {section: ids for section in sections if section != "rules"},
            "additionalProperties": False,
        },
    }
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        **schema,
        "title": f"Árbitro pack ({game_id})",
        "properties": {**heading, **sections},
        "required": ["format", "game", "name"],
    }


def read_pack(path: Path | str) -> Pack:
    return load_pack(text_of(read_bytes(Path(path), LARGEST_PACK), str(path)), str(path))


def load_pack(text: str, file: str = "") -> Pack:
    """Raises a `ContentError` that gives each problem's line and field."""
    check_size(len(text.encode("utf-8", "replace")), LARGEST_PACK, file)
    text = text.removeprefix("\ufeff")
    document = toml_text.parse(text, file)
    try:
        return build_pack(document)
    except ProblemsError as error:
        lines = toml_text.Lines(text)
        placed = [replace(each, file=file, line=lines.of(each.field)) for each in error.problems]
        raise ProblemsError(sorted(placed, key=lambda each: each.line)) from error


def build_pack(document: Json) -> Pack:
    """Check a parsed pack. Its problems have fields, and no lines."""
    if problems := _heading_problems(document):
        raise ProblemsError(problems)
    game = find_game(document["game"])
    house = game.house.data
    if problems := list(islice(_shape_problems(document, house), MOST_PROBLEMS + 1)):
        raise ProblemsError(problems)
    own = {section: _whole(section, document.get(section, {}), house) for section in house}
    data = overlaid(house, own)
    for section, ids in document.get("without", {}).items():
        gone = set(house[section] if ids == ALL else ids) - set(own[section])
        data[section] = {name: entry for name, entry in data[section].items() if name not in gone}
    # So house content that a later release adds or retunes cannot break what a pack leaves out.
    lost: list[tuple[str, str]] = []
    while found := sorted(stranded(game.id, house, data, own)):
        lost += found
        for section, name in found:
            del data[section][name]
    if not data[game.side_section]:
        raise ProblemsError([Problem("workshop-no-sides", {"game": game.id}, field="without")])
    return Pack(document["name"], game.id, load_content(game, data), document, tuple(lost))


def _whole(section: str, entries: Json, house: Json) -> Json:
    """An entry with no name changes only the fields that it gives of its house namesake."""
    if section == "rules":
        return entries
    return {
        name: {**house[section].get(name, {}), **entry}
        if isinstance(entry, dict) and "name" not in entry
        else entry
        for name, entry in entries.items()
    }


def _heading_problems(document: Json) -> list[Problem]:
    version, game, name = document.get("format"), document.get("game"), document.get("name")
    if type(version) is int and version > FORMAT:
        return [Problem("workshop-pack-too-new", {"supported": FORMAT}, field="format")]
    problems = []
    if type(version) is not int or version < 1:
        problems.append(Problem("workshop-pack-needs-format", {"format": FORMAT}, field="format"))
    if game is None:
        problems.append(Problem("workshop-pack-needs-game", field="game"))
    elif game not in GAME_IDS:
        problems.append(unknown("workshop-not-a-choice", "game", game, GAME_IDS))
    if not isinstance(name, str) or not name.strip() or not _is_title(name):
        problems.append(Problem("workshop-pack-needs-name", {"limit": LONGEST_NAME}, field="name"))
    return problems


def _is_title(name: str) -> bool:
    return len(name) <= LONGEST_NAME and not any(c < " " or "\ud800" <= c <= "\udfff" for c in name)


def _shape_problems(document: Json, house: Json) -> Iterator[Problem]:
    for key, value in document.items():
        if key not in (*HEADING, *house):
            yield unknown("workshop-unknown-key", key, key, (*HEADING, *house))
        elif key in ("without", *house) and not isinstance(value, dict):
            yield Problem("workshop-needs-table", field=key)
        elif key == "without":
            yield from _without_problems(value, house)


def _without_problems(without: Json, house: Json) -> Iterator[Problem]:
    sections = [section for section in house if section != "rules"]
    for section, ids in without.items():
        field = f"without.{section}"
        if section not in sections:
            yield unknown("workshop-unknown-key", field, section, sections)
        elif isinstance(ids, list):
            for name in ids:
                if not isinstance(name, str) or name not in house[section]:
                    yield unknown("workshop-not-house", field, name, house[section])
        elif ids != ALL:
            yield Problem("workshop-without-needs-list", field=field)
