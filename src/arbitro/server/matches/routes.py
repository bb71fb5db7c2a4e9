"""Matches over HTTP. A token goes in the `Authorization` header, never in a URL or a log."""

from typing import Annotated

from fastapi import APIRouter, Query, Response
from fastapi.concurrency import run_in_threadpool

from arbitro.core.basics import Json
from arbitro.server.http.dependencies import Caller, TheAccess, TheHub, Token
from arbitro.server.http.strict_json import dumps
from arbitro.server.matches import listing, lobby, questions, records, seating
from arbitro.server.matches.listing import MyMatches
from arbitro.server.matches.requests import (
    Command,
    Cursor,
    Join,
    NewMatch,
    Proposal,
    Supposition,
    Tickets,
    Word,
)
from arbitro.server.matches.responses import (
    Ahead,
    Invitation,
    Links,
    Seated,
    Snapshot,
    Transfer,
)
from arbitro.server.packs.bodies import json_response
from arbitro.server.packs.workers import ThePackWorkers
from arbitro.server.players.current import PlayerIfAny, Visitor

router = APIRouter(prefix="/api", tags=["matches"])

AsSeat = Annotated[
    int | None, Query(ge=-1, le=1, description="At a shared screen: whose view, or who acts.")
]


@router.post("/matches", status_code=201)
async def create_match(
    hub: TheHub, workers: ThePackWorkers, player: PlayerIfAny, wish: NewMatch
) -> Seated:
    return await lobby.create(hub, wish, workers, player)


@router.post("/my-matches")
async def my_matches(hub: TheHub, held: Tickets) -> MyMatches:
    """The matches of the tokens given, and their rematches."""
    return await listing.of_tickets(hub, held.tickets)


@router.get("/me/matches")
async def list_own_matches(
    hub: TheHub, player: Visitor, finished: Annotated[int, Query(ge=0, le=1_000_000)] = 20
) -> MyMatches:
    """The player's unfinished matches, and the latest of those that are `finished`."""
    return await listing.of_player(hub, player.id, finished)


@router.post("/me/matches/{match_id}/token")
async def get_own_token(hub: TheHub, player: Visitor, match_id: Word) -> Seated:
    """This device's token for one of its player's matches."""
    return await seating.token_for_device(hub, match_id, player)


@router.get("/matches/{match_id}", response_model=Snapshot)
async def get_snapshot(
    hub: TheHub,
    access: TheAccess,
    seat: AsSeat = None,
    cursor: Cursor | None = None,
    with_view: bool = False,
) -> Response:
    return json_response(dumps(await hub.snapshot(access, seat, cursor, with_view)))


@router.delete("/matches/{match_id}", status_code=204)
async def delete_match(hub: TheHub, access: TheAccess) -> None:
    """Give up the token. The match is erased when no player holds one."""
    await lobby.leave(hub, access)


@router.post("/matches/{match_id}/commands", response_model=Snapshot)
async def send_command(
    hub: TheHub,
    access: TheAccess,
    caller: Caller,
    command: Command,
    seat: AsSeat = None,
    cursor: Cursor | None = None,
) -> Response:
    """The command is stored before it is answered."""
    await hub.command(access, seat, command, caller)
    return json_response(dumps(await hub.snapshot(access, seat, cursor)))


@router.post("/matches/{match_id}/preview")
async def preview_action(
    hub: TheHub, access: TheAccess, proposal: Proposal, seat: AsSeat = None
) -> Json:
    """What an action would do, and its odds, from what this seat knows."""
    async with hub.opened(access.match_id, access.revision) as match:
        view = match.view_to_decide(access.acting(seat, match.row.to_act))
        planner = match.assistant.planner
    return await run_in_threadpool(questions.preview, planner, view, proposal)


@router.post("/matches/{match_id}/ahead")
async def look_ahead(
    hub: TheHub, access: TheAccess, steps: Supposition, seat: AsSeat = None
) -> Ahead | None:
    """The seat's next prompt if these actions were played, or null if nothing can follow them."""
    async with hub.opened(access.match_id, access.revision) as match:
        view = match.view_to_decide(access.acting(seat, match.row.to_act))
        planner = match.assistant.planner
    return await run_in_threadpool(questions.ahead, planner, view, steps.after)


@router.get("/matches/{match_id}/links")
async def get_links(hub: TheHub, access: TheAccess, token: Token) -> Links:
    return await seating.links(hub, access, token)


@router.post("/matches/{match_id}/transfer")
async def transfer_seat(hub: TheHub, access: TheAccess) -> Transfer:
    return await seating.transfer(hub, access)


@router.get("/matches/{match_id}/invitation")
async def get_invitation(hub: TheHub, match_id: str, code: Token) -> Invitation:
    """What an invitation or a transfer code offers, without using it."""
    return await seating.invitation(hub, match_id, code)


@router.post("/matches/{match_id}/join")
async def join_match(
    hub: TheHub, match_id: str, code: Token, guest: Join, player: PlayerIfAny
) -> Seated:
    """Exchange an invitation or a transfer code for a seat's token, once."""
    return await seating.join(hub, match_id, code, guest, player)


@router.get("/matches/{match_id}/record", response_model=Json)
async def export_record(hub: TheHub, access: TheAccess) -> Response:
    """The record. It holds only what the token may know, so it is whole once the match ends."""
    record = await records.export(hub, access)
    saved_as = f'attachment; filename="{record.game}-{access.match_id}.json"'
    text = await run_in_threadpool(record.dumps)
    return Response(text, 200, {"Content-Disposition": saved_as}, "application/json")
