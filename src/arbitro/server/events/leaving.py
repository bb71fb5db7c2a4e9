"""A player's events, for his export and when he is deleted."""

import sqlalchemy as sa

from arbitro.club.writing import results_csv
from arbitro.core.basics import Json
from arbitro.server.events import roster, store
from arbitro.server.events.tables import events


def _ids(connection: sa.Connection, player_id: str) -> list[str]:
    query = sa.select(events.c.id).where(store.of_player(player_id)).order_by(events.c.id)
    return list(connection.scalars(query))


def export(connection: sa.Connection, player_id: str) -> tuple[list[Json], dict[str, bytes]]:
    """A description of each, and its results file."""
    described, files = [], {}
    for event in (store.read(connection, each) for each in _ids(connection, player_id)):
        name = f"events/{event.id}.csv"
        files[name] = results_csv(event.entries(), "en")
        about = {
            "id": event.id,
            **event.settings.model_dump(),
            "organiser": event.organiser == player_id,
            "entered_as": [each.name for each in event.seeded if each.player_id == player_id],
            "corrections": [vars(correction) for correction in event.corrections.values()],
            "results": name,
        }
        described.append(about)
    return described, files


def leave_all(connection: sa.Connection, player_id: str) -> None:
    """He drops. An event that he organised ends, and goes if nobody else can open it."""
    for event_id in _ids(connection, player_id):
        with store.changing(connection, event_id) as event:
            for entrant in event.seeded:
                if entrant.player_id == player_id and not event.settings.ended:
                    roster.drop(event, entrant)
            if event.organiser == player_id:
                event.settings = event.settings.model_copy(update={"ended": True})
            others = {event.organiser, *(entrant.player_id for entrant in event.seeded)}
        if others <= {None, player_id}:
            store.erase(connection, event_id)
