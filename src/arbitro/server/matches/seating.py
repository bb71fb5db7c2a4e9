"""Who holds which seat: invitations, spectators' links, and moving a seat to another device."""

import secrets
import time
from functools import partial

from arbitro.core.basics import SEAT_NAMES, Json
from arbitro.core.errors import ContentError, IllegalActionError
from arbitro.core.rules import Setup, draw_sides
from arbitro.server.database.statements import transact
from arbitro.server.http.errors import HttpError
from arbitro.server.matches import seats, snapshots, store
from arbitro.server.matches.hub import Hub, no_such_match
from arbitro.server.matches.live_match import LiveMatch
from arbitro.server.matches.requests import Join
from arbitro.server.matches.responses import Invitation, Links, Seated, Transfer
from arbitro.server.matches.tokens import Access, derived, hashed, issued, new_token
from arbitro.server.players.devices import Player
from arbitro.server.rivals import challenges

_TRANSFER_SECONDS = 3600


def _by_seat(value: object) -> Json | None:
    """An option that has a part for each seat is a pair, or a table of `home` and `away`."""
    if isinstance(value, list) and len(value) == len(SEAT_NAMES):
        return dict(zip(SEAT_NAMES, value, strict=True))
    return value if isinstance(value, dict) and value.keys() <= set(SEAT_NAMES) else None


def with_guests_part(hosts: Json, guests: Json, seat: int) -> Json:
    """The host settles the match and his own side, but never his rival's deck or line-up."""
    options, own = dict(hosts), SEAT_NAMES[seat]
    for name in hosts | guests:
        parts = _by_seat(hosts.get(name, {}))
        given = (_by_seat(guests.get(name)) or {}).get(own)
        if parts is not None and (parts or given is not None):
            options[name] = {k: v for k, v in (parts | {own: given}).items() if v is not None}
    return options


def _tokens(match: LiveMatch, token: str, held: tuple[int, ...], player: Player) -> list[Access]:
    return issued(match.row.id, token, held, match.row.invites, player.device)


def issue(match: LiveMatch, token: str, held: tuple[int, ...], player: Player) -> None:
    for access in _tokens(match, token, held, player):
        match.also(partial(store.add_token, access=access))
    if player.id:
        match.also(partial(seats.take, match_id=match.row.id, held=held, player_id=player.id))


async def check_quota(hub: Hub, player: Player) -> None:
    if player.id:
        await hub.database.read(seats.check_quota, player.id, hub.limits.matches_per_player)


async def token_for_device(hub: Hub, match_id: str, player: Player) -> Seated:
    given = await transact(hub.database, seats.give_token, match_id, player) if player.id else None
    if given is None:
        raise no_such_match()
    return Seated(id=match_id, token=given[0], seats=list(given[1]))


def revoke(match: LiveMatch, access: Access) -> None:
    """End every token and unused code for these seats."""
    match.also(partial(store.revoke, access=access, kinds=("seat", "invitation", "transfer")))
    if access.kind != "invitation":
        match.row.revoked_at = match.row.revision + 1


async def links(hub: Hub, access: Access, token: str) -> Links:
    if not access.seats:
        return Links(invitation=None, spectator=token)
    async with hub.opened(access.match_id, access.revision) as match:
        invitation = derived(token, "invitation") if match.row.invites else None
    return Links(invitation=invitation, spectator=derived(token, "spectator"))


async def transfer(hub: Hub, access: Access) -> Transfer:
    access.must_play()
    code = new_token()

    async def work(match: LiveMatch) -> None:
        await hub.confirm(access, match)
        if match.row.rated:
            # Or a player could hand a lost match, and its cost, to somebody else.
            raise IllegalActionError("rated-seat-stays")
        match.also(partial(store.revoke, access=access, kinds=("transfer",)))
        expires = time.time() + _TRANSFER_SECONDS
        offer = Access(
            access.match_id, hashed(code), "transfer", access.seats, expires, device=access.device
        )
        match.also(partial(store.add_token, access=offer))

    await hub.change(access.match_id, access.revision, work)
    return Transfer(code=code)


async def _offer(hub: Hub, match_id: str, code: str) -> Access:
    offer = await hub.look_up(match_id, hashed(code))
    if offer is None or offer.kind not in ("invitation", "transfer"):
        raise no_such_match()
    return offer


def _must_be_open(offer: Access) -> None:
    if offer.exchanged_for is not None:
        raise HttpError(410, "invitation-used")
    if offer.expires is not None and offer.expires < time.time():
        raise HttpError(410, "invitation-expired")


async def invitation(hub: Hub, match_id: str, code: str) -> Invitation:
    offer = await _offer(hub, match_id, code)
    _must_be_open(offer)
    async with hub.opened(match_id, offer.revision) as match:
        return Invitation(
            kind="transfer" if offer.kind == "transfer" else "invitation",
            match=snapshots.summary(match.row, match.status, offer.seats),
            details=snapshots.details(match),
        )


async def join(hub: Hub, match_id: str, code: str, guest: Join, player: Player) -> Seated:
    # Made from the guest's own key, so a lost reply does not cost him the seat.
    token = new_token() if guest.key is None else derived(code, guest.key)
    rematches: list[str] = []

    async def work(match: LiveMatch) -> Seated:
        # Read again under the lock: somebody else may just have used it.
        offer = await _offer(hub, match_id, code)
        if offer.exchanged_for != hashed(token):
            _must_be_open(offer)
            await check_quota(hub, player)
            if offer.kind == "invitation":
                await hub.database.read(challenges.check_guest, match.row, player.id)
                _seat_guest(match, offer.seats[0], guest)
                match.also(partial(challenges.withdraw, match_id=match_id))
            elif match.row.next_match is not None:
                row, new = match.row, _tokens(match, token, offer.seats, player)
                move = partial(seats.move_in_rematches, row=row, new=new, player_id=player.id)
                match.also(lambda connection: rematches.extend(move(connection)))
            match.also(partial(store.mark_exchanged, code=offer, digest=hashed(token)))
            revoke(match, offer)
            issue(match, token, offer.seats, player)
        elif player.id:
            # The first try may be from before he had a cookie.
            match.also(partial(seats.adopt, tickets={(match_id, hashed(token))}, player=player))
        return Seated(id=match_id, token=token, seats=list(offer.seats))

    seated = await hub.change(match_id, (await _offer(hub, match_id, code)).revision, work)
    for rematch in rematches:
        await hub.change(rematch, 0, _close_revoked_sockets)
    return seated


async def _close_revoked_sockets(match: LiveMatch) -> None:
    match.row.revoked_at = match.row.revision + 1
    match.changed = True


def _seat_guest(match: LiveMatch, seat: int, guest: Join) -> None:
    row = match.row
    if match.edition is None or match.status != "waiting":
        raise ContentError("match-broken")
    named = [player.side for player in row.players]
    named[seat] = named[seat] or guest.side
    sides = draw_sides(match.edition.content.sides, named[0], named[1], secrets.choice)
    options = with_guests_part(row.options, guest.options, seat)
    Setup(match.edition.content, sides, options).opening()
    match.changed, row.options = True, options
    player = row.players[seat]
    player.side, player.seated = sides[seat], True
    if row.event is None:
        player.name = guest.name.strip() or player.name
    if row.players[1 - seat].seated:
        match.start()
