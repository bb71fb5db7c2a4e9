"""Reading players, points and paths out of an action, which may hold any JSON at all."""

from typing import Any, Final

from arbitro.core.action import Action
from arbitro.core.basics import SEAT_NAMES, Json
from arbitro.core.errors import IllegalActionError
from arbitro.games.takkure.rules.pitch.geometry import Point, distance, length
from arbitro.games.takkure.rules.pitch.movement import inches
from arbitro.games.takkure.rules.pitch.paths import find_path, first_blocker, overlapped
from arbitro.games.takkure.rules.state import Player, TakkureState

MOST_POINTS: Final = 64
MOST_ITEMS: Final = 16
_FURTHEST: Final = 200_000


def find_player(state: TakkureState, name: str) -> Player | None:
    """By id, as in `home:ren`, or by position, as in `home:wing`."""
    for player in state.players:
        if player.id == name:
            return player
    for player in state.players:
        if name == f"{SEAT_NAMES[player.seat]}:{player.profile.position}":
            return player
    return None


def read_member(state: TakkureState, seat: int, action: Action, value: object) -> Player:
    if not isinstance(value, str):
        raise action.malformed("player")
    player = find_player(state, value)
    if player is None or player.seat != seat:
        raise IllegalActionError("takkure-not-in-team", "T10", name=value[:60], seat=seat)
    return player


def read_player(state: TakkureState, seat: int, action: Action, value: object) -> Player:
    """One of the seat's players on the pitch."""
    player = read_member(state, seat, action, value)
    if not player.on_pitch:
        raise IllegalActionError("takkure-off-the-pitch", "T43", player=player.id)
    return player


def read_players(state: TakkureState, seat: int, action: Action, name: str) -> list[Player]:
    players = [read_member(state, seat, action, value) for value in read_list(action, name)]
    refuse_repeats(players)
    return players


def refuse_repeats(players: list[Player]) -> None:
    for index, player in enumerate(players):
        if player in players[:index]:
            raise IllegalActionError("takkure-named-twice", "T10", player=player.id)


def read_list(action: Action, name: str) -> list[Any]:
    """A short list, which may be left out when it is empty."""
    values = action.items(name) if name in action.args else []
    if len(values) > MOST_ITEMS:
        raise action.malformed(name)
    return values


def read_ids(action: Action, name: str) -> list[str]:
    values = read_list(action, name)
    for index, value in enumerate(values):
        if not isinstance(value, str) or value in values[:index]:
            raise action.malformed(name)
    return list(values)


def read_cards(state: TakkureState, seat: int, action: Action, name: str, rule: str) -> list[str]:
    """Cards of the seat's hand. One may be named as often as it is held."""
    cards = read_list(action, name)
    for card in cards:
        if not isinstance(card, str):
            raise action.malformed(name)
        if cards.count(card) > state.teams[seat].hand.count(card):
            raise IllegalActionError("takkure-card-not-held", rule)
    return list(cards)


def read_point(action: Action, name: str, value: object) -> Point:
    if not isinstance(value, list) or len(value) != 2:
        raise action.malformed(name)
    return _coordinate(action, name, value[0]), _coordinate(action, name, value[1])


def _coordinate(action: Action, name: str, value: object) -> int:
    if isinstance(value, float) and abs(value) <= _FURTHEST:
        return round(value)
    if isinstance(value, int) and not isinstance(value, bool) and abs(value) <= _FURTHEST:
        return value
    raise action.malformed(name)


def points_of(values: list[list[int]]) -> list[Point]:
    """The points of an action that has been accepted."""
    return [(value[0], value[1]) for value in values]


def path_in(accepted: Action) -> list[Point]:
    """Its move, whatever its kind. It is empty if there is none."""
    return points_of(accepted.args.get("path", []))


def player_named(state: TakkureState, name: str) -> Player:
    """The player of an action that has been accepted."""
    player = find_player(state, name)
    assert player is not None
    return player


def read_points(state: TakkureState, start: Point, action: Action, source: Json) -> list[Point]:
    """The `path`, or else the one point `to`, all on the pitch and with no standing still."""
    name = "path" if "path" in source or "to" not in source else "to"
    values = source.get("path", []) if name == "path" else [source["to"]]
    if not isinstance(values, list) or len(values) > MOST_POINTS:
        raise action.malformed(name)
    path: list[Point] = []
    for value in values:
        point = read_point(action, name, value)
        if not state.pitch.holds(point, state.pitch.radius):
            raise IllegalActionError("takkure-leaves-the-pitch", "T6")
        if point != start:
            path.append(point)
        start = point
    return path


def check_length(player: Player, far: int, limit: int, rule: str) -> None:
    if far > limit:
        raise IllegalActionError(
            "takkure-too-far", rule, player=player.id, inches=inches(far), limit=inches(limit)
        )


def read_walk(
    state: TakkureState,
    player: Player,
    places: list[Point],
    action: Action,
    source: Json,
    limit: int,
    rule: str,
) -> list[Point]:
    """A move round the other players' places (T9). Given only `to`, the way there is found."""
    path = read_points(state, player.at, action, source)
    others = [other for other in state.players if other.on_pitch and other is not player]
    bases = [places[other.index] for other in others]
    size = state.pitch.base
    if path and "path" not in source:
        check_length(player, distance(player.at, path[0]), limit, rule)
        index = overlapped(path[0], bases, size)
        if index >= 0:
            raise IllegalActionError("takkure-place-taken", "T9", player=others[index].id)
        found = find_path(player.at, path, 0, limit, bases, state.pitch)
        if found is None:
            raise IllegalActionError("takkure-no-way", "T9", player=player.id, limit=inches(limit))
        return found
    check_length(player, length(player.at, path), limit, rule)
    index = first_blocker(player.at, path, bases, size)
    if index >= 0:
        raise IllegalActionError("takkure-way-blocked", "T9", player=others[index].id)
    return path
