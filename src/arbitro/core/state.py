"""What every game's state has in common."""

from collections.abc import Callable
from typing import ParamSpec

from arbitro.core.basics import NOBODY, Json
from arbitro.core.events import Event, Log

P = ParamSpec("P")


class State:
    """Plain, slotted data: no generator, no source of chance and no deck order.

    Rules change the state first and then tell of it, so that each event films its own change.
    Parameters of events are JSON's own types, and never a list that the state goes on using.
    """

    __slots__ = ("log", "over", "revealed", "winner")

    def __init__(self) -> None:
        self.log: Log | None = None
        self.revealed = False
        self.over = False
        self.winner = NOBODY

    def copy(self) -> "State":
        """An independent state, with no log. Content is shared, since nothing changes it."""
        raise NotImplementedError

    def seen_by(self, seat: int) -> "State":
        """A state built from what the seat may know, with `HIDDEN` for each card that it may not.

        States that differ only in what the seat cannot see give equal results, in order too.
        """
        raise NotImplementedError

    def emit(
        self, event: Callable[P, object], rule: str, /, *_: P.args, **params: P.kwargs
    ) -> None:
        if self.log is not None:
            self.log.add(Event.of(event, rule, params), self)

    def reveal(self) -> None:
        """Note that something hidden has been shown, which undo must not take back."""
        self.revealed = True

    def finish(self, winner: int) -> None:
        """End the match. The calling rules must emit its last event, and return at once."""
        self.over = True
        self.winner = winner


class Ended(State):
    """A finished match that today's rules cannot replay. Only its record's last board is known."""

    __slots__ = ("board", "rules_version")

    def __init__(self, winner: int, board: Json, rules_version: int) -> None:
        super().__init__()
        self.finish(winner)
        self.board = board
        self.rules_version = rules_version

    def copy(self) -> "Ended":
        return Ended(self.winner, self.board, self.rules_version)

    def seen_by(self, seat: int) -> "Ended":
        return self.copy()
