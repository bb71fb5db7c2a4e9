"""A match as versioned JSON that stands alone: the content used, the inputs and the events."""

import json
import re
from dataclasses import dataclass
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BaseModel, Field

from arbitro.core.basics import NOBODY, SEAT_NAMES, Json, seat_name
from arbitro.core.chance import Chance
from arbitro.core.content import checked
from arbitro.core.driver import Driver, Keep
from arbitro.core.errors import ContentError, FormatError, RecordError, RulesChangedError
from arbitro.core.events import Event, Log
from arbitro.core.flow import Input, input_from_json, input_to_json
from arbitro.core.patch import patched
from arbitro.core.position import Checkpoint, Position
from arbitro.core.rules import GameRules, Setup
from arbitro.core.state import Ended
from arbitro.core.text import decode

FORMAT = "arbitro-record"
VERSION = 1
MOST_VALUES = 500_000
"""A long match has a tenth of them. Memory grows with their number, however short their text."""

# As a regular expression's class. It includes what turns the rest of a line backwards, and what
# XML cannot hold.
CONTROL_CHARACTERS = r"\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ufffe\uffff"

_Path = Annotated[list[str | int], Field(fail_fast=True)]
_Name = Annotated[str, AfterValidator(lambda name: re.sub(f"[{CONTROL_CHARACTERS}]", " ", name))]


def with_cause(event: Json, forfeit: str | None) -> Json:
    """An event for display. The rules know a loss on time or by absence only as a concession."""
    if event["code"] == "conceded" and forfeit in ("time", "claimed"):
        return {**event, "code": f"forfeit-{forfeit}", "rule": ""}
    return event


class StoredEvent(BaseModel):
    code: str
    rule: str
    params: Json
    owner: int | None = None
    secret: Json | None = None
    changes: list[tuple[_Path, Any]] | None = Field(None, fail_fast=True)


class StoredCheckpoint(BaseModel):
    state: Json
    inputs: int = Field(ge=0)
    events: int = Field(ge=0)
    frame: Json

    @staticmethod
    def of(checkpoint: Checkpoint, setup: Setup) -> "StoredCheckpoint":
        return StoredCheckpoint(
            state=setup.game.store(checkpoint.state),
            inputs=checkpoint.inputs,
            events=checkpoint.events,
            frame=checkpoint.frame,
        )

    def restored(self, setup: Setup) -> Checkpoint:
        try:
            state = setup.game.restore(setup.content.built, self.state)
        except FormatError as error:
            code = error.code if error.code == "format-unknown" else "record-bad-checkpoint"
            raise RecordError(code, **error.params) from error
        except (LookupError, TypeError, ValueError) as error:
            raise RecordError("record-bad-checkpoint") from error
        return Checkpoint(state, self.inputs, self.events, self.frame)


class Record(BaseModel):
    """Reading one runs no rules. Only an unfinished match has a checkpoint."""

    format: Literal["arbitro-record"] = "arbitro-record"
    version: int = VERSION
    game: str
    rules_version: int
    sides: tuple[_Name, _Name]
    players: tuple[_Name, _Name] = ("", "")
    options: Json = {}
    position: Json | None = None
    finished: bool
    winner: Literal["home", "away"] | None
    forfeit: Literal["time", "claimed"] | None = None
    """Why the loser conceded, if he did not choose to."""
    checkpoint: StoredCheckpoint | None = None
    # A fault takes far more memory than a value, so only the first is gathered.
    inputs: list[Json | Annotated[list[int], Field(fail_fast=True)] | str] = Field(fail_fast=True)
    events: list[StoredEvent] = Field(fail_fast=True)
    content: Json

    @staticmethod
    def of(driver: Driver, players: tuple[str, str] = ("", "")) -> "Record":
        assert driver.origin.inputs == 0, "a record needs the whole history"
        setup, state, over = driver.setup, driver.state, driver.state.over
        return Record.model_validate(
            {
                "game": setup.game.id,
                "rules_version": (state if isinstance(state, Ended) else setup.game).rules_version,
                "sides": setup.sides,
                "players": players,
                "options": setup.options,
                "position": setup.position,
                "finished": over,
                "winner": seat_name(state.winner),
                "checkpoint": None if over else StoredCheckpoint.of(driver.anchor, setup),
                "inputs": [input_to_json(answer) for answer in driver.inputs],
                "events": [event.to_json() for event in driver.events],
                "content": setup.content.to_json(),
            }
        )

    @staticmethod
    def read(file: bytes) -> "Record":
        return Record.parse(decode(file))

    @staticmethod
    def parse(text: str) -> "Record":
        # Counted before anything is built. Every value but the first follows one of these.
        if sum(map(text.count, ",[{")) > MOST_VALUES:
            raise RecordError("record-too-many-values", limit=MOST_VALUES)
        try:
            data = json.loads(text)
        except (ValueError, RecursionError) as error:
            raise RecordError("record-not-json", line=getattr(error, "lineno", 1)) from error
        if not isinstance(data, dict) or data.get("format") != FORMAT:
            raise RecordError("record-not-ours")
        if isinstance(data.get("version"), int) and data["version"] > VERSION:
            raise RecordError("record-too-new", version=data["version"], supported=VERSION)
        try:
            return checked(Record, data)
        except ContentError as error:
            raise RecordError("record-damaged", field=error.params["field"]) from error

    def to_json(self) -> Json:
        data = self.model_dump(mode="json", exclude={"events"})
        if self.forfeit is None:
            del data["forfeit"]
        data["events"] = [event.model_dump(mode="json", exclude_none=True) for event in self.events]
        return data

    def dumps(self) -> str:
        return json.dumps(self.to_json(), ensure_ascii=False, separators=(",", ":"))

    def setup(self, game: GameRules[Any, Any]) -> Setup:
        return Setup(game.load_stored(self.content), self.sides, self.options, self.position)

    @property
    def winning_seat(self) -> int:
        return NOBODY if self.winner is None else SEAT_NAMES.index(self.winner)

    def history(self) -> tuple[list[Input], list[Event]]:
        events = [event.model_dump(mode="json", exclude_none=True) for event in self.events]
        return list(map(input_from_json, self.inputs)), list(map(Event.from_json, events))


