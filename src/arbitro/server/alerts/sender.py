"""Decides whom to alert when a turn passes or a match ends, and what to say."""

import asyncio
import json
import logging
from concurrent.futures import ThreadPoolExecutor
from functools import partial

from arbitro.core.basics import NOBODY
from arbitro.core.language import say
from arbitro.server.alerts import push, store
from arbitro.server.database.statements import transact
from arbitro.server.matches.hub import Hub
from arbitro.server.matches.row import MatchRow

log = logging.getLogger("arbitro.server")

GATHER_SECONDS = 2.0
"""One query then serves many matches, and a turn that is answered at once needs no alert."""
_THREADS = 4
_MOST_WAITING = 1_000
_FAST_CLOCK = 3600


def _news(row: MatchRow, seat: int) -> str | None:
    """The id of the message for this seat, if there is anything to tell it."""
    if row.mode != "online":
        return None
    if row.status == "finished":
        if row.winner == NOBODY:
            return "page-result-draw"
        return "page-result-won" if row.winner == seat else "page-result-lost"
    # He has been told, and the clock is now playing one default after another.
    missed = row.away[seat] > 0 and row.clock is not None and row.clock < _FAST_CLOCK
    return "page-your-turn" if row.to_act == seat and not missed else None


def _send(subscription: push.Subscription, key: str, row: MatchRow, seat: int, news: str) -> bool:
    language, rival = subscription.language, row.players[1 - seat].name
    game = say(language, f"{row.game}-title")
    body = say(language, "page-against", {"title": game, "name": rival}) if rival else game
    message = {"title": say(language, news), "body": body, "match": row.id}
    return push.send(subscription, key, row.id, json.dumps(message))


class Sender:
    """The process that stores a move sends its alert, so each goes at most once."""

    def __init__(self, hub: Hub) -> None:
        self._hub = hub
        self._threads = ThreadPoolExecutor(_THREADS, "push")
        self._gathered: set[str] = set()
        self._waiting = 0
        self._key: str | None = None
        hub.on_turn.append(self._note)

    def close(self) -> None:
        self._threads.shutdown(wait=False, cancel_futures=True)

    async def key(self) -> str:
        """The server's private key, made when it is first needed."""
        database = self._hub.database
        self._key = self._key or await database.read(store.read_key)
        if self._key is None:
            made = await asyncio.to_thread(push.new_key)
            self._key = await transact(database, store.add_key, made)
        return self._key

    def _note(self, match_id: str) -> None:
        if not self._gathered:
            self._hub.spawn(self._send_gathered())
        self._gathered.add(match_id)

    async def _send_gathered(self) -> None:
        await asyncio.sleep(GATHER_SECONDS)
        ids, self._gathered = self._gathered, set()
        for row, seat, subscription in await self._hub.database.read(store.read_unwatched, ids):
            if news := _news(row, seat):
                self._hub.spawn(self._deliver(subscription, row, seat, news))

    async def _deliver(
        self, subscription: push.Subscription, row: MatchRow, seat: int, news: str
    ) -> None:
        if self._waiting >= _MOST_WAITING:
            log.warning("match %s: an alert was dropped, since too many are waiting", row.id)
            return
        self._waiting += 1
        try:
            sending = partial(_send, subscription, await self.key(), row, seat, news)
            alive = await asyncio.get_running_loop().run_in_executor(self._threads, sending)
        finally:
            self._waiting -= 1
        if not alive:
            await transact(self._hub.database, store.forget, subscription.endpoint)
