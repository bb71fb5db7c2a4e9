"""The language's events and actions. An `ability` is an entry's key, a `clause` a part of one."""

from typing import Any, Literal, NotRequired

from typing_extensions import TypedDict

from arbitro.core.declarations import action, event


@event("ability-used")
class AbilityUsed(TypedDict):
    """The events of its effects follow."""

    seat: int
    piece: str
    ability: str
    clause: str


@event("ability-chose")
class AbilityChose(TypedDict):
    seat: int
    ability: str
    clause: str


@event("ability-prevented")
class AbilityPrevented(TypedDict):
    ability: str


@event("ability-cut-short")
class AbilityCutShort(TypedDict):
    ability: str


@event("ability-shown")
class AbilityShown(TypedDict):
    ability: str
    text: str


@event("ability-proposed")
class AbilityProposed(TypedDict):
    """It carries its own wording, since no catalogue could hold every proposal."""

    seat: int
    ability: str
    effects: list[dict[str, Any]]
    en: str
    es: str


@event("ability-answered")
class AbilityAnswered(TypedDict):
    seat: int
    agreed: bool


@action("ability-decline")
class AbilityDecline(TypedDict):
    pass


@action("ability-use")
class AbilityUse(TypedDict):
    ability: str
    clause: str
    piece: str


@action("ability-choose")
class AbilityChoose(TypedDict):
    clause: str


@action("ability-pick")
class AbilityPick(TypedDict):
    sort: Literal["piece", "card", "place"]
    piece: NotRequired[str]
    card: NotRequired[str]
    place: NotRequired[str]


@action("ability-respond")
class AbilityRespond(TypedDict):
    card: str
    piece: str


@action("ability-propose")
class AbilityPropose(TypedDict):
    effects: list[dict[str, Any]]


@action("ability-agree")
class AbilityAgree(TypedDict):
    pass


@action("ability-done")
class AbilityDone(TypedDict):
    pass
