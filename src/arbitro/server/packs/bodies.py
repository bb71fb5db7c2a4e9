"""Bodies that are too costly for the event loop: a worker process parses them and answers."""

from collections.abc import Callable
from functools import partial
from typing import Any, TypeVar, get_type_hints

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel, ValidationError

from arbitro.server.http import strict_json
from arbitro.server.http.errors import HttpError, invalid
from arbitro.server.packs.workers import ThePackWorkers

M = TypeVar("M", bound=BaseModel)
Handler = TypeVar("Handler", bound=Callable[[Any], BaseModel | Response])

LARGEST_JSON = 4 << 20
"""Room for a whole pack, and a spreadsheet in Base64."""


def _takes(media_type: str, schema: dict[str, str]) -> dict[str, Any]:
    return {"requestBody": {"required": True, "content": {media_type: {"schema": schema}}}}


TAKES_JSON = _takes("application/json", {"type": "object"})
TAKES_FILE = _takes("application/octet-stream", {"type": "string", "format": "binary"})


async def body_of(request: Request, largest: int = LARGEST_JSON) -> bytes:
    body = await request.body()
    if len(body) > largest:
        raise HttpError(413, "request-too-large", kilobytes=largest >> 10)
    return body


def parsed(model: type[M], body: bytes) -> M:
    try:
        return model.model_validate(strict_json.parse(body))
    except ValidationError as error:
        raise invalid(error.errors()) from None


def json_response(answer: str) -> Response:
    return Response(answer, media_type="application/json")


def _answer(handler: Callable[[M], BaseModel | Response], model: type[M], body: bytes) -> Response:
    answer = handler(parsed(model, body))
    return answer if isinstance(answer, Response) else json_response(answer.model_dump_json())


def in_worker(router: APIRouter, path: str, **options: Any) -> Callable[[Handler], Handler]:
    """Make a POST route of a function whose one parameter, `given`, is a model of the body."""

    def register(handler: Handler) -> Handler:
        hints = get_type_hints(handler)

        async def endpoint(request: Request, workers: ThePackWorkers) -> Response:
            body = await body_of(request)
            return await workers.run(partial(_answer, handler, hints["given"], body))

        router.post(
            path,
            name=handler.__name__,
            description=handler.__doc__,
            response_model=hints["return"] if issubclass(hints["return"], BaseModel) else None,
            openapi_extra=TAKES_JSON,
            **options,
        )(endpoint)
        return handler

    return register
