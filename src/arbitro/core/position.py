"""A position: a checkpoint, and the few inputs since."""

from collections.abc import Callable
from typing import Any

from mypy_extensions import mypyc_attr

from arbitro.core.basics import Json
from arbitro.core.chance import SeededChance
from arbitro.core.events import Event, Log
from arbitro.core.flow import Draw, Flow, Input, Prompt, Request, Roll
from arbitro.core.state import State

Step = Callable[[Any], Flow[None]]


@mypyc_attr(acyclic=True, free_list_len=1)
class Checkpoint:
    """The state between two steps, how many inputs and events led to it, and the last frame."""

    __slots__ = ("events", "frame", "inputs", "state")

    def __init__(self, state: State, inputs: int, events: int, frame: Json) -> None:
        self.state = state
        self.inputs = inputs
        self.events = events
        self.frame = frame


class Position:
    """Runs the rules, one short step after another. It trusts its inputs; `Driver` checks them."""

    __slots__ = (
        "_events_before",
        "_flow",
        "_step",
        "asked",
        "checkpoint",
        "inputs",
        "request",
        "state",
    )

    def __init__(self, step: Step, checkpoint: Checkpoint, log: Log | None = None) -> None:
        self._step = step
        self._events_before = checkpoint.events - (0 if log is None else len(log.events))
        self.checkpoint = checkpoint
        self.inputs: list[Input] = []
        self.asked: list[Request] = []
        self.state = checkpoint.state.copy()
        self.state.log = log
        self.request: Request | None = None
        if not self.state.over:
            self._flow: Flow[None] = step(self.state)
            self._advance(None)

    @property
    def prompt(self) -> Prompt | None:
        request = self.request
        return request if isinstance(request, Prompt) else None

    def send(self, answer: Input) -> None:
        assert self.request is not None
        self.inputs.append(answer)
        self.asked.append(self.request)
        self._advance(answer)

    def _advance(self, answer: Input | None) -> None:
        state = self.state
        while True:
            try:
                self.request = self._flow.send(answer)
            except StopIteration:
                self.request = None
            if state.over:
                self.request = None
                return
            if self.request is not None:
                return
            self._begin_step()
            answer = None

    def _begin_step(self) -> None:
        last, log = self.checkpoint, self.state.log
        self.checkpoint = Checkpoint(
            self.state.copy(),
            last.inputs + len(self.inputs),
            last.events if log is None else self._events_before + len(log.events),
            last.frame if log is None else log.frame,
        )
        self.inputs = []
        self.asked = []
        self._flow = self._step(self.state)

    def copy(self, log: Log | None = None) -> "Position":
        """An independent position. A log, if given, is a copy of this one's, and carries on."""
        twin = Position(self._step, self.checkpoint)
        for answer in self.inputs:
            twin.send(answer)
        twin._events_before = self._events_before
        twin.state.log = log
        return twin

    def prepend(self, events: list[Event]) -> None:
        """Put in front of the log the events that came just before its first."""
        log = self.state.log
        if log is not None:
            log.events = events + log.events
            self._events_before -= len(events)

    def run(self, chance: SeededChance) -> Prompt | None:
        """Play on to the next real decision, or to the end. Searching bots use this."""
        while True:
            request = self.request
            if isinstance(request, Prompt):
                forced = request.forced()
                if forced is None:
                    return request
                self.send(forced)
            elif isinstance(request, Roll):
                self.send(chance.roll(request))
            elif isinstance(request, Draw):
                self.send(chance.draw(request))
            else:
                return None
