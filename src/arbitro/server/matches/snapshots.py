"""What one seat is shown. It is built from the seat's view, never by deleting from the state."""

import time
from dataclasses import dataclass
from typing import Any

from arbitro.core.basics import NOBODY, Json
from arbitro.core.driver import Driver
from arbitro.core.events import Event
from arbitro.core.flow import Roll
from arbitro.core.record import with_cause
from arbitro.games import find_game
from arbitro.scenarios.lessons import Lesson
from arbitro.server.database.connection import Database
from arbitro.server.limits import Limits
from arbitro.server.matches import clocks, commands, contents, hints, questions, store
from arbitro.server.matches.live_match import LiveMatch
from arbitro.server.matches.responses import Details, MatchSummary, Snapshot, Status
from arbitro.server.matches.row import MatchRow, SeatHolder
from arbitro.server.matches.tokens import Access


@dataclass(frozen=True)
class _Known:
    """How much of the log and the chat a client already has right."""

    events: int = 0
    chat: int = 0

    @staticmethod
    def at(cursor: str | None, row: MatchRow) -> "_Known":
        if cursor is None:
            return _Known()
        undos, events, chat = map(int, cursor.split("."))
        if undos == row.undos - 1:
            events = min(events, row.undone_to)
        elif undos != row.undos:
            events = 0
        # A cursor from the future is from before a backup was restored.
        return _Known(events if events <= row.events else 0, chat if chat <= row.chat else 0)


def _time(row: MatchRow, running: bool) -> Json:
    now = time.time()
    remaining = None if row.deadline is None else max(0.0, round(row.deadline - now, 2))
    clock = {"seconds": row.clock, "remaining": remaining if running else None}
    return {
        "clock": row.clock and {**clock, "ran_out": row.ran_out},
        "bank": row.bank and {**dict(row.bank), "remaining": clocks.banks(row, now)},
        "timing": row.to_act if running else None,
        "claim_after": clocks.claim_after(row),
    }


def _summary(row: MatchRow, status: Status, seats: tuple[int, ...]) -> Json:
    to_act = row.to_act if status == "playing" else NOBODY
    return {
        "id": row.id,
        "game": row.game,
        "mode": row.mode,
        "status": status,
        "players": [vars(player) for player in row.players],
        "seats": seats,
        "to_act": to_act,
        "your_turn": to_act in seats,
        "winner": row.winner,
        "pack": row.pack,
        **_time(
            row, running=status == "playing" and (row.waiting_since or row.deadline) is not None
        ),
        "ending": row.ending,
        "rated": row.rated,
        "aids": row.allows_aids,
        "challenge": row.challenge,
        "event": row.event,
        "next_match": row.next_match,
        "created": row.created,
        "updated": row.updated,
    }


def summary(row: MatchRow, status: Status, seats: tuple[int, ...]) -> MatchSummary:
    return MatchSummary.model_validate(_summary(row, status, seats))


def details(match: LiveMatch) -> Details:
    row = match.row
    return (match.edition or contents.house(row.game)).details(row.sides, row.pack)


def _table(driver: Driver | None, seat: int, may_decide: bool = True) -> Json:
    """The part that comes from the rules: the hand, the question, and the ways to answer it."""
    shown: dict[str, Any] = dict.fromkeys(("hand", "prompt", "roll", "controls", "default"))
    shown["options"] = []
    if driver is None or (request := driver.request) is None:
        return shown
    asked: Json = {"seat": request.seat, "kind": request.kind, "rule": request.rule}
    asked["params"] = request.params()
    if isinstance(request, Roll):
        shown["roll"] = {**asked, "count": request.count, "sides": request.sides}
    elif driver.prompt is not None:
        shown["prompt"] = asked
    if seat != NOBODY:
        view = driver.view(seat)
        shown["hand"] = view.hand
        if view.default is not None and may_decide:
            shown["controls"] = find_game(driver.setup.game.id).controls(view)
            shown["options"] = [action.to_json() for action in view.actions]
            shown["default"] = view.default.to_json()
    return shown


def _news(row: MatchRow, seat: int, known: _Known, events: list[Event]) -> Json:
    # Both players read the one log of a shared screen.
    reader = NOBODY if row.mode == "shared" else seat
    return {
        "seat": seat,
        "version": row.version,
        "revision": row.revision,
        "cursor": f"{row.undos}.{row.events}.{row.chat}",
        "real_dice": row.real_dice,
        "events_from": known.events,
        "events": [with_cause(event.seen_by(reader), row.ending) for event in events],
        "chat_from": known.chat,
        "undo_offer": row.undo_offer,
        "rematch_offer": row.rematch_offer,
    }


async def of_match(
    database: Database,
    limits: Limits,
    match: LiveMatch,
    access: Access,
    seat: int,
    cursor: str | None,
) -> Json:
    """A `Snapshot`, left as plain data since checking it costs as much as making it."""
    row = match.row
    known = _Known.at(cursor, row)
    events = match.recent_events(known.events)
    if events is None:
        history = await database.read(store.read_history, row, None, known.events)
        events = list(map(Event.from_json, history.events))
    chat = []
    if not access.seats:
        # Chat is between the players.
        known = _Known(known.events)
    elif known.chat < row.chat:
        chat = await database.read(store.read_chat, row, known.chat)
    may_undo = [seat for seat in access.seats if commands.may_undo(match, seat, limits)]
    playing = match.status == "playing"
    table = _table(match.driver, seat)
    if table["controls"] is not None and (again := questions.offered_again(match)):
        table["controls"]["again"] = again.to_json()
    return {
        **_summary(row, match.status, access.seats),
        **_news(row, seat, known, events),
        **table,
        **questions.shown_to(match, seat),
        **hints.shown(row),
        "can_undo": seat in may_undo,
        "undo_seat": next(iter(may_undo), None),
        "away": row.away,
        "waiting_since": row.waiting_since if playing else None,
        "can_call_off": playing and bool(access.seats) and commands.has_hardly_begun(row),
        "bot_failures": row.bot_failures,
        "problem": match.problem and match.problem.to_json(),
        "details": None if known.events else details(match),
        "board": match.board,
        "chat": chat,
        "view": None,
    }


def of_lesson(lesson_id: str, lesson: Lesson, replies: int, cursor: str | None) -> Snapshot:
    driver, seat = lesson.driver, lesson.seat
    setup = driver.setup
    row = MatchRow(
        id=lesson_id,
        game=setup.game.id,
        rules_version=setup.game.rules_version,
        mode="bot",
        content="",
        players=(SeatHolder(side=setup.sides[0]), SeatHolder(side=setup.sides[1])),
        created=0,
        updated=0,
        status="finished" if driver.state.over else "playing",
        to_act=NOBODY if lesson.wanted is None else seat,
        winner=driver.state.winner,
        revision=replies,
        version=replies,
        events=len(driver.events),
    )
    known = _Known.at(cursor, row)
    shown = None if known.events else contents.Edition(setup.content).details(setup.sides, None)
    return Snapshot.model_validate(
        {
            **_summary(row, row.status, (seat,)),
            **_news(row, seat, known, driver.events[known.events :]),
            **_table(driver, seat, may_decide=lesson.wanted is not None),
            **questions.NOTHING,
            "roll": None,
            "can_undo": False,
            "details": shown,
            "board": driver.view(seat).board,
            "chat": [],
        }
    )
