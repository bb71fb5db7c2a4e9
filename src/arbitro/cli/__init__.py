"""The command line. A command's module is imported only when it runs, so that each starts fast."""

from collections.abc import Sequence

COMMANDS = {
    "serve": "serve:serve",
    "backup": "backup:backup",
    "player": "player:COMMANDS",
    "play": "play:play",
    "simulate": "simulate:simulate",
    "compare": "compare:compare",
    "round-robin": "round_robin:round_robin",
    "odds": "odds:COMMANDS",
    "replay": "replay:replay",
    "review": "review:review",
    "scenario": "scenario:scenario",
    "content": "content:COMMANDS",
    "deck": "deck:COMMANDS",
    "pack": "pack:COMMANDS",
    "event": "event:COMMANDS",
}
"""`module:name` of a function with Typer's annotations, or of a table of such functions."""


def main(arguments: Sequence[str] | None = None) -> int:
    """Run a command, and return its exit status."""
    from arbitro.cli.frame import run

    return run(COMMANDS, arguments)
