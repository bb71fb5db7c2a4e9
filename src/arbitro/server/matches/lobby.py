"""Creating, listing and leaving matches."""

import logging
import secrets
import time
from functools import partial

from fastapi.concurrency import run_in_threadpool

from arbitro.bots import make_bot
from arbitro.core.basics import AWAY, HOME
from arbitro.core.errors import ArbitroError, IllegalActionError
from arbitro.core.rules import Setup, draw_sides
from arbitro.games import find_game
from arbitro.server.matches import heavy, seating, snapshots, store
from arbitro.server.matches.contents import Edition
from arbitro.server.matches.hub import Hub
from arbitro.server.matches.live_match import LiveMatch, new_id
from arbitro.server.matches.requests import NewMatch, Ticket
from arbitro.server.matches.responses import MatchList, Seated
from arbitro.server.matches.row import MatchRow, SeatHolder
from arbitro.server.matches.tokens import Access, hashed, new_token
from arbitro.server.packs.workers import ClientWorkers

log = logging.getLogger("arbitro.server")


def _set_up(wish: NewMatch, seat: int, edition: Edition, pack: str | None) -> LiveMatch:
    game = find_game(wish.game)
    if wish.mode == "online" and wish.real_dice:
        raise ArbitroError("real-dice-are-local")
    home, away = draw_sides(edition.content.sides, *wish.sides, secrets.choice)
    options = wish.options
    if wish.mode == "online":
        options = seating.with_guests_part(options, {}, 1 - seat)
    # Bad sides or options are refused now, rather than when the guest arrives.
    Setup(edition.content, (home, away), options, wish.position).opening()
    players = (
        SeatHolder(name=wish.names[HOME].strip(), side=home),
        SeatHolder(name=wish.names[AWAY].strip(), side=away),
    )
    rival = players[1 - seat]
    if wish.mode == "bot":
        make_bot(game, wish.bot, 0)
        rival.bot = wish.bot
    elif wish.mode == "online":
        rival.seated, rival.side = False, wish.sides[1 - seat]
    now = time.time()
    row = MatchRow(
        id=new_id(),
        game=game.id,
        rules_version=game.rules_version,
        mode=wish.mode,
        content=edition.hash,
        pack=pack,
        players=players,
        options=options,
        real_dice=wish.real_dice,
        clock=wish.clock,
        bank=wish.bank,
        claim_after=wish.claim_after,
        position=wish.position,
        created=now,
        updated=now,
    )
    match = LiveMatch(row, edition)
    if wish.mode != "online":
        match.start()
    return match


async def create(hub: Hub, wish: NewMatch, workers: ClientWorkers) -> Seated:
    await hub.make_room(workers.address)
    edition, pack = await heavy.content_of_match(hub, workers, wish.game, wish.pack)
    seat = secrets.randbelow(2) if wish.seat is None else wish.seat
    match = await run_in_threadpool(_set_up, wish, seat, edition, pack)
    seats = (HOME, AWAY) if wish.mode == "shared" else (seat,)
    token = new_token()
    seating.issue(match, token, seats)
    await hub.database.write(match.to_write())
    log.info("match %s created: %s, %s", match.row.id, wish.game, wish.mode)
    hub.remember(match)
    hub.prompt_bot(match)
    return Seated(id=match.row.id, token=token, seats=list(seats))


async def list_matches(hub: Hub, tickets: list[Ticket]) -> MatchList:
    held = {(ticket.id, hashed(ticket.token)) for ticket in tickets}
    found = []
    for access, row in await hub.database.read(store.read_held, held):
        # Listing resumes nothing, so a match is known to be outdated only once it was opened.
        known = hub.cached(row.id)
        fault = known.fault if known and row.status != "finished" else None
        found.append(snapshots.summary(row, fault or row.status, access.seats))
    found.sort(key=lambda summary: (not summary.your_turn, -summary.updated))
    missing = {ticket.id for ticket in tickets} - {summary.id for summary in found}
    return MatchList(matches=found, missing=sorted(missing))


async def leave(hub: Hub, access: Access) -> None:
    access.must_play()

    async def work(match: LiveMatch) -> bool:
        row = match.row
        await hub.confirm(access, match)
        rival = row.players[1 - access.seats[0]]
        if row.mode != "online" or not rival.seated:
            match.also(partial(store.erase_match, match_id=row.id, content=row.content))
            return True
        if match.status == "playing":
            raise IllegalActionError("match-still-live")
        if row.status != "finished":
            match.abandon()
        row.players[access.seats[0]].seated = False
        row.rematch_offer = None
        seating.revoke(match, access)
        return False

    if await hub.change(access.match_id, access.revision, work):
        hub.forget(access.match_id)
        log.info("match %s erased", access.match_id)
