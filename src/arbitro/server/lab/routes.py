"""The balance lab. A job's id is its only key, and nobody can list jobs."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Annotated, Any, Literal

from fastapi import APIRouter, Depends, FastAPI, Request, Response
from pydantic import BaseModel, Field

from arbitro.core.basics import Json
from arbitro.core.folders import data_folder
from arbitro.core.game import Game
from arbitro.games import find_game
from arbitro.lab.plan import Plan, Version
from arbitro.server.http.dependencies import Caller
from arbitro.server.lab.jobs import MOST_MATCHES, Jobs
from arbitro.server.matches import contents
from arbitro.server.matches.requests import Body, Language, Word
from arbitro.server.matches.responses import Refusal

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


class LabJob(BaseModel):
    id: str
    game: str
    state: Literal["queued", "running", "reporting", "finished", "stopped", "failed"]
    matches: int
    done: int
    seconds: float
    reported: int = Field(description="The matches that the results cover; 0 if there are none.")
    problem: Refusal | None
    outdated: bool = Field(
        description="Another version began it. Resuming only reports on the matches played."
    )


@asynccontextmanager
async def _lifespan(app: FastAPI) -> AsyncIterator[None]:
    app.state.lab = Jobs(data_folder() / "lab" / "jobs")
    try:
        yield
    finally:
        await asyncio.to_thread(app.state.lab.close)


async def _jobs(request: Request) -> Jobs:
    jobs: Jobs = request.app.state.lab
    return jobs


TheJobs = Annotated[Jobs, Depends(_jobs)]
router = APIRouter(prefix="/api/lab", tags=["lab"], lifespan=_lifespan)


def _version(game: Game[Any, Any], pack: str | None) -> Version:
    edition, name = (
        (contents.house(game.id), "") if pack is None else contents.from_pack(game, pack)
    )
    return Version(edition.text, name)


@router.post("/jobs", status_code=201)
def start_lab_job(asked: LabRequest, jobs: TheJobs, caller: Caller) -> LabJob:
    game = find_game(asked.game)
    # The plan has no `bot_folder`, so no name from the network is ever imported.
    plan = Plan(
        game=game.id,
        versions=tuple(_version(game, pack) for pack in asked.packs),
        matches=asked.matches,
        seed=asked.seed,
        bots=asked.bots,
        home=asked.sides[0],
        away=asked.sides[1],
        options=asked.options,
    )
    plan.check()
    return lab_job(jobs.create(plan, caller), jobs)


@router.get("/jobs/{job_id}")
def lab_job(job_id: Word, jobs: TheJobs) -> LabJob:
    return LabJob(id=job_id, **jobs.status(job_id))


@router.post("/jobs/{job_id}/stop")
def stop_lab_job(job_id: Word, jobs: TheJobs) -> LabJob:
    """It keeps the matches played, and reports on them."""
    jobs.stop(job_id)
    return lab_job(job_id, jobs)


@router.post("/jobs/{job_id}/resume")
def resume_lab_job(job_id: Word, jobs: TheJobs, caller: Caller) -> LabJob:
    jobs.resume(job_id, caller)
    return lab_job(job_id, jobs)


@router.post("/jobs/{job_id}/repeat", status_code=201)
def repeat_lab_job(job_id: Word, jobs: TheJobs, caller: Caller) -> LabJob:
    """Starts a new job with the same content, sides, bots and seed."""
    return lab_job(jobs.repeat(job_id, caller), jobs)


@router.delete("/jobs/{job_id}", status_code=204)
def delete_lab_job(job_id: Word, jobs: TheJobs) -> None:
    jobs.delete(job_id)


def _file(media_type: str) -> dict[str, Any]:
    """With a media type on the response class, FastAPI would declare refusals as that type too."""
    content = {media_type: {"schema": {"type": "string"}}}
    return {"response_class": Response, "responses": {200: {"content": content}}}


@router.get("/jobs/{job_id}/report", **_file("text/html"))
def lab_report(job_id: Word, jobs: TheJobs, language: Language = "en") -> Response:
    headers = {"Content-Security-Policy": _REPORT_POLICY}
    return Response(jobs.result(job_id, language, "html"), 200, headers, "text/html")


@router.get("/jobs/{job_id}/csv", **_file("text/csv"))
def lab_spreadsheet(job_id: Word, jobs: TheJobs, language: Language = "en") -> Response:
    return Response(jobs.result(job_id, language, "csv"), media_type="text/csv")
