"""The mistakes that reviews have found, kept until their player solves them."""

import sqlalchemy as sa

from arbitro.server.matches.tables import metadata

mistakes = sa.Table(
    "mistakes",
    metadata,
    sa.Column(
        "player_id",
        sa.String(32),
        sa.ForeignKey("players.id", ondelete="CASCADE"),
        primary_key=True,
    ),
    sa.Column("id", sa.String(32), primary_key=True),
    sa.Column("found", sa.Double, nullable=False),
    sa.Column("puzzle", sa.Text, nullable=False),
)
