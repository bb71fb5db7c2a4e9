"""Players with their devices, seats, simulations, packs and alerts."""

import secrets

import sqlalchemy as sa
from alembic import op

revision = "2"
down_revision = "1"


def _of(target: str, ondelete: str = "CASCADE") -> sa.ForeignKey:
    return sa.ForeignKey(target, ondelete=ondelete)


def _index(table: str, *columns: str, unique: bool = False) -> None:
    op.create_index("_".join(["ix", table, *columns]), table, list(columns), unique=unique)


def upgrade() -> None:
    _players()
    _matches()
    _lab()
    _packs()
    _alerts()


def _players() -> None:
    op.create_table(
        "players",
        sa.Column("id", sa.String(32), primary_key=True),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("username", sa.Text),
        sa.Column("username_key", sa.Text),
        sa.Column("password", sa.Text),
        sa.Column("created", sa.Double, nullable=False),
    )
    _index("players", "username_key", unique=True)
    installation = op.create_table(
        "installation",
        sa.Column("id", sa.String(32), primary_key=True),
        sa.Column("owner", sa.String(32), _of("players.id", "SET NULL")),
    )
    op.bulk_insert(installation, [{"id": secrets.token_hex(6)}])
    op.create_table(
        "devices",
        sa.Column("id", sa.String(32), primary_key=True),
        sa.Column("player_id", sa.String(32), _of("players.id"), nullable=False),
        sa.Column("hash", sa.String(64), nullable=False),
        sa.Column("label", sa.Text, nullable=False),
        sa.Column("created", sa.Double, nullable=False),
        sa.Column("seen", sa.Double, nullable=False),
        sa.Column("vouched_until", sa.Double),
    )
    _index("devices", "hash", unique=True)
    _index("devices", "player_id")
    op.create_table(
        "ended_cookies",
        sa.Column("hash", sa.String(64), primary_key=True),
    )
    op.create_table(
        "sign_in_links",
        sa.Column("hash", sa.String(64), primary_key=True),
        sa.Column("kind", sa.String(16), nullable=False),
        sa.Column("player_id", sa.String(32), _of("players.id")),
        sa.Column("expires", sa.Double, nullable=False),
    )
    _index("sign_in_links", "player_id")
    op.create_table(
        "sign_in_attempts",
        sa.Column("id", sa.String(32), primary_key=True),
        sa.Column("address", sa.String(64), nullable=False),
        sa.Column("username", sa.String(64), nullable=False),
        sa.Column("at", sa.Double, nullable=False),
    )
    _index("sign_in_attempts", "address")
    _index("sign_in_attempts", "at")
    _index("sign_in_attempts", "username")
    op.create_table(
        "preferences",
        sa.Column("player_id", sa.String(32), _of("players.id"), primary_key=True),
        sa.Column("name", sa.String(64), primary_key=True),
        sa.Column("value", sa.Text, nullable=False),
    )
    op.create_table(
        "completed_lessons",
        sa.Column("player_id", sa.String(32), _of("players.id"), primary_key=True),
        sa.Column("lesson", sa.String(129), primary_key=True),
    )


def _matches() -> None:
    op.create_table(
        "seats",
        sa.Column("match_id", sa.String(32), _of("matches.id"), primary_key=True),
        sa.Column("seat", sa.Integer, primary_key=True),
        sa.Column("player_id", sa.String(32), _of("players.id"), nullable=False),
        sa.Column("since", sa.Double, nullable=False),
    )
    _index("seats", "player_id")
    op.create_table(
        "uptime",
        sa.Column("began", sa.Double, primary_key=True),
        sa.Column("seen", sa.Double, nullable=False),
    )
    with op.batch_alter_table("tokens") as tokens:
        tokens.add_column(sa.Column("device_id", sa.String(32)))
        tokens.create_foreign_key(
            "fk_tokens_device", "devices", ["device_id"], ["id"], ondelete="CASCADE"
        )
    _index("tokens", "device_id")
    _index("tokens", "hash")


