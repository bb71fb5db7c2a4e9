"""Events and actions are declared as TypedDicts of their parameters.

The type checker then checks every use, and the page's types are generated from the same classes.
Each game declares them in `rules/events.py` and `rules/actions.py`, which are never compiled,
because compiled classes lose their annotations.
"""

from collections.abc import Callable
from functools import reduce
from operator import or_
from typing import Any, Literal, NotRequired, TypeVar, get_type_hints

from typing_extensions import TypedDict

from arbitro.core.action import ACTION_KINDS
from arbitro.core.events import EVENT_CODES, SECRET_PARAMS

T = TypeVar("T")


def event(code: str, secret: tuple[str, ...] = ()) -> Callable[[T], T]:
    """`code` is its message's id. Only the `seat` that the event names sees what is `secret`."""

    def declare(params: T) -> T:
        EVENT_CODES[params] = code
        SECRET_PARAMS[params] = secret
        return params

    return declare


def action(kind: str) -> Callable[[T], T]:
    def declare(args: T) -> T:
        ACTION_KINDS[args] = kind
        return args

    return declare


def wire_types(package: str, prefix: str) -> dict[str, Any]:
    """A game's events and actions as a seat gets them in JSON: one tagged union of each."""
    events, actions = [], []
    for declared, code in _within(package, EVENT_CODES):
        name, fields, secret = (
            prefix + declared.__name__,
            _fields(declared),
            SECRET_PARAMS[declared],
        )
        params = _typed(f"{name}Params", fields | {key: NotRequired[fields[key]] for key in secret})
        codes = (code, f"{code}-own") if secret else (code,)
        events.append(_typed(f"{name}Event", {"code": Literal[codes], "params": params}))
    for declared, kind in _within(package, ACTION_KINDS):
        name = f"{prefix}{declared.__name__}Action"
        actions.append(_typed(name, {"kind": Literal[kind], **_fields(declared)}))
    unions = {f"{prefix}Event": events, f"{prefix}Action": actions}
    return {name: reduce(or_, members) for name, members in unions.items() if members}


def _within(package: str, names: dict[object, str]) -> list[tuple[Any, str]]:
    prefixes = (f"{package}.", "arbitro.core.")
    return [item for item in names.items() if item[0].__module__.startswith(prefixes)]


def _fields(declared: type) -> dict[str, Any]:
    return get_type_hints(declared, include_extras=True)


def _typed(name: str, fields: dict[str, Any]) -> Any:
    return TypedDict(name, fields)  # type: ignore[operator]
