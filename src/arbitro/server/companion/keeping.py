"""Opening a table match, taking its taps, and drawing its screen. The rules run in threads."""

import asyncio
import json
import logging
from typing import Any
from weakref import WeakKeyDictionary

from arbitro.core.basics import NOBODY, Json, seat_name
from arbitro.core.companion.companion import Companion
from arbitro.core.companion.match import TableMatch
from arbitro.core.language import say
from arbitro.games import find_companion
from arbitro.server.companion import store
from arbitro.server.companion.models import TableScreen, TableSummary, TableTaps
from arbitro.server.database.connection import ConflictError
from arbitro.server.database.statements import transact
from arbitro.server.http.errors import HttpError
from arbitro.server.matches import contents
from arbitro.server.matches.contents import Edition, compact
from arbitro.server.matches.hub import Hub
from arbitro.server.matches.live_match import new_id
from arbitro.server.matches.tokens import new_token

log = logging.getLogger("arbitro.server")

_LOG_STEPS = 60
_ATTEMPTS = 8
# Each goes when the hub's cache drops its content.
_companions: WeakKeyDictionary[Edition, Companion[Any]] = WeakKeyDictionary()


def companion_of(edition: Edition) -> Companion[Any]:
    if edition not in _companions:
        _companions[edition] = find_companion(edition.game.id)(edition.content)
    return _companions[edition]


async def edition_of(hub: Hub, game: str, digest: str | None) -> Edition:
    edition = contents.house(game) if digest is None else await hub.editions.get(game, digest)
    if edition is None:
        raise HttpError(409, "match-broken")
    return edition


def _columns(match: TableMatch) -> Json:
    state = match.state
    result = (seat_name(state.winner) or "draw") if state.over else None
    return {"data": compact(match.to_json()), "sides": match.now["sides"], "result": result}


async def open_match(
    hub: Hub,
    edition: Edition,
    names: tuple[str, str],
    player_id: str,
    seat: int | None,
    **more: Any,
) -> str:
    """`more` are further columns: its pack's name, and its event and pairing."""
    match = await asyncio.to_thread(lambda: TableMatch(companion_of(edition), None, "en"))
    columns = {
        "id": new_id(),
        "code": new_token(),
        "game": edition.game.id,
        "content": edition.hash,
    }
    columns |= {"home_name": names[0].strip(), "away_name": names[1].strip()}
    columns |= _columns(match) | more
    most = hub.limits.table_matches_per_player
    return await transact(hub.database, store.add, columns, edition.stored, player_id, seat, most)


def _load(edition: Edition, row: store.Row, language: str) -> TableMatch:
    return TableMatch(companion_of(edition), json.loads(row.data), language)


def _take(match: TableMatch, sent: TableTaps, most: int) -> tuple[Json, int] | None:
    """The columns to store and the seat that scored first, unless no tap is new."""
    fresh = [tap for tap in sent.taps if tap.key not in match.keys]
    if not fresh:
        return None
    if len(match.keys) + len(fresh) > most:
        raise HttpError(409, "companion-too-long", most=most)
    for tap in fresh:
        now, steps = match.now, list(match.steps)
        try:
            match.tap(tap.key, tap.tap)
            _ = match.state
        except Exception:
            # The phone would send it for ever, and no later tap would get through.
            log.exception("the table tap %r failed", tap.tap)
            match.now, match.steps = now, steps
            match.refuse(tap.key, "server-fault")
    scorers = (match.companion.first_to_score(event) for event in match.events)
    return _columns(match), next((seat for seat in scorers if seat is not None), NOBODY)


async def take_taps(
    hub: Hub, table_id: str, player_id: str, sent: TableTaps, language: str
) -> TableScreen:
    """If the other phone got in first, the taps are taken again after its."""
    for _ in range(_ATTEMPTS):
        row = await hub.database.read(store.read, table_id, player_id)
        edition = await edition_of(hub, row.game, row.content)
        match = await asyncio.to_thread(_load, edition, row, language)
        taken = await asyncio.to_thread(_take, match, sent, hub.limits.taps_per_table_match)
        if taken is not None:
            try:
                await transact(hub.database, store.save, row, taken[0], player_id, taken[1])
            except ConflictError:
                continue
            row = await hub.database.read(store.read, table_id, player_id)
            match = await asyncio.to_thread(_load, edition, row, language)
        return await asyncio.to_thread(_screen, match, row, sent.picks)
    raise HttpError(503, "database-locked")


def _title(row: store.Row, language: str) -> str:
    names = row.home_name, row.away_name
    return " – ".join(
        name or say(language, "page-seat", {"index": n}) for n, name in enumerate(names)
    )


def summary(row: store.Row, language: str) -> TableSummary:
    result = None
    if row.result is not None:
        seat = int(row.result == "away")
        name = (row.home_name, row.away_name)[seat] or say(language, "page-seat", {"index": seat})
        code = "companion-draw" if row.result == "draw" else "companion-winner"
        result = say(language, code, {"seat": name})
    title = _title(row, language)
    return TableSummary(id=row.id, game=row.game, title=title, result=result, updated=row.updated)


def _screen(match: TableMatch, row: store.Row, picks: dict[str, str]) -> TableScreen:
    language = match.language
    layout = match.layout(picks, (row.home_name, row.away_name))
    if row.result is not None:
        lines = [say(language, "companion-in-history")]
        if row.event_id is not None:
            lines.append(say(language, "companion-reported", {"sent": row.reported}))
        layout["top"][0]["lines"] = lines
    house = row.content == contents.house(row.game).hash
    query = "" if house else f"?content={row.content}"
    return TableScreen(
        id=row.id,
        revision=row.revision,
        title=_title(row, language),
        code=row.code,
        reference=f"api/games/{row.game}/reference/{language}{query}",
        event=row.event_id,
        layout=layout,
        question=match.question(),
        log=match.log(_LOG_STEPS),
        undo=[step["key"] for step in match.steps[-_LOG_STEPS:]],
    )
