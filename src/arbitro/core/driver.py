"""Runs a match: checks what comes in, answers chance, keeps the history, and can take some back."""

from collections.abc import Callable
from enum import IntEnum

from arbitro.core.action import Action
from arbitro.core.basics import AWAY, HOME, NOBODY
from arbitro.core.chance import Chance
from arbitro.core.common import Concede, Conceded
from arbitro.core.errors import IllegalActionError, RefusedActionError, RulesChangedError
from arbitro.core.events import Event, Log, confirmed
from arbitro.core.flow import Draw, Input, Prompt, Request, Roll
from arbitro.core.position import Checkpoint, Position
from arbitro.core.rules import Setup
from arbitro.core.state import State
from arbitro.core.view import View


class Keep(IntEnum):
    """How much to keep besides the inputs. Each level costs speed."""

    INPUTS = 0
    EVENTS = 1
    FILM = 2


class _UndoPoint:
    """How many inputs and decisions came before one of a seat's answers."""

    __slots__ = ("decisions", "inputs", "seat")

    def __init__(self, seat: int, inputs: int, decisions: int) -> None:
        self.seat = seat
        self.inputs = inputs
        self.decisions = decisions


class Driver:
    """A match from one checkpoint on: `inputs` and `events` are those since `origin`.

    It answers prompts that have one option, unless it is `discreet` and the prompt is private.
    """

    __slots__ = (
        "_undoable",
        "anchor",
        "chance",
        "decisions",
        "discreet",
        "inputs",
        "keep",
        "origin",
        "position",
        "setup",
    )

    def __init__(
        self,
        setup: Setup,
        origin: Checkpoint,
        position: Position,
        chance: Chance,
        keep: Keep,
        discreet: bool,
    ) -> None:
        self.setup = setup
        self.origin = origin
        self.position = position
        self.chance = chance
        self.keep = keep
        self.discreet = discreet
        self.inputs: list[Input] = []
        self.decisions = 0
        # The latest checkpoint that undo cannot pass: the one to store.
        self.anchor = origin
        self._undoable: list[_UndoPoint] = []

    @staticmethod
    def start(
        setup: Setup, chance: Chance, keep: Keep = Keep.EVENTS, discreet: bool = False
    ) -> "Driver":
        origin = Checkpoint(setup.opening(), 0, 0, {})
        return Driver.resume(setup, origin, [], None, chance, keep, discreet)

    @staticmethod
    def resume(
        setup: Setup,
        origin: Checkpoint,
        inputs: list[Input],
        events: list[Event] | None,
        chance: Chance,
        keep: Keep = Keep.EVENTS,
        discreet: bool = False,
    ) -> "Driver":
        """Go on from a checkpoint and the inputs since, which must give `events`, if given."""
        log = None
        if keep != Keep.INPUTS:
            log = Log([], setup.game.board if keep == Keep.FILM else None, origin.frame)
        position = Position(setup.game.step, origin, log)
        position.state.revealed = False
        driver = Driver(setup, origin, position, chance, keep, discreet)
        driver.retake(inputs)
        if events is not None and not (
            len(events) == len(driver.events) and confirmed(driver.events, events)
        ):
            raise RulesChangedError("rules-changed")
        driver._run()
        return driver

    @staticmethod
    def agreed(
        setup: Setup, origin: Checkpoint, inputs: list[Input], events: list[Event]
    ) -> list[Input]:
        """The stored inputs, up to the first that today's rules refuse or give another outcome."""
        position = Position(setup.game.step, origin, Log([], None, {}))
        driver = Driver(setup, origin, position, Chance(), Keep.EVENTS, True)
        checked = 0
        for count, answer in enumerate(inputs):
            try:
                driver._take(answer)
            except RefusedActionError:
                return inputs[:count]
            if not confirmed(driver.events[checked:], events[checked : len(driver.events)]):
                return inputs[:count]
            checked = len(driver.events)
        return inputs

    @property
    def state(self) -> State:
        return self.position.state

    @property
    def request(self) -> Request | None:
        """What the match waits for; None once it is over."""
        return self.position.request

    @property
    def prompt(self) -> Prompt | None:
        return self.position.prompt

    @property
    def events(self) -> list[Event]:
        log = self.position.state.log
        return [] if log is None else log.events

    def view(self, seat: int) -> View:
        return View(self.setup, self.position, seat)

    def apply(self, answer: Input, on_forced: Callable[[Prompt], None] | None = None) -> None:
        """Answer the request, and play on to the next one. A refusal changes nothing.

        `on_forced` is shown each prompt on the way that is answered because it has one option.
        """
        if isinstance(answer, Action) and answer.is_a(Concede):
            # A concession names a seat, so whoever may only act must not be able to send one.
            raise IllegalActionError("action-not-on-offer", action=answer.kind)
        self._take(answer)
        self._run(on_forced)

    def retake(self, inputs: list[Input]) -> None:
        """Take another driver's inputs, which include its dice, draws and forced answers."""
        try:
            for answer in inputs:
                self._take(answer)
        except RefusedActionError as refusal:
            raise RulesChangedError("rules-changed") from refusal

    def concede(self, seat: int) -> None:
        """Give up, on anybody's turn."""
        self._take(Action.of(Concede, seat=seat))

    def _take(self, answer: Input) -> None:
        request = self.position.request
        if request is None:
            raise IllegalActionError("match-is-over")
        if isinstance(answer, Action) and answer.is_a(Concede):
            self._concede(answer)
        elif isinstance(request, (Roll, Draw)):
            self._send(request.accept(answer))
        elif isinstance(request, Prompt) and isinstance(answer, Action):
            action = request.accept(answer)
            chosen = request.forced() is None
            # A forced answer that was asked for counts too, or undo would show that it was forced.
            if chosen or (self.discreet and request.private()):
                self._undoable.append(_UndoPoint(request.seat, len(self.inputs), self.decisions))
            if chosen:
                self.decisions += 1
            self._send(action)
        else:
            raise IllegalActionError("decision-expected", request.rule)

    def _concede(self, action: Action) -> None:
        seat = action.integer("seat")
        if seat not in (HOME, AWAY):
            raise action.malformed("seat")
        self.inputs.append(action)
        self._undoable.clear()
        self.position.request = None
        self.state.finish(1 - seat)
        self.state.emit(Conceded, self.setup.game.concession_rule, seat=seat)

    def _send(self, answer: Input) -> None:
        position = self.position
        self.inputs.append(answer)
        position.send(answer)
        if position.state.revealed or position.state.over or not isinstance(answer, Action):
            position.state.revealed = False
            self.anchor = position.checkpoint
            self._undoable.clear()

    def _run(self, on_forced: Callable[[Prompt], None] | None = None) -> None:
        while True:
            request = self.position.request
            answer: Input | None = None
            if isinstance(request, Prompt):
                if not (self.discreet and request.private()):
                    answer = request.forced()
                    if on_forced is not None and answer is not None:
                        on_forced(request)
            elif isinstance(request, Roll):
                answer = self.chance.roll(request)
            elif isinstance(request, Draw):
                answer = self.chance.draw(request)
            if answer is None:
                return
            self._send(answer)

    def join(self, numbers: list[int]) -> None:
        """Have undo take back each of these inputs of the match with the decision before it."""
        first = self.origin.inputs
        self._undoable = [point for point in self._undoable if first + point.inputs not in numbers]

    def can_undo(self, seat: int) -> bool:
        return any(point.seat == seat for point in self._undoable)

    @property
    def last_to_decide(self) -> int:
        """The seat that made the latest decision, or `NOBODY` if that cannot be taken back."""
        return self._undoable[-1].seat if self._undoable else NOBODY

    def undo(self, seat: int) -> None:
        """Take back a seat's last decision and what followed, if no roll, draw or reveal did."""
        own = [point for point in self._undoable if point.seat == seat]
        if not own:
            raise IllegalActionError("nothing-to-undo")
        anchor, last = self.anchor, own[-1].inputs
        first = anchor.inputs - self.origin.inputs
        earlier = Driver.resume(
            self.setup, anchor, self.inputs[first:last], None, self.chance, self.keep, self.discreet
        )
        earlier.position.prepend(self.events[: anchor.events - self.origin.events])
        self.position = earlier.position
        self.inputs = self.inputs[:last]
        self.decisions = own[-1].decisions
        self._undoable = [point for point in self._undoable if point.inputs < last]

    def prepend(self, inputs: list[Input], events: list[Event]) -> None:
        """Give a resumed match the whole of its history before `origin`, so it can be recorded."""
        self.inputs = inputs + self.inputs
        self._undoable = [
            _UndoPoint(point.seat, point.inputs + len(inputs), point.decisions)
            for point in self._undoable
        ]
        self.position.prepend(events)
        self.origin = Checkpoint(self.setup.opening(), 0, 0, {})

    def copy(self) -> "Driver":
        log = self.state.log
        if log is not None:
            log = Log(list(log.events), log.draw, log.frame)
        position = self.position.copy(log)
        position.state.revealed = False
        if self.state.over:
            # A concession is no input of the rules, so replaying does not repeat it.
            position.request = None
            position.state.over = True
            position.state.winner = self.state.winner
        chance = self.chance.copy()
        twin = Driver(self.setup, self.origin, position, chance, self.keep, self.discreet)
        twin.inputs = list(self.inputs)
        twin.decisions = self.decisions
        twin.anchor = self.anchor
        twin._undoable = list(self._undoable)
        return twin
