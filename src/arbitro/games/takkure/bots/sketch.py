"""A position as a coach pictures it: in inches, with the attack always running towards greater x.

A sketch is changed only just after it is copied, so that many imagined futures can share figures.
It is a little rough (nobody blocks a run in it), and `steering` turns its ideas into legal moves.
"""

import math
from typing import Final

from arbitro.core.basics import AWAY, HIDDEN, HOME, NOBODY
from arbitro.core.rng import Rng
from arbitro.games.takkure.bots.talent import Talent
from arbitro.games.takkure.rules.content import Play
from arbitro.games.takkure.rules.pitch.geometry import INCH, Point
from arbitro.games.takkure.rules.state import Player, TakkureState
from arbitro.games.takkure.rules.teams.skills import TIRING_TOKEN
from arbitro.games.takkure.rules.vocabulary import FirstKind, Order, Phase

Spot = tuple[float, float]

LOOSE: Final = -1


def gap(ax: float, ay: float, bx: float, by: float) -> float:
    return math.sqrt((ax - bx) * (ax - bx) + (ay - by) * (ay - by))


def step_towards(x: float, y: float, goal: Spot, limit: float) -> Spot:
    far = gap(x, y, goal[0], goal[1])
    if far <= limit or far == 0.0:
        return goal
    return x + (goal[0] - x) * limit / far, y + (goal[1] - y) * limit / far


def nearest_on_leg(start: Spot, end: Spot, x: float, y: float) -> Spot:
    dx, dy = end[0] - start[0], end[1] - start[1]
    along = (x - start[0]) * dx + (y - start[1]) * dy
    if along <= 0.0:
        return start
    whole = dx * dx + dy * dy
    return end if along >= whole else (start[0] + dx * along / whole, start[1] + dy * along / whole)


def nearest_on_route(route: list[Spot], x: float, y: float) -> Spot:
    best = route[0]
    for index in range(1, len(route)):
        spot = nearest_on_leg(route[index - 1], route[index], x, y)
        if index == 1 or gap(spot[0], spot[1], x, y) < gap(best[0], best[1], x, y):
            best = spot
    return best


class Figure:
    """`slot` is his place in his side's list, and `tired` his talent after a third token (T40).

    A tackle that does not reach is no order at all here.
    """

    __slots__ = ("activations", "down", "order", "slot", "talent", "tired", "x", "y")

    def __init__(self, slot: int, talent: Talent, tired: Talent, x: float, y: float) -> None:
        self.slot = slot
        self.talent = talent
        self.tired = tired
        self.x = x
        self.y = y
        self.down = 0
        self.order = Order.NONE
        self.activations = 0

    def at(self, x: float, y: float) -> "Figure":
        twin = Figure(self.slot, self.talent, self.tired, x, y)
        twin.down = self.down
        twin.order = self.order
        twin.activations = self.activations
        return twin

    def felled(self) -> "Figure":
        twin = self.at(self.x, self.y)
        twin.down += 1
        twin.order = Order.NONE
        return twin

    def ordered(self, order: Order, spot: Spot) -> "Figure":
        twin = self.at(spot[0], spot[1])
        twin.order = order
        return twin

    def far_from(self, spot: Spot) -> float:
        return gap(self.x, self.y, spot[0], spot[1])

    def due_to_tire(self) -> bool:
        return self.activations + 1 == TIRING_TOKEN


class Setting:
    """What holds for every future of one decision. `stakes` is what a try is worth to each seat."""

    __slots__ = ("base", "draw", "leader", "length", "line", "radius", "stakes", "touch", "width")

    def __init__(self, state: TakkureState) -> None:
        pitch = state.pitch
        self.length = pitch.length / INCH
        self.width = pitch.width / INCH
        self.radius = pitch.radius / INCH
        self.base = pitch.base / INCH
        self.touch = (pitch.radius + pitch.ball_radius) / INCH
        self.line = pitch.scoring_depth() / INCH
        self.draw = state.rules.activation_tokens
        lead = state.teams[HOME].score - state.teams[AWAY].score
        self.leader = HOME if lead > 0 else AWAY if lead < 0 else NOBODY
        self.stakes = [_stake(state, 0), _stake(state, 1)]

    def inside(self, x: float, y: float) -> Spot:
        edge = self.radius
        return min(max(x, edge), self.length - edge), min(max(y, edge), self.width - edge)


