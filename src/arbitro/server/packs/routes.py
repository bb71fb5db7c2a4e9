"""A player's packs. To anybody else, a pack does not exist unless he holds its link."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial
from typing import Annotated, Any

from fastapi import APIRouter, Depends, FastAPI, Path, Query, Request, Response
from fastapi.responses import HTMLResponse, PlainTextResponse

from arbitro.server.database.connection import Database
from arbitro.server.database.statements import transact
from arbitro.server.http.dependencies import Caller, TheHub, TheLimits, Token
from arbitro.server.http.errors import HttpError
from arbitro.server.limits import Throttle
from arbitro.server.matches.requests import Language, Word
from arbitro.server.packs import adoption, drafts, pictures, store, tasks
from arbitro.server.packs.bodies import TAKES_FILE, TAKES_JSON, body_of, json_response, parsed
from arbitro.server.packs.models import (
    DraftWrite,
    KeptPack,
    Number,
    OpenPack,
    PackDraft,
    PackList,
    PackRevision,
    SharedPack,
    StoredPicture,
)
from arbitro.server.packs.quota import Quota
from arbitro.server.packs.saving import Saver
from arbitro.server.packs.workers import PackWorkers, ThePackWorkers
from arbitro.server.players.current import CurrentPlayer, Visitor
from arbitro.workshop.files import LARGEST_PACK_FILE
from arbitro.workshop.pictures import HASH, MEDIA_TYPE, picture_hash, prepare_picture


@asynccontextmanager
async def _lifespan(app: FastAPI) -> AsyncIterator[None]:
    app.state.pack_workers = PackWorkers(app.state.limits.pack_seconds)
    # Drafts need no worker, and share the disk with every match's moves.
    app.state.draft_writes = Throttle(rate=5, burst=30)
    daily = app.state.limits.pack_bytes_per_day
    app.state.pack_growth = Throttle(daily / 86_400, daily, "packs-too-much-today")
    try:
        yield
    finally:
        await app.state.pack_workers.close()


router = APIRouter(prefix="/api", tags=["packs"], lifespan=_lifespan)


async def _database(hub: TheHub) -> Database:
    return hub.database


TheDatabase = Annotated[Database, Depends(_database)]


async def _own_pack(database: TheDatabase, player: Visitor, pack_id: Word) -> store.PackRow:
    return await database.read(store.own_pack, player.id, pack_id)


async def _shared_pack(database: TheDatabase, code: Token) -> store.PackRow:
    return await database.read(store.shared_pack, code)


async def _saver(
    request: Request, database: TheDatabase, workers: ThePackWorkers, address: Caller
) -> Saver:
    state = request.app.state
    return Saver(database, workers, Quota(state.limits, state.pack_growth, address))


OwnPack = Annotated[Any, Depends(_own_pack)]
LinkedPack = Annotated[Any, Depends(_shared_pack)]
TheSaver = Annotated[Saver, Depends(_saver)]
NewId = Annotated[Word, Query(description="Chosen by the sender, so that he may safely resend.")]
Base = Annotated[Number, Query(description="The revision that the sender last saw.")]
Name = Annotated[str, Query(max_length=255)]


# The list


@router.get("/packs")
async def list_packs(database: TheDatabase, player: CurrentPlayer, limits: TheLimits) -> PackList:
    return await database.read(store.list_packs, player.id, limits)


@router.post("/packs")
async def create_pack(
    saver: TheSaver, player: CurrentPlayer, id: NewId, game: Word, name: Name
) -> KeptPack:
    return await saver.create(player.id, id, partial(tasks.create, game, name))


@router.post("/packs/import", openapi_extra=TAKES_FILE)
async def import_pack(
    request: Request,
    saver: TheSaver,
    player: CurrentPlayer,
    id: NewId,
    file: Name = "",
    name: Name | None = None,
) -> KeptPack:
    """Add a pack from its file, with a new `name` if one is given."""
    data = await body_of(request, LARGEST_PACK_FILE)
    return await saver.create(player.id, id, partial(tasks.import_file, data, file, name))


@router.post("/packs/adopt", openapi_extra=TAKES_JSON)
async def adopt_pack(
    request: Request, saver: TheSaver, player: CurrentPlayer, id: NewId
) -> KeptPack:
    """Take in a pack that the first release kept in the browser, valid or not, with its drafts."""
    given = await saver.workers.run(partial(adoption.read, await body_of(request)))
    return await transact(saver.database, adoption.adopt, player.id, id, given, saver.quota)


# One pack


@router.get("/packs/{pack_id}", response_model=OpenPack)
async def open_pack(
    database: TheDatabase, workers: ThePackWorkers, pack: OwnPack, language: Language = "en"
) -> Response:
    latest = tasks.Latest(pack.revision, await database.read(store.read_text, pack))
    return json_response(await workers.run(partial(tasks.open_pack, latest, language)))


@router.put("/packs/{pack_id}", response_model=OpenPack, openapi_extra=TAKES_JSON)
async def save_pack(
    request: Request, saver: TheSaver, pack: OwnPack, base: Base, key: NewId
) -> Response:
    """Merges with any newer revision. If both changed one entry, a 409 lists the conflicts."""
    return json_response(await saver.save(pack, base, key, await body_of(request)))


@router.delete("/packs/{pack_id}", status_code=204)
async def delete_pack(database: TheDatabase, pack: OwnPack) -> None:
    await transact(database, store.delete_pack, pack)


@router.get("/packs/{pack_id}/text", response_class=PlainTextResponse)
async def get_pack_text(
    database: TheDatabase, pack: OwnPack, revision: Number | None = None
) -> str:
    """Its TOML, as a match takes it: pictures are named by their hashes."""
    return await database.read(store.read_text, pack, revision)


@router.get("/packs/{pack_id}/file", response_class=PlainTextResponse)
async def export_pack(
    database: TheDatabase,
    workers: ThePackWorkers,
    pack: OwnPack,
    revision: Number | None = None,
    whole: bool = False,
) -> bytes:
    """Its TOML with its pictures inside. If `whole`, it needs no house content."""
    fetch = partial(database.read, store.read_with_pictures, pack, revision)
    return await workers.run_on(fetch, partial(tasks.export, whole))


@router.get("/packs/{pack_id}/pages", response_class=HTMLResponse)
async def print_pack(
    database: TheDatabase,
    workers: ThePackWorkers,
    pack: OwnPack,
    language: Language = "en",
    side: Word | None = None,
    own: bool = False,
) -> Response:
    """A4 pages of cards and profiles, as one self-contained document."""
    fetch = partial(database.read, store.read_with_pictures, pack)
    return HTMLResponse(await workers.run_on(fetch, partial(tasks.print_pack, language, side, own)))


# Its history and its drafts


@router.get("/packs/{pack_id}/revisions")
async def list_revisions(
    database: TheDatabase, pack: OwnPack, before: Number | None = None
) -> list[PackRevision]:
    """Fifty at a time, from the latest back."""
    return await database.read(store.list_revisions, pack, before or pack.revision + 1)


@router.post("/packs/{pack_id}/revisions/{number}/restore", status_code=204)
async def restore_revision(
    saver: TheSaver, pack: OwnPack, number: Number, base: Base, key: NewId
) -> None:
    await saver.restore(pack, number, base, key)


@router.delete("/packs/{pack_id}/revisions", status_code=204)
async def delete_earlier_revisions(database: TheDatabase, pack: OwnPack) -> None:
    await transact(database, store.delete_earlier_revisions, pack)


@router.get("/packs/{pack_id}/drafts", response_model=list[PackDraft])
async def list_drafts(database: TheDatabase, pack: OwnPack) -> Response:
    return json_response(await database.read(drafts.read_drafts, pack))


@router.post("/packs/{pack_id}/drafts", status_code=204, openapi_extra=TAKES_JSON)
async def write_draft(request: Request, saver: TheSaver, pack: OwnPack) -> None:
    request.app.state.draft_writes.spend(pack.player_id)
    draft = parsed(DraftWrite, await body_of(request, drafts.LARGEST_DRAFT))
    await transact(saver.database, drafts.write_drafts, pack, [draft], saver.quota)


# Links


@router.put("/packs/{pack_id}/link")
async def share_pack(database: TheDatabase, pack: OwnPack) -> KeptPack:
    return await transact(database, store.set_shared, pack, True)


@router.delete("/packs/{pack_id}/link")
async def stop_sharing_pack(database: TheDatabase, pack: OwnPack) -> KeptPack:
    return await transact(database, store.set_shared, pack, False)


@router.get("/shared-pack", response_model=SharedPack)
async def get_shared_pack(
    database: TheDatabase, workers: ThePackWorkers, pack: LinkedPack
) -> Response:
    """The latest revision of the pack whose link's code is the token."""
    text = await database.read(store.read_text, pack)
    return json_response(await workers.run(partial(tasks.describe_shared, text)))


