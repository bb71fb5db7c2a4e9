"""Pairings that are played with the table companion."""

from contextlib import suppress
from dataclasses import dataclass

import sqlalchemy as sa

from arbitro.core.basics import AWAY, HOME, NOBODY
from arbitro.core.errors import ArbitroError
from arbitro.server.events import access, store
from arbitro.server.events.requests import MatchResult


@dataclass(frozen=True)
class Fixture:
    game: str
    content: str | None
    """Its hash, or None for the house's."""
    pack: str | None
    names: tuple[str, str]
    players: tuple[str | None, str | None]
    knock_out: bool


def fixture(connection: sa.Connection, event_id: str, number: int, player_id: str) -> Fixture:
    """For one of its players, or the organiser."""
    viewer = access.admit(connection, event_id, player_id)
    event = store.read(connection, event_id)
    pairing, settings = event.pairing(number), event.settings
    if not (viewer.organises or viewer.seats_in(pairing)):
        raise store.no_such_event()
    home, away = event.rivals(pairing)
    return Fixture(
        settings.game,
        event.content,
        settings.pack,
        (home.name, away.name),
        (home.player_id, away.player_id),
        settings.format == "knock-out",
    )


def report(
    connection: sa.Connection,
    event_id: str,
    number: int,
    player_id: str,
    winner: int,
    first_to_score: int = NOBODY,
) -> bool:
    """A player's word, which his rival confirms, or the organiser's. False if it was not taken."""
    with suppress(ArbitroError), store.changing(connection, event_id) as event:
        viewer, pairing = access.admit(connection, event_id, player_id), event.pairing(number)
        if winner == NOBODY and event.settings.format == "knock-out":
            winner = first_to_score
        result: MatchResult = "home" if winner == HOME else "away" if winner == AWAY else "draw"
        for seat in viewer.seats_in(pairing):
            event.report(pairing, seat, result)
        if not viewer.seats_in(pairing):
            viewer.must_organise()
            if pairing.result is not None:
                return pairing.result == result
            event.set_result(pairing, result, "organiser")
        return True
    return False
