"""The tables of Web Push."""

import sqlalchemy as sa

from arbitro.server.matches.tables import metadata

# One row: the key by which push services know this server, whichever process sends.
push_key = sa.Table(
    "push_key",
    metadata,
    sa.Column("id", sa.Integer, primary_key=True, autoincrement=False),
    sa.Column("pem", sa.Text, nullable=False),
)

# A row for each browser that has asked for alerts.
push_subscriptions = sa.Table(
    "push_subscriptions",
    metadata,
    # Of the endpoint, which is too long for a key.
    sa.Column("hash", sa.String(64), primary_key=True),
    sa.Column(
        "player_id",
        sa.String(32),
        sa.ForeignKey("players.id", ondelete="CASCADE"),
        nullable=False,
        index=True,
    ),
    # So that a device which is signed out gets no more.
    sa.Column(
        "device_id",
        sa.String(32),
        sa.ForeignKey("devices.id", ondelete="CASCADE"),
        nullable=False,
        index=True,
    ),
    sa.Column("endpoint", sa.Text, nullable=False),
    sa.Column("p256dh", sa.String(128), nullable=False),
    sa.Column("auth", sa.String(64), nullable=False),
    sa.Column("language", sa.String(8), nullable=False),
    # The address of our page, which push services ask for as the sender's contact.
    sa.Column("site", sa.Text, nullable=False),
    sa.Column("created", sa.Double, nullable=False),
    # The match that its player has in view on any device, which needs no alert.
    sa.Column("viewing", sa.String(32)),
    sa.Column("viewing_until", sa.Double),
)
