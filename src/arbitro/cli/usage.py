"""Help and usage errors, in the user's language.

A command is described by the message `cli-help-WORD-WORD`, whose first line is its summary. The
`help` of an argument or option is a message's id.
"""

import shutil
import textwrap
from collections.abc import Callable, Sequence
from difflib import get_close_matches
from enum import Enum
from typing import Any, Literal, get_args, get_origin, get_type_hints

import typer

from arbitro.cli.console import show, words
from arbitro.core.errors import ArbitroError
from arbitro.core.language import MissingMessageError

_COMMON = (("--lang en|es", "cli-flag-lang"), ("-h, --help", "cli-flag-help"))


class UsageError(ArbitroError):
    """The command line itself is wrong."""


def show_menu(path: list[str], names: list[str]) -> None:
    _heading(path, [words("cli-placeholder", name="COMMAND"), "..."])
    summaries = [(name, _description([*path, name]).partition("\n")[0]) for name in names]
    _section("cli-commands", summaries)
    options = [*_COMMON, ("--version", "cli-flag-version")] if len(path) == 1 else _COMMON
    _section("cli-options", [(flag, words(code)) for flag, code in options])


def show_command(path: list[str], params: Sequence[Any]) -> None:
    arguments = [param for param in params if _is_argument(param)]
    options = [param for param in params if not _is_argument(param) and not param.hidden]
    pieces = [_name(param) if param.required else f"[{_name(param)}]" for param in arguments]
    pieces += [_label(param) for param in options if param.required]
    _heading(path, [*pieces, f"[{words('cli-placeholder', name='OPTIONS')}]"])
    _section("cli-arguments", [(_name(param), _explanation(param)) for param in arguments])
    own = [(_label(param), _explanation(param)) for param in options]
    _section("cli-options", own + [(flag, words(code)) for flag, code in _COMMON])


def _help(code: str | None) -> str:
    """A game may add a calculator, or a field of one, that has no help of its own."""
    try:
        return words(code or "")
    except MissingMessageError:
        return ""


def _description(path: list[str]) -> str:
    return _help("-".join(["cli-help", *path[1:]]))


def _width() -> int:
    return max(50, min(100, shutil.get_terminal_size().columns))


def _heading(path: list[str], pieces: list[str]) -> None:
    show(words("cli-usage", command=" ".join(path + pieces)))
    show()
    for line in _description(path).splitlines():
        show(textwrap.fill(line, _width(), break_on_hyphens=False))


def _section(title: str, rows: list[tuple[str, str]]) -> None:
    if not rows:
        return
    show(f"\n{words(title)}")
    margin = min(26, max(len(label) for label, _ in rows) + 4)
    for label, text in rows:
        lines = textwrap.wrap(text, _width() - margin, break_on_hyphens=False) or [""]
        if len(label) + 4 > margin:
            lines.insert(0, "")
        show(f"  {label:<{margin - 2}}{lines[0]}".rstrip())
        for line in lines[1:]:
            show(" " * margin + line)


def _is_argument(param: Any) -> bool:
    return bool(param.param_type_name == "argument")


def _placeholder(param: Any) -> str:
    return words("cli-placeholder", name=param.metavar or param.name.upper())


def _name(param: Any) -> str:
    return _placeholder(param) if _is_argument(param) else str(param.opts[0])


def _label(option: Any) -> str:
    flags = ", ".join([*option.opts, *option.secondary_opts])
    return flags if option.is_flag else f"{flags} {_placeholder(option)}"


def _explanation(param: Any) -> str:
    text = _help(param.help)
    default = param.default.value if isinstance(param.default, Enum) else param.default
    if isinstance(default, bool) or default in (None, "", (), []) or param.required:
        return text
    return f"{text} {words('cli-default', value=str(default))}".strip()


def unknown_command(word: str, names: list[str]) -> UsageError:
    return UsageError("cli-unknown-command", name=word, choices=names, near=_near(word, names))


def _near(word: str, names: list[str]) -> str | None:
    return next(iter(get_close_matches(word, names, 1)), None)


def reworded(error: Exception, params: Sequence[Any], command: Callable[..., None]) -> UsageError:
    """One of Typer's complaints, as a code. Its classes are private, but their fields tell all."""
    flag, param = getattr(error, "option_name", None), getattr(error, "param", None)
    if flag is not None:
        flags = {name: one for one in params if not _is_argument(one) for name in one.opts}
        if flag not in flags:
            return UsageError("cli-unknown-flag", flag=flag, near=_near(flag, list(flags)))
        code = "cli-flag-takes-nothing" if flags[flag].is_flag else "cli-flag-needs-value"
        return UsageError(code, flag=flag)
    if not isinstance(error, typer.BadParameter) or param is None:
        return UsageError("cli-misuse", detail=str(error))
    if hasattr(error, "param_type"):
        return UsageError("cli-missing", name=_name(param))
    return _bad_value(param, get_type_hints(command).get(param.name))


def _bad_value(param: Any, annotation: Any) -> UsageError:
    flag = _name(param)
    kinds = [annotation, *get_args(annotation)]
    for kind in kinds:
        if get_origin(kind) is Literal:
            return UsageError("cli-needs-choice", flag=flag, choices=list(get_args(kind)))
        if isinstance(kind, type) and issubclass(kind, Enum):
            return UsageError("cli-needs-choice", flag=flag, choices=[one.value for one in kind])
    if int not in kinds and float not in kinds:
        return UsageError("cli-bad-value", flag=flag)
    low, high = getattr(param, "min", None), getattr(param, "max", None)
    bounds = ("low" if low is not None else "") + ("high" if high is not None else "")
    return UsageError(
        "cli-needs-number", flag=flag, whole=int in kinds, bounds=bounds, low=low, high=high
    )
