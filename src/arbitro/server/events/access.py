"""Who may see or change an event: its organiser, its entrants, and whoever holds a link."""

import hmac
from dataclasses import dataclass

import sqlalchemy as sa

from arbitro.server.events.event import Event, Pairing
from arbitro.server.events.store import no_such_event
from arbitro.server.events.tables import entrants, events
from arbitro.server.http.errors import HttpError
from arbitro.server.matches.tokens import derived


@dataclass(frozen=True)
class Viewer:
    event_id: str
    revision: int
    player_id: str
    organises: bool
    entrants: tuple[int, ...]
    """His own. There are two only if two players who had both entered have merged."""
    invited: bool
    place: int | None
    """The entrant with no device whose personal link he holds."""

    def must_organise(self) -> None:
        if not self.organises:
            raise HttpError(403, "event-organiser-only")

    def seats_in(self, pairing: Pairing) -> list[int]:
        return [seat for seat, number in enumerate(pairing.seats) if number in self.entrants]


def invitation(event: Event) -> str:
    return derived(event.secret, "join")


def watching(event: Event) -> str:
    return derived(event.secret, "watch")


def personal(secret: str, number: int | str) -> str:
    return f"{number}-{derived(secret, f'entrant {number}')}"


def admit(connection: sa.Connection, event_id: str, player_id: str, code: str = "") -> Viewer:
    query = sa.select(events.c.organiser, events.c.secret, events.c.revision)
    row = connection.execute(query.where(events.c.id == event_id)).first()
    if row is None:
        raise no_such_event()

    def holds(wanted: str) -> bool:
        return hmac.compare_digest(code.encode(), wanted.encode())

    his = (entrants.c.event_id == event_id) & (entrants.c.player_id == player_id)
    own = tuple(connection.scalars(sa.select(entrants.c.number).where(his).order_by("number")))
    number = code.partition("-")[0]
    place = int(number) if holds(personal(row.secret, number)) else None
    organises, invited = row.organiser == player_id, holds(derived(row.secret, "join"))
    if not (organises or own or invited or place or holds(derived(row.secret, "watch"))):
        raise no_such_event()
    return Viewer(event_id, row.revision, player_id, organises, own, invited, place)
