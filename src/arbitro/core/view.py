"""What one seat may know."""

from arbitro.core.action import Action
from arbitro.core.basics import NOBODY, Json
from arbitro.core.errors import IllegalActionError
from arbitro.core.events import Log
from arbitro.core.flow import Input, Prompt
from arbitro.core.position import Checkpoint, Position
from arbitro.core.rng import Rng
from arbitro.core.rules import Setup
from arbitro.core.state import Ended


class View:
    """A seat's copy of the match. It holds no path back to the real one.

    `prompt` is the kind of decision awaited, and `to_act` the seat that owes it. `actions` and
    `default` are filled in only when that is this seat.
    """

    __slots__ = (
        "_checkpoint",
        "_inputs",
        "actions",
        "default",
        "params",
        "prompt",
        "seat",
        "setup",
        "state",
        "to_act",
    )

    def __init__(self, setup: Setup, position: Position, seat: int) -> None:
        self.setup = setup
        self.seat = seat
        self.state = position.state.seen_by(seat)
        self._checkpoint = position.checkpoint.state.seen_by(seat)
        self._inputs: list[Input] = []
        for index, request in enumerate(position.asked):
            answer = position.inputs[index]
            self._inputs.append(answer if request.seat == seat else request.seen_by_others(answer))
        self.to_act = NOBODY
        self.prompt = ""
        self.params: Json = {}
        self.actions: list[Action] = []
        self.default: Action | None = None
        prompt = position.request
        if isinstance(prompt, Prompt):
            self.to_act = prompt.seat
            self.prompt = prompt.kind
            self.params = prompt.params()
            if prompt.seat == seat:
                self.actions = list(prompt.options())
                self.default = prompt.default()

    @property
    def board(self) -> Json:
        """Everything public."""
        state = self.state
        return state.board if isinstance(state, Ended) else self.setup.game.board(state)

    @property
    def hand(self) -> Json:
        """What this seat alone knows."""
        if self.seat == NOBODY or isinstance(self.state, Ended):
            return {}
        return self.setup.game.hand(self.state, self.seat)

    def imagine(self, rng: Rng, log: bool = False) -> Position:
        """A playable position that fits all that this seat knows, with the hidden cards guessed."""
        game = self.setup.game
        state, inputs = game.fill_in(self._checkpoint.copy(), list(self._inputs), self.seat, rng)
        checkpoint = Checkpoint(state, 0, 0, {})
        position = Position(game.step, checkpoint, Log([], None, {}) if log else None)
        for answer in inputs:
            position.send(answer)
        return position

    def own_prompt(self) -> Prompt:
        """This seat's prompt in an imagined position, so that asking it can give nothing away."""
        if self.default is None:
            raise IllegalActionError("not-your-turn")
        prompt = self.imagine(Rng(0)).prompt
        assert prompt is not None
        return prompt

    def text(self, language: str) -> str:
        names = self.setup.glossary(language)
        return self.setup.game.draw_text(self.board, self.hand, names, language)

    def __str__(self) -> str:
        return self.text("en")

    def _repr_svg_(self) -> str:
        return self.setup.game.draw_svg(self.board, self.setup.glossary("en"))
