"""Events. The cookie says who asks, and a link's code goes in the `Authorization` header."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import replace
from functools import partial
from typing import Annotated, Literal

from fastapi import APIRouter, Depends, FastAPI, Path, Query, Request, Response
from pydantic import BaseModel

from arbitro.club.reading import LARGEST_RESULTS
from arbitro.club.writing import results_csv, results_workbook
from arbitro.core.authoring.problems import Problem
from arbitro.server.database.statements import transact
from arbitro.server.events import access, changes, online, rounds, store, views
from arbitro.server.events.access import Viewer
from arbitro.server.events.bot_matches import BotMatches
from arbitro.server.events.requests import (
    Entering,
    EntrantChanges,
    EventChanges,
    NewEntrants,
    NewEvent,
    Verdict,
)
from arbitro.server.events.service import Events
from arbitro.server.events.views import EventLine, EventView
from arbitro.server.http.dependencies import Caller, TheHub, TokenIfAny
from arbitro.server.matches.requests import Language, Word
from arbitro.server.packs.bodies import TAKES_FILE, body_of
from arbitro.server.packs.workers import ThePackWorkers
from arbitro.server.players import current
from arbitro.server.players.current import CurrentPlayer, Visitor
from arbitro.server.rivals.models import SeatOffer

_MEDIA_TYPES = {
    "csv": "text/csv",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
}


@asynccontextmanager
async def _lifespan(app: FastAPI) -> AsyncIterator[None]:
    app.state.hub.on_end.append(online.count_match)
    app.state.events, bots = Events(app.state.hub), BotMatches(app.state.hub)
    try:
        yield
    finally:
        await bots.close()


router = APIRouter(prefix="/api/events", tags=["events"], lifespan=_lifespan)


async def _events(request: Request) -> Events:
    events: Events = request.app.state.events
    return events


TheEvents = Annotated[Events, Depends(_events)]
Number = Annotated[int, Path(ge=1, le=1 << 30)]


async def _viewer(
    request: Request, hub: TheHub, caller: Caller, player: Visitor, event_id: Word, code: TokenIfAny
) -> Viewer:
    viewer = await hub.database.read(access.admit, event_id, player.id, code)
    if request.method != "GET":
        request.app.state.events.changes.spend(caller)
    return viewer


TheViewer = Annotated[Viewer, Depends(_viewer)]


async def _organiser(viewer: TheViewer) -> Viewer:
    viewer.must_organise()
    return viewer


Organiser = Annotated[Viewer, Depends(_organiser)]


class MadeEvent(BaseModel):
    id: str


class ImportedResults(BaseModel):
    notes: list[Problem]


@router.get("")
async def list_events(hub: TheHub, player: Visitor) -> list[EventLine]:
    """Those that the player organises or has entered."""
    return await hub.database.read(views.list_events, player.id)


@router.post("", status_code=201)
async def create_event(
    events: TheEvents, workers: ThePackWorkers, player: CurrentPlayer, wish: NewEvent
) -> MadeEvent:
    return MadeEvent(id=await events.create(wish, player.id, workers))


@router.get("/{event_id}")
async def get_event(
    events: TheEvents,
    viewer: TheViewer,
    language: Language = "en",
    round: Annotated[int | None, Query(ge=1, description="The round to show.")] = None,
    known: Annotated[int | None, Query(description="If it is the revision, gives null.")] = None,
) -> EventView | None:
    return None if known == viewer.revision else await events.view(viewer, round, language)


@router.patch("/{event_id}", status_code=204)
async def change_event(events: TheEvents, viewer: Organiser, wish: EventChanges) -> None:
    await events.change(viewer, lambda _, event: changes.edit(event, wish))


@router.delete("/{event_id}", status_code=204)
async def delete_event(hub: TheHub, viewer: Organiser) -> None:
    await transact(hub.database, store.erase, viewer.event_id)


@router.post("/{event_id}/join", status_code=204)
async def join_event(
    request: Request, events: TheEvents, viewer: TheViewer, player: Visitor, entering: Entering
) -> None:
    """With an entrant's personal code, he takes that place, under its name."""
    viewer = replace(viewer, player_id=(await current.stored(request, player)).id)
    await events.change(viewer, partial(changes.join, viewer=viewer, name=entering.name))


@router.post("/{event_id}/entrants", status_code=204)
async def add_entrants(events: TheEvents, viewer: Organiser, new: NewEntrants) -> None:
    await events.add_entrants(viewer, new)


@router.patch("/{event_id}/entrants/{number}", status_code=204)
async def change_entrant(
    events: TheEvents, viewer: TheViewer, number: Number, wish: EntrantChanges
) -> None:
    work = partial(changes.edit_entrant, viewer=viewer, number=number, changes=wish)
    await events.change(viewer, work)


@router.put("/{event_id}/rounds/{number}", status_code=204)
async def pair_round(
    events: TheEvents, workers: ThePackWorkers, viewer: Organiser, number: Number
) -> None:
    """If that round has been paired already, nothing changes."""
    await events.pair(viewer, number, workers)


@router.delete("/{event_id}/rounds/{number}", status_code=204)
async def unpair_round(events: TheEvents, viewer: Organiser, number: Number) -> None:
    """The latest round, while nobody has played in it."""
    await events.change(viewer, lambda _, event: rounds.unpair(event, number))


@router.post("/{event_id}/pairings/{number}/match")
async def open_pairing(
    hub: TheHub, caller: Caller, viewer: TheViewer, player: Visitor, number: Number
) -> SeatOffer:
    return await online.open_match(hub, viewer, player, number, caller)


@router.put("/{event_id}/pairings/{number}/report", status_code=204)
async def report_result(
    events: TheEvents, viewer: TheViewer, number: Number, said: Verdict
) -> None:
    """A player's word on a match at a real table. His rival confirms it by saying the same."""
    await events.change(viewer, lambda _, event: changes.report(event, viewer, number, said.result))


@router.put("/{event_id}/pairings/{number}/result", status_code=204)
async def set_result(events: TheEvents, viewer: Organiser, number: Number, said: Verdict) -> None:
    await events.change(viewer, lambda _, event: changes.correct(event, number, said.result))


@router.get(
    "/{event_id}/results",
    response_class=Response,
    responses={200: {"content": {kind: {} for kind in _MEDIA_TYPES.values()}}},
)
async def export_results(
    events: TheEvents,
    workers: ThePackWorkers,
    viewer: TheViewer,
    format: Literal["csv", "xlsx"] = "csv",
    language: Language = "en",
) -> Response:
    """The file that `arbitro event` reads."""
    write = results_csv if format == "csv" else results_workbook
    data = await workers.run(partial(write, (await events.read(viewer)).entries(), language))
    saved_as = {"Content-Disposition": f'attachment; filename="results.{format}"'}
    return Response(data, 200, saved_as, _MEDIA_TYPES[format])


@router.post("/{event_id}/results", openapi_extra=TAKES_FILE)
async def import_results(
    request: Request,
    events: TheEvents,
    workers: ThePackWorkers,
    viewer: Organiser,
    file: Annotated[str, Query(min_length=1, max_length=255)] = "results.csv",
) -> ImportedResults:
    """Add a file's people, pairings and results. `file` is its name, for messages."""
    data = await body_of(request, LARGEST_RESULTS)
    return ImportedResults(notes=await events.import_file(viewer, data, file, workers))
