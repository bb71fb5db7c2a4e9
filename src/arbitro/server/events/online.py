"""Pairings that are played online: the match that is made for one, and its result."""

import time

import sqlalchemy as sa

from arbitro.core.basics import AWAY, HOME, NOBODY
from arbitro.core.errors import ContentError, IllegalActionError
from arbitro.core.events import Event as MatchEvent
from arbitro.games import find_game
from arbitro.server.database.statements import transact
from arbitro.server.events import store
from arbitro.server.events.access import Viewer
from arbitro.server.events.event import Event, Pairing, Source
from arbitro.server.http.errors import HttpError
from arbitro.server.limits import NAME_LENGTH
from arbitro.server.matches import contents, seats
from arbitro.server.matches import store as match_store
from arbitro.server.matches.contents import Edition
from arbitro.server.matches.hub import Hub
from arbitro.server.matches.live_match import LiveMatch, new_id
from arbitro.server.matches.row import MatchRow, SeatHolder
from arbitro.server.players.devices import Player
from arbitro.server.rivals.models import SeatOffer


async def edition_of(hub: Hub, event: Event) -> Edition:
    game = event.settings.game
    edition = await hub.editions.get(game, event.content or contents.house(game).hash)
    if edition is None:
        raise ContentError("match-broken")
    return edition


def can_be_played(event: Event, pairing: Pairing) -> bool:
    reachable = all(rival.player_id or rival.bot for rival in event.rivals(pairing))
    return reachable and pairing.result is None and not event.settings.ended


def _waiting_match(event: Event, pairing: Pairing, edition: Edition) -> LiveMatch:
    """Each person takes his seat as a guest does, and chooses his side then."""
    home, away = (
        SeatHolder(
            name=each.name[:NAME_LENGTH], side=each.side, bot=each.bot, seated=bool(each.bot)
        )
        for each in event.rivals(pairing)
    )
    game, against_bot, now = find_game(event.settings.game), home.bot or away.bot, time.time()
    row = MatchRow(
        id=new_id(),
        game=game.id,
        rules_version=game.rules_version,
        mode="bot" if against_bot else "online",
        content=edition.hash,
        pack=event.settings.pack,
        players=(home, away),
        options=game.options_for_bots(edition.content.built, {}) if against_bot else {},
        rated=event.settings.rated and not against_bot,
        event=event.id,
        created=now,
        updated=now,
        **dict(event.settings.timing),
    )
    return LiveMatch(row, edition)


def _own_pairing(event: Event, viewer: Viewer, number: int) -> Pairing:
    pairing = event.pairing(number)
    if not viewer.seats_in(pairing):
        raise HttpError(403, "event-not-your-pairing")
    event.check_running()
    if pairing.result is not None:
        raise IllegalActionError("event-result-settled")
    if not can_be_played(event, pairing):
        raise IllegalActionError("event-rival-has-no-device")
    return pairing


def _open(
    connection: sa.Connection, viewer: Viewer, player: Player, number: int, edition: Edition
) -> SeatOffer:
    with store.changing(connection, viewer.event_id) as event:
        pairing = _own_pairing(event, viewer, number)
        if pairing.match_id is None or pairing.match_id not in event.matches:
            match = _waiting_match(event, pairing, edition)
            match.to_write()(connection)
            pairing.match_id = match.row.id
        row = match_store.read_rows(connection, [pairing.match_id]).get(pairing.match_id)
        free = [seat for seat in viewer.seats_in(pairing) if row and not row.players[seat].seated]
        code = seats.invite(connection, pairing.match_id, free[0], player) if free else None
        return SeatOffer(id=pairing.match_id, code=code)


async def open_match(
    hub: Hub, viewer: Viewer, player: Player, number: int, caller: str
) -> SeatOffer:
    """The pairing's match, which is made when the first of its players asks for it."""
    event = await hub.database.read(store.read, viewer.event_id)
    if _own_pairing(event, viewer, number).match_id not in event.matches:
        await hub.make_room(caller)
    return await transact(hub.database, _open, viewer, player, number, await edition_of(hub, event))


def decide(event: Event, pairing: Pairing, winner: int, first: int, source: Source) -> None:
    """Count a match that was played out. `first` is the seat that scored first, if any."""
    if winner == NOBODY and event.settings.format == "knock-out":
        # The better seed plays at home.
        winner, source = HOME if first == NOBODY else first, "ruling"
    event.set_result(
        pairing, "home" if winner == HOME else "away" if winner == AWAY else "draw", source
    )


def count_match(connection: sa.Connection, row: MatchRow) -> None:
    """A listener of the hub, so it runs once, in the transaction that stores the match's end."""
    if row.event is None or not store.lock(connection, row.event):
        return
    with store.changing(connection, row.event) as event:
        # It has none if the organiser has given its result, or paired again.
        pairing = next((each for each in event.pending if each.match_id == row.id), None)
        if pairing is not None and row.abandoned:
            pairing.match_id = None
        elif pairing is not None:
            first = NOBODY
            if row.winner == NOBODY:
                log = match_store.read_history(connection, row, None).events
                first = find_game(row.game).first_to_score(list(map(MatchEvent.from_json, log)))
            decide(event, pairing, row.winner, first, "online")
