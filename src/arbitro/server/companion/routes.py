"""Table matches. Only those who keep one can see it, and a second player joins by its code."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from fastapi import APIRouter, FastAPI, Request, Response
from fastapi.responses import HTMLResponse

from arbitro.server.companion import keeping, reference, store
from arbitro.server.companion.models import (
    NewTableMatch,
    TableJoin,
    TablePairing,
    TableScreen,
    TableSummary,
    TableTaps,
)
from arbitro.server.database.statements import count, transact
from arbitro.server.events import at_table
from arbitro.server.http.dependencies import Caller, TheGame, TheHub
from arbitro.server.http.errors import HttpError
from arbitro.server.limits import Throttle
from arbitro.server.matches import heavy
from arbitro.server.matches.requests import Language, Word
from arbitro.server.matches.tables import contents
from arbitro.server.packs.workers import ThePackWorkers
from arbitro.server.players.current import CurrentPlayer, Visitor


@asynccontextmanager
async def _lifespan(app: FastAPI) -> AsyncIterator[None]:
    rate = app.state.limits.table_taps_per_second
    app.state.table_taps = Throttle(rate, 20 * rate)
    yield


router = APIRouter(prefix="/api", tags=["table"], lifespan=_lifespan)


@router.get("/tables")
async def list_table_matches(
    hub: TheHub, player: Visitor, language: Language = "en"
) -> list[TableSummary]:
    """The latest changed comes first."""
    rows = await hub.database.read(store.list_matches, player.id)
    return await asyncio.to_thread(lambda: [keeping.summary(row, language) for row in rows])


@router.post("/tables")
async def create_table_match(
    hub: TheHub, workers: ThePackWorkers, player: CurrentPlayer, caller: Caller, wish: NewTableMatch
) -> str:
    """Its id. Its maker is at home, and the sides are chosen on its screen."""
    hub.new_matches.spend(caller)
    edition, pack = await heavy.content_of_match(hub, workers, wish.game, wish.pack)
    return await keeping.open_match(hub, edition, wish.names, player.id, 0, pack=pack)


@router.post("/tables/for-pairing")
async def open_table_pairing(
    hub: TheHub, player: CurrentPlayer, caller: Caller, asked: TablePairing
) -> str:
    """The id of the pairing's one table match, which is made when it is first asked for."""
    hub.new_matches.spend(caller)
    fixture = await hub.database.read(at_table.fixture, asked.event, asked.pairing, player.id)
    edition = await keeping.edition_of(hub, fixture.game, fixture.content)
    seat = fixture.players.index(player.id) if player.id in fixture.players else None
    more = {"pack": fixture.pack, "event_id": asked.event, "pairing": asked.pairing}
    return await keeping.open_match(hub, edition, fixture.names, player.id, seat, **more)


@router.post("/tables/{table_id}/players", status_code=204)
async def join_table_match(
    hub: TheHub, player: CurrentPlayer, table_id: Word, given: TableJoin
) -> None:
    most = hub.limits.table_matches_per_player
    await transact(hub.database, store.join, table_id, given.code, player.id, most)


@router.get("/tables/{table_id}/revision")
async def get_table_revision(hub: TheHub, player: Visitor, table_id: Word) -> int:
    """It rises with every change. A phone asks now and then, to follow the other."""
    return await hub.database.read(store.read_revision, table_id, player.id)


@router.post("/tables/{table_id}/taps")
async def send_table_taps(
    request: Request,
    hub: TheHub,
    player: Visitor,
    caller: Caller,
    table_id: Word,
    sent: TableTaps,
    language: Language = "en",
) -> TableScreen:
    """Take the taps in order, if there are any, and give the screen."""
    request.app.state.table_taps.spend(caller, 1 + len(sent.taps))
    return await keeping.take_taps(hub, table_id, player.id, sent, language)


@router.delete("/tables/{table_id}", status_code=204)
async def leave_table_match(hub: TheHub, player: Visitor, table_id: Word) -> None:
    await transact(hub.database, store.leave, table_id, player.id)


@router.get(
    "/games/{game}/reference/{language}",
    response_class=Response,
    responses={200: {"content": {"text/html": {"schema": {"type": "string"}}}}},
)
async def get_quick_reference(
    request: Request,
    hub: TheHub,
    caller: Caller,
    game: TheGame,
    language: Language,
    content: Word | None = None,
) -> Response:
    """A page of its own, with the values of the house content or of a match's."""
    request.app.state.table_taps.spend(caller)
    if content and not await hub.database.read(count, contents, contents.c.hash == content):
        raise HttpError(404, "companion-no-match")
    edition = await keeping.edition_of(hub, game.id, content)
    if edition.game is not game:
        raise HttpError(404, "companion-no-match")
    page = await asyncio.to_thread(reference.page, edition, language, content is None)
    return HTMLResponse(page, headers={"Content-Security-Policy": reference.policy()})
