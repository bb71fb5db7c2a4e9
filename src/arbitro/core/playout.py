"""A seeded match that nobody is looking at, which is the quickest kind."""

from typing import Final

from arbitro.core.action import ACTION_KINDS, Action
from arbitro.core.bot import Bot
from arbitro.core.chance import SeededChance
from arbitro.core.common import Concede
from arbitro.core.driver import Driver, Keep
from arbitro.core.errors import IllegalActionError
from arbitro.core.events import Event, Log
from arbitro.core.flow import Draw, Flow, Input, Prompt, Request, Roll
from arbitro.core.position import Checkpoint, Step
from arbitro.core.rules import Setup
from arbitro.core.state import State

_CONCEDE: Final = ACTION_KINDS[Concede]


def _whole_match(step: Step, state: State) -> Flow[None]:
    while not state.over:
        yield from step(state)


class Playout:
    """It plays as a `Driver` does, but keeps no checkpoints, so it has no views, copies or undo.

    Whoever comes to need those asks for its `driver`, and goes on with that.
    """

    __slots__ = ("_flow", "chance", "decisions", "events", "inputs", "prompt", "setup", "state")

    def __init__(self, setup: Setup, chance: SeededChance, keep_events: bool = False) -> None:
        self.setup = setup
        self.chance = chance
        self.state = setup.opening()
        self.events: list[Event] = []
        self.state.log = Log(self.events, None, {}) if keep_events else None
        self.inputs: list[Input] = []
        self.decisions = 0
        self.prompt: Prompt | None = None
        self._flow: Flow[None] = _whole_match(setup.game.step, self.state)
        self._run(None)

    def apply(self, action: Action) -> None:
        """Answer the prompt, and play on to the next one. A refusal changes nothing."""
        if action.kind == _CONCEDE:
            raise IllegalActionError("action-not-on-offer", action=action.kind)
        if self.prompt is None:
            raise IllegalActionError("match-is-over")
        accepted = self.prompt.accept(action)
        self.decisions += 1
        self.inputs.append(accepted)
        self._run(accepted)

    def play(self, bots: list[Bot], decisions: int) -> bool:
        """Let them make so many decisions at most. False once one of them needs a view."""
        while decisions and (prompt := self.prompt) is not None:
            action = bots[prompt.seat].choose_without_view(self.state, prompt)
            if action is None:
                return False
            self.apply(action)
            decisions -= 1
        return True

    def _run(self, answer: Input | None) -> None:
        self.prompt = None
        while (request := self._send(answer)) is not None:
            if isinstance(request, Prompt):
                answer = request.forced()
                if answer is None:
                    self.prompt = request
                    return
            elif isinstance(request, Roll):
                answer = self.chance.roll(request)
            else:
                assert isinstance(request, Draw)
                answer = self.chance.draw(request)
            self.inputs.append(answer)

    def _send(self, answer: Input | None) -> Request | None:
        try:
            request = self._flow.send(answer)
        except StopIteration:
            return None
        return None if self.state.over else request

    def driver(self, keep: Keep = Keep.EVENTS) -> Driver:
        """The same match, replayed. It takes over the dice."""
        origin = Checkpoint(self.setup.opening(), 0, 0, {})
        return Driver.resume(self.setup, origin, self.inputs, None, self.chance, keep)
