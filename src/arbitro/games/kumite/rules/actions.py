"""Every action that a seat may choose, with its arguments."""

from typing_extensions import TypedDict

from arbitro.core.declarations import action
from arbitro.games.kumite.rules.vocabulary import Direction


@action("mat")
class ChooseMat(TypedDict):
    mat: str


@action("deck")
class ChooseDeck(TypedDict):
    deck: str


@action("exchange")
class Exchange(TypedDict):
    card: str


@action("mulligan")
class Mulligan(TypedDict):
    pass


@action("keep")
class Keep(TypedDict):
    pass


@action("face")
class Face(TypedDict):
    facing: Direction


@action("discard")
class Discard(TypedDict):
    card: str


@action("end-turn")
class EndTurn(TypedDict):
    pass


@action("play")
class PlayCard(TypedDict):
    card: str


@action("step")
class Step(TypedDict):
    direction: Direction


@action("turn")
class Turn(TypedDict):
    facing: Direction


@action("momentum")
class Momentum(TypedDict):
    pass


@action("recover")
class Recover(TypedDict):
    pass


@action("drop")
class Drop(TypedDict):
    facing: Direction


@action("rise")
class Rise(TypedDict):
    facing: Direction


@action("guard")
class Guard(TypedDict):
    pass


@action("struggle")
class Struggle(TypedDict):
    pass


@action("release")
class Release(TypedDict):
    pass


@action("escape")
class Escape(TypedDict):
    pass


@action("defend")
class Defend(TypedDict):
    card: str


@action("no-defence")
class NoDefence(TypedDict):
    pass


@action("give-way")
class GiveWay(TypedDict):
    direction: Direction
