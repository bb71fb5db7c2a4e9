"""The queries of alerts."""

import time
from collections.abc import Collection
from dataclasses import asdict

import sqlalchemy as sa

from arbitro.core.basics import Json
from arbitro.server.alerts.push import Subscription
from arbitro.server.alerts.tables import push_key
from arbitro.server.alerts.tables import push_subscriptions as subscriptions
from arbitro.server.database.statements import insert
from arbitro.server.matches.row import MatchRow
from arbitro.server.matches.tables import matches, seats
from arbitro.server.matches.tokens import hashed
from arbitro.server.players.devices import Player

# The page says so again well before this.
_VIEWING_SECONDS = 60


def read_key(connection: sa.Connection) -> str | None:
    return connection.execute(sa.select(push_key.c.pem)).scalar()


def add_key(connection: sa.Connection, pem: str) -> str:
    """The key to use, which is another process's if that one came first."""
    connection.execute(insert(connection, push_key).values(id=1, pem=pem).on_conflict_do_nothing())
    return read_key(connection) or pem


def subscribed_devices(connection: sa.Connection, player_id: str) -> list[str]:
    query = sa.select(subscriptions.c.device_id).where(subscriptions.c.player_id == player_id)
    return list(connection.execute(query).scalars())


def subscribe(connection: sa.Connection, player: Player, subscription: Subscription) -> None:
    """A device has one subscription, and a subscription one device."""
    unsubscribe(connection, player)
    given = {**asdict(subscription), "player_id": player.id, "device_id": player.device}
    added = insert(connection, subscriptions).values(
        hash=hashed(subscription.endpoint), created=time.time(), **given
    )
    connection.execute(added.on_conflict_do_update(index_elements=["hash"], set_=given))


def unsubscribe(connection: sa.Connection, player: Player) -> None:
    connection.execute(sa.delete(subscriptions).where(subscriptions.c.device_id == player.device))


def forget(connection: sa.Connection, endpoint: str) -> None:
    connection.execute(sa.delete(subscriptions).where(subscriptions.c.hash == hashed(endpoint)))


def set_viewing(connection: sa.Connection, player_id: str, match_id: str, viewing: bool) -> None:
    his = sa.update(subscriptions).where(subscriptions.c.player_id == player_id)
    if viewing:
        until = time.time() + _VIEWING_SECONDS
        connection.execute(his.values(viewing=match_id, viewing_until=until))
    else:
        connection.execute(his.where(subscriptions.c.viewing == match_id).values(viewing=None))


def read_unwatched(
    connection: sa.Connection, match_ids: Collection[str]
) -> list[tuple[MatchRow, int, Subscription]]:
    """Each subscription of a player who has a seat in one of the matches, and is not viewing it."""
    query = (
        sa.select(subscriptions, seats.c.seat, matches.c.facts)
        .join_from(seats, matches)
        .join(subscriptions, subscriptions.c.player_id == seats.c.player_id)
        .where(seats.c.match_id.in_(match_ids))
        .where(
            subscriptions.c.viewing.is_distinct_from(seats.c.match_id)
            | (subscriptions.c.viewing_until < time.time())
        )
    )
    return [
        (
            MatchRow.model_validate_json(row.facts),
            row.seat,
            Subscription(row.endpoint, row.p256dh, row.auth, row.language, row.site),
        )
        for row in connection.execute(query)
    ]


def export(connection: sa.Connection, player_id: str) -> list[Json]:
    """Without the address's path and the keys, which are the browser's secrets."""
    query = sa.select(subscriptions).where(subscriptions.c.player_id == player_id)
    return [
        {
            "device": row.device_id,
            "service": row.endpoint.split("/")[2],
            "language": row.language,
            "created": row.created,
        }
        for row in connection.execute(query)
    ]