def _lab() -> None:
    op.create_table(
        "lab_jobs",
        sa.Column("hash", sa.String(40), primary_key=True),
        sa.Column("id", sa.String(64)),
        sa.Column("player_id", sa.String(32), _of("players.id")),
        sa.Column("created", sa.Double, nullable=False),
        sa.Column("game", sa.String(64), nullable=False),
        sa.Column("packs", sa.JSON, nullable=False),
        sa.Column("matches", sa.Integer, nullable=False),
        sa.Column("state", sa.String(16), nullable=False),
        sa.Column("done", sa.Integer, nullable=False),
        sa.Column("seconds", sa.Double, nullable=False),
        sa.Column("reported", sa.Integer, nullable=False),
        sa.Column("problem", sa.JSON),
        sa.Column("code", sa.String(64)),
        sa.Column("turn", sa.String(32)),
        sa.Column("heartbeat", sa.Double, nullable=False),
        sa.Column("stopping", sa.Boolean, nullable=False),
    )
    _index("lab_jobs", "player_id")
    op.create_table(
        "lab_files",
        sa.Column("job", sa.String(40), _of("lab_jobs.hash"), primary_key=True),
        sa.Column("name", sa.String(32), primary_key=True),
        sa.Column("data", sa.LargeBinary, nullable=False),
    )


def _packs() -> None:
    op.create_table(
        "packs",
        sa.Column("key", sa.String(32), primary_key=True),
        sa.Column("player_id", sa.String(32), _of("players.id"), nullable=False),
        sa.Column("id", sa.String(64), nullable=False),
        sa.Column("game", sa.String(64), nullable=False),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("revision", sa.Integer, nullable=False),
        sa.Column("updated", sa.Double, nullable=False),
        sa.Column("share_code", sa.String(64)),
    )
    _index("packs", "player_id", "id", unique=True)
    _index("packs", "share_code", unique=True)
    op.create_table(
        "pictures",
        sa.Column("player_id", sa.String(32), _of("players.id"), primary_key=True),
        sa.Column("hash", sa.String(64), primary_key=True),
        sa.Column("size", sa.Integer, nullable=False),
        sa.Column("data", sa.LargeBinary, nullable=False),
    )
    _index("pictures", "hash")
    op.create_table(
        "pack_drafts",
        sa.Column("pack_key", sa.String(32), _of("packs.key"), primary_key=True),
        sa.Column("id", sa.String(64), primary_key=True),
        sa.Column("serial", sa.Integer, nullable=False),
        sa.Column("updated", sa.Double, nullable=False),
        sa.Column("size", sa.Integer, nullable=False),
        sa.Column("data", sa.Text, nullable=False),
    )
    op.create_table(
        "pack_pictures",
        sa.Column("pack_key", sa.String(32), _of("packs.key"), primary_key=True),
        sa.Column("hash", sa.String(64), primary_key=True),
    )
    op.create_table(
        "pack_revisions",
        sa.Column("pack_key", sa.String(32), _of("packs.key"), primary_key=True),
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("saved", sa.Double, nullable=False),
        sa.Column("request_key", sa.String(64), nullable=False),
        sa.Column("size", sa.Integer, nullable=False),
        sa.Column("changes", sa.Text, nullable=False),
        sa.Column("data", sa.LargeBinary, nullable=False),
    )


def _alerts() -> None:
    op.create_table(
        "push_key",
        sa.Column("id", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("pem", sa.Text, nullable=False),
    )
    op.create_table(
        "push_subscriptions",
        sa.Column("hash", sa.String(64), primary_key=True),
        sa.Column("player_id", sa.String(32), _of("players.id"), nullable=False),
        sa.Column("device_id", sa.String(32), _of("devices.id"), nullable=False),
        sa.Column("endpoint", sa.Text, nullable=False),
        sa.Column("p256dh", sa.String(128), nullable=False),
        sa.Column("auth", sa.String(64), nullable=False),
        sa.Column("language", sa.String(8), nullable=False),
        sa.Column("site", sa.Text, nullable=False),
        sa.Column("created", sa.Double, nullable=False),
        sa.Column("viewing", sa.String(32)),
        sa.Column("viewing_until", sa.Double),
    )
    _index("push_subscriptions", "device_id")
    _index("push_subscriptions", "player_id")
