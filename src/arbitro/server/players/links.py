"""Links that sign a browser in, once: to add a device, to recover a player, or as the owner."""

import time
from typing import Any

import sqlalchemy as sa

from arbitro.server.http.errors import HttpError
from arbitro.server.matches.tokens import hashed, new_token
from arbitro.server.players import merging, sessions
from arbitro.server.players.devices import Player, add_player
from arbitro.server.players.models import LinkKind, LinkOffer
from arbitro.server.players.tables import devices, installation, links, players

SECONDS: dict[LinkKind, int] = {"device": 15 * 60, "recovery": 3 * 86_400, "owner": 3600}
_VOUCHED_SECONDS = 3600


def fragment(code: str) -> str:
    """Browsers never send a fragment, so no log or link preview sees the code."""
    return f"/#/sign-in/{code}"


def make(connection: sa.Connection, kind: LinkKind, player_id: str | None = None) -> str:
    """Gives its code. A player's new link replaces his last of that kind."""
    code, now = new_token(), time.time()
    connection.execute(sa.delete(links).where(links.c.expires < now))
    if player_id is not None:
        connection.execute(
            sa.delete(links).where(links.c.player_id == player_id, links.c.kind == kind)
        )
    link = {"hash": hashed(code), "kind": kind, "player_id": player_id}
    connection.execute(sa.insert(links).values(**link, expires=now + SECONDS[kind]))
    return code


def _find(connection: sa.Connection, code: str, lock: bool = False) -> sa.Row[Any]:
    query = sa.select(links).where(links.c.hash == hashed(code), links.c.expires > time.time())
    link = connection.execute(query.with_for_update() if lock else query).first()
    if link is None:
        raise HttpError(410, "sign-in-link-gone")
    return link


def describe(connection: sa.Connection, code: str, visitor: Player) -> LinkOffer:
    link = _find(connection, code)
    player_id = link.player_id or connection.scalar(sa.select(installation.c.owner))
    named = connection.execute(sa.select(players).where(players.c.id == player_id)).first()
    already = visitor.id == player_id
    return LinkOffer(
        kind=link.kind,
        name=(named.name or named.username or "") if named else "",
        already=already,
        merges=not already and merging.would_be_lost(connection, visitor.id),
    )


def _owner(connection: sa.Connection, visitor: Player) -> str:
    """The first time, it is whoever the browser already was."""
    owner: str | None = connection.scalar(sa.select(installation.c.owner).with_for_update())
    if owner is None:
        owner = visitor.id or add_player(connection)
        connection.execute(sa.update(installation).values(owner=owner))
    return owner


def use(
    connection: sa.Connection, arrival: sessions.Arrival, code: str, most_devices: int
) -> tuple[Player, list[str]]:
    link = _find(connection, code, lock=True)
    connection.execute(sa.delete(links).where(links.c.hash == link.hash))
    if link.kind == "device":
        return sessions.sign_in(connection, arrival, link.player_id, most_devices)
    # The host's links are the last way in: no quota stops them, and no forgotten password.
    player_id = link.player_id or _owner(connection, arrival.now)
    player, opened = sessions.sign_in(connection, arrival, player_id, None)
    vouched = sa.update(devices).where(devices.c.id == player.device)
    connection.execute(vouched.values(vouched_until=time.time() + _VOUCHED_SECONDS))
    return player, opened
