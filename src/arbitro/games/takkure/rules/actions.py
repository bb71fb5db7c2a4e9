"""Everything that a coach may answer. `docs/takkure-reference.md` says which prompt takes what."""

from typing import NotRequired, cast

from typing_extensions import TypedDict

from arbitro.core.action import Action
from arbitro.core.declarations import action
from arbitro.games.takkure.rules.vocabulary import Order, TokenUse

Point = list[int]

# Parts that several actions share


class Way(TypedDict):
    """The points after the start, or else where to go. An accepted action has `path`."""

    path: NotRequired[list[Point]]
    to: NotRequired[Point]


class GivenOrder(Way):
    player: str
    do: Order
    boost: NotRequired[int]


class DiceShare(TypedDict):
    """How many of the active player's dice a rival faces (T4)."""

    player: str
    dice: int


class Rolled(TypedDict):
    """What any second action with dice may add."""

    boost: NotRequired[int]
    cards: NotRequired[list[str]]
    against: NotRequired[list[DiceShare]]


# Before the match, and at half-time


@action("line_up")
class LineUp(TypedDict):
    profiles: list[str]


@action("plays")
class Plays(TypedDict):
    plays: list[str]


@action("half_time")
class HalfTime(TypedDict):
    plays: list[str]
    discards: list[str]
    inactive: list[str]


# The kick-off


@action("receive")
class Receive(TypedDict):
    pass


@action("kick_off")
class KickOff(TypedDict):
    pass


@action("set_up")
class SetUp(TypedDict):
    """Places, or else a formation's name. An accepted action has `places`."""

    places: NotRequired[dict[str, Point]]
    formation: NotRequired[str]


@action("template")
class Template(TypedDict):
    at: Point


@action("kick")
class Kick(TypedDict):
    player: str
    boost: NotRequired[int]


@action("place_ball")
class PlaceBall(TypedDict):
    at: Point


@action("catch")
class Catch(TypedDict):
    players: list[str]


# An activation


@action("move")
class Move(Way):
    """Only a first move names its player."""

    player: NotRequired[str]


@action("stand_up")
class StandUp(TypedDict):
    player: str


@action("ground_pass")
class GroundPass(TypedDict):
    player: str


@action("wait")
class Wait(TypedDict):
    player: str


@action("play")
class Play(Way):
    play: str
    players: list[str]


@action("orders")
class Orders(TypedDict):
    orders: list[GivenOrder]


@action("push")
class Push(TypedDict):
    to: Point


@action("pass")
class Pass(Rolled):
    """A set play knows its receiver, and the best release point is found if none is given."""

    receiver: NotRequired[str]
    at: NotRequired[Point]


@action("pick_up")
class PickUp(Rolled):
    pass


@action("dodge")
class Dodge(Rolled):
    pass


@action("charge")
class Charge(Rolled):
    pass


@action("try")
class Try(Rolled):
    pass


@action("end")
class End(TypedDict):
    pass


# Cards, team tokens and rerolls


@action("card")
class Card(TypedDict):
    card: str
    player: str


@action("token")
class Token(TypedDict):
    player: str
    use: TokenUse


@action("recall")
class Recall(TypedDict):
    card: str


@action("take_back")
class TakeBack(TypedDict):
    card: str


@action("discard")
class Discard(TypedDict):
    seat: int
    card: str


@action("spot")
class Spot(TypedDict):
    at: Point


@action("go_on")
class GoOn(TypedDict):
    pass


@action("resolve")
class Resolve(TypedDict):
    card: str
    player: str


@action("boost")
class Boost(TypedDict):
    boost: int


@action("keep")
class Keep(TypedDict):
    pass


@action("reroll")
class Reroll(TypedDict):
    pass


def rolled(accepted: Action) -> Rolled:
    """The cards, boost and split of a second action, whatever its kind."""
    return cast(Rolled, accepted.args)
