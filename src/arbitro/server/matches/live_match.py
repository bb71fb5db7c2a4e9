"""A stored match in memory: its facts, its driver, and what has yet to be written."""

import json
import logging
import secrets
import time
from collections.abc import Sequence
from contextlib import suppress

import sqlalchemy as sa
from orjson import Fragment

from arbitro.core.action import Action
from arbitro.core.basics import NOBODY, Json
from arbitro.core.chance import Chance, RealDice, SecureChance
from arbitro.core.driver import Driver, Keep
from arbitro.core.errors import ArbitroError, IllegalActionError, RulesChangedError
from arbitro.core.events import Event
from arbitro.core.flow import Input, Prompt, Roll, input_from_json, input_to_json
from arbitro.core.instructions import Assistant
from arbitro.core.patch import patched
from arbitro.core.position import Checkpoint
from arbitro.core.record import StoredCheckpoint, check_rules_version
from arbitro.core.rules import Setup
from arbitro.core.view import View
from arbitro.games import find_game
from arbitro.server.database.connection import Write
from arbitro.server.http.strict_json import dumps
from arbitro.server.matches import clocks, contents, store
from arbitro.server.matches.changes import Change
from arbitro.server.matches.contents import Edition
from arbitro.server.matches.requests import Ending
from arbitro.server.matches.responses import Status
from arbitro.server.matches.row import MatchRow

log = logging.getLogger("arbitro.server")

# The process that stores a move starts the bot's reply. If it dies, another does after this long.
BOT_OVERDUE = 3.0
# Events kept in memory before the checkpoint. Whoever is further behind reads the database.
_EVENTS_KEPT = 64
_FROM_A_NEWER_RELEASE = ("rules-too-new", "format-unknown")


def new_id() -> str:
    return secrets.token_hex(8)


