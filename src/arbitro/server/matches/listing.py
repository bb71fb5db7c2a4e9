"""Lists of matches: those of a player, and those that some tokens open."""

import asyncio

from pydantic import Field

from arbitro.server.matches import seats, snapshots, store
from arbitro.server.matches.hub import Hub
from arbitro.server.matches.requests import Ticket
from arbitro.server.matches.responses import MatchList
from arbitro.server.matches.seats import Holding
from arbitro.server.matches.tokens import hashed


class MyMatches(MatchList):
    damaged: list[str] = Field(description="Ids whose stored match is unreadable. Delete them.")
    earlier: int = Field(description="How many finished matches are left out.")


def _listed(hub: Hub, holdings: list[Holding], missing: set[str], earlier: int) -> MyMatches:
    found = []
    for holding in holdings:
        if (row := holding.row) is not None:
            # Listing resumes nothing, so a match is known to be outdated only once it was opened.
            known = hub.cached(row.id)
            fault = known.fault if known and row.status != "finished" else None
            found.append(snapshots.summary(row, fault or row.status, holding.seats))
    found.sort(key=lambda summary: (not summary.your_turn, -summary.updated))
    damaged = sorted({holding.match_id for holding in holdings if holding.row is None})
    return MyMatches(matches=found, missing=sorted(missing), damaged=damaged, earlier=earlier)


async def of_tickets(hub: Hub, tickets: list[Ticket]) -> MyMatches:
    held = {(ticket.id, hashed(ticket.token)) for ticket in tickets}
    opened = await hub.database.read(store.read_held, held)
    holdings = [Holding(access.match_id, access.seats, row) for access, row in opened]
    missing = {ticket.id for ticket in tickets} - {holding.match_id for holding in holdings}
    return await asyncio.to_thread(_listed, hub, holdings, missing, 0)


async def of_player(hub: Hub, player_id: str, finished: int) -> MyMatches:
    holdings, earlier = await hub.database.read(seats.read_holdings, player_id, finished)
    return await asyncio.to_thread(_listed, hub, holdings, set(), earlier)
