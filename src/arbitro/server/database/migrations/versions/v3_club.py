"""Challenges, results, ratings, blocks and events."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "3"
down_revision = "2"


def _id(name: str, target: str, ondelete: str | None = "CASCADE", key: bool = False) -> Any:
    return sa.Column(name, sa.String(32), sa.ForeignKey(target, ondelete=ondelete), primary_key=key)


def _needed(kind: Any, *names: str) -> list[sa.Column[Any]]:
    return [sa.Column(name, kind, nullable=False) for name in names]


def _indexes(table: str, *columns: str) -> None:
    for column in columns:
        op.create_index(f"ix_{table}_{column}", table, [column])


def upgrade() -> None:
    _rivals()
    _events()


def _rivals() -> None:
    op.create_table(
        "challenges",
        _id("match_id", "matches.id", key=True),
        _id("player_id", "players.id"),
        _id("rival_id", "players.id"),
        *_needed(sa.Double, "created", "expires"),
    )
    _indexes("challenges", "player_id", "rival_id")
    op.create_table(
        "results",
        _id("player_id", "players.id", key=True),
        sa.Column("match_id", sa.String(64), primary_key=True),
        *_needed(sa.String(64), "game"),
        *_needed(sa.String(16), "venue"),
        *_needed(sa.Integer, "seat"),
        *_needed(sa.String(8), "outcome"),
        *_needed(sa.Text, "side", "rival_side", "rival_name"),
        _id("rival_id", "players.id", "SET NULL"),
        sa.Column("rating_change", sa.Double),
        *_needed(sa.Double, "at"),
    )
    _indexes("results", "match_id", "rival_id")
    op.create_table(
        "ratings",
        _id("player_id", "players.id", key=True),
        sa.Column("game", sa.String(64), primary_key=True),
        *_needed(sa.Double, "mu", "sigma"),
        *_needed(sa.Integer, "matches"),
    )
    op.create_table("listed_players", _id("player_id", "players.id", key=True))
    op.create_table(
        "blocks",
        _id("player_id", "players.id", key=True),
        _id("blocked_id", "players.id", key=True),
    )
    _indexes("blocks", "blocked_id")


def _event_part(table: str, *columns: sa.Column[Any]) -> None:
    number = sa.Column("number", sa.Integer, primary_key=True)
    op.create_table(table, _id("event_id", "events.id", key=True), number, *columns)


def _events() -> None:
    op.create_table(
        "events",
        sa.Column("id", sa.String(32), primary_key=True),
        _id("organiser", "players.id", "SET NULL"),
        sa.Column("content", sa.String(64), sa.ForeignKey("contents.hash")),
        *_needed(sa.String(64), "secret"),
        *_needed(sa.Text, "settings"),
        *_needed(sa.Integer, "revision", "last_number"),
        *_needed(sa.Double, "updated"),
    )
    _indexes("events", "organiser", "content")
    _event_part(
        "event_entrants",
        *_needed(sa.Text, "name"),
        *_needed(sa.Integer, "seed"),
        *_needed(sa.JSON, "spells"),
        _id("player_id", "players.id", "SET NULL"),
        sa.Column("bot", sa.String(64)),
        sa.Column("side", sa.Text),
    )
    _indexes("event_entrants", "player_id")
    _event_part(
        "event_pairings",
        *_needed(sa.Integer, "round", "home"),
        sa.Column("away", sa.Integer),
        sa.Column("result", sa.String(8)),
        sa.Column("source", sa.String(16)),
        sa.Column("home_says", sa.String(8)),
        sa.Column("away_says", sa.String(8)),
        sa.Column("match_id", sa.String(32)),
        sa.Column("due", sa.Double),
    )
    _indexes("event_pairings", "due")
    _event_part(
        "event_corrections",
        *_needed(sa.Double, "at"),
        *_needed(sa.Integer, "round"),
        *_needed(sa.Text, "home", "away"),
        *_needed(sa.String(8), "before"),
        sa.Column("after", sa.String(8)),
        *_needed(sa.String(16), "cause"),
    )
