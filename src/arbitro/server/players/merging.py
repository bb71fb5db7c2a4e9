"""When a browser signs in, what it made before as another player comes along."""

import sqlalchemy as sa

from arbitro.server.database.schema import metadata
from arbitro.server.database.statements import count
from arbitro.server.packs.tables import packs
from arbitro.server.players.tables import devices, links, players


def would_be_lost(connection: sa.Connection, player_id: str) -> bool:
    """Whether he has one device and no password, and so no way back once that device leaves."""
    unprotected = count(
        connection, players, players.c.id == player_id, players.c.password.is_(None)
    )
    return bool(unprotected) and count(connection, devices, devices.c.player_id == player_id) == 1


def merge(connection: sa.Connection, source: str, target: str) -> None:
    """Every table that points to a player is moved, so a new feature needs nothing here."""
    locked = sa.select(players.c.name).where(players.c.id == source).with_for_update()
    name = connection.scalar(locked) or ""
    nameless = (players.c.id == target) & (players.c.name == "")
    connection.execute(sa.update(players).where(nameless).values(name=name))
    # A link that was made for the one must not let anybody in as the other.
    connection.execute(sa.delete(links).where(links.c.player_id == source))
    # Two packs with one id may have been edited apart, so both are kept.
    taken = sa.select(packs.c.id).where(packs.c.player_id == target).correlate(None)
    clashing = sa.update(packs).where(packs.c.player_id == source, packs.c.id.in_(taken))
    connection.execute(clashing.values(id=packs.c.key))
    for table in metadata.sorted_tables:
        for column in table.columns:
            if column.references(players.c.id):
                _move(connection, table, column.name, source, target)
    connection.execute(sa.delete(players).where(players.c.id == source))


def _move(connection: sa.Connection, table: sa.Table, owner: str, source: str, target: str) -> None:
    """Where both have a row with the same key, such as a preference, the target's stays."""
    moving = sa.update(table).where(table.c[owner] == source).values({owner: target})
    if table.c[owner].primary_key:
        other = table.alias()
        same = [other.c[key.name] == key for key in table.primary_key if key.name != owner]
        moving = moving.where(~sa.exists().where(other.c[owner] == target, *same))
    connection.execute(moving)
