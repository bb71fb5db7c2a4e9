"""The page's simulations and their reports."""

import sqlalchemy as sa

from arbitro.server.matches.tables import metadata

jobs = sa.Table(
    "lab_jobs",
    metadata,
    sa.Column("hash", sa.String(40), primary_key=True),
    # A job with no player opens to whoever knows its id, so then only the hash is stored.
    sa.Column("id", sa.String(64)),
    sa.Column(
        "player_id", sa.String(32), sa.ForeignKey("players.id", ondelete="CASCADE"), index=True
    ),
    sa.Column("created", sa.Double, nullable=False),
    sa.Column("game", sa.String(64), nullable=False),
    sa.Column("packs", sa.JSON, nullable=False),
    sa.Column("matches", sa.Integer, nullable=False),
    sa.Column("state", sa.String(16), nullable=False),
    sa.Column("done", sa.Integer, nullable=False),
    sa.Column("seconds", sa.Double, nullable=False),
    sa.Column("reported", sa.Integer, nullable=False),
    sa.Column("problem", sa.JSON(none_as_null=True)),
    # The hash of the code that played its matches, once there are any.
    sa.Column("code", sa.String(64)),
    # New each time it is queued. Only the process that knows it may write the job's progress.
    sa.Column("turn", sa.String(32)),
    sa.Column("heartbeat", sa.Double, nullable=False),
    sa.Column("stopping", sa.Boolean, nullable=False),
)

# `plan.json`, `run.json` and the reports. They are large, and a job's row changes often.
files = sa.Table(
    "lab_files",
    metadata,
    sa.Column(
        "job", sa.String(40), sa.ForeignKey("lab_jobs.hash", ondelete="CASCADE"), primary_key=True
    ),
    sa.Column("name", sa.String(32), primary_key=True),
    sa.Column("data", sa.LargeBinary, nullable=False),
)
