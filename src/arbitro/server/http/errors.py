"""Every refusal is an `ArbitroError`, sent as its code, rule and parameters."""

import json
from collections.abc import Mapping, Sequence
from typing import Any

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException

from arbitro.core.errors import ArbitroError, IllegalActionError

_NOT_FOUND = ("unknown-game", "unknown-lesson", "unknown-calculator")


class HttpError(ArbitroError):
    """A refusal that names its own status."""

    def __init__(self, status: int, code: str, /, **params: Any) -> None:
        super().__init__(code, **params)
        self.status = status


def status_of(error: ArbitroError) -> int:
    if isinstance(error, HttpError):
        return error.status
    if error.code in _NOT_FOUND:
        return 404
    return 409 if isinstance(error, IllegalActionError) else 422


def refusal(error: ArbitroError, headers: Mapping[str, str] | None = None) -> Response:
    status = status_of(error)
    if status in (429, 503):
        headers = {"Retry-After": str(error.params.get("seconds", 1))}
    return Response(json.dumps(error.to_json()), status, headers, "application/json")


def invalid(faults: Sequence[Mapping[str, Any]]) -> HttpError:
    """The first of pydantic's faults, as a refusal."""
    fault = faults[0]
    field = ".".join(str(part)[:60] for part in fault["loc"] if part != "body") or "body"
    if fault["type"] == "string_too_long":
        return HttpError(422, "text-too-long", field=field, limit=fault["ctx"]["max_length"])
    return HttpError(422, "request-invalid", field=field)


def word_errors(app: FastAPI) -> None:
    @app.exception_handler(ArbitroError)
    async def refused(request: Request, error: ArbitroError) -> Response:
        return refusal(error)

    @app.exception_handler(RequestValidationError)
    async def malformed(request: Request, error: RequestValidationError) -> Response:
        return refusal(invalid(error.errors()))

    @app.exception_handler(HTTPException)
    async def unrouted(request: Request, error: HTTPException) -> Response:
        code = "no-such-route" if error.status_code in (404, 405) else "request-invalid"
        return refusal(HttpError(error.status_code, code, field="body"), error.headers)
