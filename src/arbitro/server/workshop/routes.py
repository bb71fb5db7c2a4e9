"""What the workshop asks about a pack that is being edited. Nothing here is stored."""

import base64
from functools import cache
from typing import Annotated, Any

from fastapi import APIRouter, Response
from fastapi.responses import PlainTextResponse
from pydantic import BaseModel, Field, StringConstraints

from arbitro.core.authoring.cells import DateOrder
from arbitro.core.authoring.faces import Selection
from arbitro.core.authoring.problems import ProblemsError, refusal
from arbitro.core.authoring.schema import json_schema
from arbitro.core.basics import Json
from arbitro.core.errors import ContentError
from arbitro.games import find_game, find_workshop
from arbitro.server.http.dependencies import TheGame
from arbitro.server.matches.requests import Body, Language, NewMatch, Word
from arbitro.server.packs.bodies import in_worker
from arbitro.server.workshop.answers import (
    WorkshopPack,
    WorkshopProblem,
    built,
    listed,
    problems_of,
    shown,
)
from arbitro.workshop import packs
from arbitro.workshop.decks.reading import read_deck
from arbitro.workshop.decks.ready import deck_format, deck_text
from arbitro.workshop.differences import Difference
from arbitro.workshop.pack_schema import pack_schema
from arbitro.workshop.sheets.exporting import FileKind, export_sheets
from arbitro.workshop.sheets.importing import import_sheets
from arbitro.workshop.trying import set_up

router = APIRouter(prefix="/api/workshop", tags=["workshop"])

_XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
_A_SHEET: dict[int | str, dict[str, Any]] = {200: {"content": {"text/csv": {}, _XLSX: {}}}}

Copies = Annotated[dict[Word, Annotated[int, Field(ge=0, le=9)]], Field(max_length=200)]


class WorkshopFile(Body):
    name: Annotated[str, StringConstraints(max_length=255)]
    data: str = Field(description="The file's bytes, in Base64.")

    def content(self) -> bytes:
        try:
            return base64.b64decode(self.data, validate=True)
        except ValueError as error:
            raise refusal("not-text", self.name) from error


class WorkshopRequest(Body):
    document: Json = Field(description="A pack as JSON, with the same keys as its TOML.")
    language: Language = "en"

    def pack(self) -> packs.Pack:
        return built(self.document)


class WorkshopImport(WorkshopRequest):
    files: list[WorkshopFile] = Field(min_length=1, max_length=5)
    dates: DateOrder | None = None
    without_house: bool = False


class WorkshopExport(WorkshopRequest):
    kind: FileKind
    sheet: Word | None = None
    template: bool = False


class WorkshopDeckFile(WorkshopRequest):
    file: WorkshopFile


class WorkshopDeckCards(WorkshopRequest):
    cards: Copies


class WorkshopEntry(WorkshopRequest):
    section: Word
    id: Word


class WorkshopTrial(BaseModel):
    match: NewMatch


class WorkshopHouse(BaseModel):
    data: Json
    content_schema: Json
    side_section: str
    sheets: list[str] = Field(description="The sections that have a spreadsheet.")
    shared_ids: list[str] = Field(description="Sections between which no id may be repeated.")
    pictured: list[str] = Field(description="The sections whose entries may have a picture.")
    tried: list[str] = Field(description="The sections whose entries can be tried in a position.")


class WorkshopCheck(BaseModel):
    """Unfinished work is the usual state of an editor, so it is an answer and not a refusal."""

    pack: WorkshopPack | None
    problems: list[WorkshopProblem]


class WorkshopImported(WorkshopCheck):
    changes: list[Difference]


class WorkshopDeck(BaseModel):
    cards: dict[str, int]
    problems: list[WorkshopProblem]
    notes: list[WorkshopProblem]


@cache
def _printed_sections(game_id: str) -> list[str]:
    faces = find_workshop(game_id).faces(find_game(game_id).house, "en", Selection())
    return list(dict.fromkeys(face.section for face in faces))


@router.get("/house/{game}")
def get_workshop_house(game: TheGame) -> WorkshopHouse:
    """The house content as packs write it, and the bounds of every field."""
    workshop = find_workshop(game.id)
    return WorkshopHouse(
        data=game.house.data,
        content_schema=json_schema(game.schema),
        side_section=game.side_section,
        sheets=list(workshop.layouts),
        shared_ids=list(workshop.shared_ids),
        pictured=_printed_sections(game.id),
        tried=list(workshop.tried),
    )


@router.get("/schema/{game}")
def get_pack_schema(game: TheGame) -> Json:
    return pack_schema(game.id)


@in_worker(router, "/check")
def check_pack(given: WorkshopRequest) -> WorkshopCheck:
    try:
        pack = shown(given.pack(), given.language)
    except ProblemsError as error:
        return WorkshopCheck(pack=None, problems=problems_of(error))
    return WorkshopCheck(pack=pack, problems=[])


@in_worker(router, "/trial")
def set_up_trial(given: WorkshopEntry) -> WorkshopTrial:
    """A match to ask for, in which one entry of the pack can be tried out."""
    pack, trial = set_up(given.pack(), given.section, given.id)
    text, sides, position = packs.pack_text(pack), trial.sides, trial.position
    match = {
        "game": pack.game,
        "mode": "shared",
        "pack": text,
        "sides": sides,
        "position": position,
    }
    return WorkshopTrial(match=NewMatch.model_validate(match))


@in_worker(router, "/import")
def import_into_pack(given: WorkshopImport) -> WorkshopImported:
    """The pack with the rows of CSV or xlsx files added."""
    try:
        files = [(file.name, file.content()) for file in given.files]
        done = import_sheets(given.pack(), files, given.language, given.dates, given.without_house)
        pack = shown(done.pack, given.language, done.notes)
    except ProblemsError as error:
        return WorkshopImported(pack=None, problems=problems_of(error), changes=[])
    return WorkshopImported(pack=pack, problems=[], changes=done.changes)


@in_worker(router, "/export", response_class=PlainTextResponse, responses=_A_SHEET)
def export_spreadsheet(given: WorkshopExport) -> Response:
    data = export_sheets(given.pack(), given.sheet, given.kind, given.language, given.template)
    return Response(data, media_type="text/csv" if given.kind == "csv" else _XLSX)


@in_worker(router, "/deck/read")
def read_deck_list(given: WorkshopDeckFile) -> WorkshopDeck:
    """The list need not be a whole deck."""
    content = given.pack().content
    try:
        deck = read_deck(content, given.file.content(), given.file.name, whole=False)
    except ProblemsError as error:
        return WorkshopDeck(cards={}, problems=problems_of(error), notes=[])
    return WorkshopDeck(cards=deck.cards, problems=[], notes=listed(deck.notes))


@in_worker(router, "/deck/write", response_class=PlainTextResponse)
def write_deck_list(given: WorkshopDeckCards) -> Response:
    content = given.pack().content
    for card in given.cards:
        if card not in content.data[deck_format(content).card_section]:
            raise ContentError("workshop-unknown-name", value=card)
    return PlainTextResponse(deck_text(content, given.cards, given.language))