def _stake(state: TakkureState, seat: int) -> float:
    """Late on, a try matters less to the team that leads than to the one that trails."""
    rules = state.rules
    lead = state.teams[seat].score - state.teams[1 - seat].score
    levels = state.level + (rules.halves - state.half) * rules.time_levels
    return 1.0 if lead <= 0 else 1.0 - 0.7 / (1.0 + 0.4 * levels)


class Sketch:
    """`ours` are the attackers of `seat`, and `holder` and `active` are slots among them.

    `route` is the active player's move, `time` counts the activations that the attack may still
    begin in this half, `rival_time` those that a turnover would give, and `tokens` those of this
    draw. `plays` are the set plays that each seat has, or is guessed to have.
    """

    __slots__ = (
        "active", "ball", "holder", "ours", "plays", "rival_time", "route", "seat", "setting",
        "theirs", "time", "tokens",
    )  # fmt: skip

    def __init__(
        self,
        setting: Setting,
        seat: int,
        ours: list[Figure],
        theirs: list[Figure],
        plays: list[list[Play]],
        route: list[Spot],
    ) -> None:
        self.setting = setting
        self.seat = seat
        self.ours = ours
        self.theirs = theirs
        self.plays = plays
        self.route = route
        self.holder = LOOSE
        self.active = LOOSE
        self.ball: Spot = (0.0, 0.0)
        self.time = 0
        self.rival_time = 0
        self.tokens = 0

    def copy(self) -> "Sketch":
        twin = Sketch(self.setting, self.seat, self.ours, self.theirs, self.plays, self.route)
        twin.holder = self.holder
        twin.active = self.active
        twin.ball = self.ball
        twin.time = self.time
        twin.rival_time = self.rival_time
        twin.tokens = self.tokens
        return twin

    def with_ours(self, figure: Figure) -> "Sketch":
        twin = self.copy()
        twin.ours = self.ours.copy()
        twin.ours[figure.slot] = figure
        if figure.slot == self.holder:
            twin.ball = (figure.x, figure.y)
        return twin

    def with_theirs(self, figure: Figure) -> "Sketch":
        twin = self.copy()
        twin.theirs = self.theirs.copy()
        twin.theirs[figure.slot] = figure
        return twin

    def with_ball(self, figure: Figure) -> "Sketch":
        twin = self.copy()
        twin.holder = figure.slot
        twin.ball = (figure.x, figure.y)
        return twin

    def dropped(self, spot: Spot) -> "Sketch":
        twin = self.copy()
        twin.holder = LOOSE
        twin.ball = spot
        return twin

    def turned_over(self, thief: Figure) -> "Sketch":
        """The other side attacks, so the picture is turned round."""
        ours, theirs = self._mirrored(self.theirs), self._mirrored(self.ours)
        twin = Sketch(self.setting, 1 - self.seat, ours, theirs, self.plays, self.route)
        twin.holder = thief.slot
        twin.ball = (ours[thief.slot].x, thief.y)
        twin.time = self.rival_time
        twin.rival_time = max(0, self.rival_time - self.setting.draw)
        twin.tokens = self.setting.draw
        return twin

    def _mirrored(self, figures: list[Figure]) -> list[Figure]:
        mirrored = [figure.at(self.setting.length - figure.x, figure.y) for figure in figures]
        for figure in mirrored:
            figure.activations = 0
        return mirrored

    def cleared(self) -> "Sketch":
        """As the next activation begins (T17, T37)."""
        twin = self.copy()
        twin.ours = [figure.at(figure.x, figure.y) for figure in self.ours]
        for figure in twin.ours:
            if figure.down > 0 and figure.slot != self.holder and self.active != LOOSE:
                figure.down -= 1
            if self.tokens == 0:
                figure.activations = 0
        if self.tokens == 0:
            twin.tokens = self.setting.draw
            twin.rival_time = min(self.time, self.rival_time)
        return twin

    def on_ground(self) -> bool:
        return self.holder == LOOSE or self.ours[self.holder].down > 0

    def ball_reach(self) -> float:
        return self.setting.touch if self.holder == LOOSE else self.setting.base

    def figure_of(self, player: Player) -> Figure:
        side = self.ours if player.seat == self.seat else self.theirs
        return next(figure for figure in side if figure.talent.player.index == player.index)

    def retrained(self, state: TakkureState, player: Player) -> "Sketch":
        """With the player's talent as it is in another state."""
        talent = Talent(state, state.players[player.index])
        return self.with_talent(talent, talent)

    def with_talent(self, talent: Talent, tired: Talent) -> "Sketch":
        old = self.figure_of(talent.player)
        figure = old.at(old.x, old.y)
        figure.talent, figure.tired = talent, tired
        return (
            self.with_ours(figure) if talent.player.seat == self.seat else self.with_theirs(figure)
        )


