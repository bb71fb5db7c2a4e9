"""What the routes of reviews, hints and puzzles take and give."""

from pydantic import BaseModel, Field

from arbitro.core.basics import Json
from arbitro.review.models import Puzzle, Review, Text
from arbitro.server.matches.requests import Body
from arbitro.server.matches.responses import Details, Player, PromptInfo, Refusal


class Hint(BaseModel):
    version: int
    action: Json
    text: Text = Field(description="The action in words, by language, with what it prepares.")
    reason: Text


class Agreement(Body):
    agree: bool


class ReviewLine(BaseModel):
    """One line of a review's answer. The last has the `review`, or else a `refusal`."""

    done: float = Field(description="The share of the work that is done.")
    review: Review | None = None
    content: str | None = Field(None, description="If set, send it with the review's puzzles.")
    refusal: Refusal | None = None


class Posing(Body):
    puzzle: Puzzle
    content: str | None = Field(None, description="That of an uploaded record, from its review.")


class PuzzleProposal(Posing):
    action: Json


class PuzzleAnswer(Posing):
    actions: list[Json] = Field(min_length=1, max_length=20)


class PuzzlePosition(BaseModel):
    seat: int
    players: list[Player]
    details: Details
    board: Json
    hand: Json
    prompt: PromptInfo
    controls: Json


class Mistakes(BaseModel):
    puzzles: list[Puzzle]
    full: bool = Field(description="Whether no more are kept until he solves or removes some.")
