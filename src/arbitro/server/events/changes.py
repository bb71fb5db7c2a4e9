"""What a viewer may do to an event. Each takes the event under its lock."""

import sqlalchemy as sa

from arbitro.core.errors import IllegalActionError
from arbitro.server.events import roster
from arbitro.server.events.access import Viewer
from arbitro.server.events.event import Event
from arbitro.server.events.requests import EntrantChanges, EventChanges, MatchResult
from arbitro.server.http.errors import HttpError
from arbitro.server.rivals import privacy


def edit(event: Event, changes: EventChanges) -> None:
    event.settings = event.settings.model_copy(update=changes.model_dump(exclude_none=True))


def _check_welcome(connection: sa.Connection, event: Event, viewer: Viewer) -> None:
    if viewer.organises:
        return
    blocked = privacy.holds(
        connection, privacy.has_blocked(event.organiser or "", viewer.player_id)
    )
    if blocked or not event.settings.open:
        raise HttpError(403, "event-entries-closed")


def join(connection: sa.Connection, event: Event, viewer: Viewer, name: str) -> None:
    if any(entrant.player_id == viewer.player_id for entrant in event.entrants.values()):
        return
    if viewer.place is not None:
        entrant = event.entrant(viewer.place)
        if entrant.player_id is not None:
            raise HttpError(410, "invitation-used")
        entrant.player_id = viewer.player_id
        return
    if not (viewer.invited or viewer.organises):
        raise HttpError(403, "event-entries-closed")
    _check_welcome(connection, event, viewer)
    roster.add(event, name, viewer.player_id)


def edit_entrant(
    connection: sa.Connection, event: Event, viewer: Viewer, number: int, changes: EntrantChanges
) -> None:
    if number not in viewer.entrants or changes.name is not None:
        viewer.must_organise()
    entrant = event.entrant(number)
    if changes.name is not None:
        roster.rename(event, entrant, changes.name)
    if changes.active and not entrant.active:
        _check_welcome(connection, event, viewer)
        roster.bring_back(event, entrant)
    elif changes.active is False:
        event.check_running()
        roster.drop(event, entrant)


def report(event: Event, viewer: Viewer, number: int, result: MatchResult | None) -> None:
    pairing = event.pairing(number)
    if not viewer.seats_in(pairing):
        raise HttpError(403, "event-not-your-pairing")
    for seat in viewer.seats_in(pairing):
        event.report(pairing, seat, result)


def correct(event: Event, number: int, result: MatchResult | None) -> None:
    pairing = event.pairing(number)
    if result is None and pairing.result is not None and event.settings.ended:
        raise IllegalActionError("event-has-ended")
    event.set_result(pairing, result, "organiser")
