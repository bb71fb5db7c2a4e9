"""The balance lab."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Annotated, Any

from fastapi import APIRouter, Depends, FastAPI, Request, Response
from pydantic import Field

from arbitro.core.basics import Json
from arbitro.core.folders import data_folder
from arbitro.games import find_game
from arbitro.lab.plan import Plan, Version
from arbitro.server.http.dependencies import Caller
from arbitro.server.lab.jobs import Jobs
from arbitro.server.lab.store import LabJob, report_name
from arbitro.server.matches import contents
from arbitro.server.matches.requests import Body, Language, Word
from arbitro.server.packs.playing import check_pack
from arbitro.server.packs.workers import ClientWorkers, ThePackWorkers
from arbitro.server.players.current import PlayerIfAny, Visitor

MOST_MATCHES = 20_000
_REPORT_POLICY = "sandbox; default-src 'none'; img-src data:; style-src 'unsafe-inline'"


class LabRequest(Body):
    game: Word
    packs: list[str | None] = Field(
        [None],
        min_length=1,
        max_length=2,
        description="Each is TOML, or null for the house content. Two are compared.",
    )
    sides: tuple[Word | None, Word | None] = Field(
        (None, None), description="Home and away. An unnamed side is drawn for each match."
    )
    bots: tuple[Word, Word] = ("standard", "standard")
    matches: int = Field(200, ge=1, le=MOST_MATCHES)
    seed: int = Field(0, ge=0, le=2**53)
    options: Json = Field({}, description="The game's own options; see its reference page.")


@asynccontextmanager
async def _lifespan(app: FastAPI) -> AsyncIterator[None]:
    app.state.lab = Jobs(app.state.hub.database, app.state.limits, data_folder() / "lab" / "jobs")
    try:
        yield
    finally:
        await app.state.lab.queue.close()


async def _jobs(request: Request) -> Jobs:
    jobs: Jobs = request.app.state.lab
    return jobs


TheJobs = Annotated[Jobs, Depends(_jobs)]


async def _job(job_id: Word, jobs: TheJobs, player: Visitor) -> LabJob:
    return await jobs.find(job_id, player.id)


TheJob = Annotated[LabJob, Depends(_job)]
router = APIRouter(prefix="/api/lab", tags=["lab"], lifespan=_lifespan)


async def _version(workers: ClientWorkers, game_id: str, text: str | None) -> Version:
    if text is None:
        return Version(contents.house(game_id).text, "")
    pack = await check_pack(workers, game_id, text)
    return Version(pack.content, pack.name)


@router.post("/jobs", status_code=201)
async def start_lab_job(
    asked: LabRequest, jobs: TheJobs, workers: ThePackWorkers, player: PlayerIfAny, caller: Caller
) -> LabJob:
    """With a cookie it is that player's. With none, its id is the only key to it."""
    game = find_game(asked.game)
    # The plan has no `bot_folder`, so no name from the network is ever imported.
    plan = Plan(
        game=game.id,
        versions=tuple([await _version(workers, game.id, pack) for pack in asked.packs]),
        matches=asked.matches,
        seed=asked.seed,
        bots=asked.bots,
        home=asked.sides[0],
        away=asked.sides[1],
        options=asked.options,
    )
    return await jobs.create(plan, player.id, caller)


@router.get("/jobs")
async def list_lab_jobs(jobs: TheJobs, player: Visitor) -> list[LabJob]:
    """The player's, the latest first."""
    return await jobs.of_player(player.id)


@router.get("/jobs/{job_id}")
async def lab_job(job: TheJob) -> LabJob:
    return job


@router.post("/jobs/{job_id}/stop")
async def stop_lab_job(job: TheJob, jobs: TheJobs, player: Visitor) -> LabJob:
    """It keeps the matches played, and reports on them."""
    await jobs.stop(job)
    return await jobs.find(job.id, player.id)


@router.post("/jobs/{job_id}/resume")
async def resume_lab_job(job: TheJob, jobs: TheJobs, player: Visitor, caller: Caller) -> LabJob:
    await jobs.resume(job, caller)
    return await jobs.find(job.id, player.id)


@router.post("/jobs/{job_id}/repeat", status_code=201)
async def repeat_lab_job(job: TheJob, jobs: TheJobs, player: PlayerIfAny, caller: Caller) -> LabJob:
    """Starts a new job with the same content, sides, bots and seed."""
    return await jobs.repeat(job, player.id, caller)


@router.delete("/jobs/{job_id}", status_code=204)
async def delete_lab_job(job: TheJob, jobs: TheJobs) -> None:
    await jobs.delete(job)


def _file(media_type: str) -> dict[str, Any]:
    """With a media type on the response class, FastAPI would declare refusals as that type too."""
    content = {media_type: {"schema": {"type": "string"}}}
    return {"response_class": Response, "responses": {200: {"content": content}}}


@router.get("/jobs/{job_id}/report", **_file("text/html"))
async def lab_report(job: TheJob, jobs: TheJobs, language: Language = "en") -> Response:
    headers = {"Content-Security-Policy": _REPORT_POLICY}
    return Response(await jobs.file(job, report_name(language, "html")), 200, headers, "text/html")


@router.get("/jobs/{job_id}/csv", **_file("text/csv"))
async def lab_spreadsheet(job: TheJob, jobs: TheJobs, language: Language = "en") -> Response:
    return Response(await jobs.file(job, report_name(language, "csv")), media_type="text/csv")