class LiveMatch:
    """Only the holder of the match's lock may touch it. If a change is not stored, it is dropped.

    It has a driver only while it is being played, so a finished match runs no rules.
    """

    def __init__(self, row: MatchRow, edition: Edition | None) -> None:
        self.row = row
        self.edition = edition
        self.driver: Driver | None = None
        self.fault: Status | None = None
        self.changed = False
        self._too_new: ArbitroError | None = None
        self._checkpoint: Checkpoint | None = None
        # What is stored after the checkpoint, kept only if today's rules contradict it.
        self._since: tuple[list[Input], list[Event]] = [], []
        self._board: Fragment | None = None
        # Today's release draws the events since the checkpoint otherwise than they are stored.
        self._redrawn = False
        self._move: Json | None = None
        self._writes: list[Write] = []

    @staticmethod
    def load(
        connection: sa.Connection, row: MatchRow, checkpoint: str | None, edition: Edition | None
    ) -> "LiveMatch":
        match = LiveMatch(row, edition)
        if row.status == "playing" or edition is None:
            match._resume(connection, checkpoint or "")
        if match.driver is None and row.status != "waiting":
            board: Json = {}
            for event in store.read_history(connection, row, None).events:
                board = patched(board, event.get("changes", []))
            match._board = Fragment(dumps(board or None))
        return match

    def _resume(self, connection: sa.Connection, checkpoint: str) -> None:
        try:
            game = find_game(self.row.game)
            check_rules_version(self.row.rules_version, game)
            if self.edition is None:
                # To learn whether it is the content's format that keeps it from loading.
                text = store.read_content(connection, self.row.content)
                game.content_format.upgraded(contents.parsed(text)[0])
            stored = StoredCheckpoint.model_validate_json(checkpoint)
            self._checkpoint = stored.restored(self.setup)
            since = store.read_history(connection, self.row, stored.inputs, stored.events)
            inputs = list(map(input_from_json, since.inputs))
            events = list(map(Event.from_json, since.events))
            self._since = inputs, events
            # With no source of chance, so that merely opening a match can never roll a die.
            driver = self._replayed(inputs, events, Chance())
            if len(driver.inputs) != len(inputs) or self._awaited(driver) != self.row.to_act:
                raise RulesChangedError("rules-changed")
            driver.chance = self._chance
            self.driver, self._since = driver, ([], [])
            drawn = [event.changes or [] for event in driver.events]
            self._redrawn = json.loads(dumps(drawn)) != [event.changes or [] for event in events]
        except sa.exc.SQLAlchemyError:
            raise
        except Exception as error:
            # Whatever the cause, the match must still open, to be viewed, exported and deleted.
            self.fault = "broken" if self._checkpoint is None else "outdated"
            if isinstance(error, ArbitroError) and error.code in _FROM_A_NEWER_RELEASE:
                self._too_new = error
            log.warning("match %s is %s: %r", self.row.id, self.status, error)

    def follow(self, row: MatchRow, inputs: list[Input]) -> bool:
        """Take the change that another process has stored. If False, load the match afresh."""
        next_in_line = (row.revision, row.undos) == (self.row.revision + 1, self.row.undos)
        if not next_in_line or row.status != "playing" or self.driver is None:
            return False
        self._forget_the_past()
        driver, self.row, self._board = self.driver, row, None
        try:
            driver.retake(inputs)
        except RulesChangedError:
            return False
        self.assistant.join()
        if inputs:
            self._checkpoint = driver.anchor
        events = driver.origin.events + len(driver.events)
        return (events, self._awaited(driver)) == (row.events, row.to_act)

    def _replayed(self, inputs: list[Input], events: list[Event] | None, chance: Chance) -> Driver:
        assert self._checkpoint is not None
        discreet = self.row.mode != "bot"
        driver = Driver.resume(
            self.setup, self._checkpoint, inputs, events, chance, Keep.FILM, discreet
        )
        self._assistant_of(driver).join()
        return driver

    def _assistant_of(self, driver: Driver) -> Assistant:
        return Assistant(driver, find_game(self.row.game).questions(), self.row.instructions)

    @property
    def assistant(self) -> Assistant:
        return self._assistant_of(self.playing())

    @property
    def _chance(self) -> Chance:
        return RealDice() if self.row.real_dice else SecureChance()

    def _awaited(self, driver: Driver) -> int:
        """The seat whose decision is awaited. Real dice wait for a person, whoever's they are."""
        request = driver.request
        if isinstance(request, Prompt):
            return request.seat
        if not (isinstance(request, Roll) and self.row.real_dice):
            return NOBODY
        people = [seat for seat, player in enumerate(self.row.players) if player.bot is None]
        return request.seat if request.seat in people else people[0]

    @property
    def status(self) -> Status:
        return self.row.status if self.row.status == "finished" else self.fault or self.row.status

    @property
    def setup(self) -> Setup:
        if self.edition is None or self.row.sides is None:
            raise IllegalActionError("match-broken")
        return Setup(self.edition.content, self.row.sides, self.row.options, self.row.position)

    @property
    def board(self) -> Fragment | None:
        """Already as JSON, since every seat and spectator is sent the same one."""
        if self._board is None and self.driver is not None:
            public = self.driver.state.seen_by(NOBODY)
            self._board = Fragment(dumps(self.driver.setup.game.board(public)))
        return self._board

    @property
    def problem(self) -> ArbitroError | None:
        """Why an outdated or broken match does not go on."""
        if self.status not in ("outdated", "broken"):
            return None
        if self._too_new is not None:
            return IllegalActionError(self._too_new.code, **self._too_new.params)
        return IllegalActionError("rules-changed" if self.status == "outdated" else "match-broken")

    def can_undo(self, seat: int) -> bool:
        """At a shared screen nobody is asked to agree, so only the latest decision may go."""
        if self.driver is None or seat == NOBODY:
            return False
        if self.row.mode == "shared":
            return self.driver.last_to_decide == seat
        return self.driver.can_undo(seat)

    def playing(self) -> Driver:
        if self.driver is None or self.status != "playing":
            waiting = self.status == "waiting"
            raise self.problem or IllegalActionError(
                "match-not-started" if waiting else "match-is-over"
            )
        return self.driver

    def view_to_decide(self, seat: int) -> View:
        view = self.playing().view(seat)
        if view.default is None:
            raise IllegalActionError("not-your-turn")
        return view

    def recent_events(self, first: int) -> list[Event] | None:
        """The events from `first` on, if they are all in memory."""
        if first >= self.row.events:
            return []
        if self.driver is None or first < self.driver.origin.events:
            return None
        return self.driver.events[first - self.driver.origin.events :]

    # Changing

    def start(self, inputs: Sequence[Input] = ()) -> None:
        """From the opening, or from where these inputs of another match lead."""
        self._checkpoint = Checkpoint(self.setup.opening(), 0, 0, {})
        self.driver = self._replayed(list(inputs), None, self._chance)
        self._checkpoint = None
        self.row.status = "playing"
        self._moved(0, 0)

    def play(self, answer: Input, then: Sequence[Action] = ()) -> None:
        self._forget_the_past()
        self.assistant.play(answer, then)
        self._moved(self.row.inputs, self.row.events, decided=isinstance(answer, Action))

    def set_standing_answers(self, seat: int, names: list[str]) -> None:
        self.row.instructions[seat].standing = names
        self.changed = True
        if self.status == "playing" and self.row.to_act == seat and self.assistant.carry_on():
            self._moved(self.row.inputs, self.row.events, decided=True)

    def concede(self, seat: int, ending: Ending = "conceded") -> None:
        """The seat loses. To the rules it is a concession, whatever the cause."""
        self.playing().concede(seat)
        self._moved(self.row.inputs, self.row.events, ending=ending)

    def undo(self, seat: int) -> None:
        driver = self.playing()
        if driver.can_undo(seat) and not self.can_undo(seat):
            raise IllegalActionError("undo-rival-has-decided")
        driver.undo(seat)
        self.assistant.forget_undone()
        self._moved(
            driver.origin.inputs + len(driver.inputs), driver.origin.events + len(driver.events)
        )

    def rewind(self) -> None:
        """Go on under today's rules, dropping the last moves that they contradict."""
        assert self._checkpoint is not None
        agreed: list[Input] = []
        # If the old moves make today's rules fail, it goes on from the checkpoint alone.
        with suppress(Exception):
            agreed = Driver.agreed(self.setup, self._checkpoint, *self._since)
        try:
            self.driver = self._replayed(agreed, None, self._chance)
        except ArbitroError as error:
            raise IllegalActionError("match-broken") from error
        self.fault = None
        self.assistant.forget_undone()
        self._moved(self.driver.origin.inputs, self.driver.origin.events)

    def abandon(self, ending: Ending = "abandoned") -> None:
        """End it where it stands, with no winner."""
        self._board, self.driver = self.board, None
        self.row.abandoned = True
        self.row.version += 1
        self._finish(NOBODY, ending)

    def _finish(self, winner: int, ending: Ending) -> None:
        """Every match ends here. The hub tells its listeners when it stores that."""
        row = self.row
        clocks.stop(row, time.time())
        row.status, row.winner, row.ending = "finished", winner, ending
        row.to_act, row.undo_offer = NOBODY, None
        self.changed = True

    def _forget_the_past(self) -> None:
        """Start the driver again from its anchor, so that a long match takes no more memory."""
        driver = self.playing()
        origin, anchor = driver.origin, driver.anchor
        if anchor.events - origin.events > _EVENTS_KEPT and not self._redrawn:
            self._checkpoint = anchor
            inputs = driver.inputs[anchor.inputs - origin.inputs :]
            self.driver = self._replayed(inputs, None, self._chance)

    def _moved(
        self, first_input: int, first_event: int, decided: bool = False, ending: Ending = "played"
    ) -> None:
        driver, row = self.driver, self.row
        assert driver is not None
        if self._redrawn:
            # The next event's changes apply to today's drawing, so that is stored over the old.
            first_input, first_event = driver.origin.inputs, driver.origin.events
            self._redrawn = False
        if (first_input, first_event) != (row.inputs, row.events):
            row.undos, row.undone_to = row.undos + 1, first_event
        inputs = driver.inputs[first_input - driver.origin.inputs :]
        events = driver.events[first_event - driver.origin.events :]
        row.inputs, row.events = first_input + len(inputs), first_event + len(events)
        self._move = {
            "first_input": first_input,
            "first_event": first_event,
            "end_event": row.events,
            "inputs": dumps([input_to_json(answer) for answer in inputs]),
            "events": dumps([event.to_json() for event in events]),
        }
        row.version += 1
        row.rules_version = driver.setup.game.rules_version
        row.undo_offer = row.ran_out = None
        now = time.time()
        clocks.stop(row, now)
        if decided and row.bot_to_act is None:
            clocks.add_increment(row, row.to_act)
        row.to_act = self._awaited(driver)
        if driver.state.over:
            self._finish(driver.state.winner, ending)
        elif driver.prompt is not None and row.bot_to_act is None:
            clocks.start(row, now)
        self._board = None
        self.changed = True

    def also(self, write: Write) -> None:
        """Store something more in the same transaction."""
        self._writes.append(write)
        self.changed = True

    def to_write(self) -> Change:
        row, driver = self.row, self.driver
        row.revision += 1
        row.updated = time.time()
        columns = {
            "revision": row.revision,
            "active": None if row.status == "finished" else row.updated,
            "wake": row.updated + BOT_OVERDUE if row.bot_to_act else row.deadline,
            "facts": row.model_dump_json(),
        }
        if driver is not None and driver.anchor is not self._checkpoint and not self._redrawn:
            self._checkpoint = driver.anchor
            columns["checkpoint"] = dumps(StoredCheckpoint.of(driver.anchor, driver.setup))
        change = Change(row.id, self.edition, columns, self._move, self._writes)
        self._move, self._writes, self.changed = None, [], False
        return change
