"""The events' tables. An event's entrants, pairings and corrections share one series of numbers."""

import sqlalchemy as sa

from arbitro.server.matches.tables import metadata


def _key() -> list[sa.Column[str] | sa.Column[int]]:
    event = sa.ForeignKey("events.id", ondelete="CASCADE")
    return [
        sa.Column("event_id", sa.String(32), event, primary_key=True),
        sa.Column("number", sa.Integer, primary_key=True),
    ]


def _player(name: str) -> sa.Column[str]:
    # The others' results stay when a player is deleted.
    player = sa.ForeignKey("players.id", ondelete="SET NULL")
    return sa.Column(name, sa.String(32), player, index=True)


events = sa.Table(
    "events",
    metadata,
    sa.Column("id", sa.String(32), primary_key=True),
    _player("organiser"),
    # Null for the house's content.
    sa.Column("content", sa.String(64), sa.ForeignKey("contents.hash"), index=True),
    # The codes of its links are made from this.
    sa.Column("secret", sa.String(64), nullable=False),
    sa.Column("settings", sa.Text, nullable=False),
    sa.Column("revision", sa.Integer, nullable=False),
    sa.Column("last_number", sa.Integer, nullable=False),
    sa.Column("updated", sa.Double, nullable=False),
)

entrants = sa.Table(
    "event_entrants",
    metadata,
    *_key(),
    sa.Column("name", sa.Text, nullable=False),
    sa.Column("seed", sa.Integer, nullable=False),
    sa.Column("spells", sa.JSON, nullable=False),
    _player("player_id"),
    sa.Column("bot", sa.String(64)),
    sa.Column("side", sa.Text),
)

pairings = sa.Table(
    "event_pairings",
    metadata,
    *_key(),
    sa.Column("round", sa.Integer, nullable=False),
    sa.Column("home", sa.Integer, nullable=False),
    sa.Column("away", sa.Integer),
    sa.Column("result", sa.String(8)),
    sa.Column("source", sa.String(16)),
    sa.Column("home_says", sa.String(8)),
    sa.Column("away_says", sa.String(8)),
    # No foreign key: deleting a match must not wait for its event.
    sa.Column("match_id", sa.String(32)),
    # When a process should take up this match between two bots.
    sa.Column("due", sa.Double, index=True),
)

corrections = sa.Table(
    "event_corrections",
    metadata,
    *_key(),
    sa.Column("at", sa.Double, nullable=False),
    sa.Column("round", sa.Integer, nullable=False),
    sa.Column("home", sa.Text, nullable=False),
    sa.Column("away", sa.Text, nullable=False),
    sa.Column("before", sa.String(8), nullable=False),
    sa.Column("after", sa.String(8)),
    sa.Column("cause", sa.String(16), nullable=False),
)
