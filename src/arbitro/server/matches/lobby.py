"""Creating and leaving matches."""

import logging
import secrets
import time
from collections.abc import Awaitable, Callable
from functools import partial

from fastapi.concurrency import run_in_threadpool

from arbitro.core.basics import AWAY, HOME
from arbitro.core.errors import ArbitroError, IllegalActionError
from arbitro.core.rules import Setup, draw_sides
from arbitro.games import find_game
from arbitro.server.bots.hosted import check_bot
from arbitro.server.http.errors import HttpError
from arbitro.server.matches import heavy, seating, seats, store
from arbitro.server.matches.contents import Edition
from arbitro.server.matches.hub import Hub
from arbitro.server.matches.live_match import LiveMatch, new_id
from arbitro.server.matches.requests import NewMatch
from arbitro.server.matches.responses import Seated
from arbitro.server.matches.row import MatchRow, SeatHolder
from arbitro.server.matches.tokens import Access, new_token
from arbitro.server.packs.workers import ClientWorkers
from arbitro.server.players.devices import Player
from arbitro.server.rivals import challenges

log = logging.getLogger("arbitro.server")


def _set_up(wish: NewMatch, seat: int, edition: Edition, pack: str | None) -> LiveMatch:
    game = find_game(wish.game)
    if wish.mode == "online" and wish.real_dice:
        raise ArbitroError("real-dice-are-local")
    home, away = draw_sides(edition.content.sides, *wish.sides, secrets.choice)
    options = wish.options
    if wish.mode == "online":
        options = seating.with_guests_part(options, {}, 1 - seat)
    elif wish.mode == "bot":
        options = game.options_for_bots(edition.content.built, options)
    # Bad sides or options are refused now, rather than when the guest arrives.
    Setup(edition.content, (home, away), options, wish.position).opening()
    players = (
        SeatHolder(name=wish.names[HOME].strip(), side=home),
        SeatHolder(name=wish.names[AWAY].strip(), side=away),
    )
    rival = players[1 - seat]
    if wish.mode == "bot":
        check_bot(game, wish.bot)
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
        rated=wish.rated,
        challenge="open" if wish.listed else "direct" if wish.rival else None,
        created=now,
        updated=now,
    )
    match = LiveMatch(row, edition)
    if wish.mode != "online":
        match.start()
    return match


async def create(hub: Hub, wish: NewMatch, workers: ClientWorkers, player: Player) -> Seated:
    if (wish.rated or wish.listed or wish.rival) and not player.id:
        raise HttpError(401, "cookie-needed")
    await seating.check_quota(hub, player)
    await hub.make_room(workers.address)
    edition, pack = await heavy.content_of_match(hub, workers, wish.game, wish.pack)
    seat = secrets.randbelow(2) if wish.seat is None else wish.seat
    match = await run_in_threadpool(_set_up, wish, seat, edition, pack)
    held = (HOME, AWAY) if wish.mode == "shared" else (seat,)
    token = seats.device_token(player, match.row.id, held) if player.id else new_token()
    seating.issue(match, token, held, player)
    if match.row.challenge:
        most = hub.limits.challenges_per_player
        match.also(lambda db: challenges.post(db, match.row, player.id, wish.rival, most))
    await hub.database.write(match.to_write())
    log.info("match %s created: %s, %s", match.row.id, wish.game, wish.mode)
    hub.remember(match)
    hub.prompt_bot(match)
    return Seated(id=match.row.id, token=token, seats=list(held))


async def _is_readable(hub: Hub, access: Access) -> bool:
    try:
        async with hub.opened(access.match_id, access.revision):
            return True
    except HttpError:
        raise
    except Exception as error:
        log.warning("match %s is damaged: %s", access.match_id, type(error).__name__)
        return False


def _give_up(match: LiveMatch, access: Access) -> bool:
    """True if that erases the match. If the rival keeps it, the leaver's name stays on it."""
    row = match.row
    rival = row.players[1 - access.seats[0]]
    if row.event is not None and match.status == "playing":
        raise IllegalActionError("match-still-live")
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


async def _leave(hub: Hub, access: Access, work: Callable[[LiveMatch], Awaitable[bool]]) -> None:
    if not await _is_readable(hub, access):
        await hub.database.write(partial(seats.leave_damaged, access=access))
    elif await hub.change(access.match_id, access.revision, work):
        hub.forget(access.match_id)
        log.info("match %s erased", access.match_id)


async def leave(hub: Hub, access: Access) -> None:
    access.must_play()

    async def work(match: LiveMatch) -> bool:
        await hub.confirm(access, match)
        return _give_up(match, access)

    await _leave(hub, access, work)


async def _concede_and_leave(hub: Hub, access: Access) -> None:
    async def concede(match: LiveMatch) -> None:
        if (match.row.mode == "online" or match.row.event) and match.status == "playing":
            match.concede(access.seats[0])

    async def work(match: LiveMatch) -> bool:
        await concede(match)
        return _give_up(match, access)

    try:
        # First by itself, so that the result is counted while he still holds the seat.
        if await _is_readable(hub, access):
            await hub.change(access.match_id, access.revision, concede)
        await _leave(hub, access, work)
    except HttpError as error:
        if error.status != 404:
            raise


async def leave_all(hub: Hub, player_id: str) -> None:
    """Give up all of a player's seats, conceding where a rival is still playing."""
    holdings, _ = await hub.database.read(seats.read_holdings, player_id)
    for holding in holdings:
        row = holding.row
        apart = row is not None and row.mode == "online"
        for held in [(seat,) for seat in holding.seats] if apart else [holding.seats]:
            access = Access(holding.match_id, "", "seat", held, revision=row.revision if row else 0)
            await _concede_and_leave(hub, access)
