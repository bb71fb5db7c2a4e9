"""Finds the command that was asked for, runs it, and turns a user's mistake into a message.

Typer parses a command's flags. Its own help and errors are English only, so `usage` words both.
"""

import errno
import io
import os
import sys
from collections.abc import Callable, Mapping, Sequence
from importlib import import_module
from importlib.machinery import EXTENSION_SUFFIXES
from typing import Any

import typer

from arbitro import __version__
from arbitro.cli import usage
from arbitro.cli.console import chosen_language, language, show, warn, words
from arbitro.cli.usage import UsageError
from arbitro.core.errors import ArbitroError
from arbitro.core.language import LANGUAGES

FAILED = 1
MISUSED = 2
INTERRUPTED = 130

_HELP = ("--help", "-h")
_FILE_PROBLEMS = {
    errno.ENOENT: "missing",
    errno.EACCES: "denied",
    errno.EPERM: "denied",
    errno.EROFS: "denied",
    errno.EISDIR: "folder",
    errno.ENOTDIR: "not-folder",
    errno.EEXIST: "not-folder",
    errno.ENOSPC: "full",
    errno.ENAMETOOLONG: "long",
}


def run(commands: Mapping[str, str], arguments: Sequence[str] | None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    path = ["arbitro"]
    token = chosen_language.set(None)
    try:
        rest = _take_language(list(sys.argv[1:] if arguments is None else arguments))
        _dispatch(commands, path, rest)
        sys.stdout.flush()
    except typer.Exit as ending:
        return ending.exit_code
    except UsageError as error:
        warn(error.message(language()))
        warn(words("cli-try-help", command=" ".join(path)))
        return MISUSED
    except ArbitroError as error:
        warn(error.message(language()))
        return FAILED
    except (KeyboardInterrupt, typer.Abort):
        warn(words("cli-interrupted"))
        return INTERRUPTED
    except BrokenPipeError:
        # The reader, such as `head`, has had enough. Python would complain again on its way out.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return FAILED
    except OSError as error:
        warn(_file_problem(error))
        return FAILED
    finally:
        chosen_language.reset(token)
    return 0


def _take_language(arguments: list[str]) -> list[str]:
    """`--lang` may stand anywhere, and must be known before anything is said."""
    rest: list[str] = []
    waiting = iter(arguments)
    for argument in waiting:
        flag, equals, value = argument.partition("=")
        if argument == "--":
            return [*rest, argument, *waiting]
        if flag != "--lang":
            rest.append(argument)
            continue
        name = value if equals else next(waiting, "")
        if name.lower() not in LANGUAGES:
            raise UsageError("cli-not-a-choice", flag=flag, value=name, choices=list(LANGUAGES))
        chosen_language.set(name.lower())
    return rest


def _dispatch(commands: Mapping[str, str], path: list[str], rest: list[str]) -> None:
    """Follow the words down the tables of commands, adding each to `path`."""
    if rest[:1] == ["--version"]:
        show(words("cli-version", version=__version__, compiled=_is_compiled()))
        return
    if not rest or (rest[0].startswith("-") and rest[0] not in _HELP):
        rest = ["serve", *rest]
    node: Any = commands
    while isinstance(node, Mapping):
        if rest[:1] and rest[0] in _HELP:
            usage.show_menu(path, list(node))
            return
        if not rest or rest[0].startswith("-"):
            raise UsageError("cli-needs-command", command=" ".join(path), choices=list(node))
        word, *rest = rest
        if word not in node:
            raise usage.unknown_command(word, list(node))
        path.append(word)
        node = node[word]
        if isinstance(node, str):
            module, _, name = node.partition(":")
            node = getattr(import_module(f"arbitro.cli.{module}"), name)
    _invoke(node, path, rest)


def _invoke(function: Callable[..., None], path: list[str], rest: list[str]) -> None:
    app = typer.Typer(add_completion=False)
    app.command(add_help_option=False, context_settings={"allow_extra_args": True})(function)
    command = typer.main.get_command(app)
    if any(flag in rest for flag in _HELP):
        usage.show_command(path, command.params)
        return
    try:
        context = command.make_context(path[-1], list(rest))
    except typer.TyperException as error:
        raise usage.reworded(error, command.params, function) from error
    if context.args:
        raise UsageError("cli-extra-argument", value=context.args[0])
    with context:
        command.invoke(context)


def _is_compiled() -> bool:
    from arbitro.core import position

    return position.__file__.endswith(tuple(EXTENSION_SUFFIXES))


def _file_problem(error: OSError) -> str:
    detail = error.strerror or str(error)
    problem = _FILE_PROBLEMS.get(error.errno or 0, "other")
    reason = words("cli-system-problem", problem=problem, detail=detail)
    return (
        f"{error.filename}: {reason}." if error.filename else f"{reason[:1].upper()}{reason[1:]}."
    )
