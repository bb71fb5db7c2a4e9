from typing import Literal

from pydantic import Field

from arbitro.core.content import Id, Model, Name


class Rules(Model):
    sides: int = Field(ge=4, le=20)


class Wrestler(Model):
    name: Name
    strength: int = Field(ge=0, le=30)
    hand: Literal["left", "right"]


class PulsoContent(Model):
    rules: Rules
    wrestlers: dict[Id, Wrestler] = Field(min_length=1, max_length=10)
