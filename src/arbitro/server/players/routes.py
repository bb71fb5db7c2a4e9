"""A player's own things. The cookie says who he is."""

import time
from collections.abc import Callable
from contextlib import suppress
from typing import Annotated

import sqlalchemy as sa
from fastapi import APIRouter, Depends, Request, Response
from fastapi.responses import StreamingResponse

from arbitro.server.database.statements import transact
from arbitro.server.http.dependencies import Caller, TheHub, Token
from arbitro.server.lab.routes import TheJobs
from arbitro.server.matches import seats
from arbitro.server.matches.hub import Hub
from arbitro.server.matches.requests import Word
from arbitro.server.matches.tokens import hashed, new_token
from arbitro.server.players import current, leaving, links, profile, sessions
from arbitro.server.players.cookie import send_secret
from arbitro.server.players.current import CurrentPlayer, Visitor
from arbitro.server.players.devices import Player, SignedOutError
from arbitro.server.players.models import (
    Changes,
    Confirmation,
    Credentials,
    Device,
    DeviceLink,
    Held,
    LinkOffer,
    Me,
    NewCredentials,
    Visit,
)
from arbitro.server.players.passwords import Passwords
from arbitro.server.rivals import history

router = APIRouter(prefix="/api", tags=["players"], lifespan=current.lifespan)

_NOTE_VISITS_EVERY = 600
_LOOPBACK = ("localhost", "127.0.0.1", "::1")


async def _passwords(hub: TheHub, caller: Caller) -> Passwords:
    return Passwords(hub.database, hub.limits, caller)


async def _arrival(request: Request) -> sessions.Arrival:
    now = Player()
    with suppress(SignedOutError):
        now = await current.visitor(request)
    return sessions.Arrival(now, new_token(), current.device_label(request))


ThePasswords = Annotated[Passwords, Depends(_passwords)]
TheArrival = Annotated[sessions.Arrival, Depends(_arrival)]


@router.get("/me")
async def get_me(hub: TheHub, player: Visitor) -> Me:
    return await hub.database.read(profile.read, player)


def _change(connection: sa.Connection, player: Player, changes: Changes, overwrite: bool) -> None:
    profile.prefer(connection, player.id, changes.preferences, overwrite)
    profile.complete(connection, player.id, changes.lessons)


@router.patch("/me", status_code=204)
async def change_me(
    request: Request, hub: TheHub, caller: Caller, player: CurrentPlayer, changes: Changes
) -> None:
    """Set these preferences, and add these lessons to those completed."""
    request.app.state.changes.spend(caller, changes.cost())
    await transact(hub.database, _change, player, changes, True)


@router.post("/me/visit")
async def visit(request: Request, hub: TheHub, jobs: TheJobs, caller: Caller, held: Held) -> Visit:
    """The page's first request. It renews the cookie, and adopts what the browser holds."""
    try:
        player = await current.visitor(request)
        cookie = "known" if player.secret else "new"
    except SignedOutError:
        player, cookie = Player(), "signed-out"
    adopted = []
    if not player.secret:
        send_secret(request, new_token())
    elif held.cost():
        request.app.state.changes.spend(caller, held.cost())
        player = await current.stored(request, player)
        tickets = {(ticket.id, hashed(ticket.token)) for ticket in held.tickets}
        adopted += await transact(hub.database, seats.adopt, tickets, player)
        await transact(hub.database, history.adopt, adopted, player.id)
        adopted += await jobs.adopt(held.lab_jobs, player.id)
        await transact(hub.database, _change, player, held, False)
    if player.id:
        seen = await hub.database.read(sessions.last_visit, player.device)
        if time.time() - seen > _NOTE_VISITS_EVERY:
            await transact(hub.database, sessions.note_visit, player.device)
            send_secret(request, player.secret)
    return Visit(
        me=await hub.database.read(profile.read, player),
        cookie=cookie,
        adopted=adopted,
        room_address=request.app.state.room_address if request.url.hostname in _LOOPBACK else None,
    )


@router.delete("/me", status_code=204)
async def delete_me(
    request: Request, hub: TheHub, player: Visitor, passwords: ThePasswords, sure: Confirmation
) -> None:
    """Concede his live matches, and erase all that is his. His rivals keep their matches."""
    await passwords.confirm(player, sure.password)
    await leaving.delete(hub, player.id)
    send_secret(request, new_token())


@router.get(
    "/me/export", response_class=Response, responses={200: {"content": {"application/zip": {}}}}
)
async def export_me(request: Request, hub: TheHub, player: Visitor) -> Response:
    request.app.state.exports.spend(player.id or player.secret)
    saved_as = {"Content-Disposition": 'attachment; filename="arbitro.zip"'}
    return StreamingResponse(await leaving.export(hub, player), 200, saved_as, "application/zip")


@router.put("/me/password", status_code=204)
async def set_password(player: CurrentPlayer, passwords: ThePasswords, new: NewCredentials) -> None:
    await passwords.set(player, new)


@router.get("/me/devices")
async def list_devices(hub: TheHub, player: Visitor) -> list[Device]:
    return await hub.database.read(sessions.list_devices, player)


@router.delete("/me/devices/{device_id}", status_code=204)
async def sign_out_device(request: Request, hub: TheHub, player: Visitor, device_id: Word) -> None:
    """It loses its cookie, its seats' tokens and its open sockets."""
    await hub.refresh(await transact(hub.database, sessions.sign_out, player.id, device_id))
    if device_id == player.device:
        send_secret(request, new_token())


@router.post("/me/device-link", status_code=201)
async def make_device_link(hub: TheHub, player: CurrentPlayer) -> DeviceLink:
    code = await transact(hub.database, links.make, "device", player.id)
    return DeviceLink(code=code, seconds=links.SECONDS["device"])


async def _sign_in(
    request: Request,
    hub: Hub,
    work: Callable[..., tuple[Player, list[str]]],
    arrival: sessions.Arrival,
    key: str,
) -> Me:
    player, lost = await transact(hub.database, work, arrival, key, hub.limits.devices)
    send_secret(request, player.secret)
    await hub.refresh(lost)
    return await hub.database.read(profile.read, player)


@router.post("/sign-in")
async def sign_in(
    request: Request, hub: TheHub, arrival: TheArrival, passwords: ThePasswords, given: Credentials
) -> Me:
    return await _sign_in(request, hub, sessions.sign_in, arrival, await passwords.identify(given))


@router.get("/sign-in/link")
async def describe_link(hub: TheHub, arrival: TheArrival, code: Token) -> LinkOffer:
    """What a link would do, without using it. Send its code as the token."""
    return await hub.database.read(links.describe, code, arrival.now)


@router.post("/sign-in/link")
async def sign_in_by_link(request: Request, hub: TheHub, arrival: TheArrival, code: Token) -> Me:
    return await _sign_in(request, hub, links.use, arrival, code)
