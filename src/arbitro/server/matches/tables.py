"""The matches' tables, and the `metadata` that every feature's tables share."""

import sqlalchemy as sa

metadata = sa.MetaData()


def _match_id() -> sa.Column[str]:
    owner = sa.ForeignKey("matches.id", ondelete="CASCADE")
    return sa.Column("match_id", sa.String(32), owner, primary_key=True)


contents = sa.Table(
    "contents",
    metadata,
    sa.Column("hash", sa.String(64), primary_key=True),
    sa.Column("data", sa.Text, nullable=False),
)

matches = sa.Table(
    "matches",
    metadata,
    sa.Column("id", sa.String(32), primary_key=True),
    sa.Column("content", sa.String(64), sa.ForeignKey("contents.hash"), nullable=False, index=True),
    # Every write names the revision that it read, so two processes cannot both move.
    sa.Column("revision", sa.Integer, nullable=False),
    # When it last changed, or null once it has ended.
    sa.Column("active", sa.Double, index=True),
    # When a clock runs out, or a bot's move is overdue.
    sa.Column("wake", sa.Double, index=True),
    sa.Column("facts", sa.Text, nullable=False),
    sa.Column("checkpoint", sa.Text),
)

# Rows are only ever added. After an undo, later rows write over the positions taken back.
moves = sa.Table(
    "moves",
    metadata,
    _match_id(),
    sa.Column("revision", sa.Integer, primary_key=True),
    sa.Column("first_input", sa.Integer, nullable=False),
    sa.Column("first_event", sa.Integer, nullable=False),
    sa.Column("end_event", sa.Integer, nullable=False),
    sa.Column("inputs", sa.Text, nullable=False),
    sa.Column("events", sa.Text, nullable=False),
    sa.Index("ix_moves_end", "match_id", "end_event"),
)

chat = sa.Table(
    "chat",
    metadata,
    _match_id(),
    sa.Column("number", sa.Integer, primary_key=True),
    sa.Column("seat", sa.Integer, nullable=False),
    sa.Column("text", sa.Text, nullable=False),
    sa.Column("at", sa.Double, nullable=False),
)

tokens = sa.Table(
    "tokens",
    metadata,
    _match_id(),
    sa.Column("hash", sa.String(64), primary_key=True),
    sa.Column("kind", sa.String(16), nullable=False),
    sa.Column("seats", sa.String(2), nullable=False),
    sa.Column("expires", sa.Double),
    sa.Column("exchanged_for", sa.String(64)),
    # A token that was given to a player's device ends when the device is signed out.
    sa.Column(
        "device_id",
        sa.String(32),
        sa.ForeignKey("devices.id", ondelete="CASCADE", name="fk_tokens_device"),
        index=True,
    ),
    sa.Index("ix_tokens_hash", "hash"),
)

# Which player holds each seat. A seat that is held by a token alone has no row.
seats = sa.Table(
    "seats",
    metadata,
    _match_id(),
    sa.Column("seat", sa.Integer, primary_key=True),
    sa.Column(
        "player_id",
        sa.String(32),
        sa.ForeignKey("players.id", ondelete="CASCADE"),
        nullable=False,
        index=True,
    ),
    sa.Column("since", sa.Double, nullable=False),
)
