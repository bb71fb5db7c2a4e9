"""The workshop. Packs live in the user's browser, so nothing here is stored."""

import base64
import json
from dataclasses import asdict, replace
from typing import Annotated, Any, Literal

from fastapi import APIRouter, Response
from fastapi.responses import HTMLResponse, PlainTextResponse
from pydantic import BaseModel, Field, StringConstraints

from arbitro.core.authoring.cells import DateOrder
from arbitro.core.authoring.problems import Problem, ProblemsError, refusal
from arbitro.core.authoring.schema import json_schema
from arbitro.core.basics import Json
from arbitro.core.errors import ContentError
from arbitro.games import find_workshop
from arbitro.server.http.dependencies import TheGame
from arbitro.server.matches.requests import Body, Language, Word
from arbitro.workshop import packs
from arbitro.workshop.decks.reading import read_deck
from arbitro.workshop.decks.ready import deck_format, deck_text
from arbitro.workshop.files import LARGEST_PACK, check_size, text_of
from arbitro.workshop.pack_schema import pack_schema
from arbitro.workshop.printing.pages import print_pages
from arbitro.workshop.sheets.exporting import FileKind, export_sheets
from arbitro.workshop.sheets.importing import import_sheets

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
    text: str = Field("", description="The TOML that was edited, whose comments are to be kept.")

    def pack(self) -> packs.Pack:
        # As JSON, a pack is somewhat longer than as TOML, which is measured exactly later.
        check_size(len(json.dumps(self.document, ensure_ascii=False)) // 2, LARGEST_PACK, "")
        packs.parse_pack(self.text)
        return replace(packs.build_pack(self.document), source=self.text)


class WorkshopDraft(WorkshopRequest):
    write: bool = Field(True, description="False where no TOML is needed, which is quicker.")


class WorkshopImport(WorkshopRequest):
    files: list[WorkshopFile] = Field(min_length=1, max_length=5)
    dates: DateOrder | None = None
    without_house: bool = False


class WorkshopExport(WorkshopRequest):
    kind: FileKind | Literal["toml"]
    sheet: Word | None = None
    template: bool = False


class WorkshopDeckFile(WorkshopRequest):
    file: WorkshopFile


class WorkshopDeckCards(WorkshopRequest):
    cards: Copies


class WorkshopPrint(WorkshopRequest):
    side: Word | None = None
    own: bool = False


class WorkshopProblem(BaseModel):
    code: str
    params: Json
    file: str
    line: int
    field: str
    suggestion: str
    rule: str


class WorkshopHouse(BaseModel):
    data: Json
    content_schema: Json
    side_section: str
    sheets: list[str] = Field(description="The sections that have a spreadsheet.")
    shared_ids: list[str] = Field(description="Sections between which no id may be repeated.")


class WorkshopPack(BaseModel):
    document: Json
    text: str = Field(description="Its TOML.")
    data: Json = Field(description="All the content that a match with it has.")
    earlier_house: Json | None = Field(description="The house content under it, if not today's.")
    catalogue: Json
    notes: list[WorkshopProblem]


class WorkshopCheck(BaseModel):
    """Unfinished work is the usual state of an editor, so it is an answer and not a refusal."""

    pack: WorkshopPack | None
    problems: list[WorkshopProblem]


class WorkshopImported(WorkshopCheck):
    entries: dict[str, list[str]]


class WorkshopDeck(BaseModel):
    cards: dict[str, int]
    problems: list[WorkshopProblem]
    notes: list[WorkshopProblem]


class WorkshopOpened(BaseModel):
    document: Json | None
    text: str
    problems: list[WorkshopProblem]


def _listed(problems: list[Problem]) -> list[WorkshopProblem]:
    return [WorkshopProblem(**asdict(problem)) for problem in problems]


def _problems(error: ProblemsError) -> list[WorkshopProblem]:
    return _listed([*error.problems, *([Problem("workshop-more-problems")] if error.more else [])])


def _shown(
    pack: packs.Pack, language: str, notes: list[Problem], write: bool = True
) -> WorkshopPack:
    content = pack.content
    return WorkshopPack(
        document=pack.document,
        text=packs.pack_text(pack) if write else "",
        data=content.data,
        earlier_house=pack.house.content.data if pack.has_earlier_house else None,
        catalogue=content.game.catalogue(content.built, language),
        notes=_listed(notes),
    )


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
    )


@router.get("/schema/{game}")
def get_pack_schema(game: TheGame) -> Json:
    return pack_schema(game.id)


@router.post("/open")
def open_pack(file: WorkshopFile) -> WorkshopOpened:
    """Read a pack's TOML."""
    try:
        data = file.content()
        check_size(len(data), LARGEST_PACK, file.name)
        text = text_of(data, file.name)
        document = packs.load_pack(text, file.name).document
    except ProblemsError as error:
        return WorkshopOpened(document=None, text="", problems=_problems(error))
    return WorkshopOpened(document=document, text=text, problems=[])


@router.post("/check")
def check_pack(given: WorkshopDraft) -> WorkshopCheck:
    try:
        pack = given.pack()
        shown = _shown(pack, given.language, pack.notes(given.language), given.write)
    except ProblemsError as error:
        return WorkshopCheck(pack=None, problems=_problems(error))
    return WorkshopCheck(pack=shown, problems=[])


@router.post("/import")
def import_into_pack(given: WorkshopImport) -> WorkshopImported:
    """The pack with the rows of CSV or xlsx files added."""
    try:
        files = [(file.name, file.content()) for file in given.files]
        done = import_sheets(given.pack(), files, given.language, given.dates, given.without_house)
        shown = _shown(done.pack, given.language, done.notes)
    except ProblemsError as error:
        return WorkshopImported(pack=None, problems=_problems(error), entries={})
    return WorkshopImported(pack=shown, problems=[], entries=done.entries)


@router.post("/export", response_class=PlainTextResponse, responses=_A_SHEET)
def export_pack(given: WorkshopExport) -> Response:
    """A spreadsheet, or as `toml` a pack that needs no house content."""
    pack = given.pack()
    if given.kind == "toml":
        return PlainTextResponse(packs.pack_text(packs.complete_copy(pack)))
    data = export_sheets(pack, given.sheet, given.kind, given.language, given.template)
    return Response(data, media_type="text/csv" if given.kind == "csv" else _XLSX)


@router.post("/deck/read")
def read_deck_list(given: WorkshopDeckFile) -> WorkshopDeck:
    """The list need not be a whole deck."""
    content = given.pack().content
    try:
        deck = read_deck(content, given.file.content(), given.file.name, whole=False)
    except ProblemsError as error:
        return WorkshopDeck(cards={}, problems=_problems(error), notes=[])
    return WorkshopDeck(cards=deck.cards, problems=[], notes=_listed(deck.notes))


@router.post("/deck/write", response_class=PlainTextResponse)
def write_deck_list(given: WorkshopDeckCards) -> str:
    content = given.pack().content
    for card in given.cards:
        if card not in content.data[deck_format(content).card_section]:
            raise ContentError("workshop-unknown-name", value=card)
    return deck_text(content, given.cards, given.language)


@router.post("/print", response_class=HTMLResponse)
def print_pack(given: WorkshopPrint) -> str:
    """A4 pages of cards and profiles, as one self-contained document."""
    pack = given.pack()
    side = given.side and packs.find_side(pack.content, given.side)
    return print_pages(pack, given.language, side, None, given.own)
