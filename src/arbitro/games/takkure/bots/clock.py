"""The time that is left, as an attack that has drawn its tokens sees it (T16)."""

from typing import Final

from mypy_extensions import mypyc_attr

from arbitro.games.takkure.rules.state import TakkureState

_SHARED_TIME: Final = 0.8
"""Of the activations that the rival might have, about this share is played."""


@mypyc_attr(acyclic=True)
class Clock:
    """At `level` 0 the half is over. `rival_ready` says that the rival's time token is active."""

    __slots__ = ("halves_left", "level", "receives_next_half", "rival_ready", "rules", "tokens")

    def __init__(
        self, state: TakkureState, seat: int, level: int, tokens: int, rival_ready: bool
    ) -> None:
        self.rules = state.rules
        self.halves_left = state.rules.halves - state.half
        self.receives_next_half = seat == state.first_kicker
        self.level = level
        self.tokens = tokens
        self.rival_ready = rival_ready

    def time(self) -> int:
        """The activations that the attack may still begin in this half."""
        return self.tokens + (self.level - 1) * self.rules.activation_tokens

    def rival_time(self) -> int:
        """Those that a turnover would give the rival."""
        return (self.level - (0 if self.rival_ready else 1)) * self.rules.activation_tokens

    def activations_left(self) -> float:
        """For both teams in the whole match, roughly."""
        half = (1.0 + _SHARED_TIME) * self.rules.time_levels * self.rules.activation_tokens
        return self.time() + _SHARED_TIME * self.rival_time() + self.halves_left * half


def after_draw(state: TakkureState, seat: int, level: int, ready: bool, rival_ready: bool) -> Clock:
    """Once a seat draws, whose own time token was `ready` or not."""
    rules = state.rules
    if ready:
        return Clock(state, seat, level, rules.activation_tokens, rival_ready)
    turned = rival_ready or rules.drop_turns_both
    return Clock(state, seat, level - 1, rules.activation_tokens, turned)
