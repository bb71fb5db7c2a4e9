"""What a rule may ask for: a decision, dice or a card.

A procedure of the rules is a generator. It yields a request, and is sent the answer: an `Action`
for a `Prompt`, a list of faces for a `Roll`, a card's id for a `Draw`.
"""

from collections.abc import Generator
from typing import Any, TypeVar

from arbitro.core.action import Action
from arbitro.core.basics import HIDDEN, Json
from arbitro.core.errors import IllegalActionError

T = TypeVar("T")

Input = Action | list[int] | str


class Request:
    __slots__ = ("kind", "rule", "seat")

    def __init__(self, seat: int, kind: str, rule: str) -> None:
        self.seat = seat
        self.kind = kind
        self.rule = rule

    def params(self) -> Json:
        """Public facts about the question or the roll, for its wording and for bots."""
        return {}

    def seen_by_others(self, answer: Input) -> Input:
        """What every other seat learns of the answer."""
        return answer


Flow = Generator[Request, Any, T]


class Roll(Request):
    """Dice rolled together. A rule must not depend on their order, or the odds would be wrong.

    `alike` groups the faces that the rule cannot tell apart, which keeps odds cheap.
    """

    __slots__ = ("alike", "count", "sides")

    def __init__(
        self,
        seat: int,
        kind: str,
        rule: str,
        count: int,
        sides: int,
        alike: tuple[tuple[int, ...], ...] = (),
    ) -> None:
        super().__init__(seat, kind, rule)
        self.count = count
        self.sides = sides
        self.alike = alike

    def accept(self, faces: object) -> list[int]:
        if (
            isinstance(faces, list)
            and len(faces) == self.count
            and all(type(face) is int and 1 <= face <= self.sides for face in faces)
        ):
            return list(faces)
        raise IllegalActionError("dice-do-not-fit", self.rule, count=self.count, sides=self.sides)


class Draw(Request):
    """One card, at random and in secret, from a pile whose order means nothing."""

    __slots__ = ("pile",)

    def __init__(self, seat: int, kind: str, rule: str, pile: list[str]) -> None:
        super().__init__(seat, kind, rule)
        self.pile = pile

    def accept(self, card: object) -> str:
        if isinstance(card, str) and card in self.pile:
            return card
        raise IllegalActionError("card-not-in-pile", self.rule, card=str(card))

    def seen_by_others(self, answer: Input) -> Input:
        return HIDDEN


class Prompt(Request):
    """A decision for one seat. Whether a rule prompts must depend on public facts alone."""

    __slots__ = ("_options",)

    def __init__(self, seat: int, kind: str, rule: str) -> None:
        super().__init__(seat, kind, rule)
        self._options: list[Action] | None = None

    def find_options(self) -> list[Action]:
        """Every legal action or, where there is no end to them, some sensible ones. Never empty."""
        raise NotImplementedError

    def options(self) -> list[Action]:
        if self._options is None:
            self._options = self.find_options()
        return self._options

    def default(self) -> Action:
        """What a time-out plays. A match played by defaults alone must end."""
        return self.options()[0]

    def forced(self) -> Action | None:
        """The only legal action, if there is just one. Prompts that take coordinates have none."""
        options = self.options()
        return options[0] if len(options) == 1 else None

    def private(self) -> bool:
        """Whether the options depend on hidden cards, which an instant answer would betray."""
        return False

    def accept(self, action: Action) -> Action:
        """The action as the rule will get it and the record will hold it, or else a refusal.

        It changes nothing, and gives back unchanged any action that it has returned before.
        """
        for option in self.options():
            if option is action or option == action:
                return option
        raise IllegalActionError("action-not-on-offer", self.rule, action=action.kind)


class Choice(Prompt):
    """A prompt with a plain list of public options, the default first."""

    __slots__ = ("_params",)

    def __init__(
        self, seat: int, kind: str, rule: str, options: list[Action], params: Json | None = None
    ) -> None:
        super().__init__(seat, kind, rule)
        self._options = options
        self._params = params

    def params(self) -> Json:
        return self._params or {}


def input_to_json(answer: Input) -> object:
    return answer.to_json() if isinstance(answer, Action) else answer


def input_from_json(data: object) -> Input:
    return data if isinstance(data, list | str) else Action.from_json(data)
