"""What the events' routes take."""

from decimal import Decimal
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, Field, StringConstraints, model_validator

from arbitro.club.names import LONGEST_NAME, name_key, tidy
from arbitro.club.standings import Scoring
from arbitro.core.errors import ArbitroError
from arbitro.core.record import CONTROL_CHARACTERS
from arbitro.server.matches.requests import Body, Language, Timing, Word

Format = Literal["swiss", "league", "knock-out", "ladder"]
MatchResult = Literal["home", "away", "draw"]


def _tidied(name: str) -> str:
    # A lone dash is an empty cell in a results file.
    if name_key(tidy(name)) in ("", "-", "–", "—"):
        raise ArbitroError("event-name-needed")
    return tidy(name)


def _in_hundredths(points: float) -> float:
    if points != round(points, 2):
        raise ArbitroError("event-bad-points")
    return points


Name = Annotated[
    str,
    # Tabs come with names that are pasted from a spreadsheet.
    StringConstraints(max_length=LONGEST_NAME, pattern=f"^([^{CONTROL_CHARACTERS}]|\\t)*$"),
    AfterValidator(_tidied),
]
Points = Annotated[float, Field(ge=0, le=999), AfterValidator(_in_hundredths)]


class EventRules(Body):
    name: Name
    game: Word
    format: Format = "swiss"
    timing: Timing = Field(Timing(), description="Of the matches that are played online.")
    rated: bool = Field(False, description="Whether those matches are. Not with a pack.")
    win: Points = 3
    draw: Points = 1
    loss: Points = 0
    bye: Points | None = Field(None, description="In a Swiss event. Null is as much as a win.")
    legs: Literal[1, 2] = Field(1, description="In a league, how often each pair meets.")
    by_lot: bool = Field(True, description="Seed a knock-out by lot, or else in order of entry.")

    @model_validator(mode="after")
    def _rewards_winning(self) -> Self:
        if self.win < self.draw or self.win <= self.loss:
            raise ArbitroError("event-points-order")
        return self

    @property
    def scoring(self) -> Scoring:
        bye = 0 if self.format != "swiss" else self.win if self.bye is None else self.bye
        return Scoring(*(Decimal(f"{n:.2f}") for n in (self.win, self.draw, self.loss, bye)))


class NewEvent(EventRules):
    pack: str | None = Field(None, description="A content pack, as TOML.")
    language: Language = Field("en", description="Of the names that a ladder's bots are given.")


class EventChanges(Body):
    name: Name | None = None
    open: bool | None = Field(None, description="Whether its link lets people join.")
    ended: bool | None = None


class Entering(Body):
    name: Name


class NewEntrants(Body):
    names: list[Name] = Field([], max_length=512, description="Of people who have no device.")
    bots: list[Word] = Field([], max_length=32, description="A level for each bot.")
    language: Language = Field("en", description="Of the names that the bots are given.")


class EntrantChanges(Body):
    name: Name | None = Field(None, description="Only the organiser may change it.")
    active: bool | None = Field(None, description="False drops him, and true brings him back.")


class Verdict(Body):
    result: MatchResult | None = Field(description="Null takes it back.")
