"""The trick that T44 is there to end: shutting the ball away behind team-mates."""

from typing import Final

from arbitro.core.action import Action
from arbitro.core.flow import Prompt
from arbitro.core.rng import Rng
from arbitro.core.state import State
from arbitro.games.takkure.bots.judgement import Coach
from arbitro.games.takkure.bots.real_actions import walk
from arbitro.games.takkure.bots.tricks import KeepAway, leads
from arbitro.games.takkure.rules import actions
from arbitro.games.takkure.rules.activation.contests import ball_on_ground
from arbitro.games.takkure.rules.activation.runs import first_path
from arbitro.games.takkure.rules.activation.second_choice import END, SecondAction
from arbitro.games.takkure.rules.arguments import player_named
from arbitro.games.takkure.rules.match.stalling import walled_in
from arbitro.games.takkure.rules.pitch.geometry import INCH, Point, distance, span, whole, within
from arbitro.games.takkure.rules.state import Player, TakkureState, points_json
from arbitro.games.takkure.rules.teams.skills import attack_move, defence_move, first_move
from arbitro.games.takkure.rules.vocabulary import PromptKind, SecondKind

_GUARD_OFFSET: Final = 0.72
"""A guard stands this share of a base along the edge from the carrier, and as far in from it."""
_ARRIVED: Final = 20
_SPACING: Final = 2 * INCH
"""Between the places along a touchline that are thought of."""

Post = tuple[Player, Point]


class HideWhenAhead(Coach):
    """Once ahead, it takes the carrier to a corner or a touchline, walls him in, and waits."""

    def policy(self, state: State, prompt: Prompt, rng: Rng) -> Action:
        assert isinstance(state, TakkureState)
        if prompt.seat != state.attacker or not leads(state, prompt.seat):
            return super().policy(state, prompt, rng)
        action: Action | None = None
        if prompt.kind == PromptKind.FIRST_ACTION:
            action = _first_action(state)
        elif prompt.kind == PromptKind.SECOND_ACTION and not state.tackle_declared:
            action = _second_action(state, player_named(state, prompt.params()["player"]))
        return KeepAway().policy(state, prompt, rng) if action is None else action


def _first_action(state: TakkureState) -> Action | None:
    if walled_in(state):
        idle = min(state.side(state.attacker), key=lambda player: player.activations)
        return Action.of(actions.Wait, player=idle.id)
    if ball_on_ground(state):
        return None
    for player, post in _best_shelter(state):
        path = first_path(state, player, post, first_move(state, player))
        if path and not within(player.at, post, _ARRIVED):
            return Action.of(actions.Move, player=player.id, path=points_json(path))
    return None


def _second_action(state: TakkureState, player: Player) -> Action | None:
    rules = SecondAction(state, player, None)
    if ball_on_ground(state):
        return None
    if walled_in(state) or rules.obstacle(SecondKind.MOVE):
        return END
    for posted, post in _best_shelter(state):
        if posted is player:
            path = walk(player.at, post, rules.limit(), state.bases(player.index), state.pitch)
            return Action.of(actions.Move, path=points_json(path)) if path else END
    return None


def _shelters(state: TakkureState, carrier: Player) -> list[list[Point]]:
    """The carrier's place and then his guards': one guard in a corner, and two on a touchline."""
    pitch = state.pitch
    edge, offset = pitch.radius, whole(pitch.base * _GUARD_OFFSET)
    found: list[list[Point]] = []
    for y, inner in ((edge, edge + offset), (pitch.width - edge, pitch.width - edge - offset)):
        own_end, guard = pitch.depth(carrier.seat, edge), pitch.depth(carrier.seat, edge + offset)
        found.append([(own_end, y), (guard, inner)])
        for x in [carrier.at[0], *range(_SPACING, pitch.length, _SPACING)]:
            if pitch.holds((x, pitch.width // 2), edge + offset):
                found.append([(x, y), (x - offset, inner), (x + offset, inner)])
    return found


def _best_shelter(state: TakkureState) -> list[Post]:
    """The one that can be closed longest before a defender gets to it."""
    carrier = state.players[state.holder]
    best: list[Post] = []
    most = 0.0
    for places in _shelters(state, carrier):
        posts = _posts(state, carrier, places)
        if posts:
            margin = _time_to_reach(state, places[0]) - _time_to_close(state, posts)
            if not best or margin > most:
                best, most = posts, margin
    return best


def _posts(state: TakkureState, carrier: Player, places: list[Point]) -> list[Post]:
    free = [mate for mate in state.side(carrier.seat) if mate is not carrier and mate.standing()]
    if len(free) < len(places) - 1:
        return []
    posts = [(carrier, places[0])]
    for place in places[1:]:
        nearest = min([(distance(mate.at, place), index) for index, mate in enumerate(free)])[1]
        posts.append((free.pop(nearest), place))
    return posts


def _time_to_close(state: TakkureState, posts: list[Post]) -> float:
    """In activations of two moves each."""
    time = 0
    for player, post in posts:
        if not within(player.at, post, _ARRIVED):
            time += 1 + distance(player.at, post) // max(1, 2 * attack_move(state, player))
    return float(time)


def _time_to_reach(state: TakkureState, place: Point) -> float:
    """The activations that the quickest defender needs."""
    rivals = state.side(1 - state.attacker)
    return min(
        [span(one.at, place) / max(1, defence_move(state, one)) for one in rivals], default=0.0
    )
