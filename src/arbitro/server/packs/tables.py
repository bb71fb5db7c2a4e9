"""Today's schema. Any change here needs a migration; a test compares the two."""

import sqlalchemy as sa

from arbitro.server.matches.tables import metadata


def _player() -> sa.ForeignKey:
    return sa.ForeignKey("players.id", ondelete="CASCADE")


def _pack_key() -> sa.Column[str]:
    pack = sa.ForeignKey("packs.key", ondelete="CASCADE")
    return sa.Column("pack_key", sa.String(32), pack, primary_key=True)


packs = sa.Table(
    "packs",
    metadata,
    sa.Column("key", sa.String(32), primary_key=True),
    sa.Column("player_id", sa.String(32), _player(), nullable=False),
    # The browser chooses it, so it is unique only among one player's packs.
    sa.Column("id", sa.String(64), nullable=False),
    sa.Column("game", sa.String(64), nullable=False),
    sa.Column("name", sa.Text, nullable=False),
    sa.Column("revision", sa.Integer, nullable=False),
    sa.Column("updated", sa.Double, nullable=False),
    # What its link holds, while it is shared.
    sa.Column("share_code", sa.String(64)),
    sa.Index("ix_packs_player_id_id", "player_id", "id", unique=True),
    sa.Index("ix_packs_share_code", "share_code", unique=True),
)

pack_revisions = sa.Table(
    "pack_revisions",
    metadata,
    _pack_key(),
    sa.Column("number", sa.Integer, primary_key=True),
    sa.Column("saved", sa.Double, nullable=False),
    # The request that made it, to know one that is resent.
    sa.Column("request_key", sa.String(64), nullable=False),
    sa.Column("size", sa.Integer, nullable=False),
    sa.Column("changes", sa.Text, nullable=False),
    # The pack's TOML, compressed with zlib.
    sa.Column("data", sa.LargeBinary, nullable=False),
)

# Each open editor has a row of its own, so that two tabs never write over each other.
pack_drafts = sa.Table(
    "pack_drafts",
    metadata,
    _pack_key(),
    sa.Column("id", sa.String(64), primary_key=True),
    sa.Column("serial", sa.Integer, nullable=False),
    sa.Column("updated", sa.Double, nullable=False),
    sa.Column("size", sa.Integer, nullable=False),
    sa.Column("data", sa.Text, nullable=False),
)

pictures = sa.Table(
    "pictures",
    metadata,
    sa.Column("player_id", sa.String(32), _player(), primary_key=True),
    sa.Column("hash", sa.String(64), primary_key=True, index=True),
    sa.Column("size", sa.Integer, nullable=False),
    sa.Column("data", sa.LargeBinary, nullable=False),
)

# The pictures that any of a pack's revisions or drafts names.
pack_pictures = sa.Table(
    "pack_pictures",
    metadata,
    _pack_key(),
    sa.Column("hash", sa.String(64), primary_key=True),
)
