"""`arbitro serve`, and bare `arbitro`."""

import os
import sys
import threading
import webbrowser
from contextvars import copy_context
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from arbitro.cli.console import show, words
from arbitro.cli.qr import show_qr_code


class LogLevel(StrEnum):
    DEBUG = "debug"
    INFO = "info"
    WARNING = "warning"


def _has_screen() -> bool:
    """Without one, `webbrowser` would start a text browser on top of the server's terminal."""
    names = ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER")
    return sys.platform in ("win32", "darwin") or any(os.environ.get(name) for name in names)


def _show_link(link: str) -> None:
    show(words("serve-owner-link"))
    print(link, flush=True)


def _open(link: str) -> None:
    if not webbrowser.open(link):
        _show_link(link)


def serve(
    host: Annotated[str, typer.Option(metavar="HOST", help="serve-flag-host")] = "127.0.0.1",
    port: Annotated[
        int | None, typer.Option(metavar="N", min=0, max=65535, help="serve-flag-port")
    ] = None,
    db: Annotated[str | None, typer.Option(metavar="URL", help="serve-flag-db")] = None,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="serve-flag-no-browser")] = False,
    allow_host: Annotated[
        list[str] | None, typer.Option(metavar="NAME", help="serve-flag-allow-host")
    ] = None,
    bot: Annotated[
        list[str] | None, typer.Option("--bot", metavar="MODULE_CLASS", help="serve-flag-bot")
    ] = None,
    log_level: Annotated[LogLevel, typer.Option(help="serve-flag-log-level")] = LogLevel.INFO,
) -> None:
    from arbitro.server.bots.hosted import host_bots
    from arbitro.server.launch import Started, launch

    host_bots(bot or (), str(Path.cwd()))

    def ready(started: Started) -> None:
        show(words("serve-ready", address=started.address))
        if started.room:
            show(words("serve-room", address=started.room[0]))
            show_qr_code(started.room[0])
        if started.room[1:]:
            show(words("serve-room-others", addresses=started.room[1:]))
        if not no_browser and _has_screen():
            # With this context, so that it speaks the language chosen.
            opening = (_open, started.owner_link())
            threading.Thread(target=copy_context().run, args=opening, daemon=True).start()
        elif not no_browser or sys.stdout.isatty():
            # A service is run with --no-browser, and its output goes to a log that others may read.
            _show_link(started.owner_link())
        sys.stdout.flush()

    launch(host, port, db or os.environ.get("ARBITRO_DB"), allow_host or (), log_level.value, ready)
