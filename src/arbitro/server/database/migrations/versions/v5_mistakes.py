"""Players' own mistakes, as puzzles."""

import sqlalchemy as sa
from alembic import op

revision = "5"
down_revision = "4"


def upgrade() -> None:
    player = sa.ForeignKey("players.id", ondelete="CASCADE")
    op.create_table(
        "mistakes",
        sa.Column("player_id", sa.String(32), player, primary_key=True),
        sa.Column("id", sa.String(32), primary_key=True),
        sa.Column("found", sa.Double, nullable=False),
        sa.Column("puzzle", sa.Text, nullable=False),
    )
