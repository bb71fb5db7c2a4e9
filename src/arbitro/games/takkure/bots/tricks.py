"""Cheap tricks, as checks on the rules. Each plays as `standard` does, except for its one idea."""

from typing import Final

from arbitro.core.action import Action
from arbitro.core.flow import Prompt
from arbitro.core.rng import Rng
from arbitro.core.state import State
from arbitro.games.takkure.bots.judgement import Coach
from arbitro.games.takkure.bots.lines import Line, best_of
from arbitro.games.takkure.bots.sketch import LOOSE, Sketch
from arbitro.games.takkure.rules.state import TakkureState

_CAGE: Final = 3.5
"""A team-mate this near to the ball, centre to centre, is part of the cage."""


class Sprinter(Coach):
    """Whoever has the ball runs for the line at every activation, alone, and never passes."""

    def pick(self, sketch: Sketch, lines: list[Line], rng: Rng) -> Line:
        return best_of([line for line in lines if _sprints(sketch, line)] or lines)


def _sprints(sketch: Sketch, line: Line) -> bool:
    if line.kind in ("play", "pass", "ground_pass"):
        return False
    if sketch.on_ground():
        return True
    carrier = sketch.ours[sketch.holder]
    if line.kind != "move" or carrier.x >= sketch.setting.line:
        return line.kind != "end" and line.slot in (LOOSE, carrier.slot)
    return line.slot in (LOOSE, carrier.slot) and line.route[-1][0] > carrier.x


class Cager(Coach):
    """Brings two team-mates up to the carrier before he moves, and does not let him outrun them."""

    def pick(self, sketch: Sketch, lines: list[Line], rng: Rng) -> Line:
        if sketch.on_ground():
            return best_of(lines)
        return max(lines, key=_caged_worth)


def _caged_worth(line: Line) -> float:
    worth = line.worth
    for index, end in enumerate(line.ends):
        if end.seat == line.seat:
            gaps = [mate.far_from(end.ball) for mate in end.ours if mate.slot != end.holder]
            for far in sorted(gaps)[:2]:
                worth -= line.chances[index] * 0.04 * max(0.0, far - _CAGE)
    return worth


class _KeepAway(Coach):
    """Looks widely, backwards too, for the line most likely to keep the ball."""

    def __init__(self) -> None:
        super().__init__(2)

    def pick(self, sketch: Sketch, lines: list[Line], rng: Rng) -> Line:
        return max(lines, key=_safety)


def _safety(line: Line) -> float:
    """A sure try is as good as a safe ball, and a little of the usual worth settles close calls."""
    worth = line.settled + 0.1 * line.worth
    for index, end in enumerate(line.ends):
        if end.seat == line.seat:
            gaps = [rival.far_from(end.ball) - rival.talent.cover for rival in end.theirs]
            room = min(6.0, max(0.0, min([9.0, *gaps]) - end.setting.base)) / 6.0
            worth += line.chances[index] * ((0.4 if end.on_ground() else 0.7) + 0.3 * room)
    return worth


class Sitter(Coach):
    """Once ahead, it cares only about keeping the ball while the clock runs down."""

    def policy(self, state: State, prompt: Prompt, rng: Rng) -> Action:
        assert isinstance(state, TakkureState)
        seat = prompt.seat
        if state.teams[seat].score > state.teams[1 - seat].score:
            return _KeepAway().policy(state, prompt, rng)
        return super().policy(state, prompt, rng)
