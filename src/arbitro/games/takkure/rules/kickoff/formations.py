"""Setting up for a kick-off, and where the template and the ball may go (T21)."""

from typing import Final

from arbitro.core.action import Action
from arbitro.core.errors import IllegalActionError
from arbitro.core.flow import Prompt
from arbitro.games.takkure.rules import actions
from arbitro.games.takkure.rules.arguments import read_member, read_point, refuse_repeats
from arbitro.games.takkure.rules.pitch.geometry import CONTACT, Point, on_ring, squared, within
from arbitro.games.takkure.rules.pitch.movement import rim
from arbitro.games.takkure.rules.pitch.paths import overlapped
from arbitro.games.takkure.rules.pitch.placing import at_arrow, fits, nearest_free
from arbitro.games.takkure.rules.state import Player, TakkureState
from arbitro.games.takkure.rules.vocabulary import PromptKind

# Places for the forward, scrum-half, wing and full-back, in hundredths. Kickers have only a place
# across the pitch; receivers have a depth in their own half as well.
KICKING: Final = {
    "spread": [(0, 40), (0, 80), (0, 20), (0, 60)],
    "narrow": [(0, 44), (0, 68), (0, 32), (0, 56)],
    "top": [(0, 26), (0, 56), (0, 12), (0, 40)],
    "bottom": [(0, 74), (0, 44), (0, 88), (0, 60)],
}
RECEIVING: Final = {
    "cover": [(56, 42), (44, 58), (42, 24), (44, 78)],
    "diamond": [(66, 50), (46, 34), (46, 66), (28, 50)],
    "deep": [(38, 40), (34, 60), (32, 20), (32, 80)],
    "high": [(70, 40), (56, 60), (58, 22), (36, 50)],
}

Zone = tuple[int, int, int, int]
"""The least and greatest x, then the least and greatest y, of a centre."""


def _zone(state: TakkureState, seat: int, near: int, far: int, margin: int) -> Zone:
    first, second = state.pitch.depth(seat, near), state.pitch.depth(seat, far)
    return min(first, second), max(first, second), margin, state.pitch.width - margin


