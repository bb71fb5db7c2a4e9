"""Queries about simulations. They are in the database, so any process can answer for any."""

import hashlib
import time
from collections.abc import Mapping, Sequence
from typing import Any, Literal

import sqlalchemy as sa
from pydantic import BaseModel, Field

from arbitro.core.basics import Json
from arbitro.core.errors import ArbitroError
from arbitro.lab.plan import code_hash
from arbitro.server.database.statements import count, insert
from arbitro.server.http.errors import HttpError
from arbitro.server.lab.tables import files, jobs
from arbitro.server.matches.responses import Refusal

PLAN = "plan.json"
RUN = "run.json"
ACTIVE = ("queued", "running", "reporting")
SILENT_SECONDS = 15
"""Without a heartbeat for this long, a job's server is taken to have died."""

_OUTDATED = ArbitroError("lab-job-outdated").to_json()


class LabJob(BaseModel):
    id: str
    game: str
    packs: list[str] = Field(description="Each version's name; empty for the house content.")
    created: float
    state: Literal["queued", "running", "reporting", "finished", "stopped", "failed"]
    matches: int
    done: int
    seconds: float
    reported: int = Field(description="The matches that the results cover; 0 if there are none.")
    problem: Refusal | None
    outdated: bool = Field(
        description="Another version began it. Resuming only reports on the matches played."
    )


def hash_of(job_id: str) -> str:
    return hashlib.sha256(job_id.encode()).hexdigest()[:40]


def report_name(language: str, kind: str) -> str:
    return f"results.{language}.{kind}"


def _job(row: sa.Row[Any], job_id: str) -> LabJob:
    silent = row.state in ACTIVE and time.time() - row.heartbeat > SILENT_SECONDS
    state = "stopped" if silent else row.state
    outdated = state in ("stopped", "failed") and row.code not in (None, code_hash(row.game))
    problem = _OUTDATED if outdated and state == "stopped" else row.problem
    now = {"id": job_id, "state": state, "outdated": outdated, "problem": problem}
    return LabJob.model_validate(row._asdict() | now)


def read_job(connection: sa.Connection, job_id: str, player_id: str) -> LabJob | None:
    """A job that has a player is his alone."""
    his = jobs.c.player_id.is_(None) | (jobs.c.player_id == player_id)
    row = connection.execute(sa.select(jobs).where(jobs.c.hash == hash_of(job_id), his)).first()
    return None if row is None else _job(row, job_id)


def list_jobs(connection: sa.Connection, player_id: str) -> list[LabJob]:
    query = sa.select(jobs).where(jobs.c.player_id == player_id).order_by(jobs.c.created.desc())
    return [_job(row, row.id) for row in connection.execute(query)]


def read_files(connection: sa.Connection, digest: str, *names: str) -> dict[str, bytes]:
    query = sa.select(files.c.name, files.c.data).where(files.c.job == digest)
    wanted = query.where(files.c.name.in_(names)) if names else query
    return {row.name: row.data for row in connection.execute(wanted)}


def _write_files(connection: sa.Connection, digest: str, written: Mapping[str, bytes]) -> None:
    for name, data in written.items():
        row = insert(connection, files).values(job=digest, name=name, data=data)
        connection.execute(
            row.on_conflict_do_update(
                index_elements=["job", "name"], set_={"data": row.excluded.data}
            )
        )


def check_quota(connection: sa.Connection, player_id: str, limit: int) -> None:
    if count(connection, jobs, jobs.c.player_id == player_id) >= limit:
        raise HttpError(409, "too-many-lab-runs", limit=limit)


def add(connection: sa.Connection, digest: str, facts: Json, written: Mapping[str, bytes]) -> None:
    """As a stopped job, unless the facts say otherwise. If it is there already, nothing changes."""
    new = {"state": "stopped", "done": 0, "seconds": 0, "reported": 0, "created": time.time()}
    columns = {**new, "hash": digest, "heartbeat": 0, "stopping": False, **facts}
    adding = insert(connection, jobs).values(columns).on_conflict_do_nothing()
    if connection.execute(adding.returning(jobs.c.hash)).first():
        _write_files(connection, digest, written)


def adopt(connection: sa.Connection, job_id: str, player_id: str) -> None:
    free = (jobs.c.hash == hash_of(job_id)) & jobs.c.player_id.is_(None)
    connection.execute(sa.update(jobs).where(free).values(id=job_id, player_id=player_id))


def enqueue(connection: sa.Connection, digest: str, turn: str) -> bool:
    """False if it is finished or in some queue already."""
    now = time.time()
    silent = jobs.c.state.in_(ACTIVE) & (jobs.c.heartbeat < now - SILENT_SECONDS)
    idle = (jobs.c.hash == digest) & (jobs.c.state.in_(("stopped", "failed")) | silent)
    queued = {"state": "queued", "turn": turn, "heartbeat": now, "stopping": False, "problem": None}
    return connection.execute(sa.update(jobs).where(idle).values(queued)).rowcount == 1


def ask_to_stop(connection: sa.Connection, digest: str) -> None:
    job = sa.update(jobs).where(jobs.c.hash == digest)
    connection.execute(job.values(stopping=True))
    connection.execute(job.where(jobs.c.state == "queued").values(state="stopped", turn=None))


def beat(
    connection: sa.Connection, digests: Sequence[str], turns: Sequence[str]
) -> dict[str, bool]:
    """Show that these turns are attended. Gives those still wanted, and whether each must stop."""
    ours = jobs.c.hash.in_(digests) & jobs.c.turn.in_(turns)
    connection.execute(sa.update(jobs).where(ours).values(heartbeat=time.time()))
    wanted = connection.execute(sa.select(jobs.c.turn, jobs.c.stopping).where(ours))
    return {row.turn: row.stopping for row in wanted}


def save(
    connection: sa.Connection, digest: str, turn: str, facts: Json, written: Mapping[str, bytes]
) -> None:
    """Nothing is written if the job was deleted, or has been given another turn."""
    ours = (jobs.c.hash == digest) & (jobs.c.turn == turn)
    if connection.execute(sa.update(jobs).where(ours).values(facts)).rowcount:
        _write_files(connection, digest, written)


def delete(connection: sa.Connection, digest: str) -> None:
    connection.execute(sa.delete(jobs).where(jobs.c.hash == digest))
