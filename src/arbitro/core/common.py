"""The events and actions that every game has."""

from typing_extensions import TypedDict

from arbitro.core.declarations import action, event


@action("concede")
class Concede(TypedDict):
    seat: int


@event("conceded")
class Conceded(TypedDict):
    seat: int
