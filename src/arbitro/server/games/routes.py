"""What needs no match: games, content, words, odds and uploaded records."""

from functools import cache
from typing import Annotated

from fastapi import APIRouter, Query, Request, Response
from fastapi.responses import PlainTextResponse

from arbitro import __version__
from arbitro.core import language as catalogues
from arbitro.core.basics import NOBODY, Json
from arbitro.core.content import checked
from arbitro.core.errors import ArbitroError
from arbitro.games import GAME_IDS, find_game
from arbitro.server.bots.hosted import bots_on_offer
from arbitro.server.games.rulebook import Chapter, rulebook
from arbitro.server.http.dependencies import TheGame, TheHub
from arbitro.server.matches import contents, heavy, store
from arbitro.server.matches.requests import Language, PackText, Word
from arbitro.server.matches.responses import CalculatorInfo, Details, GameInfo, Health, Replay
from arbitro.server.packs.workers import ThePackWorkers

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
        bots=bots_on_offer(game),
        standing_answers=game.questions().names,
        calculators=[
            CalculatorInfo(name=name, question=calculator.question.model_json_schema())
            for name, calculator in game.calculators().items()
        ],
    )


@router.get("/games/{game}/rules/{language}")
def get_rulebook(game: TheGame, language: Language) -> list[Chapter]:
    return rulebook(game.id, language)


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


def _json(text: bytes) -> Response:
    return Response(text, media_type="application/json")


@router.post("/games/{game}/details", response_model=Details)
async def get_pack_details(
    hub: TheHub, workers: ThePackWorkers, game: TheGame, given: PackText
) -> Response:
    """The content that a match with this pack would have. The glossary is empty."""
    return _json(await heavy.details_of_pack(hub, workers, game.id, given.pack))


@router.get("/games/{game}/details/{digest}", response_model=Details)
async def get_large_details(
    hub: TheHub,
    workers: ThePackWorkers,
    game: TheGame,
    digest: Word,
    side: Annotated[list[Word] | None, Query(min_length=2, max_length=2)] = None,
) -> Response:
    """What a snapshot leaves out of a large pack's details. Its `rest` gives this address."""
    sides = None if side is None else (side[0], side[1])
    return _json(await heavy.details_of_content(hub, workers, game.id, digest, sides))


@router.post("/games/{game}/odds/{calculator}")
def calculate_odds(game: TheGame, calculator: str, question: Json) -> Json:
    calculators = game.calculators()
    if calculator not in calculators:
        raise ArbitroError("unknown-calculator", name=calculator, choices=list(calculators))
    chosen = calculators[calculator]
    return chosen.answer(checked(chosen.question, question))


_A_RECORD = {"required": True, "content": {"application/json": {"schema": {"type": "object"}}}}


@router.post("/records", response_model=Replay, openapi_extra={"requestBody": _A_RECORD})
async def open_record(
    hub: TheHub,
    workers: ThePackWorkers,
    request: Request,
    seat: Annotated[int, Query(ge=-1, le=1)] = NOBODY,
) -> Response:
    """Make a record's file ready for the replay viewer. Nothing is stored."""
    return _json(await heavy.replay(hub, workers, await request.body(), seat))
