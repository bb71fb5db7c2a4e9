"""An event as one viewer's page shows it."""

from typing import Literal

import sqlalchemy as sa
from pydantic import BaseModel, Field

from arbitro.server.events import access, online, roster, rounds, store
from arbitro.server.events.access import Viewer
from arbitro.server.events.event import Entrant, Event, Pairing, Settings, Source
from arbitro.server.events.requests import Format, MatchResult
from arbitro.server.events.tables import entrants, events, pairings
from arbitro.server.matches.responses import Refusal

_LISTED = 500


class EventLine(BaseModel):
    id: str
    name: str
    game: str
    format: Format
    organises: bool
    to_play: bool = Field(description="Whether a pairing of his awaits its result.")
    updated: float


class EntrantView(BaseModel):
    number: int
    name: str
    active: bool
    bot: str | None
    player: str | None = Field(description="His id, if he has a device.")
    code: str | None = Field(description="For the organiser: it gives this place to a device.")


class PairingView(BaseModel):
    number: int
    round: int
    table: int
    rivals: list[EntrantView] = Field(description="Home and away, or one who has the bye.")
    seat: int | None = Field(description="The viewer's.")
    result: MatchResult | Literal["bye"] | None
    source: Source | None
    reports: list[MatchResult | None] = Field(description="What home and away say the result is.")
    online: bool = Field(description="Whether it can be played online.")
    opened: bool = Field(description="Whether its online match has been made.")


class Organising(BaseModel):
    invitation: str = Field(description="The code that lets people join.")
    entrants: list[EntrantView]
    pairings: list[PairingView] = Field(description="Of the round shown.")
    obstacle: Refusal | None = Field(description="Why the next round cannot be paired now.")
    can_unpair: bool


class EventView(BaseModel):
    id: str
    revision: int
    settings: Settings
    round: int = Field(description="The latest that has been paired.")
    shown: int = Field(description="The round that `board` shows.")
    over: bool
    takes_entries: bool
    can_join: bool
    place: str | None = Field(description="The name that a personal link offers.")
    me: EntrantView | None
    mine: list[PairingView] = Field(description="His that await a result, or else his latest.")
    watching: str = Field(description="The code that shows the event, and allows nothing else.")
    organising: Organising | None
    board: str = Field(description="The standings or the bracket, and the pairings, as HTML.")


def list_events(connection: sa.Connection, player_id: str) -> list[EventLine]:
    to_play = sa.exists().where(
        pairings.c.event_id == events.c.id,
        pairings.c.result.is_(None),
        entrants.c.event_id == events.c.id,
        entrants.c.player_id == player_id,
        entrants.c.number.in_([pairings.c.home, pairings.c.away]),
    )
    query = sa.select(events, to_play.label("to_play")).where(store.of_player(player_id))
    lines = []
    for row in connection.execute(query.order_by(events.c.updated.desc()).limit(_LISTED)):
        settings = Settings.model_validate_json(row.settings)
        line = EventLine(
            id=row.id,
            name=settings.name,
            game=settings.game,
            format=settings.format,
            organises=row.organiser == player_id,
            to_play=row.to_play and not settings.ended,
            updated=row.updated,
        )
        lines.append(line)
    return lines


def shown_round(event: Event, wanted: int | None) -> int:
    """Unless one is asked for, the first that is still being played."""
    current = min((pairing.round for pairing in event.pending), default=event.round)
    return min(wanted or current, event.round)


def _entrant(event: Event, entrant: Entrant, with_code: bool = False) -> EntrantView:
    with_code = with_code and not (entrant.player_id or entrant.bot)
    return EntrantView(
        number=entrant.number,
        name=entrant.name,
        active=entrant.active,
        bot=entrant.bot,
        player=entrant.player_id,
        code=access.personal(event.secret, entrant.number) if with_code else None,
    )


def _pairings(event: Event, viewer: Viewer, wanted: list[Pairing]) -> list[PairingView]:
    tables = event.tables()
    return [
        PairingView(
            number=pairing.number,
            round=pairing.round,
            table=tables.get(pairing.number, 0),
            rivals=[_entrant(event, rival) for rival in event.rivals(pairing)],
            seat=next(iter(viewer.seats_in(pairing)), None),
            result=pairing.result,
            source=pairing.source,
            reports=[pairing.home_says, pairing.away_says],
            online=online.can_be_played(event, pairing),
            opened=pairing.match_id in event.matches,
        )
        for pairing in wanted
    ]


def _organising(event: Event, viewer: Viewer, shown: int) -> Organising:
    obstacle = rounds.obstacle(event)
    these = [each for each in event.pairings.values() if each.round == shown and each.away]
    return Organising(
        invitation=access.invitation(event),
        entrants=[_entrant(event, entrant, with_code=True) for entrant in event.seeded],
        pairings=_pairings(event, viewer, these),
        obstacle=Refusal(**obstacle.to_json()) if obstacle else None,
        can_unpair=bool(rounds.to_unpair(event)),
    )


def view(event: Event, viewer: Viewer, shown: int, board: str) -> EventView:
    own = [event.entrants[number] for number in viewer.entrants if number in event.entrants]
    his = [pairing for pairing in event.pairings.values() if viewer.seats_in(pairing)]
    place = event.entrants.get(viewer.place or 0)
    offered = place.name if place and not place.player_id and not own else None
    welcome = viewer.organises or (viewer.invited and event.settings.open)
    room = roster.takes_entries(event)
    return EventView(
        id=event.id,
        revision=event.revision,
        settings=event.settings,
        round=event.round,
        shown=shown,
        over=rounds.is_over(event),
        takes_entries=room,
        can_join=bool(offered) or (welcome and room and not own and not roster.has_climber(event)),
        place=offered,
        me=_entrant(event, own[0]) if own else None,
        mine=_pairings(event, viewer, [each for each in his if each.result is None] or his[-1:]),
        watching=access.watching(event),
        organising=_organising(event, viewer, shown) if viewer.organises else None,
        board=board,
    )
