"""The JSON Schema of a game's packs."""

import copy

from pydantic import BaseModel

from arbitro.core.abilities import describing
from arbitro.core.abilities.sections import FIELD, vocabulary_of
from arbitro.core.authoring.schema import json_schema
from arbitro.core.basics import Json
from arbitro.games import find_game
from arbitro.workshop.overlay import ALL
from arbitro.workshop.packs import LONGEST_NAME


def pack_schema(game_id: str) -> Json:
    """Of today's format. It cannot know which ids the entries may name."""
    game = find_game(game_id)
    schema = copy.deepcopy(json_schema(game.schema))
    sections = schema["properties"]
    _add_abilities(schema["$defs"], game.schema)
    for section in sections.values():
        section.pop("minProperties", None)
        for entry in section.get("patternProperties", {}).values():
            model = schema["$defs"][entry["$ref"].rpartition("/")[2]]
            model["dependentRequired"] = {"name": model.pop("required")}
            section["additionalProperties"] = False
    schema["$defs"][sections["rules"]["$ref"].rpartition("/")[2]].pop("required", None)
    ids = {"anyOf": [{"const": ALL}, {"type": "array", "items": {"type": "string"}}]}
    pictures = {"type": "object", "additionalProperties": {"type": "string"}}
    heading = {
        "format": {"type": "integer", "minimum": 1, "maximum": game.content_format.version},
        "game": {"const": game_id},
        "name": {"type": "string", "minLength": 1, "maxLength": LONGEST_NAME},
        "house": {"type": "integer", "minimum": 1},
        "without": {
            "type": "object",
            "properties": {section: ids for section in sections if section != "rules"},
            "additionalProperties": False,
        },
        "pictures": {
            "type": "object",
            "properties": {section: pictures for section in sections if section != "rules"},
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


def _add_abilities(definitions: Json, content: type[BaseModel]) -> None:
    """Put the game's words in place of the outline that its content's schema has."""
    if vocabulary := vocabulary_of(content):
        whole = describing.json_schema(vocabulary)
        for model in definitions.values():
            if FIELD in model.get("properties", {}):
                model["properties"][FIELD] = {"$ref": f"#/$defs/{FIELD}"}
        # A word's name is in lower case, so it is never a model's.
        definitions |= whole.pop("$defs")
        definitions[FIELD] = {key: part for key, part in whole.items() if key != "$schema"}
