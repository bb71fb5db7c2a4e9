"""The scenario file: a position, choices, dice, and what to expect."""

from functools import cached_property
from typing import Literal, Self

from pydantic import Field, RootModel, model_validator

from arbitro.core.basics import Json
from arbitro.core.content import Blurb, Model, Name, checked, overlaid
from arbitro.core.errors import ContentError
from arbitro.core.rules import Setup
from arbitro.core.toml_files import parse_toml
from arbitro.games import find_game


class Expectation(Model):
    """Each table lists only the keys that matter."""

    events: list[Json] = []
    absent: list[str] = []
    board: Json = {}
    prompt: str | None = None
    to_act: Literal["home", "away", "nobody"] | None = None
    winner: Literal["home", "away", "draw"] | None = None


class Step(Model):
    say: Blurb | None = None
    choose: Json | None = None
    learner: bool = False
    free: list[str] = []
    must: dict[str, list[Json]] = {}
    near: float = Field(0, ge=0)
    refused: str | None = None
    roll: list[int] | None = None
    draw: list[str] = []
    expect: Expectation | None = None


class _Sections(RootModel[dict[str, Json]]):
    pass


class Scenario(Model):
    version: Literal[1]
    game: str
    home: str
    away: str
    title: Name | None = None
    summary: Blurb | None = None
    seat: Literal["home", "away"] = "home"
    options: Json = {}
    position: Json | None = None
    content: dict[str, Json | int] = {}
    refused: str | None = None
    steps: list[Step] = Field([], max_length=5000)

    @model_validator(mode="after")
    def _no_steps_after_a_refusal(self) -> Self:
        if self.refused is not None and self.steps:
            raise ContentError("scenario-refused-has-steps")
        return self

    @cached_property
    def setup(self) -> Setup:
        game = find_game(self.game)
        own = checked(_Sections, game.content_format.upgraded(self.content)).root
        content = game.load(overlaid(game.house.data, own)) if self.content else game.house
        return Setup(content, (self.home, self.away), self.options, self.position)


def parse_scenario(text: str) -> Scenario:
    return checked(Scenario, parse_toml(text))
