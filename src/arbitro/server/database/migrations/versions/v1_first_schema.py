"""Matches, their moves, chat and tokens, and content by hash."""

import sqlalchemy as sa
from alembic import op

revision = "1"
down_revision = None


def _match_id() -> sa.Column[str]:
    owner = sa.ForeignKey("matches.id", ondelete="CASCADE")
    return sa.Column("match_id", sa.String(32), owner, primary_key=True)


def upgrade() -> None:
    op.create_table(
        "contents",
        sa.Column("hash", sa.String(64), primary_key=True),
        sa.Column("data", sa.Text, nullable=False),
    )
    op.create_table(
        "matches",
        sa.Column("id", sa.String(32), primary_key=True),
        sa.Column("content", sa.String(64), sa.ForeignKey("contents.hash"), nullable=False),
        sa.Column("revision", sa.Integer, nullable=False),
        sa.Column("active", sa.Double),
        sa.Column("wake", sa.Double),
        sa.Column("facts", sa.Text, nullable=False),
        sa.Column("checkpoint", sa.Text),
    )
    for column in ("content", "active", "wake"):
        op.create_index(f"ix_matches_{column}", "matches", [column])
    op.create_table(
        "moves",
        _match_id(),
        sa.Column("revision", sa.Integer, primary_key=True),
        sa.Column("first_input", sa.Integer, nullable=False),
        sa.Column("first_event", sa.Integer, nullable=False),
        sa.Column("end_event", sa.Integer, nullable=False),
        sa.Column("inputs", sa.Text, nullable=False),
        sa.Column("events", sa.Text, nullable=False),
    )
    op.create_index("ix_moves_end", "moves", ["match_id", "end_event"])
    op.create_table(
        "chat",
        _match_id(),
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("seat", sa.Integer, nullable=False),
        sa.Column("text", sa.Text, nullable=False),
        sa.Column("at", sa.Double, nullable=False),
    )
    op.create_table(
        "tokens",
        _match_id(),
        sa.Column("hash", sa.String(64), primary_key=True),
        sa.Column("kind", sa.String(16), nullable=False),
        sa.Column("seats", sa.String(2), nullable=False),
        sa.Column("expires", sa.Double),
        sa.Column("exchanged_for", sa.String(64)),
    )
