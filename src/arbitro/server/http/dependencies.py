"""What routes are handed."""

from typing import Annotated, Any

from fastapi import Depends, Path, Request
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from starlette.requests import HTTPConnection

from arbitro.core.game import Game
from arbitro.games import GAME_IDS, find_game
from arbitro.server.http.errors import HttpError
from arbitro.server.http.guard import caller_of
from arbitro.server.limits import Limits
from arbitro.server.matches.hub import Hub
from arbitro.server.matches.tokens import Access

_bearer = HTTPBearer(auto_error=False, description="A seat's or a spectator's token, or a code.")


# All async, or FastAPI would send each to a thread.
async def _hub(connection: HTTPConnection) -> Hub:
    hub: Hub = connection.app.state.hub
    return hub


async def _limits(connection: HTTPConnection) -> Limits:
    limits: Limits = connection.app.state.limits
    return limits


async def _game(game: Annotated[str, Path(json_schema_extra={"enum": list(GAME_IDS)})]) -> Any:
    return find_game(game)


async def _token(given: Annotated[HTTPAuthorizationCredentials | None, Depends(_bearer)]) -> str:
    if given is None:
        raise HttpError(401, "token-needed")
    return given.credentials


async def _token_if_any(
    given: Annotated[HTTPAuthorizationCredentials | None, Depends(_bearer)],
) -> str:
    return "" if given is None else given.credentials


async def _caller(request: Request) -> str:
    return caller_of(request.scope)


TheHub = Annotated[Hub, Depends(_hub)]
TheLimits = Annotated[Limits, Depends(_limits)]
TheGame = Annotated[Game[Any, Any], Depends(_game)]
Token = Annotated[str, Depends(_token)]
TokenIfAny = Annotated[str, Depends(_token_if_any)]
Caller = Annotated[str, Depends(_caller)]


async def _access(hub: TheHub, match_id: str, token: Token) -> Access:
    return await hub.admit(match_id, token)


TheAccess = Annotated[Access, Depends(_access)]
