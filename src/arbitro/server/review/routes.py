"""Reviews, hints and puzzles over HTTP."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial
from typing import Annotated, Any, TypeVar

from fastapi import APIRouter, Depends, FastAPI, Query, Request
from fastapi.responses import StreamingResponse

from arbitro.core.basics import Json
from arbitro.core.flow import input_to_json
from arbitro.review import puzzles
from arbitro.review.hands import hands_of
from arbitro.review.models import HeldCards, Puzzle
from arbitro.server.database.statements import transact
from arbitro.server.http.dependencies import Caller, TheAccess, TheGame, TheHub
from arbitro.server.http.errors import HttpError
from arbitro.server.matches import heavy, hints
from arbitro.server.matches.hub import Hub
from arbitro.server.matches.live_match import LiveMatch
from arbitro.server.matches.requests import Word
from arbitro.server.matches.responses import Seated
from arbitro.server.matches.routes import AsSeat
from arbitro.server.packs.workers import PackWorkers
from arbitro.server.players.current import PlayerIfAny, Visitor
from arbitro.server.review import mistakes, reviewing, tasks
from arbitro.server.review.models import (
    Agreement,
    Hint,
    Mistakes,
    Posing,
    PuzzleAnswer,
    PuzzlePosition,
    PuzzleProposal,
    ReviewLine,
)
from arbitro.server.review.reviewing import Reviews, Source
from arbitro.server.review.workers import QuickWorkers, SlowWorkers

P = TypeVar("P", bound=Posing)


@asynccontextmanager
async def _lifespan(app: FastAPI) -> AsyncIterator[None]:
    app.state.reviews = Reviews(app.state.limits)
    app.state.hint_workers = PackWorkers(app.state.limits.bot_seconds)
    try:
        yield
    finally:
        await app.state.hint_workers.close()


router = APIRouter(prefix="/api", tags=["review"], lifespan=_lifespan)


class _Lines(StreamingResponse):
    media_type = "application/x-ndjson"


async def _stored(hub: TheHub, workers: SlowWorkers, access: TheAccess) -> Source:
    return await Source.of_match(hub, workers, access)


async def _uploaded(hub: TheHub, workers: SlowWorkers, request: Request, caller: Caller) -> Source:
    file = await request.body()
    hub.heavy_bytes.spend(caller, len(file))
    return Source(hub, workers, file)


def _add_routes(path: str, name: str, find_source: Any, extra: Json | None) -> None:
    """The same three for a match of this server and for an uploaded record."""
    given = Depends(find_source)
    post = partial(router.post, openapi_extra=extra)

    @post(
        f"{path}/review",
        name=f"review_{name}",
        response_class=_Lines,
        responses={200: {"model": ReviewLine}},
    )
    async def review(
        request: Request, player: Visitor, caller: Caller, source: Source = given
    ) -> _Lines:
        """One JSON object a line, as the work goes on. A player's own mistakes are kept."""
        reviews: Reviews = request.app.state.reviews
        made = reviews.lines(source, player, caller)
        lines = (f"{line.model_dump_json()}\n" async for line in made)
        # Compressed or buffered, the progress would all arrive at the end.
        return _Lines(lines, headers={"Content-Encoding": "identity", "X-Accel-Buffering": "no"})

    @post(f"{path}/hands", name=f"get_hands_of_{name}")
    async def hands(source: Source = given) -> list[HeldCards]:
        """Each change of either hand, in order."""
        return await source.run(hands_of)

    @post(f"{path}/play-on", name=f"play_on_from_{name}", status_code=201)
    async def play_on(
        player: PlayerIfAny,
        caller: Caller,
        events: Annotated[int, Query(ge=0, description="It starts at the next decision.")],
        seat: Annotated[int | None, Query(ge=0, le=1, description="Or whoever decides.")] = None,
        bot: Word = "standard",
        source: Source = given,
    ) -> Seated:
        """A new match against a bot, from a point of this one."""
        return await reviewing.play_on(source, events, seat, bot, player, caller)


_A_RECORD = {"required": True, "content": {"application/json": {"schema": {"type": "object"}}}}
_add_routes("/matches/{match_id}", "match", _stored, None)
_add_routes("/records", "record", _uploaded, {"requestBody": _A_RECORD})


@router.get("/matches/{match_id}/hint")
async def get_hint(
    hub: TheHub,
    workers: QuickWorkers,
    access: TheAccess,
    seat: AsSeat = None,
    quick: Annotated[bool, Query(description="The `standard` bot's choice, unworded.")] = False,
) -> Hint:
    """A good action and its reason, from what this seat knows. Online, both must have agreed."""
    async with hub.opened(access.match_id, access.revision) as match:
        acting = access.acting(seat, match.row.to_act)
        hints.check(match.row)
        setup, position = match.view_to_decide(acting).setup, match.playing().position
        assert match.edition is not None
        state = setup.game.store(position.checkpoint.state)
        inputs = [input_to_json(answer) for answer in position.inputs]
        task = tasks.HintTask(setup.game.id, match.edition.text, setup.sides, state, inputs)
        version = match.row.version
    advice = await workers.run(task.quick if quick else task.explained)
    return Hint(version=version, action=advice.action, text=advice.text, reason=advice.reason)


@router.post("/matches/{match_id}/hints", status_code=204)
async def agree_to_hints(hub: TheHub, access: TheAccess, given: Agreement) -> None:
    """Ask for hints in an online match or agree to them, or else decline or end them."""

    async def work(match: LiveMatch) -> None:
        seat = access.acting(None, match.row.to_act)
        await hub.confirm(access, match)
        hints.answer(match, seat, given.agree)

    await hub.change(access.match_id, access.revision, work)


@router.get("/games/{game}/puzzles")
def list_puzzles(game: TheGame) -> list[Puzzle]:
    return puzzles.shipped(game.id)


@router.get("/me/mistakes")
async def list_mistakes(hub: TheHub, player: Visitor) -> Mistakes:
    """Those of the reviews that he has opened, the latest first."""
    kept = await hub.database.read(mistakes.read, player.id)
    return Mistakes(puzzles=kept, full=len(kept) >= mistakes.MOST)


@router.delete("/me/mistakes/{puzzle_id}", status_code=204)
async def remove_mistake(hub: TheHub, player: Visitor, puzzle_id: Word) -> None:
    await transact(hub.database, mistakes.remove, player.id, puzzle_id)


async def _with_content(hub: Hub, given: P) -> P:
    digest = given.puzzle.content
    if given.content is None and isinstance(digest, str):
        stored = await hub.database.read(heavy.find_content, digest) if digest.isalnum() else None
        if not stored:
            raise HttpError(404, "puzzle-gone")
        given.content = stored
    return given


@router.post("/puzzles/position")
async def pose_puzzle(hub: TheHub, workers: QuickWorkers, given: Posing) -> PuzzlePosition:
    return await workers.run(partial(tasks.pose, await _with_content(hub, given)))


@router.post("/puzzles/preview")
async def preview_in_puzzle(hub: TheHub, workers: QuickWorkers, given: PuzzleProposal) -> Json:
    return await workers.run(partial(tasks.preview, await _with_content(hub, given)))


@router.post("/puzzles/answer")
async def answer_puzzle(
    hub: TheHub, workers: QuickWorkers, given: PuzzleAnswer
) -> puzzles.PuzzleGrade:
    return await workers.run(partial(tasks.grade, await _with_content(hub, given)))
