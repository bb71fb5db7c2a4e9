"""Choices and bounds, read from the JSON Schema of a game's content."""

from collections.abc import Iterable
from functools import cache

from pydantic import BaseModel

from arbitro.core.basics import Json


@cache
def json_schema(model: type[BaseModel]) -> Json:
    return model.model_json_schema()


def schema_at(model: type[BaseModel], path: Iterable[str]) -> Json:
    """The part of the schema that governs a field."""
    root = json_schema(model)
    node = root
    for key in path:
        patterned: Json = next(iter(node.get("patternProperties", {}).values()), {})
        node = node.get("properties", {}).get(key) or node.get("items") or patterned
        node = node.get("anyOf", [node])[0]
        if "$ref" in node:
            node = root["$defs"][node["$ref"].rpartition("/")[2]]
    return node
