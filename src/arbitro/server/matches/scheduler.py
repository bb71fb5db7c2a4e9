"""Makes the moves that no person makes: the bots', and those of a player whose time runs out."""

import asyncio
import logging
import time
from contextlib import suppress
from functools import partial

import sqlalchemy as sa

from arbitro.core.action import Action
from arbitro.core.errors import RefusedActionError
from arbitro.server.bots.pools import BotPools, decision_of
from arbitro.server.http.errors import HttpError
from arbitro.server.matches import store
from arbitro.server.matches.hub import Hub
from arbitro.server.matches.live_match import BOT_OVERDUE, LiveMatch
from arbitro.server.matches.row import MatchRow
from arbitro.server.matches.tables import matches

log = logging.getLogger("arbitro.server")

_SWEEP_SECONDS = 0.5
# After a start, players get this long to reconnect before a clock that ran out counts.
_GRACE_SECONDS = 30
_PAUSE_AFTER_FAULT = 30


class Scheduler:
    """What is due is in the database, so any process, or the next one to start, carries on."""

    def __init__(self, hub: Hub) -> None:
        self._hub = hub
        self._bots = BotPools(hub.limits.bot_seconds)
        self._started = time.time()
        self._busy: set[str] = set()
        hub.on_bot_turn = self.attend
        hub.spawn(self._sweep())

    async def close(self) -> None:
        await self._bots.close()

    async def _sweep(self) -> None:
        # At the start, every bot that was thinking when the last server stopped is due at once.
        ahead = BOT_OVERDUE
        while True:
            with suppress(HttpError):
                due = await self._hub.database.read(store.read_due, time.time() + ahead)
                ahead = 0
                for match_id, revision in due.items():
                    self.attend(match_id, revision)
            await asyncio.sleep(_SWEEP_SECONDS)

    def attend(self, match_id: str, revision: int = 0) -> None:
        if match_id not in self._busy:
            self._busy.add(match_id)
            self._hub.spawn(self._attend(match_id, revision))

    async def _attend(self, match_id: str, revision: int) -> None:
        try:
            while await self._move(match_id, revision):
                pass
        except HttpError:
            # The database or a worker failed, and has logged why. The sweep will bring us back.
            await asyncio.sleep(1)
        except Exception:
            log.exception("match %s cannot go on", match_id)
            await asyncio.sleep(_PAUSE_AFTER_FAULT)
        finally:
            self._busy.discard(match_id)

    async def _move(self, match_id: str, revision: int) -> bool:
        """Make one move, if one is due."""
        hub = self._hub
        async with hub.opened(match_id, revision) as match:
            row, version = match.row, match.row.version
            if match.status in ("outdated", "broken"):
                stop = partial(store.stop_waking, match_id=match_id, revision=row.revision)
                await hub.database.write(stop)
            if match.status != "playing" or not (row.bot_to_act or self._out_of_time(match)):
                if row.bank and row.deadline and row.deadline > time.time() + 1:
                    # An outage has put the deadline back.
                    await hub.database.write(partial(_wake_at_deadline, row=row.model_copy()))
                return False
            bot = row.bot_to_act
            decision = decision_of(match, bot, hub.limits.bot_seconds) if bot else None
        action = None if decision is None else await self._bots.choose(decision)

        async def work(match: LiveMatch) -> None:
            if match.row.version != version:
                return
            if decision is None and match.row.bank is not None:
                match.concede(match.row.to_act, "time")
            else:
                _play_or_default(match, action)

        await hub.change(match_id, revision, work)
        return True

    def _out_of_time(self, match: LiveMatch) -> bool:
        row = match.row
        if row.deadline is None:
            return False
        allowed = row.bank.seconds if row.bank else row.clock or 0
        return time.time() >= max(row.deadline, self._started + min(allowed, _GRACE_SECONDS))


def _wake_at_deadline(connection: sa.Connection, row: MatchRow) -> None:
    unchanged = (matches.c.id == row.id) & (matches.c.revision == row.revision)
    connection.execute(sa.update(matches).where(unchanged).values(wake=row.deadline))


def _play_or_default(match: LiveMatch, action: Action | None) -> None:
    prompt = match.playing().prompt
    assert prompt is not None
    chosen = None
    if action is not None:
        try:
            chosen = prompt.accept(action)
        except RefusedActionError as refusal:
            log.error("match %s: the bot's %r was refused: %r", match.row.id, action, refusal)
    match.play(chosen or prompt.default())
    if match.row.players[prompt.seat].bot is None:
        match.row.ran_out = prompt.seat
    elif chosen is None:
        match.row.bot_failures += 1
