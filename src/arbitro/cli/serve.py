"""`arbitro serve`, and bare `arbitro`."""

import os
import sys
import threading
import webbrowser
from enum import StrEnum
from typing import Annotated

import typer

from arbitro.cli.console import show, words


class LogLevel(StrEnum):
    DEBUG = "debug"
    INFO = "info"
    WARNING = "warning"


def _has_screen() -> bool:
    """Without one, `webbrowser` would start a text browser on top of the server's terminal."""
    names = ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER")
    return sys.platform in ("win32", "darwin") or any(os.environ.get(name) for name in names)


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
    log_level: Annotated[LogLevel, typer.Option(help="serve-flag-log-level")] = LogLevel.INFO,
) -> None:
    from arbitro.server.launch import launch

    def ready(address: str) -> None:
        show(words("serve-ready", address=address))
        sys.stdout.flush()
        if not no_browser and _has_screen():
            threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()

    launch(host, port, db or os.environ.get("ARBITRO_DB"), allow_host or (), log_level.value, ready)
