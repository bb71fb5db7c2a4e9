"""Records going out of the server, and coming in to be watched."""

from copy import deepcopy
from functools import reduce
from operator import getitem
from typing import Any

import sqlalchemy as sa

from arbitro.core.basics import NOBODY, Json, seat_name
from arbitro.core.chance import Chance
from arbitro.core.driver import Driver, Keep
from arbitro.core.errors import ArbitroError, IllegalActionError, RecordError
from arbitro.core.events import Event
from arbitro.core.flow import input_from_json
from arbitro.core.position import Checkpoint
from arbitro.core.record import Record, StoredCheckpoint, with_cause
from arbitro.core.rules import Setup
from arbitro.games import find_game
from arbitro.server.http import strict_json
from arbitro.server.matches import contents, store
from arbitro.server.matches.hub import Hub, no_such_match
from arbitro.server.matches.responses import Replay
from arbitro.server.matches.tokens import Access


def _known_to(event: Json, seats: tuple[int, ...]) -> Json:
    if event.get("owner") in seats:
        return event
    return Event.from_json(event).seen_by(NOBODY)


def _checkpoint(text: str | None) -> StoredCheckpoint | None:
    try:
        return StoredCheckpoint.model_validate_json(text or "")
    except ValueError:
        return None


def _record(connection: sa.Connection, access: Access) -> Record:
    found = store.read_match(connection, access.match_id)
    if found is None:
        raise no_such_match()
    row, checkpoint = found
    if row.sides is None or row.status == "waiting":
        raise IllegalActionError("match-not-started")
    # Inputs and checkpoints name hidden cards: they are for who holds both seats, or has finished.
    whole = len(access.seats) == 2 or (bool(access.seats) and row.status == "finished")
    played_out = row.status == "finished" and not row.abandoned
    history = store.read_history(connection, row, 0 if whole else None)
    events = history.events
    return Record.model_validate(
        {
            "game": row.game,
            "rules_version": row.rules_version,
            "sides": row.sides,
            "players": [player.name or player.bot or "" for player in row.players],
            "options": row.options if whole else {},
            "position": row.position if whole else None,
            "finished": played_out,
            "forfeit": row.ending if row.ending in ("time", "claimed") else None,
            "winner": seat_name(row.winner),
            "checkpoint": _checkpoint(checkpoint) if whole and not played_out else None,
            "inputs": history.inputs,
            "events": events if whole else [_known_to(event, access.seats) for event in events],
            "content": contents.parsed(store.read_content(connection, row.content))[0],
        }
    )


async def export(hub: Hub, access: Access) -> Record:
    return await hub.database.read(_record, access)


def _events(record: Record, edition: contents.Edition | None) -> list[Event]:
    """The record's own events. Only one saved without its boards is played again, to draw them."""
    # Shallow, since a copy of every board would double the memory.
    stored = ({key: value for key, value in event if value is not None} for event in record.events)
    events = list(map(Event.from_json, stored))
    if edition is not None and events and not any(event.changes for event in events):
        setup = Setup(edition.content, record.sides, record.options, record.position)
        origin = Checkpoint(setup.opening(), 0, 0, {})
        inputs = list(map(input_from_json, record.inputs))
        return Driver.resume(setup, origin, inputs, events, Chance(), Keep.FILM, True).events
    _check_changes(record)
    return events


def _check_changes(record: Record) -> None:
    """Each must land on the board. The board is changed in place, so a huge one costs no more."""
    root: dict[str | int, Any] = {"board": {}}
    for index, event in enumerate(record.events):
        try:
            for path, value in event.changes or []:
                *parents, last = ["board", *path]
                reduce(getitem, parents, root)[last] = deepcopy(value)
                if not isinstance(root["board"], dict):
                    raise TypeError
        except (LookupError, TypeError) as error:
            raise RecordError("record-damaged", field=f"events.{index}.changes") from error


def replay(file: bytes, seat: int, content_bytes: int) -> bytes:
    """A `Replay`, as JSON. It runs in a worker process."""
    record = Record.read(file)
    try:
        checkpoint = record.checkpoint and dict(record.checkpoint)
        events = list(map(dict, record.events))
        strict_json.check({**dict(record), "checkpoint": checkpoint, "events": events})
    except ArbitroError as error:
        raise RecordError("record-damaged", field="events") from error
    game = find_game(record.game)
    record.content.pop("pictures", None)
    text = contents.compact(record.content)
    if len(text) > content_bytes:
        raise RecordError("record-content-too-large", kilobytes=content_bytes >> 10)
    edition = contents.from_text(game.id, text)
    shown = Replay.model_validate(
        {
            "game": game.id,
            "players": [
                {"name": name, "side": side, "bot": None, "seated": True}
                for name, side in zip(record.players, record.sides, strict=True)
            ],
            "finished": record.finished,
            "winner": record.winning_seat,
            "details": (edition or contents.house(game.id)).details(record.sides, None),
            "events": [
                with_cause(event.seen_by(seat), record.forfeit)
                for event in _events(record, edition)
            ],
        }
    )
    return shown.model_dump_json().encode()
