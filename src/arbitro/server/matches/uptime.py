"""When no server was running. That time is charged to no player."""

import sqlalchemy as sa

from arbitro.server.matches.tables import metadata

# A row for each stretch of time in which some process was serving.
uptime = sa.Table(
    "uptime",
    metadata,
    sa.Column("began", sa.Double, primary_key=True),
    sa.Column("seen", sa.Double, nullable=False),
)
