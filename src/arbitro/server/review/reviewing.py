"""A whole match, stored here or uploaded: its review, its hands, and playing on from it."""

import hashlib
import logging
import time
from collections.abc import AsyncIterator, Callable
from dataclasses import dataclass
from functools import partial
from typing import TypeVar

from cachetools import LRUCache
from fastapi.concurrency import run_in_threadpool

from arbitro.bots import make_bot
from arbitro.core.basics import SEAT_NAMES
from arbitro.core.errors import ArbitroError, IllegalActionError
from arbitro.core.flow import input_from_json
from arbitro.games import find_game
from arbitro.review import analysis
from arbitro.review.models import Review
from arbitro.review.timeline import Timeline
from arbitro.server.database.statements import transact
from arbitro.server.limits import Limits, Throttle
from arbitro.server.matches import contents, records, seating, seats
from arbitro.server.matches.hub import Hub
from arbitro.server.matches.live_match import LiveMatch, new_id
from arbitro.server.matches.responses import Refusal, Seated
from arbitro.server.matches.row import MatchRow, SeatHolder
from arbitro.server.matches.tokens import Access, new_token
from arbitro.server.players.devices import Player
from arbitro.server.review import mistakes, tasks
from arbitro.server.review.models import ReviewLine
from arbitro.server.review.workers import ReviewWorkers

T = TypeVar("T")

log = logging.getLogger("arbitro.server")

_REVIEWS_KEPT = 32


@dataclass(frozen=True)
class Source:
    """A record's file. Unless it was uploaded, `row` is its match and `seats` are the asker's."""

    hub: Hub
    workers: ReviewWorkers
    file: bytes
    row: MatchRow | None = None
    seats: tuple[int, ...] = ()

    @staticmethod
    async def of_match(hub: Hub, workers: ReviewWorkers, access: Access) -> "Source":
        access.must_play()
        async with hub.opened(access.match_id, access.revision) as match:
            row = match.row.model_copy()
        if row.status != "finished":
            raise IllegalActionError("review-not-over")
        record = await records.export(hub, access)
        file = (await run_in_threadpool(record.dumps)).encode()
        return Source(hub, workers, file, row, access.seats)

    async def run(self, work: Callable[[Timeline], T]) -> T:
        return await self.workers.run(partial(tasks.on_record, work, self.file))

    async def content_text(self) -> str:
        return await self.run(partial(tasks.content_text, 2 * self.hub.limits.body_bytes))


class Reviews:
    """A record always gets the same review, so nothing is stored, and the latest are remembered."""

    def __init__(self, limits: Limits) -> None:
        hourly = limits.reviews_per_hour
        self._throttle = Throttle(hourly / 3600, hourly, "too-many-reviews")
        self._kept: LRUCache[bytes, Review] = LRUCache(_REVIEWS_KEPT)

    async def lines(self, source: Source, player: Player, caller: str) -> AsyncIterator[ReviewLine]:
        """If the client leaves, the work stops."""
        key = hashlib.sha256(source.file).digest()
        try:
            if (review := self._kept.get(key)) is None:
                self._throttle.spend(caller)
                steps, result = analysis.tasks(), None
                while review is None:
                    try:
                        task = steps.send(result)
                    except StopIteration as end:
                        review = self._kept[key] = end.value
                    else:
                        yield ReviewLine(done=round(task.done, 2))
                        result = await source.run(task.work)
            yield await _last_line(source, review.model_copy(deep=True), player)
        except ArbitroError as error:
            yield ReviewLine(done=1, refusal=Refusal(**error.to_json()))
        except Exception:
            # The status has been sent, so the usual answer to a fault would come too late.
            log.exception("a review failed")
            yield ReviewLine(done=1, refusal=Refusal(code="server-fault", rule="", params={}))


async def _last_line(source: Source, review: Review, player: Player) -> ReviewLine:
    """A puzzle whose content is not the house's must say where that is to be found."""
    lacking = [moment.puzzle for moment in review.moments if not moment.puzzle.content]
    if source.row is None:
        content = await source.content_text() if lacking else None
        return ReviewLine(done=1, review=review, content=content)
    for puzzle in lacking:
        puzzle.content = source.row.content
    own = [each.puzzle for each in review.moments if SEAT_NAMES.index(each.seat) in source.seats]
    if own and player.id:
        await transact(source.hub.database, mistakes.keep, player.id, own)
    return ReviewLine(done=1, review=review)


async def play_on(
    source: Source, events: int, seat: int | None, bot: str, player: Player, caller: str
) -> Seated:
    """A new match against a bot, with this one's history up to a decision."""
    hub, old = source.hub, source.row
    await seating.check_quota(hub, player)
    await hub.make_room(caller)
    point = await source.run(partial(tasks.point_to_play_on, events))
    game = find_game(point["game"])
    make_bot(game, bot, 0)
    text = None if old else await source.content_text()
    digest = old.content if old else contents.digest_of(text or "")
    edition = await hub.editions.get(game.id, digest, text)
    seat = point["seat"] if seat is None else seat
    home, away = (
        SeatHolder(side=side, bot=None if index == seat else bot)
        for index, side in enumerate(point["sides"])
    )
    now = time.time()
    row = MatchRow(
        id=new_id(),
        game=game.id,
        rules_version=game.rules_version,
        mode="bot",
        content=digest,
        pack=old.pack if old else None,
        players=(home, away),
        options=point["options"],
        position=point["position"],
        played_on=True,
        created=now,
        updated=now,
    )
    match = LiveMatch(row, edition)
    await run_in_threadpool(match.start, list(map(input_from_json, point["inputs"])))
    token = seats.device_token(player, row.id, (seat,)) if player.id else new_token()
    seating.issue(match, token, (seat,), player)
    await hub.database.write(match.to_write())
    hub.remember(match)
    hub.prompt_bot(match)
    return Seated(id=row.id, token=token, seats=[seat])