@router.get("/shared-pack/file", response_class=PlainTextResponse)
async def export_shared_pack(
    database: TheDatabase, workers: ThePackWorkers, pack: LinkedPack
) -> bytes:
    return await export_pack(database, workers, pack)


# Pictures


@router.post("/pictures", openapi_extra=TAKES_FILE)
async def add_picture(request: Request, saver: TheSaver, player: CurrentPlayer) -> StoredPicture:
    picture = await saver.workers.run(partial(prepare_picture, await request.body()))
    digest = picture_hash(picture)
    await transact(saver.database, pictures.upload, player.id, {digest: picture}, saver.quota)
    return StoredPicture(hash=digest)


@router.get(
    "/pictures/{digest}", response_class=Response, responses={200: {"content": {MEDIA_TYPE: {}}}}
)
async def get_picture(
    database: TheDatabase, digest: Annotated[str, Path(pattern=f"^{HASH}$")]
) -> Response:
    """For anybody who has been told its hash, as a rival and a spectator are."""
    if (picture := await database.read(pictures.read_picture, digest)) is None:
        raise HttpError(404, "packs-no-picture")
    for_ever = {"Cache-Control": "private, max-age=31536000, immutable"}
    return Response(picture, media_type=MEDIA_TYPE, headers=for_ever)


@router.delete("/pictures", status_code=204)
async def delete_unused_pictures(database: TheDatabase, player: CurrentPlayer) -> None:
    """Those that no revision or draft of his packs names. Matches that showed them lose them."""
    await transact(database, pictures.delete_unused, player.id)
