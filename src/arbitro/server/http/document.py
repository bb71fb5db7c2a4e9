"""The OpenAPI document."""

from typing import Any

from fastapi import FastAPI
from fastapi.openapi.utils import get_openapi
from pydantic import TypeAdapter

from arbitro.core.basics import Json
from arbitro.core.declarations import wire_types
from arbitro.games import GAME_IDS, find_game
from arbitro.server.matches.requests import ClientMessage, Command
from arbitro.server.matches.responses import Refusal, ServerMessage

_REFERENCE = "#/components/schemas/{model}"


def _add(schemas: Json, name: str, definition: Json) -> None:
    if schemas.setdefault(name, definition) != definition:
        raise TypeError(f"Two different types are called {name}.")


def document(app: FastAPI) -> Json:
    """FastAPI's document, with the types that no route names: the socket's, and the games'."""
    made = get_openapi(
        title=app.title,
        version=app.version,
        routes=app.routes,
        separate_input_output_schemas=False,
    )
    own: Json = {}
    unnamed: dict[str, Any] = {
        "Refusal": Refusal,
        "Command": Command,
        "ClientMessage": ClientMessage,
        "ServerMessage": ServerMessage,
    }
    for game_id in GAME_IDS:
        unnamed |= {kind.__name__: kind for kind in find_game(game_id).page_types()}
        unnamed |= wire_types(f"arbitro.games.{game_id}", game_id.title())
    for name, kind in unnamed.items():
        schema = TypeAdapter(kind).json_schema(ref_template=_REFERENCE)
        for inner, definition in schema.pop("$defs", {}).items():
            _add(own, inner, definition)
        _add(own, name, schema)
    # FastAPI words a type that a route also names a little differently, and its wording stays.
    made["components"]["schemas"] = own | made["components"]["schemas"]
    return made
