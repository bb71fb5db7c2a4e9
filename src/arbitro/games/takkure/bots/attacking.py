"""First actions on a sketch, each followed through the likely defence to its best second action."""

from typing import Final

from arbitro.games.takkure.bots.acting import Threat, best_second
from arbitro.games.takkure.bots.defending import best_habit, defend
from arbitro.games.takkure.bots.lines import Line, best_of, ranked
from arbitro.games.takkure.bots.plays import Script, casts
from arbitro.games.takkure.bots.running import carries, crowded, gathers, supports
from arbitro.games.takkure.bots.sketch import LOOSE, Figure, Sketch, Spot
from arbitro.games.takkure.rules.content import Play

_PLAY_COST: Final = 0.015
"""A play is away until the next kick-off."""


def _activated(sketch: Sketch, figure: Figure, route: list[Spot]) -> Sketch:
    moved = figure.at(route[-1][0], route[-1][1])
    moved.activations += 1
    if figure.due_to_tire():
        moved.talent = figure.tired
    if figure.down > 0 and figure.slot != sketch.holder:
        moved.down -= 1
    after = sketch.with_ours(moved)
    after.active = figure.slot
    after.route = route
    after.time -= 1
    after.tokens -= 1
    return after


def _defended(sketch: Sketch, width: int) -> Sketch:
    """A wide look credits the defence with choosing its answer."""
    return best_habit(sketch) if width > 1 else defend(sketch)


def _begun(line: Line, kind: str, figure: Figure, route: list[Spot]) -> Line:
    line.kind = kind
    line.slot = figure.slot
    line.route = route
    if figure.due_to_tire():
        line.gains(-figure.talent.strain)
    return line


def _routes(sketch: Sketch, figure: Figure, width: int) -> list[list[Spot]]:
    start = (figure.x, figure.y)
    if figure.down > 0:
        return [[start]]
    limit = (figure.tired if figure.due_to_tire() else figure.talent).run
    if figure.slot == sketch.holder:
        ends = carries(sketch, start, limit, max(1, width))
        return [[start]] + [[start, end] for end in ends if not crowded(sketch, figure, end)]
    routes = gathers(sketch, figure, limit, width)
    if not routes or not sketch.on_ground():
        routes += [[start, end] for end in supports(sketch, figure, limit, width)]
    return routes


def player_lines(sketch: Sketch, figure: Figure, width: int) -> list[Line]:
    kind = "move"
    if figure.down > 0:
        kind = "ground_pass" if figure.slot == sketch.holder else "stand_up"
    lines: list[Line] = []
    for route in _routes(sketch, figure, width):
        line = best_second(_defended(_activated(sketch, figure, route), width), min(width, 1))
        lines.append(_begun(line, kind, figure, route))
    return lines


def _without(sketch: Sketch, play: Play) -> Sketch:
    after = sketch.copy()
    after.plays = sketch.plays.copy()
    after.plays[sketch.seat] = [other for other in sketch.plays[sketch.seat] if other is not play]
    return after


def play_lines(sketch: Sketch, routes: list[list[Spot]], width: int) -> list[Line]:
    carrier = sketch.ours[sketch.holder]
    lines: list[Line] = []
    for route in routes:
        defended = _defended(_activated(sketch, carrier, route), width)
        slips = Threat(defended).slips()
        for play in sketch.plays[sketch.seat]:
            for roles in casts(defended, play, width + 1):
                line = Script(play, roles, 0).follow(_without(defended, play), 0)
                line.gains(slips - _PLAY_COST)
                line.play = play.id
                line.others = roles[1:]
                lines.append(_begun(line, "play", carrier, route))
    return lines


def first_lines(sketch: Sketch, width: int, only: int = LOOSE) -> list[Line]:
    """The lines of every attacker, or only of the one in that slot."""
    lines: list[Line] = []
    for figure in sketch.ours:
        if only != LOOSE and figure.slot != only:
            continue
        own = player_lines(sketch, figure, width)
        lines += own
        if figure.slot == sketch.holder and sketch.plays[sketch.seat]:
            chosen = ranked(own)[: 1 + 3 * width]
            if own[0] not in chosen:
                chosen.append(own[0])
            lines += play_lines(sketch, [line.route for line in chosen], width)
    return lines


def foreseen(line: Line, depth: int, width: int) -> float:
    """A line's worth when each of its endings is played on for so many more activations."""
    worth = line.settled
    for index, end in enumerate(line.ends):
        if end.time > 0:
            chance = line.chances[index]
            lines = first_lines(end.cleared(), width if chance > 0.15 else 0)
            best = best_of(lines).worth
            if depth > 1 and chance > 0.15:
                best = max([foreseen(then, depth - 1, 0) for then in ranked(lines)[:3]])
            worth += chance * (best if end.seat == line.seat else -best)
    # The two estimates err in different ways, so a blend is better than the deeper one alone.
    return 0.7 * worth + 0.3 * line.worth
