"""Every feature's tables. Any change to one needs a migration; a test compares the two."""

from arbitro.server.alerts import tables as alerts
from arbitro.server.companion import tables as companion
from arbitro.server.events import tables as events
from arbitro.server.lab import tables as lab
from arbitro.server.matches import uptime
from arbitro.server.matches.tables import metadata
from arbitro.server.packs import tables as packs
from arbitro.server.players import tables as players
from arbitro.server.review import tables as review
from arbitro.server.rivals import tables as rivals

__all__ = [
    "alerts",
    "companion",
    "events",
    "lab",
    "metadata",
    "packs",
    "players",
    "review",
    "rivals",
    "uptime",
]
