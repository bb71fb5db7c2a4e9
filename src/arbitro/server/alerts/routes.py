"""Asking for alerts, and stopping them."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Annotated

from fastapi import APIRouter, FastAPI, Request
from pydantic import BaseModel, Field, StringConstraints

from arbitro.server.alerts import push, store
from arbitro.server.alerts.sender import Sender
from arbitro.server.database.statements import transact
from arbitro.server.http.dependencies import TheHub
from arbitro.server.http.errors import HttpError
from arbitro.server.matches.requests import Body, Language
from arbitro.server.players.current import CurrentPlayer, Visitor


@asynccontextmanager
async def _lifespan(app: FastAPI) -> AsyncIterator[None]:
    app.state.alerts = Sender(app.state.hub)
    try:
        yield
    finally:
        app.state.alerts.close()


router = APIRouter(prefix="/api/alerts", tags=["alerts"], lifespan=_lifespan)


class PushKeys(Body):
    p256dh: Annotated[str, StringConstraints(pattern=r"^[A-Za-z0-9_-]{87}=?$")]
    auth: Annotated[str, StringConstraints(pattern=r"^[A-Za-z0-9_-]{22}(==)?$")]


class PushWish(Body):
    """A browser's push subscription, and the language to write to it in."""

    endpoint: Annotated[str, StringConstraints(max_length=2048)]
    keys: PushKeys
    language: Language


class Viewing(Body):
    match: Annotated[str, StringConstraints(pattern=r"^[0-9a-f]{16}$")]
    viewing: bool


class Alerts(BaseModel):
    here: bool = Field(description="Whether this device gets alerts.")
    anywhere: bool = Field(description="Whether any of the player's devices does.")


class PushKey(BaseModel):
    key: str = Field(description="The `applicationServerKey` to subscribe with.")


@router.get("")
async def get_alerts(hub: TheHub, player: Visitor) -> Alerts:
    devices = await hub.database.read(store.subscribed_devices, player.id)
    return Alerts(here=player.device in devices, anywhere=bool(devices))


@router.get("/key")
async def get_push_key(request: Request) -> PushKey:
    pem = await request.app.state.alerts.key()
    return PushKey(key=await asyncio.to_thread(push.public_key, pem))


@router.put("", status_code=204)
async def start_alerts(
    request: Request, hub: TheHub, player: CurrentPlayer, wish: PushWish
) -> None:
    if not push.is_push_service(wish.endpoint):
        raise HttpError(422, "push-service-unknown")
    site = f"https://{request.url.hostname}"
    made = push.Subscription(wish.endpoint, wish.keys.p256dh, wish.keys.auth, wish.language, site)
    await transact(hub.database, store.subscribe, player, made)


@router.delete("", status_code=204)
async def stop_alerts(hub: TheHub, player: Visitor) -> None:
    await transact(hub.database, store.unsubscribe, player)


@router.post("/viewing", status_code=204)
async def report_viewing(hub: TheHub, player: Visitor, given: Viewing) -> None:
    """For a minute, none of the player's devices is alerted about the match that he is viewing."""
    await transact(hub.database, store.set_viewing, player.id, given.match, given.viewing)