def set_up_zone(state: TakkureState, seat: int) -> Zone:
    pitch = state.pitch
    if seat == state.kicker:
        depth = pitch.kicking_depth()
        return _zone(state, seat, depth - CONTACT, depth, pitch.radius)
    return _zone(state, seat, pitch.radius, pitch.length // 2 - pitch.radius, pitch.radius)


def template_zone(state: TakkureState) -> Zone:
    near, far = state.pitch.template_depths()
    return _zone(state, 1 - state.kicker, near, far, state.pitch.template_margin())


def inside(zone: Zone, point: Point) -> bool:
    return zone[0] <= point[0] <= zone[1] and zone[2] <= point[1] <= zone[3]


def available(state: TakkureState, seat: int) -> list[Player]:
    return [player for player in state.squad(seat) if not player.out]


def formation(state: TakkureState, seat: int, name: str) -> list[Point] | None:
    """A place for each available player, or None if the formation does not fit this pitch."""
    pitch, kicking = state.pitch, seat == state.kicker
    zone = set_up_zone(state, seat)
    places: list[Point] = []
    for player in available(state, seat):
        deep, across = (KICKING if kicking else RECEIVING)[name][player.profile.slot]
        depth = pitch.kicking_depth() if kicking else pitch.length * deep // 200
        place = (pitch.depth(seat, depth), pitch.width * across // 100)
        if not inside(zone, place) or overlapped(place, places, pitch.base) >= 0:
            return None
        places.append(place)
    return places


class SetUp(Prompt):
    __slots__ = ("state",)

    def __init__(self, state: TakkureState, seat: int) -> None:
        super().__init__(
            seat, PromptKind.SET_UP_KICKERS if seat == state.kicker else PromptKind.SET_UP, "T21"
        )
        self.state = state

    def names(self) -> list[str]:
        return list(KICKING if self.seat == self.state.kicker else RECEIVING)

    def ready(self, name: str) -> Action | None:
        places = formation(self.state, self.seat, name)
        return None if places is None else self._action(available(self.state, self.seat), places)

    def _action(self, players: list[Player], places: list[Point]) -> Action:
        return Action.of(
            actions.SetUp, places={p.id: list(places[i]) for i, p in enumerate(players)}
        )

    def find_options(self) -> list[Action]:
        options = [self.ready(name) for name in self.names()]
        return [option for option in options if option is not None]

    def forced(self) -> Action | None:
        return None

    def accept(self, action: Action) -> Action:
        if not action.is_a(actions.SetUp):
            return super().accept(action)
        if "formation" in action.args:
            name = action.text("formation")
            ready = self.ready(name) if name in self.names() else None
            if ready is None:
                raise action.malformed("formation")
            return ready
        given = action.args.get("places")
        if not isinstance(given, dict) or len(given) > 4:
            raise action.malformed("places")
        state = self.state
        players = [read_member(state, self.seat, action, name) for name in given]
        refuse_repeats(players)
        if len(players) != len(available(state, self.seat)) or any(p.out for p in players):
            raise IllegalActionError("takkure-place-everybody", "T21")
        places = [read_point(action, "places", value) for value in given.values()]
        for index, player in enumerate(players):
            self._check(player, places[index], places[:index])
        return self._action(players, places)

    def _check(self, player: Player, place: Point, others: list[Point]) -> None:
        state = self.state
        if not state.pitch.holds(place, state.pitch.radius):
            raise IllegalActionError("takkure-leaves-the-pitch", "T6")
        if not inside(set_up_zone(state, self.seat), place):
            if self.seat == state.kicker:
                raise IllegalActionError("takkure-off-the-line", "T21", player=player.id)
            raise IllegalActionError("takkure-outside-own-half", "T21", player=player.id)
        if overlapped(place, others, state.pitch.base) >= 0:
            raise IllegalActionError("takkure-bases-overlap", "T9", player=player.id)


class AimTemplate(Prompt):
    __slots__ = ("state",)

    def __init__(self, state: TakkureState) -> None:
        super().__init__(state.kicker, PromptKind.TEMPLATE, "T21")
        self.state = state

    def find_options(self) -> list[Action]:
        left, right, top, bottom = template_zone(self.state)
        spots = [((left + right) // 2, (top + bottom) // 2)]
        spots += [(x, y) for x in (left, right) for y in (top, (top + bottom) // 2, bottom)]
        return [
            Action.of(actions.Template, at=list(spot))
            for spot in away_from_receivers(self.state, spots)
        ]

    def forced(self) -> Action | None:
        return None

    def accept(self, action: Action) -> Action:
        if not action.is_a(actions.Template):
            return super().accept(action)
        at = read_point(action, "at", action.args.get("at"))
        if not inside(template_zone(self.state), at):
            raise IllegalActionError("takkure-template-outside", "T21")
        return Action.of(actions.Template, at=list(at))


def away_from_receivers(state: TakkureState, spots: list[Point]) -> list[Point]:
    """The spots, with those furthest from any receiver first."""
    receivers = state.side(1 - state.kicker)
    ranked = [(-min([squared(spot, p.at) for p in receivers]), spot) for spot in spots]
    return [spot for _, spot in sorted(ranked)]


class PlaceBall(Prompt):
    """Any point shows a direction from the template's centre, and the ball goes on the rim."""

    __slots__ = ("state",)

    def __init__(self, state: TakkureState) -> None:
        super().__init__(state.kicker, PromptKind.PLACE_BALL, "T21")
        self.state = state

    def find_options(self) -> list[Action]:
        state = self.state
        bases, radius = state.bases(), state.pitch.ball_radius
        arrows = [at_arrow(state.template, arrow, rim(state)) for arrow in range(12)]
        spots = [spot for spot in arrows if fits(spot, radius, bases, state.pitch)]
        spots = spots or nearest_free(arrows[0], radius, bases, state.pitch)
        return [
            Action.of(actions.PlaceBall, at=list(spot))
            for spot in away_from_receivers(state, spots)
        ]

    def forced(self) -> Action | None:
        return None

    def accept(self, action: Action) -> Action:
        if not action.is_a(actions.PlaceBall) or action in self.options():
            return super().accept(action)
        state, ring = self.state, rim(self.state)
        at = read_point(action, "at", action.args.get("at"))
        if squared(at, state.template) < ring * ring or not within(
            at, state.template, ring + CONTACT
        ):
            at = on_ring(state.template, at, ring)
        if not fits(at, state.pitch.ball_radius, state.bases(), state.pitch):
            raise IllegalActionError("takkure-ball-does-not-fit", "T21")
        return Action.of(actions.PlaceBall, at=list(at))
