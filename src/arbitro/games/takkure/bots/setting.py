"""The pitch, the score and the rules, as every future of one decision shares them."""

from typing import Final

from mypy_extensions import mypyc_attr

from arbitro.core.basics import AWAY, HOME, NOBODY
from arbitro.games.takkure.bots.ratings import Scratch
from arbitro.games.takkure.bots.spots import (
    Spot,
)
from arbitro.games.takkure.rules.match.stalling import gain_depth
from arbitro.games.takkure.rules.pitch.geometry import INCH
from arbitro.games.takkure.rules.state import TakkureState

NOT_JUDGED: Final = -1.0
"""In place of the x to reach, when the attack cannot lose the ball for stalling."""
_LEADERS_DISCOUNT: Final = 0.7
"""How much less a try is worth to the team that leads, at the very end."""
_DISCOUNT_FADING: Final = 0.4
"""How fast that discount shrinks with each level of time that is left."""


@mypyc_attr(acyclic=True)
class Setting:
    """What holds for every future of one decision. `stakes` is what a try is worth to each seat."""

    __slots__ = (
        "base", "draw", "drop_turns_both", "leader", "length", "radius", "scratch",
        "stakes", "touch", "try_line", "width",
    )  # fmt: skip

    def __init__(self, state: TakkureState) -> None:
        self.scratch = Scratch(state)
        pitch = state.pitch
        self.length = pitch.length / INCH
        self.width = pitch.width / INCH
        self.radius = pitch.radius / INCH
        self.base = pitch.base / INCH
        self.touch = (pitch.radius + pitch.ball_radius) / INCH
        self.try_line = pitch.scoring_depth() / INCH
        self.draw = state.rules.activation_tokens
        self.drop_turns_both = state.rules.drop_turns_both
        lead = state.teams[HOME].score - state.teams[AWAY].score
        self.leader = HOME if lead > 0 else AWAY if lead < 0 else NOBODY
        self.stakes = [_stake(state, 0), _stake(state, 1)]

    def must_reach(self, depth_at_draw: int) -> float:
        """The x that the ball must reach in a draw that begins at this depth (T44)."""
        state = self.scratch.state
        if not state.rules.stalling_rule:
            return NOT_JUDGED
        state.depth_at_draw = depth_at_draw
        depth = gain_depth(state)
        return 2.0 * self.length if depth is None else depth / INCH

    def inside(self, x: float, y: float) -> Spot:
        edge = self.radius
        return min(max(x, edge), self.length - edge), min(max(y, edge), self.width - edge)


def _stake(state: TakkureState, seat: int) -> float:
    """Late on, a try matters less to the team that leads than to the one that trails."""
    rules = state.rules
    lead = state.teams[seat].score - state.teams[1 - seat].score
    levels = state.level + (rules.halves - state.half) * rules.time_levels
    return 1.0 if lead <= 0 else 1.0 - _LEADERS_DISCOUNT / (1.0 + _DISCOUNT_FADING * levels)
