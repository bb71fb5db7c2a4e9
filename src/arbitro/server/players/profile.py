"""Queries about what describes a player: his name, preferences and completed lessons."""

import json
import time
import unicodedata
from collections.abc import Sequence
from typing import Any

import sqlalchemy as sa

from arbitro.core.basics import Json
from arbitro.server.database.statements import count, insert
from arbitro.server.http.errors import HttpError
from arbitro.server.limits import NAME_LENGTH
from arbitro.server.players.devices import Player
from arbitro.server.players.models import Me
from arbitro.server.players.tables import devices, installation, lessons, players, preferences

MOST_PREFERENCES = 64
MOST_LESSONS = 1_000


def asks_password(connection: sa.Connection, player: Player) -> str | None:
    """The hash of the password that this device must give for what cannot be undone."""
    vouched = sa.exists().where(
        devices.c.id == player.device, devices.c.vouched_until > time.time()
    )
    query = sa.select(players.c.password).where(players.c.id == player.id, ~vouched)
    digest: str | None = connection.scalar(query)
    return digest


def is_owner(connection: sa.Connection, player_id: str) -> bool:
    return count(connection, installation, installation.c.owner == player_id) > 0


def read(connection: sa.Connection, player: Player) -> Me:
    row = connection.execute(sa.select(players).where(players.c.id == player.id)).first()
    if row is None:
        return Me(
            id="", username=None, asks_password=False, is_owner=False, preferences={}, lessons=[]
        )
    kept = connection.execute(sa.select(preferences).where(preferences.c.player_id == player.id))
    chosen = {preference.name: json.loads(preference.value) for preference in kept}
    done = sa.select(lessons.c.lesson).where(lessons.c.player_id == player.id)
    return Me(
        id=row.id,
        username=row.username,
        asks_password=asks_password(connection, player) is not None,
        is_owner=is_owner(connection, player.id),
        preferences={**chosen, "name": row.name},
        lessons=sorted(connection.scalars(done)),
    )


def _plain(name: Any) -> str:
    """With nothing that could drive a terminal, or turn the rest of a line backwards."""
    turning = ("LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI")
    return "".join(
        letter
        for letter in (name if isinstance(name, str) else "")
        if unicodedata.category(letter) != "Cc" and unicodedata.bidirectional(letter) not in turning
    )[:NAME_LENGTH]


def prefer(connection: sa.Connection, player_id: str, given: Json, overwrite: bool) -> None:
    """Each is stored by itself, so that two devices never undo each other's other choices."""
    for name, value in given.items():
        if name == "name":
            naming = sa.update(players).where(players.c.id == player_id).values(name=_plain(value))
            connection.execute(naming if overwrite else naming.where(players.c.name == ""))
            continue
        text = json.dumps(value)
        row = insert(connection, preferences).values(player_id=player_id, name=name, value=text)
        connection.execute(
            row.on_conflict_do_update(index_elements=["player_id", "name"], set_={"value": text})
            if overwrite
            else row.on_conflict_do_nothing()
        )
    if count(connection, preferences, preferences.c.player_id == player_id) > MOST_PREFERENCES:
        raise HttpError(409, "too-many-preferences", limit=MOST_PREFERENCES)


def complete(connection: sa.Connection, player_id: str, done: Sequence[str]) -> None:
    if not done:
        return
    rows = [{"player_id": player_id, "lesson": lesson} for lesson in done]
    connection.execute(insert(connection, lessons).on_conflict_do_nothing(), rows)
    if count(connection, lessons, lessons.c.player_id == player_id) > MOST_LESSONS:
        raise HttpError(409, "too-many-preferences", limit=MOST_LESSONS)
