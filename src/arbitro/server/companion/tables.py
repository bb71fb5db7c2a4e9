"""Matches played at a real table, and the players who keep each."""

import sqlalchemy as sa

from arbitro.server.matches.tables import metadata

table_matches = sa.Table(
    "table_matches",
    metadata,
    sa.Column("id", sa.String(32), primary_key=True),
    sa.Column("game", sa.String(64), nullable=False),
    sa.Column("content", sa.String(64), sa.ForeignKey("contents.hash"), nullable=False, index=True),
    sa.Column("pack", sa.Text),
    # It lets the second phone in, and both players are shown it.
    sa.Column("code", sa.String(64), nullable=False),
    sa.Column("event_id", sa.String(32)),
    sa.Column("pairing", sa.Integer),
    sa.Column("home_name", sa.Text, nullable=False),
    sa.Column("away_name", sa.Text, nullable=False),
    # Every write names the revision that it read, so no tap overwrites another.
    sa.Column("revision", sa.Integer, nullable=False),
    sa.Column("updated", sa.Double, nullable=False),
    # `home`, `away` or `draw`, once it is over.
    sa.Column("result", sa.String(8)),
    sa.Column("reported", sa.Boolean, nullable=False),
    sa.Column("sides", sa.JSON, nullable=False),
    # `TableMatch.to_json()`, which carries its version.
    sa.Column("data", sa.Text, nullable=False),
    sa.Index("ix_table_matches_pairing", "event_id", "pairing", unique=True),
)

table_players = sa.Table(
    "table_players",
    metadata,
    sa.Column(
        "table_id",
        sa.String(32),
        sa.ForeignKey("table_matches.id", ondelete="CASCADE"),
        primary_key=True,
    ),
    sa.Column(
        "player_id",
        sa.String(32),
        sa.ForeignKey("players.id", ondelete="CASCADE"),
        primary_key=True,
        index=True,
    ),
    # Null for an organiser who keeps the sheet of a pairing that he does not play.
    sa.Column("seat", sa.Integer),
)