def spot_of(state: TakkureState, point: Point) -> Spot:
    return state.pitch.depth(state.attacker, point[0]) / INCH, point[1] / INCH


def _figures(state: TakkureState, seat: int) -> list[Figure]:
    figures: list[Figure] = []
    for player in state.side(seat):
        talent = Talent(state, player)
        tiring = seat == state.attacker and 0 < player.activations < TIRING_TOKEN
        x, y = spot_of(state, player.at)
        figure = Figure(
            len(figures), talent, Talent(state, player, True) if tiring else talent, x, y
        )
        figure.down = player.down
        figure.activations = player.activations
        if player.order is not Order.TACKLE or player.reached:
            figure.order = player.order
        figures.append(figure)
    return figures


def _plays(state: TakkureState, seat: int, viewer: int, rng: Rng) -> list[Play]:
    """A rival's plays that have not been shown are guessed, even where the state holds them."""
    team = state.teams[seat]
    names = team.plays
    if seat != viewer or HIDDEN in names:
        unseen = [name for name in team.club.plays if name not in team.shown]
        names = team.shown + [rng.take(unseen) for _ in range(len(names) - len(team.shown))]
    return [state.rules.plays[name] for name in names if name not in team.used]


def _time(state: TakkureState, seat: int) -> int:
    draws = state.level - (0 if state.teams[seat].time_active else 1)
    return draws * state.rules.activation_tokens


def sketch_of(state: TakkureState, viewer: int, rng: Rng) -> Sketch:
    seat = state.attacker
    plays = [_plays(state, 0, viewer, rng), _plays(state, 1, viewer, rng)]
    route = [spot_of(state, point) for point in state.declared]
    sketch = Sketch(
        Setting(state), seat, _figures(state, seat), _figures(state, 1 - seat), plays, route
    )
    sketch.ball = spot_of(state, state.ball_at())
    sketch.tokens = state.tokens
    sketch.time = state.tokens + _time(state, seat)
    sketch.rival_time = _time(state, 1 - seat)
    for figure in sketch.ours:
        if figure.talent.player.index == state.holder:
            sketch.holder = figure.slot
        if figure.talent.player.index == state.active and state.first is not FirstKind.WAIT:
            sketch.active = figure.slot
    if state.phase is Phase.DEFENCE and sketch.active != LOOSE:
        return sketch.with_ours(sketch.ours[sketch.active].at(route[-1][0], route[-1][1]))
    return sketch
