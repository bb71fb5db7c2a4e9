"""Choosing the place where an ability puts a player or the ball."""

from typing import Any, Final

from arbitro.core.abilities.reading import Use
from arbitro.core.action import Action
from arbitro.core.basics import Json
from arbitro.core.flow import Flow
from arbitro.core.terms import Term
from arbitro.games.takkure.abilities.table import RULE
from arbitro.games.takkure.rules import actions
from arbitro.games.takkure.rules.arguments import points_of, read_point
from arbitro.games.takkure.rules.open_prompt import OpenPrompt
from arbitro.games.takkure.rules.pitch.geometry import (
    CONTACT,
    INCH,
    Point,
    between,
    distance,
    nearest_on_segment,
    on_ring,
    towards,
    within,
)
from arbitro.games.takkure.rules.pitch.paths import advance
from arbitro.games.takkure.rules.pitch.placing import at_arrow, fits, nearest_free
from arbitro.games.takkure.rules.state import Player, TakkureState
from arbitro.games.takkure.rules.vocabulary import PromptKind

_STEPS_BACK: Final = 32


class Reach(Term):
    """Where a thing may go. A `walk`, and a push `away` from the user, stop at the first base."""

    ANY = "any"
    AHEAD = "ahead"
    BEHIND = "behind"
    WALK = "walk"
    AWAY = "away"


class Spot(OpenPrompt):
    """For a player, or else for the ball. Any point is taken to mean the nearest legal one."""

    __slots__ = ("bases", "limit", "player", "radius", "reach", "start", "use")

    def __init__(self, use: Use[Any], player: Player | None, reach: Reach, inches: int) -> None:
        state: TakkureState = use.state
        super().__init__(state, use.seat, PromptKind.SPOT, RULE)
        self.use = use
        self.player = player
        self.reach = reach
        self.limit = inches * INCH
        self.start = state.ball_at() if player is None else player.at
        self.radius = state.pitch.ball_radius if player is None else state.pitch.radius
        self.bases = state.bases() if player is None else state.bases(player.index)

    def params(self) -> Json:
        return {
            "ability": self.use.ability.entry.key,
            "player": None if self.player is None else self.player.id,
            "reach": self.reach,
            "inches": self.limit // INCH,
        }

    def furthest_push(self) -> Point:
        user = self.state.players[self.use.piece].at
        goal = on_ring(user, self.start, distance(user, self.start) + self.limit)
        return advance(self.start, goal, self.limit, self.bases, self.state.pitch)

    def _on_its_side(self, point: Point) -> bool:
        pitch = self.state.pitch
        gain = pitch.depth(self.seat, point[0]) - pitch.depth(self.seat, self.start[0])
        return (
            gain >= 0 if self.reach is Reach.AHEAD else gain <= 0 or self.reach is not Reach.BEHIND
        )

    def _allows(self, point: Point) -> bool:
        near = within(self.start, point, self.limit) and self._on_its_side(point)
        return near and fits(point, self.radius, self.bases, self.state.pitch)

    def nearest(self, wanted: Point) -> Point:
        """A point that it has given before comes back unchanged."""
        start, pitch = self.start, self.state.pitch
        if self.reach is Reach.AWAY:
            on_line = nearest_on_segment(start, self.furthest_push(), wanted)
            if within(on_line, wanted, CONTACT) and fits(wanted, self.radius, self.bases, pitch):
                return wanted
            return on_line if fits(on_line, self.radius, self.bases, pitch) else start
        if self.reach is Reach.WALK:
            return advance(start, wanted, self.limit, self.bases, pitch)
        if self._allows(wanted):
            return wanted
        level = wanted if self._on_its_side(wanted) else (start[0], wanted[1])
        end = towards(start, pitch.clamp(level, self.radius), self.limit)
        tries = nearest_free(end, self.radius, self.bases, pitch)
        tries += [between(end, start, step / _STEPS_BACK) for step in range(_STEPS_BACK)]
        for point in tries:
            if self._allows(point):
                return point
        return nearest_free(start, self.radius, self.bases, pitch)[0]

    def find_options(self) -> list[Action]:
        """The furthest places first, beginning with straight ahead."""
        if self.reach is Reach.AWAY:
            end, steps = self.furthest_push(), self.limit // INCH
            wanted = [towards(self.start, end, step * INCH) for step in range(steps, -1, -1)]
        else:
            arrows = [6 * self.seat + turn for turn in (0, 1, 11, 3, 9, 5, 7, 6)]
            rings = (self.limit, self.limit // 2)
            wanted = [at_arrow(self.start, arrow, ring) for ring in rings for arrow in arrows]
            wanted.append(self.start)
        points = dict.fromkeys([self.nearest(point) for point in wanted])
        return [Action.of(actions.Spot, at=[x, y]) for x, y in points]

    def read(self, action: Action) -> Action:
        if not action.is_a(actions.Spot):
            raise self.not_on_offer(action)
        wanted = read_point(action, "at", action.args.get("at"))
        listed = Action.of(actions.Spot, at=list(wanted))
        if listed in self.options():
            return listed
        return Action.of(actions.Spot, at=list(self.nearest(wanted)))


def choose_spot(use: Use[Any], player: Player | None, reach: Reach, inches: int) -> Flow[Point]:
    action: Action = yield Spot(use, player, reach, inches)
    return points_of([action.read(actions.Spot)["at"]])[0]
