"""A player takes a copy of all that is his, or deletes himself."""

import asyncio
import json
from collections.abc import AsyncIterator, Iterator
from tempfile import TemporaryFile
from typing import IO
from zipfile import ZIP_DEFLATED, ZipFile

import sqlalchemy as sa

from arbitro.core.basics import Json
from arbitro.core.errors import ArbitroError
from arbitro.server.alerts import store as alert_store
from arbitro.server.companion import store as table_store
from arbitro.server.database.connection import Database
from arbitro.server.database.statements import transact
from arbitro.server.events import leaving as events
from arbitro.server.events import online
from arbitro.server.http.errors import HttpError
from arbitro.server.lab import store as lab_store
from arbitro.server.limits import Limits
from arbitro.server.matches import lobby, records, seats, snapshots
from arbitro.server.matches import store as match_store
from arbitro.server.matches.hub import Hub
from arbitro.server.matches.tokens import Access
from arbitro.server.packs import archive as pack_archive
from arbitro.server.players import profile, sessions
from arbitro.server.players.devices import Player
from arbitro.server.players.tables import devices, players
from arbitro.server.review import mistakes
from arbitro.server.rivals import history
from arbitro.server.rivals import record as results

FORMAT = {"format": "arbitro-player", "version": 1}
_CHUNK_BYTES = 1 << 16


def _dumps(data: object) -> bytes:
    return json.dumps(data, ensure_ascii=False, indent=1).encode()


def _about(connection: sa.Connection, player: Player) -> Json:
    return {
        **FORMAT,
        **profile.read(connection, player).model_dump(exclude={"asks_password", "is_owner"}),
        "devices": [device.model_dump() for device in sessions.list_devices(connection, player)],
        "mistakes": [puzzle.model_dump() for puzzle in mistakes.read(connection, player.id)],
        "alerts": alert_store.export(connection, player.id),
        **results.export(connection, player.id),
    }


async def _record(hub: Hub, holding: seats.Holding) -> bytes | None:
    """It holds what his seat may know. A match that has not begun, or is damaged, has none."""
    try:
        record = await records.export(hub, Access(holding.match_id, "", "seat", holding.seats))
    except (ArbitroError, ValueError, LookupError) as error:
        if isinstance(error, HttpError) and error.status != 404:
            raise
        return None
    return (await asyncio.to_thread(record.dumps)).encode()


async def _files(hub: Hub, player: Player) -> AsyncIterator[tuple[str, bytes]]:
    read = hub.database.read
    matches = []
    for holding in (await read(seats.read_holdings, player.id))[0]:
        entry: Json = {"id": holding.match_id, "status": "damaged", "record": None}
        if (row := holding.row) is not None:
            entry |= snapshots.summary(row, row.status, holding.seats).model_dump()
            entry["chat"] = [dict(line) for line in await read(match_store.read_chat, row, 0)]
            if record := await _record(hub, holding):
                entry["record"] = f"matches/{row.game}-{row.id}.json"
                yield entry["record"], record
        matches.append(entry)
    for file in (await read(pack_archive.export, player.id)).items():
        yield file
    for table in await read(table_store.list_matches, player.id):
        kept = await read(table_store.export, table.id, player.id)
        yield f"table/{table.game}-{table.id}.json", await asyncio.to_thread(_dumps, kept)
    jobs = await read(lab_store.list_jobs, player.id)
    for job in jobs:
        for name, data in (await read(lab_store.read_files, lab_store.hash_of(job.id))).items():
            yield f"lab/{job.id}/{name}", data
    entered, files = await read(events.export, player.id)
    for file in files.items():
        yield file
    lab = [job.model_dump() for job in jobs]
    yield (
        "player.json",
        _dumps({**await read(_about, player), "matches": matches, "lab": lab, "events": entered}),
    )


def _chunks(file: IO[bytes]) -> Iterator[bytes]:
    with file:
        file.seek(0)
        while chunk := file.read(_CHUNK_BYTES):
            yield chunk


async def export(hub: Hub, player: Player) -> Iterator[bytes]:
    """A zip file. It is made whole first, so that a failure is a refusal and not half a file."""
    file = TemporaryFile()  # noqa: SIM115 (`_chunks` closes it)
    try:
        with ZipFile(file, "w", ZIP_DEFLATED) as archive:
            async for name, data in _files(hub, player):
                await asyncio.to_thread(archive.writestr, name, data)
    except BaseException:
        file.close()
        raise
    return _chunks(file)


def _erase(connection: sa.Connection, player_id: str) -> list[str]:
    table_store.leave_all(connection, player_id)
    events.leave_all(connection, player_id)
    his = connection.scalars(sa.select(devices.c.id).where(devices.c.player_id == player_id)).all()
    opened = [match for device in his for match in sessions.end_device(connection, device)]
    connection.execute(sa.delete(players).where(players.c.id == player_id))
    return opened


async def delete(hub: Hub, player_id: str) -> None:
    """His row goes last, so that he can try again if this is cut short."""
    await lobby.leave_all(hub, player_id)
    await hub.refresh(await transact(hub.database, _erase, player_id))


async def remove(database: Database, limits: Limits, player_id: str) -> None:
    """Delete a player from outside the server. The matches that he concedes still count."""
    hub = Hub(database, limits)
    hub.on_end += [history.count_match, online.count_match]
    await delete(hub, player_id)
