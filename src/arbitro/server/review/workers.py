"""Reviews share the workers of other slow work. Hints and puzzles have their own, to be quick."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Annotated, TypeVar

from fastapi import Depends, Request

from arbitro.server.http.errors import HttpError
from arbitro.server.packs.workers import ClientWorkers, ThePackWorkers

T = TypeVar("T")


@dataclass(frozen=True)
class ReviewWorkers:
    workers: ClientWorkers

    async def run(self, task: Callable[[], T]) -> T:
        try:
            return await self.workers.run(task)
        except HttpError as error:
            if error.code == "packs-too-heavy":
                raise HttpError(422, "review-too-slow") from error
            raise


async def _slow(workers: ThePackWorkers) -> ReviewWorkers:
    return ReviewWorkers(workers)


async def _quick(request: Request, workers: ThePackWorkers) -> ReviewWorkers:
    return ReviewWorkers(replace(workers, workers=request.app.state.hint_workers))


SlowWorkers = Annotated[ReviewWorkers, Depends(_slow)]
QuickWorkers = Annotated[ReviewWorkers, Depends(_quick)]
