"""A match as versioned JSON that stands alone: the content used, the inputs and the events."""

import json
from dataclasses import dataclass
from typing import Any, Literal

from pydantic import BaseModel, Field

from arbitro.core.basics import Json, seat_name
from arbitro.core.chance import Chance
from arbitro.core.content import checked
from arbitro.core.driver import Driver, Keep
from arbitro.core.errors import ContentError, RecordError, RulesChangedError
from arbitro.core.events import Event
from arbitro.core.flow import Input, input_from_json, input_to_json
from arbitro.core.game import Game, Setup
from arbitro.core.position import Checkpoint

FORMAT = "arbitro-record"
VERSION = 1


class StoredEvent(BaseModel):
    code: str
    rule: str
    params: Json
    owner: int | None = None
    secret: Json | None = None
    changes: list[tuple[list[str | int], Any]] | None = None


class StoredCheckpoint(BaseModel):
    state: Json
    inputs: int = Field(ge=0)
    events: int = Field(ge=0)
    frame: Json

    @staticmethod
    def of(checkpoint: Checkpoint) -> "StoredCheckpoint":
        return StoredCheckpoint(
            state=checkpoint.state.to_json(),
            inputs=checkpoint.inputs,
            events=checkpoint.events,
            frame=checkpoint.frame,
        )

    def restored(self, setup: Setup) -> Checkpoint:
        try:
            state = setup.game.restore(setup.content.built, self.state)
        except (LookupError, TypeError, ValueError) as error:
            raise RecordError("record-bad-checkpoint") from error
        return Checkpoint(state, self.inputs, self.events, self.frame)


class Record(BaseModel):
    """Reading one runs no rules. Only an unfinished match has a checkpoint."""

    format: Literal["arbitro-record"] = "arbitro-record"
    version: int = VERSION
    game: str
    rules_version: int
    sides: tuple[str, str]
    players: tuple[str, str] = ("", "")
    options: Json = {}
    position: Json | None = None
    finished: bool
    winner: Literal["home", "away"] | None
    checkpoint: StoredCheckpoint | None = None
    inputs: list[Json | list[int] | str]
    events: list[StoredEvent]
    content: Json

    @staticmethod
    def of(driver: Driver, players: tuple[str, str] = ("", "")) -> "Record":
        assert driver.origin.inputs == 0, "a record needs the whole history"
        setup, over = driver.setup, driver.state.over
        return Record.model_validate(
            {
                "game": setup.game.id,
                "rules_version": setup.game.rules_version,
                "sides": setup.sides,
                "players": players,
                "options": setup.options,
                "position": setup.position,
                "finished": over,
                "winner": seat_name(driver.state.winner),
                "checkpoint": None if over else StoredCheckpoint.of(driver.anchor),
                "inputs": [input_to_json(answer) for answer in driver.inputs],
                "events": [event.to_json() for event in driver.events],
                "content": setup.content.data,
            }
        )

    @staticmethod
    def parse(text: str | bytes) -> "Record":
        try:
            # From bytes, `json` also reads UTF-16 and a byte-order mark, as Windows saves them.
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
        data["events"] = [event.model_dump(mode="json", exclude_none=True) for event in self.events]
        return data

    def dumps(self) -> str:
        return json.dumps(self.to_json(), ensure_ascii=False, separators=(",", ":"))

    def setup(self, game: Game[Any, Any]) -> Setup:
        return Setup(game.load(self.content), self.sides, self.options, self.position)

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


def verify(record: Record, game: Game[Any, Any]) -> Verdict:
    """Play the inputs through the rules again."""
    try:
        state = _from_the_start(record, record.setup(game), Chance(), Keep.EVENTS).state
    except (RulesChangedError, ContentError):
        return Verdict(record.winner, verified=False)
    agrees = state.over == record.finished and seat_name(state.winner) == record.winner
    return Verdict(record.winner, agrees)


def reopen(record: Record, game: Game[Any, Any], chance: Chance, rewind: bool = False) -> Driver:
    """Go on with a match. `rewind` drops what followed the checkpoint, as changed rules need."""
    setup = record.setup(game)
    if record.checkpoint is None:
        return _from_the_start(record, setup, chance, Keep.FILM)
    inputs, events = record.history()
    origin = record.checkpoint.restored(setup)
    since = ([], None) if rewind else (inputs[origin.inputs :], events[origin.events :])
    driver = Driver.resume(setup, origin, since[0], since[1], chance, Keep.FILM)
    driver.prepend(inputs[: origin.inputs], events[: origin.events])
    return driver
