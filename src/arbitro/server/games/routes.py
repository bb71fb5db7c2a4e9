"""What needs no match: games, content, words, odds and uploaded records."""

from functools import cache
from typing import Annotated

from fastapi import APIRouter, Query, Request
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import PlainTextResponse

from arbitro import __version__
from arbitro.bots import LADDER
from arbitro.core import language as catalogues
from arbitro.core.basics import NOBODY, Json
from arbitro.core.content import checked
from arbitro.core.errors import ArbitroError
from arbitro.games import GAME_IDS, find_game
from arbitro.server.http.dependencies import TheGame, TheHub
from arbitro.server.matches import contents, records, store
from arbitro.server.matches.requests import Language, PackText
from arbitro.server.matches.responses import CalculatorInfo, Details, GameInfo, Health, Replay

router = APIRouter(prefix="/api", tags=["games"])


@router.get("/health")
async def get_health(hub: TheHub) -> Health:
    """200 if the database answers, and 503 if not."""
    await hub.database.read(store.probe)
    return Health(status="ok", version=__version__, database=hub.database.dialect)


@cache
def _game_info(game_id: str) -> GameInfo:
    game = find_game(game_id)
    return GameInfo(
        id=game.id,
        rules_version=game.rules_version,
        bots=[name for name in LADDER if name == "random" or name in game.bots()],
        calculators=[
            CalculatorInfo(name=name, question=calculator.question.model_json_schema())
            for name, calculator in game.calculators().items()
        ],
    )


@router.get("/games")
def list_games() -> list[GameInfo]:
    return [_game_info(game_id) for game_id in GAME_IDS]


@router.get("/messages/{language}", response_class=PlainTextResponse)
def get_messages(language: Language) -> str:
    """The whole Fluent catalogue."""
    return catalogues.catalogue(language)


@router.get("/games/{game}/catalogue")
def get_catalogue(game: TheGame, language: Language = "en") -> Json:
    """The house content, for display."""
    return contents.house(game.id).catalogue[language]


@router.post("/games/{game}/details")
def get_pack_details(game: TheGame, given: PackText) -> Details:
    """The content that a match with this pack would have. The glossary is empty."""
    edition, name = contents.from_pack(game, given.pack)
    return edition.details(None, name)


@router.post("/games/{game}/odds/{calculator}")
def calculate_odds(game: TheGame, calculator: str, question: Json) -> Json:
    calculators = game.calculators()
    if calculator not in calculators:
        raise ArbitroError("unknown-calculator", name=calculator, choices=list(calculators))
    chosen = calculators[calculator]
    return chosen.answer(checked(chosen.question, question))


_A_RECORD = {"required": True, "content": {"application/json": {"schema": {"type": "object"}}}}


@router.post("/records", openapi_extra={"requestBody": _A_RECORD})
async def open_record(
    request: Request, seat: Annotated[int, Query(ge=-1, le=1)] = NOBODY
) -> Replay:
    """Make a record's file ready for the replay viewer. Nothing is stored."""
    return await run_in_threadpool(records.replay, await request.body(), seat)
