"""Use it or lose it (T44): with each draw, the attack must gain ground or be challenged."""

import math
from typing import Final

from arbitro.games.takkure.rules import events
from arbitro.games.takkure.rules.pitch.geometry import CONTACT, INCH, on_ring, within
from arbitro.games.takkure.rules.pitch.movement import ball_reach
from arbitro.games.takkure.rules.pitch.paths import blocker, find_path
from arbitro.games.takkure.rules.pitch.placing import places_round
from arbitro.games.takkure.rules.state import TakkureState
from arbitro.games.takkure.rules.vocabulary import Stall, in_play

WARNING_TOKENS: Final = 2
"""The coaches are warned before each of the last so many activations of a draw."""


def must_gain_ground(state: TakkureState) -> bool:
    """Whether the attack will be judged, unless a defender rolls for the ball first."""
    if not state.rules.stalling_rule or state.contested or state.over:
        return False
    carrier = state.carrier()
    return in_play(state.phase) and (carrier is None or carrier.seat == state.attacker)


def gain_depth(state: TakkureState) -> int | None:
    """The depth that the ball must reach. If it was at the try line already, there is none."""
    line = state.pitch.scoring_depth()
    if state.depth_at_draw >= line:
        return None
    return min(state.depth_at_draw + state.rules.stalling_gain, line)


def stall_of(state: TakkureState) -> Stall | None:
    """Why the attack would lose the ball if its tokens ran out as things stand."""
    if not must_gain_ground(state):
        return None
    depth = gain_depth(state)
    if depth is None:
        return Stall.IN_GOAL
    if state.ball_depth() < depth:
        return Stall.SHORT
    return Stall.WALLED_IN if state.sheltered or walled_in(state) else None


def note_shelter(state: TakkureState) -> None:
    """At the draw's last defence. A wall that opens only afterwards has let nobody through."""
    state.sheltered = must_gain_ground(state) and walled_in(state)
    if state.sheltered and state.holder == state.active:
        # A carrier who has declared a run out of the wall can be tackled on it.
        after = state.copy()
        after.players[state.active].at = state.declared[-1]
        state.sheltered = walled_in(after)


def would_lose_ball(state: TakkureState) -> bool:
    return stall_of(state) is not None


def walled_in(state: TakkureState) -> bool:
    """Whether attackers and the edges keep every defender off the ball, however far he walks.

    Three team-mates can leapfrog along a touchline and gain ground without ever opening the wall.
    """
    pitch, ball, reach = state.pitch, state.ball_at(), ball_reach(state)
    wall = [player.at for player in state.side(state.attacker)]
    starts = [player.at for player in state.side(1 - state.attacker)]
    for start in starts:
        if within(start, ball, reach + CONTACT):
            return False
        spot = on_ring(ball, start, reach)
        if pitch.holds(spot, pitch.radius) and blocker(start, spot, wall, pitch.base) < 0:
            return False
    far = 2 * (pitch.length + pitch.width)
    for spot in places_round(ball, reach, wall, pitch):
        for start in starts:
            if find_path(start, [spot], 0, far, wall, pitch) is not None:
                return False
    return bool(starts)


def warn_of_stall(state: TakkureState) -> None:
    if state.log is None or state.tokens > WARNING_TOKENS:
        return
    reason = stall_of(state)
    if reason is not None:
        state.emit(
            events.StallWarning,
            "T44",
            seat=state.attacker,
            reason=reason,
            inches=inches_to_gain(state),
            tokens=state.tokens,
        )


def inches_to_gain(state: TakkureState) -> float:
    """Rounded up to a tenth, so that going this far is always enough."""
    left = max(0, (gain_depth(state) or 0) - state.ball_depth())
    return math.ceil(left * 10 / INCH) / 10
