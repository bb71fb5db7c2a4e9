"""What a seat chooses to do."""

from collections.abc import Callable
from typing import Any, Final, ParamSpec, TypeVar, cast

import orjson
from mypy_extensions import mypyc_attr

from arbitro.core.basics import Json
from arbitro.core.errors import MalformedActionError

P = ParamSpec("P")
T = TypeVar("T")

# Filled by `declarations.action`.
ACTION_KINDS: Final[dict[object, str]] = {}


@mypyc_attr(acyclic=True)
class Action:
    """A kind and its arguments, as in `Action("attack", card="jab")`. Never change one.

    Our own code makes one with `Action.of`. A prompt checks one from outside through the getters,
    which refuse a missing or mistyped argument. Once it is accepted, the rules `read` it.
    """

    __slots__ = ("_text", "args", "kind")

    def __init__(self, kind: str, /, **args: Any) -> None:
        self.kind = kind
        self.args: Json = args
        self._text = ""

    @staticmethod
    def of(declared: Callable[P, object], /, *_: P.args, **args: P.kwargs) -> "Action":
        action = Action(ACTION_KINDS[declared])
        action.args = args
        return action

    def is_a(self, declared: type) -> bool:
        return self.kind == ACTION_KINDS[declared]

    def read(self, declared: type[T]) -> T:
        """The arguments of an action of that kind, which a prompt has offered or accepted."""
        assert self.is_a(declared)
        return cast(T, self.args)

    @staticmethod
    def from_json(data: object) -> "Action":
        if not isinstance(data, dict) or not isinstance(data.get("kind"), str):
            raise MalformedActionError("action-needs-kind")
        action = Action(data["kind"])
        action.args = {name: value for name, value in data.items() if name != "kind"}
        return action

    def to_json(self) -> Json:
        return {"kind": self.kind, **self.args}

    def dumps(self) -> str:
        """As compact JSON with sorted keys. Most actions are made once, so it is remembered."""
        if not self._text:
            self._text = orjson.dumps(self.to_json(), option=orjson.OPT_SORT_KEYS).decode()
        return self._text

    def malformed(self, name: str) -> MalformedActionError:
        return MalformedActionError("action-bad-argument", action=self.kind, argument=name)

    def integer(self, name: str) -> int:
        value = self.args.get(name)
        if not isinstance(value, int) or isinstance(value, bool):
            raise self.malformed(name)
        return value

    def text(self, name: str) -> str:
        value = self.args.get(name)
        if not isinstance(value, str):
            raise self.malformed(name)
        return value

    def items(self, name: str) -> list[Any]:
        value = self.args.get(name)
        if not isinstance(value, list):
            raise self.malformed(name)
        return value

    def texts(self, name: str) -> list[str]:
        values = self.items(name)
        if not all(isinstance(value, str) for value in values):
            raise self.malformed(name)
        return values

    def __getitem__(self, name: str) -> Any:
        return self.args[name]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Action) and self.kind == other.kind and self.args == other.args

    def __hash__(self) -> int:
        return hash(self.dumps())

    def __repr__(self) -> str:
        args = "".join(f", {name}={value!r}" for name, value in self.args.items())
        return f"Action({self.kind!r}{args})"
