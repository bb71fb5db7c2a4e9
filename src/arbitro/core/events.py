"""What happened, as codes with parameters and a rule id."""

from collections.abc import Callable, Sequence
from typing import Any, Final, TypeVar, cast

from mypy_extensions import mypyc_attr

from arbitro.core.basics import NOBODY, Json
from arbitro.core.patch import changes

T = TypeVar("T")

# Filled by `declarations.event`.
EVENT_CODES: Final[dict[object, str]] = {}
SECRET_PARAMS: Final[dict[object, tuple[str, ...]]] = {}


@mypyc_attr(acyclic=True)
class Event:
    """`params` are public. `secret` holds more of them, for the `owner` alone.

    `changes` turns the public board as of the previous event into the board as of this one.
    """

    __slots__ = ("changes", "code", "owner", "params", "rule", "secret")

    def __init__(
        self, code: str, rule: str, params: Json, owner: int = NOBODY, secret: Json | None = None
    ) -> None:
        self.code = code
        self.rule = rule
        self.params = params
        self.owner = owner
        self.secret = secret
        self.changes: list[Any] | None = None

    @staticmethod
    def of(declared: object, rule: str, params: Json) -> "Event":
        code, hidden = EVENT_CODES[declared], SECRET_PARAMS[declared]
        if not hidden:
            return Event(code, rule, params)
        secret = {name: params.pop(name) for name in hidden}
        return Event(code, rule, params, params["seat"], secret)

    def read(self, declared: type[T]) -> T | None:
        """Its parameters, the secret ones too, if it is of that kind."""
        if self.code != EVENT_CODES[declared]:
            return None
        return cast(T, self.params if self.secret is None else {**self.params, **self.secret})

    def confirms(self, stored: "Event") -> bool:
        """Whether it tells what a stored event told. A later release may say more about it."""
        return (
            self.code == stored.code
            and self.secret == stored.secret
            and stored.params.items() <= self.params.items()
        )

    def seen_by(self, seat: int) -> Json:
        """The event for one seat. Its owner reads the message `CODE-own`, with the secret in it."""
        seen: Json = {"code": self.code, "rule": self.rule, "params": self.params}
        if self.secret is not None and seat == self.owner:
            seen["code"] = f"{self.code}-own"
            seen["params"] = {**self.params, **self.secret}
        if self.changes:
            seen["changes"] = self.changes
        return seen

    def to_json(self) -> Json:
        data = self.seen_by(NOBODY)
        if self.secret is not None:
            data["owner"] = self.owner
            data["secret"] = self.secret
        return data

    @staticmethod
    def from_json(data: Json) -> "Event":
        owner = data.get("owner", NOBODY)
        event = Event(data["code"], data["rule"], data["params"], owner, data.get("secret"))
        event.changes = data.get("changes")
        return event

    def __eq__(self, other: object) -> bool:
        # How the board is drawn is no part of what happened.
        return (
            isinstance(other, Event)
            and self.code == other.code
            and self.rule == other.rule
            and self.params == other.params
            and self.owner == other.owner
            and self.secret == other.secret
        )

    def __hash__(self) -> int:
        return hash((self.code, self.rule))

    def __repr__(self) -> str:
        return f"Event({self.code!r}, {self.rule!r}, {self.params!r})"


def by_code(events: Sequence[Event]) -> dict[str, list[Event]]:
    found: dict[str, list[Event]] = {}
    for event in events:
        alike = found.get(event.code)
        if alike is None:
            found[event.code] = [event]
        else:
            alike.append(event)
    return found


def confirmed(events: list[Event], stored: list[Event]) -> bool:
    """Whether the two agree for as far as both go."""
    return all(new.confirms(old) for new, old in zip(events, stored, strict=False))


class Log:
    """Collects events. Given a way to draw the board, it also films how each one changed it."""

    __slots__ = ("draw", "events", "frame")

    def __init__(
        self, events: list[Event], draw: Callable[[Any], Json] | None, frame: Json
    ) -> None:
        self.events = events
        self.draw = draw
        self.frame = frame

    def add(self, event: Event, state: object) -> None:
        if self.draw is not None:
            board = self.draw(state)
            event.changes = changes(self.frame, board)
            self.frame = board
        self.events.append(event)
