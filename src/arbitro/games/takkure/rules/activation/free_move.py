"""The short moves that a roll may earn (T31, T34), and being pushed aside (T22)."""

from arbitro.core.action import Action
from arbitro.core.basics import Json
from arbitro.core.errors import IllegalActionError
from arbitro.core.flow import Flow
from arbitro.games.takkure.rules.activation.runs import clear_path, goals_for
from arbitro.games.takkure.rules.arguments import points_of, read_point, read_walk
from arbitro.games.takkure.rules.cards.before_choice import OpenPrompt
from arbitro.games.takkure.rules.pitch.geometry import CONTACT, Point, distance, on_ring, squared
from arbitro.games.takkure.rules.pitch.movement import inches, move_along, tell_move
from arbitro.games.takkure.rules.pitch.placing import fits, nearest_free
from arbitro.games.takkure.rules.state import Match, Player, points_json


class FreeMove(OpenPrompt):
    __slots__ = ("limit", "player")

    def __init__(self, state: Match, player: Player, limit: int, rule: str) -> None:
        super().__init__(state, player.seat, "free_move", rule)
        self.player = player
        self.limit = limit

    def params(self) -> Json:
        return {"player": self.player.id, "inches": inches(self.limit), "limit": self.limit}

    def find_options(self) -> list[Action]:
        state, player = self.state, self.player
        paths = [
            clear_path(state, player, goal, self.limit)
            for goal in goals_for(state, player, self.limit)
        ]
        return [Action("move", path=points_json(path)) for path in paths if path] + [Action("end")]

    def read(self, action: Action) -> Action:
        if action.kind == "end":
            return Action("end")
        if action.kind != "move":
            raise self.not_on_offer(action)
        state = self.state
        path = read_walk(
            state, self.player, state.places(), action, action.args, self.limit, self.rule
        )
        return Action("move", path=points_json(path))


def free_move(state: Match, player: Player, limit: int, rule: str) -> Flow[None]:
    if limit > 0:
        action: Action = yield FreeMove(state, player, limit, rule)
        move_along(state, player, points_of(action.args.get("path", [])), rule)


class Push(OpenPrompt):
    """A dead heat: several places are equally near. Right on top of him, any direction is."""

    __slots__ = ("bases", "end", "player", "spots")

    def __init__(
        self, state: Match, player: Player, bases: list[Point], spots: list[Point]
    ) -> None:
        super().__init__(state, player.seat, "push", "T22")
        self.player = player
        self.bases = bases
        self.spots = spots
        self.end = state.declared[-1]

    def params(self) -> Json:
        return {"player": self.player.id}

    def find_options(self) -> list[Action]:
        return [Action("push", to=list(spot)) for spot in self.spots]

    def read(self, action: Action) -> Action:
        if action.kind != "push":
            raise self.not_on_offer(action)
        pitch, start = self.state.pitch, self.player.at
        to = read_point(action, "to", action.args.get("to"))
        least = distance(start, self.spots[0]) + CONTACT
        if (
            to not in self.spots
            and start == self.end
            and abs(distance(start, to) - pitch.base) > CONTACT
        ):
            to = on_ring(start, to, pitch.base)
        nearest = distance(start, to) <= least and fits(to, pitch.radius, self.bases, pitch)
        if to not in self.spots and not nearest:
            raise IllegalActionError("takkure-push-too-far", "T22", player=self.player.id)
        return Action("push", to=list(to))


def carry_out_move(state: Match, player: Player) -> Flow[None]:
    """Step 3. Nobody moves until every push is settled, so no prompt shows an overlap."""
    if len(state.declared) < 2:
        return
    pitch, end = state.pitch, state.declared[-1]
    places = state.places()
    places[player.index] = end
    pushed = [
        p for p in state.side(1 - player.seat) if squared(p.at, end) < pitch.base * pitch.base
    ]
    for rival in pushed:
        bases = [places[p.index] for p in state.players if p.on and p is not rival]
        spots = nearest_free(rival.at, pitch.radius, bases, pitch)
        if len(spots) > 1:
            action: Action = yield Push(state, rival, bases, spots)
            spots = points_of([action["to"]])
        places[rival.index] = spots[0]
    for rival in pushed:
        rival.trail = [rival.at, places[rival.index]]
        rival.at = places[rival.index]
    player.moves += 1
    move_along(state, player, state.declared[1:], "T22")
    for rival in pushed:
        tell_move(state, rival, "takkure-pushed", "T22")
