"""Whose request this is.

A first visit gets a cookie at once, and a row only when it stores something. So reading the site
adds nothing to the database, and what does add a player is limited for each address.
"""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Annotated

import sqlalchemy as sa
from fastapi import Depends, FastAPI, Request

from arbitro.server.database.statements import transact
from arbitro.server.http.errors import HttpError
from arbitro.server.http.guard import caller_of
from arbitro.server.limits import Throttle
from arbitro.server.matches.tokens import new_token
from arbitro.server.players import devices
from arbitro.server.players.cookie import read_secret, send_secret
from arbitro.server.players.devices import Player
from arbitro.server.players.tables import installation


def _installation_id(connection: sa.Connection) -> str:
    found: str = connection.execute(sa.select(installation.c.id)).scalar_one()
    return found


@asynccontextmanager
async def lifespan(app: FastAPI) -> AsyncIterator[None]:
    app.state.cookie_name = f"arbitro-{await app.state.hub.database.read(_installation_id)}"
    daily = app.state.limits.new_players_per_day
    app.state.new_players = Throttle(daily / 86_400, daily, "too-many-new-players")
    hourly = app.state.limits.exports_per_hour
    app.state.exports = Throttle(hourly / 3600, hourly)
    app.state.changes = Throttle(500, 20_000)
    yield


def device_label(request: Request) -> str:
    return devices.label_of(request.headers.get("user-agent", ""))


async def visitor(request: Request) -> Player:
    secret = read_secret(request)
    if secret is None:
        return Player()
    found: Player = await request.app.state.hub.database.read(devices.identify, secret)
    return found


async def stored(request: Request, player: Player) -> Player:
    """The same player, with a row of his own from now on."""
    if player.id:
        return player
    # A browser has had its cookie since it loaded the page, unless it refuses cookies.
    if not player.secret and "origin" in request.headers:
        raise HttpError(401, "cookie-needed")
    request.app.state.new_players.spend(caller_of(request.scope))
    secret, database = player.secret or new_token(), request.app.state.hub.database
    player = await transact(database, devices.enrol, secret, device_label(request))
    send_secret(request, secret)
    return player


Visitor = Annotated[Player, Depends(visitor)]
"""Whoever the cookie says, without storing him. With no cookie, his `secret` is empty too."""


async def _current(request: Request, player: Visitor) -> Player:
    return player if request.method in ("GET", "HEAD") else await stored(request, player)


CurrentPlayer = Annotated[Player, Depends(_current)]
"""A write stores him if he is new. In a read, a newcomer's empty id matches nothing."""


async def _if_any(request: Request, player: Visitor) -> Player:
    return await stored(request, player) if player.secret else player


PlayerIfAny = Annotated[Player, Depends(_if_any)]
"""For what a program may also make with no cookie. Then nobody owns it, and the id is empty."""
