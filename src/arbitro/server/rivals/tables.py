"""The tables of challenges, results, ratings and blocks."""

import sqlalchemy as sa

from arbitro.server.matches.tables import metadata


def _player(name: str = "player_id", key: bool = True) -> sa.Column[str]:
    owner = sa.ForeignKey("players.id", ondelete="CASCADE")
    return sa.Column(name, sa.String(32), owner, primary_key=key)


# A challenge is a waiting match whose free seat is on offer: to one rival, or with none to all.
challenges = sa.Table(
    "challenges",
    metadata,
    sa.Column(
        "match_id", sa.String(32), sa.ForeignKey("matches.id", ondelete="CASCADE"), primary_key=True
    ),
    _player(key=False),
    _player("rival_id", key=False),
    sa.Column("created", sa.Double, nullable=False),
    sa.Column("expires", sa.Double, nullable=False),
    sa.Index("ix_challenges_player_id", "player_id"),
    sa.Index("ix_challenges_rival_id", "rival_id"),
)

# A row for each player of a finished match. It outlives the match, so no loss can be deleted.
results = sa.Table(
    "results",
    metadata,
    _player(),
    sa.Column("match_id", sa.String(64), primary_key=True, index=True),
    sa.Column("game", sa.String(64), nullable=False),
    sa.Column("venue", sa.String(16), nullable=False),
    sa.Column("seat", sa.Integer, nullable=False),
    sa.Column("outcome", sa.String(8), nullable=False),
    sa.Column("side", sa.Text, nullable=False),
    sa.Column("rival_side", sa.Text, nullable=False),
    # Of a bot, its level.
    sa.Column("rival_name", sa.Text, nullable=False),
    sa.Column(
        "rival_id", sa.String(32), sa.ForeignKey("players.id", ondelete="SET NULL"), index=True
    ),
    sa.Column("rating_change", sa.Double),
    sa.Column("at", sa.Double, nullable=False),
)

ratings = sa.Table(
    "ratings",
    metadata,
    _player(),
    sa.Column("game", sa.String(64), primary_key=True),
    sa.Column("mu", sa.Double, nullable=False),
    sa.Column("sigma", sa.Double, nullable=False),
    sa.Column("matches", sa.Integer, nullable=False),
)

# Those who chose to be in the ranking, and to show their page to everybody.
listed = sa.Table("listed_players", metadata, _player())

blocks = sa.Table(
    "blocks",
    metadata,
    _player(),
    _player("blocked_id"),
    sa.Index("ix_blocks_blocked_id", "blocked_id"),
)
