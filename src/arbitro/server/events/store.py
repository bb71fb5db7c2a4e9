"""Events in the database. Each change locks its event, and writes only what differs."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from copy import copy
from typing import Any

import sqlalchemy as sa

from arbitro.core.basics import Json
from arbitro.server.database.statements import count
from arbitro.server.events import rounds
from arbitro.server.events.event import Correction, Entrant, Event, Pairing, Settings
from arbitro.server.events.tables import corrections, entrants, events, pairings
from arbitro.server.http.errors import HttpError
from arbitro.server.matches import store as match_store
from arbitro.server.packs.quota import lock_player

Rows = dict[sa.Table, dict[int, Json]]


def no_such_event() -> HttpError:
    """The same answer for a wrong id and a wrong code."""
    return HttpError(404, "no-such-event")


def _read_parts(
    connection: sa.Connection, table: sa.Table, kind: Callable[..., Any], event_id: str
) -> dict[int, Any]:
    columns = [column for column in table.columns if column.name != "event_id"]
    query = sa.select(*columns).where(table.c.event_id == event_id).order_by(table.c.number)
    return {row["number"]: kind(**row) for row in connection.execute(query).mappings()}


def _read(connection: sa.Connection, event_id: str) -> Event:
    row = connection.execute(sa.select(events).where(events.c.id == event_id)).first()
    if row is None:
        raise no_such_event()
    event = Event(
        row.id,
        row.organiser,
        row.content,
        row.secret,
        Settings.model_validate_json(row.settings),
        row.revision,
        row.last_number,
        _read_parts(connection, entrants, Entrant, event_id),
        _read_parts(connection, pairings, Pairing, event_id),
        _read_parts(connection, corrections, Correction, event_id),
    )
    opened = [pairing.match_id for pairing in event.pending if pairing.match_id]
    for match in filter(None, match_store.read_rows(connection, opened).values()):
        if match.status != "finished":
            event.matches[match.id] = match.status
    return event


def read(connection: sa.Connection, event_id: str) -> Event:
    """Without a lock. Its tables are read one by one, so it reads again if it changed meanwhile."""
    while True:
        event = _read(connection, event_id)
        latest = sa.select(events.c.revision).where(events.c.id == event_id)
        if connection.scalar(latest) == event.revision:
            return event


def _rows(event: Event) -> Rows:
    parts: dict[sa.Table, dict[int, Any]] = {
        entrants: event.entrants,
        pairings: event.pairings,
        corrections: event.corrections,
    }
    return {
        table: {number: {k: copy(v) for k, v in vars(part).items()} for number, part in of.items()}
        for table, of in parts.items()
    }


def _write_rows(connection: sa.Connection, event_id: str, before: Rows, after: Rows) -> None:
    for table, rows in after.items():
        old, its = before.get(table, {}), table.c.event_id == event_id
        if gone := old.keys() - rows.keys():
            connection.execute(sa.delete(table).where(its, table.c.number.in_(gone)))
        if new := [{**row, "event_id": event_id} for key, row in rows.items() if key not in old]:
            connection.execute(sa.insert(table), new)
        for number in (number for number in old if rows.get(number, old[number]) != old[number]):
            changed = {k: v for k, v in rows[number].items() if v != old[number][k]}
            connection.execute(
                sa.update(table).where(its, table.c.number == number).values(changed)
            )


def _columns(event: Event) -> Json:
    return {
        "settings": event.settings.model_dump_json(),
        "revision": event.revision,
        "last_number": event.last_number,
        "updated": time.time(),
    }


def add(connection: sa.Connection, event: Event, content: str | None, most: int) -> None:
    assert event.organiser is not None
    lock_player(connection, event.organiser)
    if count(connection, events, events.c.organiser == event.organiser) >= most:
        raise HttpError(409, "too-many-events", limit=most)
    if event.content is not None and content is not None:
        match_store.add_content(connection, event.content, content)
    fixed = {"id": event.id, "organiser": event.organiser, "content": event.content}
    connection.execute(sa.insert(events).values(**fixed, secret=event.secret, **_columns(event)))
    _write_rows(connection, event.id, {}, _rows(event))


def lock(connection: sa.Connection, event_id: str) -> bool:
    """False if there is no such event."""
    query = sa.select(events.c.id).where(events.c.id == event_id).with_for_update(key_share=True)
    return connection.scalar(query) is not None


@contextmanager
def changing(connection: sa.Connection, event_id: str) -> Iterator[Event]:
    """The event, locked. What is done to it is stored, unless that raises."""
    lock(connection, event_id)
    event = _read(connection, event_id)
    before, settings = _rows(event), event.settings.model_copy()
    yield event
    rounds.settle(event)
    after = _rows(event)
    if (after, event.settings) == (before, settings):
        return
    event.revision += 1
    _write_rows(connection, event_id, before, after)
    connection.execute(sa.update(events).where(events.c.id == event_id).values(_columns(event)))
    for match_id in event.matches.keys() - {pairing.match_id for pairing in event.pending}:
        match_store.erase_if_waiting(connection, match_id)


def replace(connection: sa.Connection, worked: Event) -> bool:
    """Store what a worker made of a copy of an event, unless the event has changed since."""
    with changing(connection, worked.id) as event:
        if event.revision != worked.revision:
            return False
        for number in event.entrants.keys() & worked.entrants.keys():
            # Merging two players changes this, and no revision.
            worked.entrants[number].player_id = event.entrants[number].player_id
        event.last_number, event.entrants = worked.last_number, worked.entrants
        event.pairings, event.corrections = worked.pairings, worked.corrections
    return True


def erase(connection: sa.Connection, event_id: str) -> None:
    """Its matches that are in play go on, and count for nothing."""
    lock(connection, event_id)
    event = _read(connection, event_id)
    connection.execute(sa.delete(events).where(events.c.id == event_id))
    for match_id in event.matches:
        match_store.erase_if_waiting(connection, match_id)
    if event.content is not None:
        match_store.erase_content(connection, event.content)


def of_player(player_id: str) -> sa.ColumnElement[bool]:
    entered = sa.select(entrants.c.event_id).where(entrants.c.player_id == player_id)
    return (events.c.organiser == player_id) | events.c.id.in_(entered)
