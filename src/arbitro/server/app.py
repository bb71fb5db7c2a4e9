"""Puts the server together."""

from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from functools import cache
from typing import Any

from fastapi import FastAPI
from fastapi.middleware.gzip import GZipMiddleware

from arbitro import __version__
from arbitro.server.abilities import routes as ability_routes
from arbitro.server.alerts import routes as alert_routes
from arbitro.server.companion import routes as companion_routes
from arbitro.server.database.connection import Database
from arbitro.server.events import routes as event_routes
from arbitro.server.games import routes as game_routes
from arbitro.server.http import qr, site
from arbitro.server.http.document import document
from arbitro.server.http.errors import word_errors
from arbitro.server.http.guard import Guard
from arbitro.server.lab import routes as lab_routes
from arbitro.server.lessons import routes as lesson_routes
from arbitro.server.limits import Limits
from arbitro.server.matches import routes as match_routes
from arbitro.server.matches import sockets
from arbitro.server.matches.hub import Hub
from arbitro.server.matches.scheduler import Scheduler
from arbitro.server.packs import routes as pack_routes
from arbitro.server.players import routes as player_routes
from arbitro.server.players.cookie import CookieWriter
from arbitro.server.review import routes as review_routes
from arbitro.server.rivals import routes as rival_routes
from arbitro.server.workshop import routes as workshop_routes

# Spelt out, since FastAPI would give a refusal the media type of its route's own answer.
_REFUSAL = {"application/json": {"schema": {"$ref": "#/components/schemas/Refusal"}}}
_REFUSALS: dict[int | str, dict[str, Any]] = {
    "4XX": {"content": _REFUSAL, "description": "Refused. Nothing changed."},
    "503": {"content": _REFUSAL, "description": "The database or the server cannot take it now."},
}


def create_app(
    database: Database | None = None,
    limits: Limits | None = None,
    hosts: Sequence[str] = (),
    room_address: str | None = None,
) -> FastAPI:
    """`hosts` are the names that the server answers to, besides localhost and bare addresses.

    `room_address` is where other devices on the network reach it, if they can.
    """
    limits = limits or Limits()

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        async with Hub(database or Database.open(None, limits), limits).running() as hub:
            app.state.hub, app.state.scheduler = hub, Scheduler(hub)
            yield
        await app.state.scheduler.close()

    app = FastAPI(
        title="Árbitro",
        version=__version__,
        lifespan=lifespan,
        responses=_REFUSALS,
        openapi_url="/api/openapi.json",
        # FastAPI's documentation pages load their scripts from the internet.
        docs_url=None,
        redoc_url=None,
        redirect_slashes=False,
        generate_unique_id_function=lambda route: route.name,
    )
    app.state.limits, app.state.room_address = limits, room_address
    app.include_router(game_routes.router)
    app.include_router(ability_routes.router)
    app.include_router(lesson_routes.router)
    app.include_router(match_routes.router)
    app.include_router(review_routes.router)
    app.include_router(sockets.router)
    app.include_router(player_routes.router)
    app.include_router(qr.router)
    app.include_router(alert_routes.router)
    app.include_router(pack_routes.router)
    app.include_router(rival_routes.router)
    app.include_router(event_routes.router)
    app.include_router(companion_routes.router)
    app.include_router(lab_routes.router)
    app.include_router(workshop_routes.router)
    vars(app)["openapi"] = cache(lambda: document(app))
    word_errors(app)
    app.add_middleware(GZipMiddleware, minimum_size=4096, compresslevel=4)
    app.add_middleware(site.Site)
    app.add_middleware(CookieWriter)
    app.add_middleware(Guard, limits=limits, hosts=hosts)
    return app
