"""A record played through the rules again, with the position at each of its decisions."""

from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from arbitro.core.action import Action
from arbitro.core.chance import Chance
from arbitro.core.common import Concede
from arbitro.core.driver import Driver
from arbitro.core.errors import ContentError, RecordError, RulesChangedError
from arbitro.core.events import Log
from arbitro.core.flow import Input, Prompt
from arbitro.core.position import Checkpoint, Position
from arbitro.core.record import Record
from arbitro.core.reviewer import Plan
from arbitro.core.rules import Setup
from arbitro.core.view import View
from arbitro.games import find_game, find_reviewer

MOST_DECISIONS = 3_000


@dataclass(frozen=True)
class Point:
    """A position, and how many of the record's inputs and events led to it."""

    checkpoint: Checkpoint
    since: list[Input]
    inputs: int
    events: int


@dataclass
class Decision:
    """A prompt with more than one answer.

    `plan` is the action, and those that the seat went on to take before it learnt anything.
    `rolls` counts the runs of dice and draws before it, and `led_to_roll` says if one follows.
    """

    seat: int
    plan: Plan
    before: Point
    after: Point
    rolls: int
    led_to_roll: bool = False


def _replayable(record: Record) -> Setup:
    """Its set-up, if today's rules give its events and its result from its inputs."""
    game = find_game(record.game)
    with suppress(RulesChangedError, ContentError):
        is_house = record.content == game.house.to_json()
        content = game.house if is_house else game.load_stored(record.content)
        setup = Setup(content, record.sides, record.options, record.position)
        origin = Checkpoint(setup.opening(), 0, 0, {})
        state = Driver.resume(setup, origin, *record.history(), Chance(), discreet=True).state
        if (state.over, state.winner) == (record.finished, record.winning_seat):
            return setup
    older = record.rules_version != game.rules_version
    raise RecordError("review-other-rules" if older else "review-not-verified")


class Timeline:
    """`end` is the position at the last input, or else that in which `conceded_by` gave up.

    The log films the seats' hands, where a record's films the board.
    """

    def __init__(self, record: Record) -> None:
        self.game = find_game(record.game)
        if not record.inputs:
            raise RecordError("review-no-inputs")
        self.record = record
        self.reviewer = find_reviewer(record.game)
        self.setup = _replayable(record)
        self.inputs = record.history()[0]
        self.decisions: list[Decision] = []
        self.conceded_by: int | None = None
        self._log = Log([], self._hands, {"hands": [None, None]})
        position = Position(self.game.step, Checkpoint(self.setup.opening(), 0, 0, {}), self._log)
        self.start = self.end = self._point(position, 0)
        self._follow(position)
        self.events = self._log.events
        if len(self.decisions) > MOST_DECISIONS:
            raise RecordError("review-too-long", limit=MOST_DECISIONS)

    def _hands(self, state: Any) -> dict[str, Any]:
        # Tuples, so that a change replaces the whole hand.
        return {"hands": [tuple(self.reviewer.hand(state, seat).items()) for seat in range(2)]}

    def _point(self, position: Position, inputs: int) -> Point:
        return Point(position.checkpoint, list(position.inputs), inputs, len(self._log.events))

    def _follow(self, position: Position) -> None:
        rolls = 0
        in_a_row: list[Decision] = []
        for count, answer in enumerate(self.inputs, 1):
            if isinstance(answer, Action) and answer.is_a(Concede):
                self.conceded_by = answer.integer("seat")
                return
            request, before = position.request, self.end
            if isinstance(request, Prompt) and isinstance(answer, Action):
                answer = request.accept(answer)
            is_choice = isinstance(request, Prompt) and request.forced() is None
            position.state.revealed = False
            position.send(answer)
            self.end = self._point(position, count)
            if is_choice and request is not None and isinstance(answer, Action):
                in_a_row = [earlier for earlier in in_a_row if earlier.seat == request.seat]
                in_a_row.append(Decision(request.seat, [], before, self.end, rolls))
                self.decisions.append(in_a_row[-1])
                for decision in in_a_row[-8:]:
                    decision.plan.append(answer)
            elif not isinstance(answer, Action) and self.decisions:
                rolls += not self.decisions[-1].led_to_roll
                self.decisions[-1].led_to_roll = True
            if position.state.revealed or not is_choice:
                in_a_row = []

    def position(self, point: Point) -> Position:
        position = Position(self.game.step, point.checkpoint)
        for answer in point.since:
            position.send(answer)
        return position

    def view(self, decision: Decision) -> View:
        return View(self.setup, self.position(decision.before), decision.seat)

    def end_of(self, index: int) -> Point:
        """Where its own effects end: at the roll that it leads to, or else the next decision."""
        decision = self.decisions[index]
        if decision.led_to_roll:
            return decision.after
        return self.decisions[index + 1].before if index + 1 < len(self.decisions) else self.end

    def decision_after(self, events: int) -> Decision:
        """The first after so many events, or else the last of all."""
        later = (each for each in self.decisions if each.before.events >= events)
        return next(later, self.decisions[-1])
