"""Queries that sign a device in or out."""

import time
from dataclasses import dataclass

import sqlalchemy as sa

from arbitro.server.database.statements import count, insert
from arbitro.server.http.errors import HttpError
from arbitro.server.matches import seats
from arbitro.server.matches.tokens import hashed
from arbitro.server.players import merging, profile
from arbitro.server.players.devices import Player, add_device, identify
from arbitro.server.players.models import Device
from arbitro.server.players.tables import devices, ended_cookies, links


@dataclass(frozen=True)
class Arrival:
    """A browser that is signing in."""

    now: Player
    secret: str
    """Its next cookie. A new one, in case somebody else knew or had planted the last."""
    label: str


def list_devices(connection: sa.Connection, player: Player) -> list[Device]:
    query = sa.select(devices).where(devices.c.player_id == player.id).order_by(devices.c.created)
    return [
        Device(**row._asdict(), current=row.id == player.device)
        for row in connection.execute(query)
    ]


def note_visit(connection: sa.Connection, device_id: str) -> None:
    connection.execute(sa.update(devices).where(devices.c.id == device_id).values(seen=time.time()))


def last_visit(connection: sa.Connection, device_id: str) -> float:
    return connection.scalar(sa.select(devices.c.seen).where(devices.c.id == device_id)) or 0.0


def _end_cookie(connection: sa.Connection, device_id: str) -> None:
    its = sa.select(devices.c.hash).where(devices.c.id == device_id)
    ending = insert(connection, ended_cookies).from_select(["hash"], its)
    connection.execute(ending.on_conflict_do_nothing())


def end_device(connection: sa.Connection, device_id: str) -> list[str]:
    """Gives the matches in which it had a token."""
    # Locked first, so that it cannot be given one more token meanwhile.
    connection.execute(sa.select(devices.c.id).where(devices.c.id == device_id).with_for_update())
    opened = seats.end_device_tokens(connection, device_id)
    _end_cookie(connection, device_id)
    connection.execute(sa.delete(devices).where(devices.c.id == device_id))
    return opened


def sign_out(connection: sa.Connection, player_id: str, device_id: str) -> list[str]:
    if not count(connection, devices, devices.c.id == device_id, devices.c.player_id == player_id):
        raise HttpError(404, "no-such-device")
    if merging.would_be_lost(connection, player_id) and not profile.is_owner(connection, player_id):
        raise HttpError(409, "last-device")
    # It may have made a link, to come back by.
    unused = (links.c.player_id == player_id) & (links.c.kind == "device")
    connection.execute(sa.delete(links).where(unused))
    return end_device(connection, device_id)


def sign_in(
    connection: sa.Connection, arrival: Arrival, player_id: str, most_devices: int | None
) -> tuple[Player, list[str]]:
    """Gives who the browser is now, and the matches in which it has lost a token."""
    before = arrival.now
    if before.id == player_id:
        return before, []
    if (
        most_devices
        and count(connection, devices, devices.c.player_id == player_id) >= most_devices
    ):
        raise HttpError(409, "too-many-devices", limit=most_devices)
    if merging.would_be_lost(connection, before.id):
        merging.merge(connection, before.id, player_id)
        _end_cookie(connection, before.device)
        renewed = sa.update(devices).where(devices.c.id == before.device)
        connection.execute(renewed.values(hash=hashed(arrival.secret), vouched_until=None))
        return identify(connection, arrival.secret), []
    opened = end_device(connection, before.device)
    return add_device(connection, player_id, arrival.secret, arrival.label), opened
