"""The short moves that a roll may earn (T31, T34), and being pushed aside (T22)."""

from arbitro.core.action import Action
from arbitro.core.basics import Json
from arbitro.core.errors import IllegalActionError
from arbitro.core.flow import Flow
from arbitro.games.takkure.rules import actions, events
from arbitro.games.takkure.rules.activation.runs import clear_path, goals_for
from arbitro.games.takkure.rules.arguments import path_in, points_of, read_point, read_walk
from arbitro.games.takkure.rules.open_prompt import OpenPrompt
from arbitro.games.takkure.rules.pitch.geometry import CONTACT, Point, distance, on_ring, squared
from arbitro.games.takkure.rules.pitch.movement import inches, move_along, trail_of
from arbitro.games.takkure.rules.pitch.placing import fits, nearest_free
from arbitro.games.takkure.rules.state import Player, TakkureState, points_json
from arbitro.games.takkure.rules.vocabulary import PromptKind


class FreeMove(OpenPrompt):
    __slots__ = ("limit", "player")

    def __init__(self, state: TakkureState, player: Player, limit: int, rule: str) -> None:
        super().__init__(state, player.seat, PromptKind.FREE_MOVE, rule)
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
        return [Action.of(actions.Move, path=points_json(path)) for path in paths if path] + [
            Action.of(actions.End)
        ]

    def read(self, action: Action) -> Action:
        if action.is_a(actions.End):
            return Action.of(actions.End)
        if not action.is_a(actions.Move):
            raise self.not_on_offer(action)
        state = self.state
        path = read_walk(
            state, self.player, state.places(), action, action.args, self.limit, self.rule
        )
        return Action.of(actions.Move, path=points_json(path))


def free_move(state: TakkureState, player: Player, limit: int, rule: str) -> Flow[None]:
    if limit > 0:
        action: Action = yield FreeMove(state, player, limit, rule)
        move_along(state, player, path_in(action), rule)


class Push(OpenPrompt):
    """A dead heat: several places are equally near. Right on top of him, any direction is."""

    __slots__ = ("bases", "end", "player", "spots")

    def __init__(
        self, state: TakkureState, player: Player, bases: list[Point], spots: list[Point]
    ) -> None:
        super().__init__(state, player.seat, PromptKind.PUSH, "T22")
        self.player = player
        self.bases = bases
        self.spots = spots
        self.end = state.declared[-1]

    def params(self) -> Json:
        return {"player": self.player.id}

    def find_options(self) -> list[Action]:
        return [Action.of(actions.Push, to=list(spot)) for spot in self.spots]

    def read(self, action: Action) -> Action:
        if not action.is_a(actions.Push):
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
        return Action.of(actions.Push, to=list(to))


def carry_out_move(state: TakkureState, player: Player) -> Flow[None]:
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
        bases = [places[p.index] for p in state.players if p.on_pitch and p is not rival]
        spots = nearest_free(rival.at, pitch.radius, bases, pitch)
        if len(spots) > 1:
            action: Action = yield Push(state, rival, bases, spots)
            spots = points_of([action.read(actions.Push)["to"]])
        places[rival.index] = spots[0]
    for rival in pushed:
        rival.trail = [rival.at, places[rival.index]]
        rival.at = places[rival.index]
    player.moves += 1
    move_along(state, player, state.declared[1:], "T22")
    for rival in pushed:
        state.emit(events.Pushed, "T22", **trail_of(rival))
