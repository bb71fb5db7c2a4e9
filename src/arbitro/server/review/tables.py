"""The mistakes that reviews have found, kept until their player solves them."""

import sqlalchemy as sa

from arbitro.server.matches.tables import metadata
from arbitro.server.players.tables import player_id_column

mistakes = sa.Table(
    "mistakes",
    metadata,
    player_id_column(key=True),
    sa.Column("id", sa.String(32), primary_key=True),
    sa.Column("found", sa.Double, nullable=False),
    sa.Column("puzzle", sa.Text, nullable=False),
)
