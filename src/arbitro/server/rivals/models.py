"""What the routes about rivals take and give. Times are seconds since 1970."""

from typing import Literal

from pydantic import BaseModel, Field

from arbitro.server.matches.requests import Body
from arbitro.server.matches.responses import MatchSummary

Venue = Literal["online", "bot", "table"]
Outcome = Literal["won", "drawn", "lost"]


class Person(BaseModel):
    id: str
    name: str


class Rating(BaseModel):
    game: str
    rating: int
    margin: int = Field(description="Two standard deviations.")
    matches: int


class Ranked(Rating):
    player: Person


class OpenChallenge(BaseModel):
    match: MatchSummary = Field(description="Its `seats` are those on offer.")
    player: Person
    rating: Rating | None = Field(description="Given if it is rated, or if he is listed.")
    own: bool


class SeatOffer(BaseModel):
    id: str = Field(description="The match's.")
    code: str | None = Field(description="A code for `join`, or null if the seat is his already.")


class PastMatch(BaseModel):
    match: str | None = Field(description="Its id, for a player who can still open it.")
    game: str
    venue: Venue
    outcome: Outcome
    side: str
    rival_side: str
    rival_name: str = Field(description="Of a bot, its level. Empty if it may not be shown.")
    rival_id: str | None
    rating_change: int | None = Field(description="Null unless it was rated.")
    at: float


class SideResults(BaseModel):
    game: str
    side: str | None = Field(description="The name of a team or fighter. Null in a row by seat.")
    seat: int | None
    bots: bool = Field(description="Whether these were against bots.")
    won: int
    drawn: int
    lost: int


class PlayerRecord(Person):
    """Unless it is his own or he is listed, it holds his name and nothing else."""

    own: bool
    listed: bool
    blocked: bool = Field(description="Whether the caller has blocked him.")
    ratings: list[Rating] = []
    sides: list[SideResults] = []
    history: list[PastMatch] = Field([], description="The latest first.")
    earlier: int = Field(0, description="How many matches are left out.")
    blocks: list[Person] = Field([], description="On his own page, those whom he has blocked.")


class Switch(Body):
    on: bool
