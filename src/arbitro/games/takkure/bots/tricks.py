"""Cheap tricks, as checks on the rules. Each plays as `standard` does, except for its one idea."""

from typing import Final

from arbitro.core.rng import Rng
from arbitro.games.takkure.bots.judgement import Coach
from arbitro.games.takkure.bots.lines import Line, best_of
from arbitro.games.takkure.bots.sketch import LOOSE, Sketch
from arbitro.games.takkure.rules.state import Match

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


class Sitter(Coach):
    """Once ahead, it cares only about keeping the ball while the clock runs down."""

    def sketch(self, state: Match, seat: int, rng: Rng) -> Sketch:
        sketch = super().sketch(state, seat, rng)
        sitting = state.teams[seat].score > state.teams[1 - seat].score and seat == state.attacker
        # Running backwards and sideways is in the wider look only.
        self.width = 2 if sitting else 0
        if sitting:
            sketch.setting.stakes[seat] = 0.0
        return sketch
