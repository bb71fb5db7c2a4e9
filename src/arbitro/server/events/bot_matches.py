"""Plays the pairings between two bots, each whole in a worker, and keeps only the result.

A process holds a pairing by putting off its `due`. If it dies, the pairing comes due again.
"""

import asyncio
import logging
import time
from contextlib import suppress
from functools import partial

import sqlalchemy as sa

from arbitro.bots import make_bot
from arbitro.core.chance import SeededChance
from arbitro.core.driver import Driver, Keep
from arbitro.core.errors import ArbitroError
from arbitro.core.rng import Rng, derive_seed
from arbitro.core.rules import Setup
from arbitro.core.stored_view import content_from_text
from arbitro.games import find_game
from arbitro.server.database.statements import transact
from arbitro.server.events import online, store
from arbitro.server.events.tables import entrants, events, pairings
from arbitro.server.http.errors import HttpError
from arbitro.server.matches.hub import Hub
from arbitro.workers.pool import Pool

log = logging.getLogger("arbitro.server")

NICENESS = 10
_HELD_SECONDS = 20
_SWEEP_SECONDS = 2

Key = tuple[str, int]


def play(
    game_id: str, content: str, sides: tuple[str, str], levels: list[str], seed: int
) -> tuple[int, int]:
    """The winner, and the first to score."""
    game = find_game(game_id)
    loaded = content_from_text(game, content)
    setup = Setup(loaded, sides, game.options_for_bots(loaded.built, {}))
    driver = Driver.start(setup, SeededChance(Rng(derive_seed(seed, "dice"))), Keep.EVENTS)
    bots = [make_bot(game, level, derive_seed(seed, seat)) for seat, level in enumerate(levels)]
    while (prompt := driver.prompt) is not None:
        driver.apply(bots[prompt.seat].choose(driver.view(prompt.seat)))
    return driver.state.winner, game.first_to_score(driver.events)


def _next_due(connection: sa.Connection, slow: bool) -> Key | None:
    """A result updates its event, so events take turns."""
    has_expert = sa.exists().where(
        entrants.c.event_id == pairings.c.event_id,
        entrants.c.number.in_([pairings.c.home, pairings.c.away]),
        entrants.c.bot.startswith("expert"),
    )
    query = (
        sa.select(pairings.c.event_id, pairings.c.number)
        .join_from(pairings, events)
        .where(pairings.c.due <= time.time(), has_expert if slow else ~has_expert)
        .order_by(events.c.updated, pairings.c.number)
    )
    row = connection.execute(query.limit(1)).first()
    return None if row is None else (row.event_id, row.number)


def _hold(connection: sa.Connection, key: Key, held: bool) -> bool:
    """False if another process came first, or if the pairing needs no match any more."""
    now = time.time()
    free = pairings.c.due.is_not(None) if held else pairings.c.due <= now
    holding = sa.update(pairings).where(pairings.c.event_id == key[0], pairings.c.number == key[1])
    return connection.execute(holding.where(free).values(due=now + _HELD_SECONDS)).rowcount == 1


def _finish(connection: sa.Connection, key: Key, played: tuple[int, int] | None) -> None:
    with store.changing(connection, key[0]) as event:
        pairing = event.pairings.get(key[1])
        if pairing is not None and pairing.result is None:
            pairing.due = None
            if played is not None:
                online.decide(event, pairing, *played, "bots")


class BotMatches:
    """One match at a time of bots that search, and one of the others, which need not wait."""

    def __init__(self, hub: Hub) -> None:
        self._hub = hub
        self._pool = Pool(2, NICENESS)
        for slow in (False, True):
            hub.spawn(self._keep_playing(slow))

    async def close(self) -> None:
        await asyncio.to_thread(self._pool.close)

    async def _keep_playing(self, slow: bool) -> None:
        database = self._hub.database
        while True:
            with suppress(HttpError):
                while key := await database.read(_next_due, slow):
                    if await transact(database, _hold, key, False):
                        await transact(database, _finish, key, await self._result(key))
            await asyncio.sleep(_SWEEP_SECONDS)

    async def _result(self, key: Key) -> tuple[int, int] | None:
        """None leaves the result to the organiser."""
        try:
            return await self._play(key)
        except HttpError:
            raise
        except Exception as error:
            level = logging.WARNING if isinstance(error, ArbitroError) else logging.ERROR
            log.log(level, "event %s: the bots of pairing %d failed: %r", *key, error)
            return None

    async def _play(self, key: Key) -> tuple[int, int] | None:
        hub = self._hub
        event = await hub.database.read(store.read, key[0])
        home, away = event.rivals(event.pairing(key[1]))
        edition = await online.edition_of(hub, event)
        seed = derive_seed(event.secret, key[1])
        sides, levels = (home.side or "", away.side or ""), [home.bot or "", away.bot or ""]
        task = partial(play, event.settings.game, edition.text, sides, levels, seed)
        playing = asyncio.ensure_future(self._pool.run(task, hub.limits.bot_match_seconds))
        try:
            while not (await asyncio.wait([playing], timeout=_HELD_SECONDS / 4))[0]:
                if not await transact(hub.database, _hold, key, True):
                    return None
            return playing.result()
        finally:
            playing.cancel()
