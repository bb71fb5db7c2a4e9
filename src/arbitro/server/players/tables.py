"""The players' tables. Of a cookie, a link or a password, only a hash is stored."""

import sqlalchemy as sa

from arbitro.server.matches.tables import metadata


def player_id_column(key: bool = False) -> sa.Column[str]:
    owner = sa.ForeignKey("players.id", ondelete="CASCADE")
    return sa.Column(
        "player_id", sa.String(32), owner, nullable=False, primary_key=key, index=not key
    )


players = sa.Table(
    "players",
    metadata,
    sa.Column("id", sa.String(32), primary_key=True),
    # What rivals see. It need not be unique.
    sa.Column("name", sa.Text, nullable=False),
    # What he signs in with: as he typed it, and in the form that is compared.
    sa.Column("username", sa.Text),
    sa.Column("username_key", sa.Text, unique=True, index=True),
    sa.Column("password", sa.Text),
    sa.Column("created", sa.Double, nullable=False),
)

# One row. Its id names the cookie, and its owner is whom `arbitro` opens the browser as.
installation = sa.Table(
    "installation",
    metadata,
    sa.Column("id", sa.String(32), primary_key=True),
    sa.Column("owner", sa.String(32), sa.ForeignKey("players.id", ondelete="SET NULL")),
)

devices = sa.Table(
    "devices",
    metadata,
    sa.Column("id", sa.String(32), primary_key=True),
    player_id_column(),
    sa.Column("hash", sa.String(64), nullable=False, unique=True, index=True),
    sa.Column("label", sa.Text, nullable=False),
    sa.Column("created", sa.Double, nullable=False),
    sa.Column("seen", sa.Double, nullable=False),
    # After a link from the host, it is not asked for the password until then.
    sa.Column("vouched_until", sa.Double),
)

# Cookies that were signed out. Otherwise one would pass for a newcomer's.
ended_cookies = sa.Table(
    "ended_cookies", metadata, sa.Column("hash", sa.String(64), primary_key=True)
)

links = sa.Table(
    "sign_in_links",
    metadata,
    sa.Column("hash", sa.String(64), primary_key=True),
    sa.Column("kind", sa.String(16), nullable=False),
    # Null in a link for the installation's owner, who may not exist yet.
    sa.Column(
        "player_id", sa.String(32), sa.ForeignKey("players.id", ondelete="CASCADE"), index=True
    ),
    sa.Column("expires", sa.Double, nullable=False),
)

# In the database, so that neither a restart nor a second process gives more guesses.
attempts = sa.Table(
    "sign_in_attempts",
    metadata,
    sa.Column("id", sa.String(32), primary_key=True),
    sa.Column("address", sa.String(64), nullable=False, index=True),
    sa.Column("username", sa.String(64), nullable=False, index=True),
    sa.Column("at", sa.Double, nullable=False, index=True),
)

preferences = sa.Table(
    "preferences",
    metadata,
    player_id_column(key=True),
    sa.Column("name", sa.String(64), primary_key=True),
    sa.Column("value", sa.Text, nullable=False),
)

lessons = sa.Table(
    "completed_lessons",
    metadata,
    player_id_column(key=True),
    sa.Column("lesson", sa.String(129), primary_key=True),
)
