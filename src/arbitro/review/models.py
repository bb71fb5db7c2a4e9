"""What a review tells. Every chance and loss is an expected score: a win is 1, and a draw 0.5."""

from collections.abc import Callable
from typing import Literal

from pydantic import BaseModel, Field

from arbitro.core.basics import Json
from arbitro.core.language import LANGUAGES

Text = dict[str, str]
"""By language."""
SeatName = Literal["home", "away"]


def in_each_language(word: Callable[[str], str]) -> Text:
    return {language: word(language) for language in LANGUAGES}


class ShownChoice(BaseModel):
    actions: list[Json] = Field(description="The action, and any that it prepares.")
    chance: float = Field(description="The seat's expected score after it, by what it could know.")
    text: Text
    picture: Text = Field(description="The board with the choice drawn on it, as SVG.")


class Comparison(BaseModel):
    played: ShownChoice
    better: ShownChoice
    reason: Text


class Puzzle(BaseModel):
    """A decision, with all that is needed to pose it again. Send it back as it is."""

    id: str
    game: str
    title: Text
    content: int | str = Field(description="An edition of the house content, or a content's hash.")
    sides: tuple[str, str]
    state: Json
    inputs: list[Json | list[int] | str] = Field(description="Those since `state`.")
    best: list[Json] = Field(min_length=1, max_length=20)
    worse: list[Json] = Field(min_length=1, max_length=20)
    only: bool = Field(False, description="Whether every other option on offer was found worse.")


class Moment(Comparison):
    """A decision that was worse than another by more than the noise."""

    seat: SeatName
    loss: float
    margin: float = Field(description="Of `loss`, at two standard errors.")
    decision: int = Field(description="Its index in `chance`.")
    event: int = Field(description="How many events came before it.")
    until: int = Field(description="The `event` of its swing.")
    heading: Text = Field(description="When it was, and what it cost.")
    puzzle: Puzzle


class Swing(BaseModel):
    """A step of the graph. A roll stands for all the dice and draws between two decisions."""

    cause: Literal["roll", "decision"]
    seat: SeatName | None = Field(description="Who decided.")
    event: int = Field(description="How many events there had been by its end.")
    chance: float = Field(description="Home's, after it.")
    change: float
    text: Text | None = Field(None, description="What happened, for the largest swings.")


class Errors(BaseModel):
    home: float
    away: float


class Review(BaseModel):
    start: float = Field(description="Home's expected score before anything is chosen or rolled.")
    chance: list[float] = Field(description="Home's, after each decision and the rolls it led to.")
    luck: float = Field(description="What rolls and draws gave home beyond their expectation.")
    error: Errors = Field(description="What each seat's decisions gave away.")
    verdict: Text
    summaries: list[Text] = Field(description="Each seat's luck and error, in words.")
    moments: list[Moment] = Field(description="The costliest first.")
    swings: list[Swing]


class HeldCards(BaseModel):
    seat: int
    event: int = Field(description="It is the seat's once there have been so many events.")
    text: Text
