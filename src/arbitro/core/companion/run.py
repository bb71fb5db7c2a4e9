"""Carrying out one tap: the rules' own procedures run, and the table answers what they ask.

A tap that lacks an answer stops with a `Question`. It is run afresh once there is one more.
"""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, Generic, TypeVar

from arbitro.core.abilities.advice import is_ability
from arbitro.core.abilities.state import AbilityState
from arbitro.core.action import Action
from arbitro.core.basics import Json
from arbitro.core.chance import SecureChance
from arbitro.core.companion.screen import Words
from arbitro.core.errors import IllegalActionError
from arbitro.core.events import Event
from arbitro.core.flow import Flow, Input, Prompt, Request, Roll

S = TypeVar("S", bound=AbilityState)
T = TypeVar("T")

SWITCHED = {"on": True, "off": False}
CHANGES = {"1": 1, "-1": -1}
MOST_COUNTED = 99


class Question(Exception):  # noqa: N818 (it is no error)
    """`options` are labels by answer. `roll` gives an answer from the server's dice."""

    def __init__(
        self,
        text: str,
        options: Mapping[str, str],
        hints: Mapping[str, str] | None = None,
        roll: Callable[[], str] | None = None,
        notes: Sequence[str] = (),
    ) -> None:
        super().__init__(text)
        self.text = text
        self.options = options
        self.hints = hints or {}
        self.roll = roll
        self.notes = notes


def one_of(options: Mapping[str, T], name: str) -> T:
    require(name in options)
    return options[name]


def require(holds: object) -> None:
    """A tap may have waited offline, or crossed one from the other phone."""
    if not holds:
        raise IllegalActionError("companion-tap-stale")


def changed(value: int, change: str, least: int = 0, most: int = MOST_COUNTED) -> int:
    return max(least, min(most, value + one_of(CHANGES, change)))


class Run(Generic[S]):
    """`notes` hold what the companion keeps beside the rules' state, as JSON."""

    def __init__(self, game_id: str, state: S, notes: Json, answers: list[str], say: Words) -> None:
        self.game_id = game_id
        self.state = state
        self.notes = notes
        self.answers = answers
        self.say = say
        self.asked = 0
        self.known: dict[str, Any] = {}
        """What the table has said of positions, so that it is asked once a tap."""

    def ask(self, question: Question) -> str:
        if self.asked == len(self.answers) or self.answers[self.asked] not in question.options:
            raise question
        self.asked += 1
        return self.answers[self.asked - 1]

    def choose(self, text: str, options: Mapping[str, str]) -> str:
        return self.ask(Question(text, options)) if len(options) > 1 else next(iter(options))

    def tell(self, code: str, **params: object) -> None:
        if self.state.log is not None:
            self.state.log.add(Event(code, "", params), self.state)

    def do(self, flow: Flow[T]) -> T:
        try:
            request = next(flow)
            while True:
                request = flow.send(self.answer(request))
        except StopIteration as end:
            result: T = end.value
            return result

    def answer(self, request: Request) -> Input:
        """A game overrides this for what it asks in its own way, or need not ask."""
        if isinstance(request, Roll):
            return self.dice(request, self.wording(request))
        assert isinstance(request, Prompt), "the companion holds no deck"
        return self.decide(request)

    def wording(self, request: Request) -> str:
        what = "roll" if isinstance(request, Roll) else "prompt"
        code = request.kind if is_ability(request.kind) else f"{self.game_id}-{what}-{request.kind}"
        return self.say(code, **{"seat": request.seat, **request.params()})

    def dice(self, roll: Roll, text: str, hints: Mapping[str, str] | None = None) -> list[int]:
        """One die at a time."""
        faces = {str(face): str(face) for face in range(1, roll.sides + 1)}
        rolled: list[int] = []
        for number in range(1, roll.count + 1):
            which = self.say("companion-which-die", number=number, count=roll.count)
            notes = [which] if roll.count > 1 else []
            question = Question(text, faces, hints, lambda: str(thrown(roll)[0]), notes)
            rolled.append(int(self.ask(question)))
        return rolled

    def decide(self, prompt: Prompt) -> Action:
        options = {_name(action): action for action in prompt.options()}
        labels = {name: self._label(action) for name, action in options.items()}
        return options[self.choose(self.wording(prompt), labels)]

    def _label(self, action: Action) -> str:
        if is_ability(action.kind):
            return self.say(action.kind, **{"piece": "", "card": "", "place": "", **action.args})
        return self.say(f"{self.game_id}-action-{action.kind}", **action.args)


def thrown(roll: Roll) -> list[int]:
    return SecureChance().roll(roll)


def _name(action: Action) -> str:
    return "/".join([action.kind, *map(str, action.args.values())])
