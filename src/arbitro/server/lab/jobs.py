"""The page's simulations. A player's are his alone, and one with no player opens by its id."""

import asyncio
import json
import shutil
from collections.abc import Sequence
from pathlib import Path

import sqlalchemy as sa

from arbitro.lab.plan import Plan
from arbitro.server.database.connection import Database
from arbitro.server.database.statements import transact
from arbitro.server.http.errors import HttpError
from arbitro.server.lab import store
from arbitro.server.lab.folders import read_folder
from arbitro.server.lab.queue import Queue
from arbitro.server.lab.store import LabJob, hash_of
from arbitro.server.limits import Limits, Throttle
from arbitro.server.matches.tokens import new_token


class Jobs:
    def __init__(self, database: Database, limits: Limits, folders: Path) -> None:
        self._database = database
        self._limits = limits
        self._folders = folders
        hourly = limits.new_lab_runs_per_hour
        self._new_jobs = Throttle(hourly / 3600, hourly)
        self.queue = Queue(database)

    async def create(self, plan: Plan, player_id: str, caller: str) -> LabJob:
        await asyncio.to_thread(plan.check)
        self._new_jobs.spend(caller)
        job_id = new_token()
        packs = [version.pack for version in plan.versions]
        facts = {"game": plan.game, "matches": plan.matches, "packs": packs}

        def create(connection: sa.Connection) -> None:
            store.check_quota(connection, player_id, self._limits.lab_runs)
            files = {store.PLAN: json.dumps(plan.to_json()).encode()}
            store.add(connection, hash_of(job_id), facts, files)
            if player_id:
                store.adopt(connection, job_id, player_id)

        await self.queue.add(hash_of(job_id), caller, create=create)
        return await self.find(job_id, player_id)

    async def _look_up(self, job_id: str, player_id: str) -> LabJob | None:
        """A job that is still in a folder is moved into the database first."""
        folder = self._folders / hash_of(job_id)
        if stored := await asyncio.to_thread(read_folder, folder):
            await transact(self._database, store.add, hash_of(job_id), *stored)
            await asyncio.to_thread(shutil.rmtree, folder, ignore_errors=True)
        return await self._database.read(store.read_job, job_id, player_id)

    async def find(self, job_id: str, player_id: str) -> LabJob:
        if job := await self._look_up(job_id, player_id):
            return job
        raise HttpError(404, "lab-job-unknown")

    async def of_player(self, player_id: str) -> list[LabJob]:
        return await self._database.read(store.list_jobs, player_id)

    async def adopt(self, job_ids: Sequence[str], player_id: str) -> list[str]:
        """Gives those that are now his. They may take him past his quota."""
        found = [job_id for job_id in job_ids if await self._look_up(job_id, player_id)]
        for job_id in found:
            await transact(self._database, store.adopt, job_id, player_id)
        return found

    async def file(self, job: LabJob, name: str) -> bytes:
        found = await self._database.read(store.read_files, hash_of(job.id), name)
        if name not in found:
            raise HttpError(409, "lab-job-no-results")
        return found[name]

    async def repeat(self, job: LabJob, player_id: str, caller: str) -> LabJob:
        plan = Plan.from_json(json.loads(await self.file(job, store.PLAN)))
        return await self.create(plan, player_id, caller)

    async def stop(self, job: LabJob) -> None:
        await transact(self._database, store.ask_to_stop, hash_of(job.id))

    async def resume(self, job: LabJob, caller: str) -> None:
        if job.state in ("stopped", "failed"):
            await self.queue.add(hash_of(job.id), caller, job.reported)

    async def delete(self, job: LabJob) -> None:
        await transact(self._database, store.delete, hash_of(job.id))
