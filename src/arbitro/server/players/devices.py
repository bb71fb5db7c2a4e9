"""Queries about devices: whose a cookie is, and adding and ending one."""

import secrets
import time
from dataclasses import dataclass, field

import sqlalchemy as sa

from arbitro.server.database.statements import insert
from arbitro.server.http.errors import HttpError
from arbitro.server.matches.tokens import hashed
from arbitro.server.players.tables import devices, ended_cookies, players

# In this order, since each browser also claims to be those after it.
_BROWSERS = {"Edg": "Edge", "OPR": "Opera", "SamsungBrowser": "Samsung Internet"}
_BROWSERS |= {"Firefox": "Firefox", "FxiOS": "Firefox", "Chrome": "Chrome", "CriOS": "Chrome"}
_BROWSERS |= {"Safari": "Safari"}
_SYSTEMS = {"iPhone": "iPhone", "iPad": "iPad", "Android": "Android", "Windows": "Windows"}
_SYSTEMS |= {"CrOS": "ChromeOS", "Macintosh": "Mac", "Linux": "Linux"}


@dataclass(frozen=True)
class Player:
    """A player, at one of his devices. Until he has stored something, both ids are empty."""

    id: str = ""
    device: str = ""
    secret: str = field(default="", repr=False)


class SignedOutError(HttpError):
    def __init__(self) -> None:
        super().__init__(401, "device-signed-out")


def label_of(user_agent: str) -> str:
    """Enough to tell one's devices apart, such as "Safari · iPhone"."""
    found = (
        next((name for mark, name in names.items() if mark in user_agent), "")
        for names in (_BROWSERS, _SYSTEMS)
    )
    return " · ".join(filter(None, found))


def identify(connection: sa.Connection, secret: str) -> Player:
    digest = hashed(secret)
    query = sa.select(devices.c.player_id, devices.c.id).where(devices.c.hash == digest)
    if row := connection.execute(query).first():
        return Player(row.player_id, row.id, secret)
    if connection.execute(sa.select(ended_cookies).where(ended_cookies.c.hash == digest)).first():
        raise SignedOutError
    return Player(secret=secret)


def add_player(connection: sa.Connection) -> str:
    player_id = secrets.token_hex(8)
    connection.execute(sa.insert(players).values(id=player_id, name="", created=time.time()))
    return player_id


def add_device(connection: sa.Connection, player_id: str, secret: str, label: str) -> Player:
    """If the cookie already has a device, it gives that one."""
    now = time.time()
    device = {"id": secrets.token_hex(8), "player_id": player_id, "hash": hashed(secret)}
    device_row = insert(connection, devices).values(**device, label=label, created=now, seen=now)
    connection.execute(device_row.on_conflict_do_nothing())
    return identify(connection, secret)


def enrol(connection: sa.Connection, secret: str, label: str) -> Player:
    """Store a newcomer. Two requests of his that arrive together make one player."""
    made = add_player(connection)
    player = add_device(connection, made, secret, label)
    if player.id != made:
        connection.execute(sa.delete(players).where(players.c.id == made))
    return player
