"""Cheap tricks, as checks on the rules. Each plays as `standard` does, except for its one idea."""

from typing import Final

from arbitro.core.action import Action
from arbitro.core.flow import Prompt
from arbitro.core.rng import Rng
from arbitro.core.state import State
from arbitro.games.takkure.bots.candidates import Candidate, best_of
from arbitro.games.takkure.bots.judgement import Coach
from arbitro.games.takkure.bots.situation import LOOSE, Situation
from arbitro.games.takkure.rules.state import TakkureState

_CAGE: Final = 3.5
"""A team-mate this near to the ball, centre to centre, is part of the cage."""
_LOOSE_CAGE: Final = 0.04
"""The cost, in points, of each inch that a team-mate is outside the cage."""
# What a ball that is kept is worth: on the ground, in hand, and more for room from the defence.
_GROUNDED: Final = 0.4
_IN_HAND: Final = 0.7
_ROOM: Final = 0.3
_AMPLE_ROOM: Final = 6.0
_USUAL_SHARE: Final = 0.1


class Sprinter(Coach):
    """Whoever has the ball runs for the line at every activation, alone, and never passes."""

    def pick(self, situation: Situation, candidates: list[Candidate], rng: Rng) -> Candidate:
        return best_of(
            [candidate for candidate in candidates if _sprints(situation, candidate)] or candidates
        )


def _sprints(situation: Situation, candidate: Candidate) -> bool:
    if candidate.kind in ("play", "pass", "ground_pass"):
        return False
    if situation.on_ground():
        return True
    carrier = situation.ours[situation.holder]
    if candidate.kind != "move" or carrier.x >= situation.setting.try_line:
        return candidate.kind != "end" and candidate.slot in (LOOSE, carrier.slot)
    return candidate.slot in (LOOSE, carrier.slot) and candidate.route[-1][0] > carrier.x


class Cager(Coach):
    """Brings two team-mates up to the carrier before he moves, and does not let him outrun them."""

    def pick(self, situation: Situation, candidates: list[Candidate], rng: Rng) -> Candidate:
        if situation.on_ground():
            return best_of(candidates)
        return max(candidates, key=_caged_worth)


def _caged_worth(candidate: Candidate) -> float:
    worth = candidate.worth
    for index, end in enumerate(candidate.ends):
        if end.seat == candidate.seat:
            gaps = [mate.far_from(end.ball) for mate in end.ours if mate.slot != end.holder]
            for far in sorted(gaps)[:2]:
                worth -= candidate.chances[index] * _LOOSE_CAGE * max(0.0, far - _CAGE)
    return worth


class KeepAway(Coach):
    """Looks widely, backwards too, for the action most likely to keep the ball."""

    def __init__(self) -> None:
        super().__init__(2)

    def pick(self, situation: Situation, candidates: list[Candidate], rng: Rng) -> Candidate:
        return max(candidates, key=_safety)


def _safety(candidate: Candidate) -> float:
    """A sure try is as good as a safe ball, and a little of the usual worth settles close calls."""
    worth = candidate.settled + _USUAL_SHARE * candidate.worth
    for index, end in enumerate(candidate.ends):
        if end.seat == candidate.seat and not end.stalled():
            gaps = [rival.far_from(end.ball) - rival.ratings.cover for rival in end.theirs]
            room = min(
                1.0, max(0.0, min([end.setting.length, *gaps]) - end.setting.base) / _AMPLE_ROOM
            )
            kept = _GROUNDED if end.on_ground() else _IN_HAND
            worth += candidate.chances[index] * (kept + _ROOM * room)
    return worth


def leads(state: TakkureState, seat: int) -> bool:
    return state.teams[seat].score > state.teams[1 - seat].score


class KeepAwayWhenAhead(Coach):
    """Once ahead, it cares only about keeping the ball while the clock runs down."""

    def policy(self, state: State, prompt: Prompt, rng: Rng) -> Action:
        assert isinstance(state, TakkureState)
        if leads(state, prompt.seat):
            return KeepAway().policy(state, prompt, rng)
        return super().policy(state, prompt, rng)
