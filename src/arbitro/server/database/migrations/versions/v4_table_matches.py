"""Matches played at a real table."""

import sqlalchemy as sa
from alembic import op

revision = "4"
down_revision = "3"


def upgrade() -> None:
    op.create_table(
        "table_matches",
        sa.Column("id", sa.String(32), primary_key=True),
        sa.Column("game", sa.String(64), nullable=False),
        sa.Column("content", sa.String(64), sa.ForeignKey("contents.hash"), nullable=False),
        sa.Column("pack", sa.Text),
        sa.Column("code", sa.String(64), nullable=False),
        sa.Column("event_id", sa.String(32)),
        sa.Column("pairing", sa.Integer),
        sa.Column("home_name", sa.Text, nullable=False),
        sa.Column("away_name", sa.Text, nullable=False),
        sa.Column("revision", sa.Integer, nullable=False),
        sa.Column("updated", sa.Double, nullable=False),
        sa.Column("result", sa.String(8)),
        sa.Column("reported", sa.Boolean, nullable=False),
        sa.Column("sides", sa.JSON, nullable=False),
        sa.Column("data", sa.Text, nullable=False),
    )
    op.create_index("ix_table_matches_content", "table_matches", ["content"])
    op.create_index(
        "ix_table_matches_pairing", "table_matches", ["event_id", "pairing"], unique=True
    )
    match, player = (
        sa.ForeignKey(target, ondelete="CASCADE") for target in ("table_matches.id", "players.id")
    )
    op.create_table(
        "table_players",
        sa.Column("table_id", sa.String(32), match, primary_key=True),
        sa.Column("player_id", sa.String(32), player, primary_key=True),
        sa.Column("seat", sa.Integer),
    )
    op.create_index("ix_table_players_player_id", "table_players", ["player_id"])