@dataclass(frozen=True)
class Verdict:
    """The record's own result, and whether today's rules agree with all of it."""

    winner: str | None
    verified: bool


def _from_the_start(record: Record, setup: Setup, chance: Chance, keep: Keep) -> Driver:
    inputs, events = record.history()
    origin = Checkpoint(setup.opening(), 0, 0, {})
    # Discreet, so that it takes no step that the recorded match was still waiting for.
    return Driver.resume(setup, origin, inputs, events, chance, keep, discreet=True)


def verify(record: Record, game: GameRules[Any, Any]) -> Verdict:
    """Play the inputs through the rules again."""
    try:
        state = _from_the_start(record, record.setup(game), Chance(), Keep.EVENTS).state
    except (RulesChangedError, ContentError):
        return Verdict(record.winner, verified=False)
    agrees = state.over == record.finished and seat_name(state.winner) == record.winner
    return Verdict(record.winner, agrees)


def check_rules_version(played: int, game: GameRules[Any, Any]) -> None:
    """A match goes on under newer rules, and never under older ones."""
    if played > game.rules_version:
        raise RecordError("rules-too-new", version=played, supported=game.rules_version)


def reopen(
    record: Record, game: GameRules[Any, Any], chance: Chance, rewind: bool = False
) -> Driver:
    """Go on with a match. `rewind` drops the last moves that today's rules contradict."""
    setup = record.setup(game)
    if record.finished:
        try:
            return _from_the_start(record, setup, chance, Keep.FILM)
        except RulesChangedError:
            return _as_recorded(record, setup)
    check_rules_version(record.rules_version, game)
    inputs, events = record.history()
    if record.checkpoint is None:
        origin = Checkpoint(setup.opening(), 0, 0, {})
    else:
        origin = record.checkpoint.restored(setup)
    since, told = inputs[origin.inputs :], events[origin.events :]
    if rewind:
        since = Driver.agreed(setup, origin, since, told)
    driver = Driver.resume(setup, origin, since, None if rewind else told, chance, Keep.FILM)
    driver.prepend(inputs[: origin.inputs], events[: origin.events])
    return driver


def _as_recorded(record: Record, setup: Setup) -> Driver:
    """A finished match, from its events alone."""
    inputs, events = record.history()
    board: Json = {}
    try:
        for event in events:
            board = patched(board, event.changes or [])
        # Today's board may have keys that the record's lacked.
        board = {**setup.game.board(setup.opening()), **board}
    except (AttributeError, LookupError, TypeError) as error:
        raise RecordError("record-damaged", field="events") from error
    origin = Checkpoint(Ended(record.winning_seat, board, record.rules_version), 0, 0, {})
    position = Position(setup.game.step, origin, Log(events, None, board))
    driver = Driver(setup, origin, position, Chance(), Keep.FILM, False)
    driver.inputs = inputs
    return driver
